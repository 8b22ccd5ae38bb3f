// Drawing cards. All lengths are in rem.

import { app, FOUR_COLOURS, LARGE } from "./app.js";
import { classes, h, rems } from "./dom.js";
import { memory } from "./memory.js";

export const ASPECT = 1.4;
const LEAST_FOR_ART = 2.4; // of width
export const BIG_STRIP = 0.56; // of a card's width: its index in big print
export const BIG_INDEX = 1.76; // of that index's width: its height

/** @param {Host.CardWords} words */
function lookOf(words) {
  return words.looks[memory.switches[FOUR_COLOURS] ? 1 : 0];
}

/** @param {string} selector @param {string} path */
function drawing(selector, path) {
  return path && h(selector, { style: `background-image:url(${path})` });
}

/** @param {string} suit */
export function suitPip(suit) {
  const words = app.words.suits[suit];
  return h("span.suit", { role: "img", "aria-label": words.spoken }, drawing("i.pip", lookOf(words).pip));
}

/** @param {Partial<Host.Face>} face */
export function spokenName({ card, tag, dimmed }) {
  return [card && app.words.cards[card].spoken, tag, dimmed && app.words.labels.unplayable].filter(Boolean).join(", ");
}

/**
 * @param {Partial<Host.Face>} face
 * @param {number} width
 * @param {number} strip how much of its left side stays in sight
 * @param {number} height
 */
export function cardFace({ card, tag, selected, ahead, dimmed, fresh }, width, strip, height = width * ASPECT) {
  const large = memory.switches[LARGE];
  const hasArt = width >= LEAST_FOR_ART && height > width * 1.3;
  // In big print a card that lies alone has its rank and its suit side by side.
  const lone = large && hasArt && strip >= width;
  const usual = hasArt ? width * 0.44 : Math.min(width * 0.8, height * 0.6);
  const index = lone ? width / 2 : Math.min(strip, large ? height / BIG_INDEX : usual);
  const style = rems({ width, height, "--index": index });
  if (!card) return h("span.card.back", { style });
  const words = app.words.cards[card];
  const { colour, pip, figure } = lookOf(words);
  const look = `of-${words.index.length} is-${words.index}`;
  const joker = !pip && h("b.joker", { class: look }, words.index.split("").join(lone ? "" : " "));
  return h("span.card", { style: `${style}color:${colour}`, class: classes({ selected, ahead, dimmed, fresh, lone }) },
    hasArt && (lone || !large) && (drawing("i.figure", figure) || drawing("i.large-pip", pip)),
    joker || h("b.rank", { class: look }, words.index),
    drawing("i.pip", pip),
    (hasArt || large) && tag && h("small.tag", {}, tag));
}

/**
 * Cards side by side, closer together if `room` calls for it.
 * @param {Partial<Host.Face>[]} faces
 * @param {number} width of each
 * @param {number} room
 */
export function cardRow(faces, width, room) {
  const strip = memory.switches[LARGE] ? BIG_STRIP : width < LEAST_FOR_ART ? 0.7 : 0.48;
  const usual = faces.some((face) => face.card) ? width * strip : 0.2;
  const step = Math.min(usual, (room - width) / Math.max(faces.length - 1, 1));
  const style = rems({ width: width + step * (faces.length - 1), height: width * ASPECT });
  const name = faces.map((face) => spokenName({ card: face.card })).join(" ");
  return h("span.row", { style, role: "img", "aria-label": name }, faces.map((face, at) =>
    h("span.slot", { style: rems({ left: at * step }) }, cardFace(face, width, faces.length > 1 ? step : width))));
}

/** @template T @param {T[]} faces @param {number} across */
export function inRows(faces, across) {
  const length = Math.ceil(faces.length / across);
  return Array.from({ length }, (_, at) => faces.slice(at * across, (at + 1) * across));
}

/** So that a card never shows without its picture. */
export function fetchDrawings() {
  new Image().src = `art/back-${memory.back}.svg`;
  for (const words of Object.values(app.words.cards)) {
    for (const path of [lookOf(words).pip, lookOf(words).figure]) if (path) new Image().src = path;
  }
}
