// What is told of things that are over: a round, a trick, the scores.

import { app, LARGE } from "./app.js";
import { cardRow, inRows } from "./cards.js";
import { classes, h } from "./dom.js";
import { memory } from "./memory.js";
import { portraitView } from "./parts.js";

/** @param {Host.CardLine[]} lines */
export function cardLines(lines) {
  const [across, plain, tagged] = memory.switches[LARGE] ? [8, 2.35, 5] : [13, 1.6, 3.4];
  return lines.map(({ title, note, cards, outlined, instead, tags }) => {
    const faces = cards.map((card, at) => ({ card, ahead: outlined.includes(card), tag: tags[at] }));
    const rows = inRows(faces, across);
    return h("div.card-line", {},
      h("p", {}, title, note && h("small.quiet", {}, note)),
      h("div", {}, rows.length ? rows.map((row) => cardRow(row, tags.length ? tagged : plain, 12.4)) : instead));
  });
}

/** @param {Host.Summary} summary */
export function summaryContent({ lines, sums }) {
  return h("div.scroll.summary", {},
    h("div.sums", {}, sums.map(({ text, figure, role }) =>
      (text || figure ? h("p.line", { class: role }, h("span", {}, text), h("span", {}, figure)) : h("hr")))),
    h("div.hands", {}, cardLines(lines)));
}

/** @param {Host.Finisher[]} ranking */
export function rankingView(ranking) {
  const winners = ranking.filter(({ place }) => place === 1);
  return h("div.scroll.ranking", {},
    h("div.winners", {}, ...winners.map(({ portraits }) => portraits.map((each) => h("span", {}, portraitView(each))))),
    h("div.finishers", {}, ranking.map(({ place, portraits, name, note, figure, own }) =>
      h("div.finisher", { class: classes({ own }) },
        h("b.place", { class: `is-${place}` }, String(place)),
        portraits.map(portraitView),
        h("p", {}, name, h("small.quiet", {}, note)),
        h("b.score", {}, figure)))));
}

/** @param {Host.ScoreSheet} scores */
export function scoreSheet({ headings, rows, totals }) {
  /** @param {string} cell @param {string[]} texts */
  const line = (cell, texts) => h("tr", {}, texts.map((text) => h(cell, {}, text)));
  return h("div.scroll.log", {},
    h("table", {}, line("th.quiet", headings), rows.map((row) => line("td", row)), line("th.heading", totals)),
    !rows.length && h("p.quiet", {}, app.words.labels.no_scores));
}
