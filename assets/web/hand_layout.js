// Where the cards of the hand lie: in as many rows as gives each the widest strip for a thumb. Lengths are in rem.

import { BIG_INDEX } from "./cards.js";

/**
 * @typedef {object} HandLayout
 * @property {number} step from one card to the next
 * @property {number} width of a card
 * @property {number} index the width that its rank and suit may take
 * @property {number} pitch from one row to the next
 * @property {{x: number, y: number, group: number, row: number}[]} spots one for each card
 */

const GAP = 0.25; // between groups
const RISE = 0.6; // kept free above, for a selected card
const WIDEST = 3.3;
const NARROWEST = 1.2;
const SPLIT_BELOW = 1.85; // a group goes over two rows, rather than all strips get narrower than this
const LARGE_RISE = 0.3;
const LARGE_FOOT = 1.22; // under an index in big print, for a tag or a group's label

/** @typedef {{width: number, height: number}} Box */

/**
 * @param {number[]} sizes of the groups
 * @param {Box} box
 * @param {boolean} tiled whether the cards are many, and show little more than their index
 * @returns {HandLayout}
 */
export function layOutHand(sizes, box, tiled) {
  for (let step = tiled ? 2.7 : WIDEST; ; step -= 0.05) {
    const width = tiled ? step + 0.15 : Math.min(step * 1.55, 4.6);
    const height = tiled ? Math.max(step * 1.3 + 1, 3.4) : width * 1.4;
    for (const splits of !tiled || step < SPLIT_BELOW ? [false, true] : [false]) {
      const room = box.width - (width - step);
      const rows = fill(sizes, step, room, splits);
      const pitch = Math.min(height + (tiled ? 0.2 : -height * 0.1), (box.height - RISE) / rows.length);
      const fits = pitch >= (tiled ? height : height * 0.72) && rows.every((row) => row.end <= room);
      if (!fits && step > NARROWEST) continue;
      const top = box.height - Math.min(box.height - RISE, pitch * (rows.length - 1) + height);
      return { step, width, index: step, pitch, spots: spotsOf(rows, room, top, pitch) };
    }
  }
}

/**
 * In big print a card is its index and a foot, and a large index counts for more than a wide card or a whole group.
 * @param {number[]} sizes @param {Box} box @returns {HandLayout}
 */
export function layOutLargeHand(sizes, box) {
  const room = box.width - 0.15;
  let best = { worth: -Infinity, step: 0, index: 0, rows: fill([], 0, 0, false) };
  for (let step = WIDEST; step > NARROWEST; step -= 0.05) {
    for (const splits of [false, true]) {
      const rows = fill(sizes, step, room, splits);
      const index = Math.min(step, ((box.height - LARGE_RISE) / rows.length - LARGE_FOOT) / BIG_INDEX);
      const worth = index * (splits ? 0.97 : 1) + step * 0.15;
      if (worth > best.worth && rows.every((row) => row.end <= room)) best = { worth, step, index, rows };
    }
  }
  const { step, index, rows } = best;
  const pitch = index * BIG_INDEX + LARGE_FOOT;
  const spots = spotsOf(rows, room, box.height - pitch * rows.length, pitch);
  return { step, width: step + 0.15, index, pitch, spots };
}

/**
 * Each row is centred.
 * @param {ReturnType<typeof fill>} rows @param {number} room @param {number} top @param {number} pitch
 */
function spotsOf(rows, room, top, pitch) {
  return /** @type {HandLayout["spots"]} */ ([]).concat(...rows.map(({ cards, end }, row) =>
    cards.map(({ x, group }) => ({ x: (room - end) / 2 + x, y: top + row * pitch, group, row }))));
}

/** @param {number[]} sizes @param {number} step @param {number} room @param {boolean} splits */
function fill(sizes, step, room, splits) {
  /** @type {{cards: {x: number, group: number}[], end: number}[]} */
  const rows = [{ cards: [], end: 0 }];
  sizes.forEach((size, group) => {
    for (let at = 0; at < size; at++) {
      let row = rows[rows.length - 1];
      const gap = at === 0 && row.end ? GAP : 0;
      const needed = splits ? step : at === 0 ? size * step : 0;
      const wraps = row.end > 0 && needed > 0 && row.end + gap + needed > room;
      if (wraps) rows.push((row = { cards: [], end: 0 }));
      const x = row.end + (wraps ? 0 : gap);
      row.cards.push({ x, group });
      row.end = x + step;
    }
  });
  return rows;
}
