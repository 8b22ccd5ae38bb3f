// Big print's felt. Each seat's cards have a box of their own, and are as large as it allows. Lengths are in rem.

import { app } from "./app.js";
import { ASPECT, BIG_INDEX, BIG_STRIP, cardRow, inRows } from "./cards.js";
import { h, rems } from "./dom.js";
import { BOTTOM, LEFT, RIGHT, spotOf, TOP, zoneView } from "./zones.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Box */

const LARGEST = 6.4; // of a card's width
const CAPTION = 1.45;
const COACH = 2.8; // its height
const GAP = 0.3;
const WIDE_INDEX = 0.54; // of a card's width: the height of an index that has the card's whole width
const ROW = BIG_STRIP * BIG_INDEX; // and that of one in a strip
const ON_THE_FELT = ["deck", "kitty", "cut", "call", "play", "asked"];

/**
 * A plate's marks, most urgent first: those that find no room are left out.
 * @param {Host.Plate} plate @param {Host.Screen} screen
 */
export function largeMarks({ place, role, count, badge, alarm, status }, { zones, stacked }) {
  const said = zones.find((zone) => zone.kind === "said" && zone.place === place);
  // Where only the best play is shown, a long note may cover the caption that says whose it is.
  const ahead = stacked && zones.some((zone) => zone.kind === "play" && zone.place === place);
  const word = ahead && place !== BOTTOM ? { text: app.words.labels.ahead, tone: "good" } : said && said.caption;
  return h("p.line-up", {},
    word && h("b.word", { class: word.tone }, word.text),
    status && h("b.status", {}, status),
    stacked && h("span.count", {}, alarm ? h("b.badge.alarm", {}, alarm) : count),
    badge && h("b.badge", {}, badge),
    (place === BOTTOM ? !badge : !stacked) && h("span.role", {}, role));
}

/**
 * A hand of many rows shares with the felt what a low window or the coach takes away.
 * @param {boolean} stacked @param {boolean} coached
 */
export function largeHandHeight(stacked, coached) {
  if (!stacked) return app.wide ? 5.8 : 11;
  const lacking = Math.max(0, (app.wide ? 22.5 : 40) + (coached ? COACH : 0) - app.height);
  return app.wide ? 9.2 - lacking * 0.3 : 18.5 - lacking * 0.5;
}

/** @param {Host.Screen} screen @param {{width: number, height: number}} felt */
export function largeZones({ zones, plates, stacked }, felt) {
  // As large.css has the tally and the plates.
  const top = app.wide ? 3.1 : stacked ? 6.35 : 5.5;
  const room = { left: GAP, top, width: felt.width - 2 * GAP, height: felt.height - top - 0.1 };
  // Cards given back take the place of those that were asked for.
  const given = zones.filter((zone) => zone.kind === "given").map((zone) => {
    const [taker] = plates.filter((plate) => plate.place === zone.goes_to);
    return Object.assign({}, zone, { caption: { text: `→ ${taker.name}`, tone: "plain" } });
  });
  const shown = given.length ? given : zones.filter((zone) => ON_THE_FELT.includes(zone.kind));
  if (!stacked && shown.some((zone) => zone.kind === "play")) return shown.map((zone) => trickView(zone, room));
  if (shown.length === 1) return [boxView(shown[0], room, LARGEST)];
  // The deck, with what is shown on the side of whoever shows it; or cards that change hands.
  if (shown.some((zone) => (zone.kind === "call" || zone.kind === "cut") && zone.place === LEFT)) shown.reverse();
  return shown.map((zone, at) => boxView(zone, column(room, at, shown.length), LARGEST, "center"));
}

/**
 * Upright, the others' plays lie under their plates, and the viewer's below them, over a single card's foot.
 * Sideways there is height for one line only, so the viewer's plate and play join it beside the partner's.
 * @param {Host.Zone} zone @param {Box} room
 */
function trickView(zone, room) {
  const spot = spotOf(zone);
  const single = zone.faces.length === 1;
  if (app.wide) return boxView(zone, column(room, [LEFT, TOP, BOTTOM, RIGHT].indexOf(spot), 4), LARGEST, "center");
  const largest = Math.min(LARGEST, room.height / (ASPECT + 0.9));
  const height = single ? room.height : room.height * (spot === BOTTOM ? 0.38 : 0.6);
  const box = spot === BOTTOM ? room : column(room, [LEFT, TOP, RIGHT].indexOf(spot), 3);
  const top = spot === BOTTOM ? room.top + room.height - height : room.top;
  return boxView(zone, Object.assign({}, box, { top, height }), largest, "center", spot === BOTTOM);
}

/** @param {Box} room @param {number} at @param {number} count */
function column(room, at, count) {
  const pitch = (room.width + GAP) / count;
  return Object.assign({}, room, { left: room.left + at * pitch, width: pitch - GAP });
}

/**
 * The caption lies under the cards, or across them below their indices.
 * @param {Host.Zone} zone @param {Box} box @param {number} largest
 * @param {string} align across the box. By default toward the zone's seat
 * @param {boolean} low whether at the foot of the box
 */
function boxView(zone, box, largest, align = "", low = false) {
  const { faces, caption } = zone;
  const lone = faces.length === 1 || zone.kind === "deck";
  const count = lone ? 1 : faces.length;
  const { width, across } = fit(count, zone.kind === "kitty" ? 1 : count, box, largest, caption ? CAPTION : 0);
  // The next row or the caption would cover a tag.
  const rows = lone ? [faces] : inRows(faces.map((face) => Object.assign({}, face, { tag: "" })), across);
  const cards = width * (ROW * (rows.length - 1) + ASPECT);
  const onCard = lone && align;
  const captionTop = onCard ? width * WIDE_INDEX : Math.min(cards + 0.1, box.height - CAPTION);
  const height = Math.max(cards, caption ? captionTop + CAPTION : 0);
  const top = box.top + (low ? box.height - height : 0);
  const side = align || { [LEFT]: "flex-start", [RIGHT]: "flex-end" }[spotOf(zone)] || "center";
  return zoneView(zone, `${rems({ left: box.left, top, width: box.width, height })}align-items:${side}`,
    ...rows.map((row) => h("div.tier", { style: rems({ height: width * ROW }) }, cardRow(row, width, box.width))),
    caption && h("span.caption", { class: caption.tone, style: rems({ top: captionTop }) }, caption.text));
}

/**
 * In as many rows as makes the cards largest.
 * @param {number} count @param {number} mostRows @param {Box} box
 * @param {number} largest @param {number} caption its height
 */
function fit(count, mostRows, box, largest, caption) {
  let best = { width: 0, across: count };
  for (let rows = 1; rows <= mostRows; rows++) {
    const across = Math.ceil(count / rows);
    const width = Math.min(largest, box.width / (1 + BIG_STRIP * (across - 1)),
      box.height / (ROW * (rows - 1) + ASPECT), (box.height - caption) / (count > 1 ? ROW * rows : WIDE_INDEX));
    if (width > best.width) best = { width, across };
  }
  return best;
}
