// The viewer's hand: drawing it, and telling the host what a tap or a sweep touched.

import { app, send } from "./app.js";
import { ASPECT, cardFace, spokenName } from "./cards.js";
import { classes, h, rems } from "./dom.js";
import { layOutHand, layOutLargeHand } from "./hand_layout.js";

/** @typedef {[string, number]} Held */

const BAND = 1; // rem, for a group's label

/** @type {Host.Face[]} */
let faces = [];
/** The sweep under way, as the keys of its first and latest card. @type {{from: string, to: string} | null} */
let sweep = null;
/** The selection that the host will probably make of what it has not yet answered. @type {Set<string> | null} */
let expected = null;

/** @param {Host.Face} face */
const keyOf = (face) => `${face.card} ${face.copy}`;

/** @param {Host.Screen} screen @param {{width: number, height: number}} box */
export function handView(screen, box) {
  faces = /** @type {Host.Face[]} */ ([]).concat(...screen.hand.map((group) => group.faces));
  if (!app.connection.outbox.length) expected = null;
  const selected = selection(swept());
  const sizes = screen.hand.map((group) => group.faces.length);
  const layout = screen.large ? layOutLargeHand(sizes, box) : layOutHand(sizes, box, screen.stacked);
  const tiled = screen.stacked || screen.large;
  const { index, width, pitch, spots } = layout;
  const cards = faces.map((face, at) => {
    const { x, y, row } = spots[at];
    const next = spots[at + 1];
    const strip = next && next.row === row ? Math.min(next.x - x, width) : width;
    const height = tiled ? pitch - 0.2 : width * ASPECT;
    const isSelected = selected.has(keyOf(face));
    // A button is just the part of its card that can be seen.
    const seen = row < spots[spots.length - 1].row ? Math.min(pitch, height) : Math.min(height, box.height - y);
    return h("button.held", {
      key: keyOf(face),
      style: rems({ left: x, top: y, width: strip, height: seen }),
      "aria-label": spokenName(face),
      "aria-pressed": isSelected,
      // From a keyboard or a screen reader. A finger or a mouse has been heard already.
      onclick: (event) => /** @type {MouseEvent} */ (event).detail || pick([face]),
    }, cardFace(Object.assign({}, face, { selected: isSelected }), width, index, height));
  });
  const labels = screen.stacked ? screen.hand.map((group, at) => bands(group, at, layout)) : [];
  return h("div.hand", { style: rems(box), class: classes({ tiled }) }, cards, ...labels);
}

/**
 * A group's label lies across the foot of its cards, in each row that has some.
 * @param {Host.Group} group @param {number} index @param {import("./hand_layout.js").HandLayout} layout
 */
function bands({ label, picks }, index, { spots, width, pitch }) {
  const own = spots.filter((spot) => spot.group === index);
  const firsts = own.filter((spot, at) => !at || spot.row !== own[at - 1].row);
  const picked = faces.filter((face) => picks.some(([card, copy]) => card === face.card && copy === face.copy));
  return !label ? [] : firsts.map(({ x, y, row }) => {
    const right = Math.max(...own.filter((spot) => spot.row === row).map((spot) => spot.x)) + width;
    return h("button.band", {
      key: `band ${index} ${row}`,
      class: `${label.power} ${classes({ own: label.own })}`,
      disabled: !picked.length,
      style: rems({ left: x, top: y + pitch - 0.2 - BAND, width: right - x, height: BAND }),
      onclick: () => pick(picked),
    }, label.text);
  });
}

/** Every card from the sweep's first to its latest, as in selecting text. */
function swept() {
  const keys = faces.map(keyOf);
  const [from, to] = sweep ? [keys.indexOf(sweep.from), keys.indexOf(sweep.to)] : [-1, -1];
  if (from < 0 || to < 0) return [];
  return from <= to ? faces.slice(from, to + 1) : faces.slice(to, from + 1).reverse();
}

/** @param {Host.Face[]} touched */
function selection(touched) {
  const selected = new Set(expected || faces.filter((face) => face.selected).map(keyOf));
  const adds = touched.some((face) => !selected.has(keyOf(face)));
  for (const face of touched) selected[adds ? "add" : "delete"](keyOf(face));
  return selected;
}

/** @param {Host.Face[]} touched */
function pick(touched) {
  if (touched.length) {
    expected = selection(touched);
    const held = touched.map((face) => /** @type {Held} */ ([face.card, face.copy]));
    send({ type: "pick", touched: held, goes_on: false });
  }
  app.draw();
}

/** @param {EventTarget | null} target */
function cardAt(target) {
  return target instanceof HTMLElement && target.classList.contains("held") ? target.dataset.key : undefined;
}

/** @param {Event} event */
function begin(event) {
  const key = cardAt(event.target);
  if (!key || sweep) return;
  event.preventDefault();
  sweep = { from: key, to: key };
  app.draw();
}

/** @param {{clientX: number, clientY: number}} point */
function moveTo({ clientX, clientY }) {
  const key = sweep && cardAt(document.elementFromPoint(clientX, clientY));
  if (sweep && key && key !== sweep.to) {
    sweep.to = key;
    app.draw();
  }
}

function end() {
  if (!sweep) return;
  const touched = swept();
  sweep = null;
  pick(touched);
}

/** Touch and mouse, since old iPhones have no pointer events. @param {HTMLElement} page */
export function listenToHand(page) {
  page.addEventListener("touchstart", (event) => {
    // On the card itself, which goes on getting the touch even if it leaves the page.
    const card = event.target;
    if (card && cardAt(card)) for (const name of ["touchend", "touchcancel"]) card.addEventListener(name, end);
    begin(event);
  }, { passive: false });
  page.addEventListener("touchmove", (event) => moveTo(event.changedTouches[0]));
  page.addEventListener("mousedown", begin);
  page.addEventListener("mousemove", moveTo);
  window.addEventListener("mouseup", end);
}
