// The cards on the felt, each zone in front of its seat or in the middle. Lengths are in rem.

import { app } from "./app.js";
import { ASPECT, cardRow } from "./cards.js";
import { h, rems } from "./dom.js";

export const [BOTTOM, RIGHT, TOP, LEFT, CENTRE] = [0, 1, 2, 3, 4];
const PLATE = 7.2; // the width that a plate takes from the side of a sideways felt
const HEAD = 4.7; // the height of the tally and the plates on an upright one
const CAPTION = 1;
const LARGEST = 4.2;

// These have places of their own.
const ELSEWHERE = ["hand", "buried", "reminder"];

/** @param {Host.Screen} screen @param {{width: number, height: number}} felt */
export function zoneViews({ zones, stacked }, felt) {
  const shown = zones.filter((zone) => !ELSEWHERE.includes(zone.kind));
  const top = app.wide ? 0.2 : HEAD;
  const height = felt.height - top;
  const width = Math.min((height / 2 - CAPTION) / ASPECT, stacked ? 3.2 : LARGEST);
  const band = width * ASPECT + CAPTION;
  const edge = app.wide ? PLATE : 0.4;
  // An upright felt has no height to spare for large hands, so the three others' plays share one line.
  const inLine = stacked && !app.wide;
  const line = inLine ? [LEFT, TOP, RIGHT] : [LEFT, RIGHT];
  const needs = line.map((spot) => need(shown.find((zone) => spotOf(zone) === spot), width));
  const total = needs.reduce((sum, each) => sum + each);
  const spare = felt.width - 2 * edge - 0.4 * line.length - total;
  const rooms = needs.map((each) => each * Math.min(1, (total + spare) / total));
  const nudge = app.wide ? 0.5 : -0.8; // clear of the far seat's plate, or of one's own
  const sideY = inLine ? top + band / 2 + Math.max(0, height - 2 * band) / 2 : top + height / 2 + nudge;
  return shown.map((zone) => {
    const spot = spotOf(zone);
    const room = line.includes(spot) ? rooms[line.indexOf(spot)] : felt.width - 2 * Math.max(edge, 5.6);
    const size = zone.kind === "beaten" ? beaten(width) : width;
    const neighbours = shown.filter((each) => spotOf(each) === spot);
    let x = felt.width / 2 + (neighbours.indexOf(zone) - (neighbours.length - 1) / 2) * (width + 2.4);
    // The deck makes way for a card shown above or below it.
    if (zone.kind === "deck" && shown.some((each) => each.place === BOTTOM || each.place === TOP)) x -= width + 1.6;
    if (inLine && spot === TOP) {
      const clear = edge + 0.4 + room / 2;
      x = Math.min(Math.max(x, clear + rooms[0]), felt.width - clear - rooms[2]);
    }
    const inset = edge + (app.wide ? 0.6 : Math.max(0, Math.min(1.6, spare / 6)));
    const across = spot === LEFT ? rems({ left: inset }) : spot === RIGHT ? rems({ right: inset }) : rems({ left: x });
    const y = [felt.height - band / 2, sideY, top + band / 2, sideY, top + height / 2][spot];
    return zoneView(zone, across + rems({ top: y }),
      zone.faces.length > 0 && cardRow(zone.faces, size, Math.max(room, size * 1.5)),
      h("span.caption", { class: zone.caption ? zone.caption.tone : "" }, zone.caption && zone.caption.text));
  });
}

/** @param {Host.Zone} zone @param {string} style @param {import("./dom.js").Child[]} content */
export function zoneView(zone, style, ...content) {
  const cards = zone.faces.map((face) => face.card).join();
  return h("div.zone", {
    key: `${spotOf(zone)} ${zone.kind === "deck" ? "deck" : cards || (zone.caption && zone.caption.text)}`,
    class: `spot-${spotOf(zone)} is-${zone.kind}`,
    style,
    "data-leaves": zone.goes_to !== null && `to-${zone.goes_to}`,
  }, content);
}

/** @param {Host.Zone} zone */
export function spotOf({ kind, place, goes_to }) {
  const spot = kind === "given" ? goes_to : kind === "asked" ? null : place;
  return spot === null ? CENTRE : spot;
}

/** @param {number} width */
function beaten(width) {
  return Math.min(width * 0.8, 1.8);
}

/**
 * The width that a zone would like. A beaten play asks for little.
 * @param {Host.Zone | undefined} zone @param {number} width
 */
function need(zone, width) {
  if (!zone || !zone.faces.length) return 3.4;
  const more = zone.faces.length - 1;
  return zone.kind === "beaten" ? beaten(width) + Math.min(more * 1.1, 4) : width + more * Math.max(width * 0.48, 1.4);
}
