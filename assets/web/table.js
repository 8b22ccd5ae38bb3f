// The table: draws the host's Screen.

import { app, openSheet, send, toggle } from "./app.js";
import { cardRow, suitPip } from "./cards.js";
import { counterStrip, voidMark } from "./counter.js";
import { clockView } from "./cues.js";
import { button, classes, h, rems } from "./dom.js";
import { gridView } from "./grid.js";
import { handView } from "./hand.js";
import { largeHandHeight, largeMarks, largeZones } from "./large.js";
import { looksStyle } from "./looks.js";
import { memory } from "./memory.js";
import { barButtons, chatBubble, offerButton, portraitView } from "./parts.js";
import { zoneViews } from "./zones.js";

const FLOURISH = 1500; // milliseconds, as in looks.css

/** @type {{ flourish: Host.Flourish, number: number, at: number } | null} */
let latest = null;
let felt = { width: 0, height: 0 };

/** The felt gets what the rest leaves. True if that has changed, so that its cards must be drawn again. */
export function measureFelt() {
  const element = document.querySelector(".felt");
  if (!element) return false;
  const rem = window.innerWidth / app.width;
  const before = felt;
  felt = { width: element.clientWidth / rem, height: element.clientHeight / rem };
  return felt.width !== before.width || felt.height !== before.height;
}

/** @param {Host.RoomPart} room @param {Host.MatchPart} match */
export function tablePage(room, match) {
  const { screen } = match;
  const myTurn = screen.my_turn && !(match.autoplay && match.autoplay.checked);
  const coached = match.coach && memory.switches[match.coach] && !screen.grid;
  const coach = coached && coachLine(match.remarks);
  const tracker = screen.tracker && counterStrip(screen.tracker);
  const { flourish } = screen.cue;
  const { stacked, watching, large } = screen;
  const hand = (!watching || screen.hand.length > 0) && handBox(screen, Boolean(coach));
  const style = `${looksStyle()};${rems({ "--hand": hand ? hand.height : 0 })}`;
  const tally = tallyView(screen.tally);
  const look = `of-${match.game} ${classes({ "my-turn": myTurn, flourishing: flourish, stacked, watching })}`;
  return h("main.table", { class: look, style, inert: Boolean(app.sheet || screen.summary) },
    h("header.bar", {},
      headerView(screen.header),
      app.wide && (large ? tally : coach),
      match.coach && !large && switchButton(match.coach, app.words.labels.coach, "link"),
      barButtons(room)),
    (!app.wide || large) && [tracker, coach],
    h("div.felt", { onclick: () => screen.grid || send({ type: "clear" }) },
      !(app.wide && large) && tally,
      h("div.corner", {}, app.wide && tracker, screen.zones.map(cornerZone),
        room.shoulders.map((each) => h("p.shoulder", {}, each))),
      screen.plates.map((plate) => plateView(plate, screen)),
      large ? largeZones(screen, felt) : zoneViews(screen, felt),
      screen.grid && gridView(screen.grid),
      flourishView(screen),
      myTurn && !screen.grid && h("div.your-turn", { key: `turn ${match.number}` }, app.words.labels.your_turn)),
    h("div.controls", {},
      h("div.tools", {}, screen.tools.map(choiceButton)),
      h("p.note", { class: screen.note ? screen.note.tone : "" },
        h("span", {}, screen.note ? screen.note.text : room.prompt && room.prompt.text)),
      room.prompt && h("div.buttons.watcher", {}, room.prompt.offers.map((offer) =>
        offerButton(offer, offer.name === "sit_now" ? "primary" : "")),
      button(app.words.labels.people, () => openSheet("people"), { name: "people" })),
      !watching && h("div.buttons", {}, clockView(), choices(match))),
    hand && handView(screen, hand),
    chatBubble(room, room.seats.map((seat) => seat.name)));
}

/** @param {string} name @param {string} text @param {string} look */
export function switchButton(name, text, look) {
  return button(text, () => toggle(name), { name, class: look, "aria-pressed": Boolean(memory.switches[name]) });
}

/** @param {Host.Choice} choice */
export function choiceButton({ name, text, enabled, primary, suit }) {
  const onclick = () => send({ type: "press", choice: name });
  const look = classes({ primary, suited: suit });
  return h("button.button", { name, key: name, disabled: !enabled, class: look, onclick }, suit && suitPip(suit), text);
}

/** @param {Host.MatchPart} match */
function choices({ autoplay, screen }) {
  if (autoplay && autoplay.checked) return [offerButton(autoplay, "primary")];
  return screen.summary ? [] : screen.choices.map(choiceButton);
}

/** @param {Host.Screen} screen @param {boolean} coached */
function handBox({ stacked, large, grid }, coached) {
  if (large) return { width: app.width - 0.3, height: grid ? 0 : largeHandHeight(stacked, coached) };
  const least = app.wide ? (stacked ? 7.6 : 6) : stacked ? 14.4 : 10.6;
  const spare = app.height - (app.wide ? 22 : 38);
  return { width: app.width - 0.5, height: least + Math.min(spare * 0.3, 2.4) };
}

/** @param {Host.Header} header */
function headerView({ game, round, meters, facts }) {
  const details = [
    ...meters.map((meter) => h("span.meter", { class: meter.ours ? "ours" : "theirs" }, meter.text)),
    ...[...(meters.length ? [] : [round]), ...facts].map((fact) => h("span.fact", {}, fact)),
  ];
  return h("div.titles", {}, h("h1", {}, meters.length ? `${game} · ${round}` : game), h("p", {}, details));
}

/** The latest, which opens them all. @param {Host.CoachLine[]} remarks */
function coachLine(remarks) {
  const line = remarks.filter((each) => each.text).pop();
  return h("button.coach", { name: "coach_log", class: line ? line.topic : "", onclick: () => openSheet("coach") },
    h("span", {}, line && line.title && h("b", {}, line.title), line && line.text));
}

/** @param {Host.Tally} tally */
function tallyView({ heading, suit, detail, text, points, line, note }) {
  return h("div.tally", {},
    h("p", {}, `${heading} `, suit && suitPip(suit), h("span.detail", {}, ` ${detail}`)),
    h("p", {}, text),
    note && h("p.good", {}, note),
    h("div.progress", {}, h("i", { style: `width:${Math.min(100, (100 * points) / line)}%` })));
}

/** @param {Host.Zone} zone */
function cornerZone({ kind, faces, caption }) {
  return (kind === "buried" || kind === "reminder") && h("div.aside", {},
    faces.length > 0 && cardRow(faces, 1.5, 5.6), h("span.caption.quiet", {}, caption && caption.text));
}

/** It may outlast the screen that brought it. @param {Host.Screen} screen */
function flourishView({ cue, cue_number }) {
  if (cue.flourish && !(latest && latest.number === cue_number && latest.flourish.text === cue.flourish.text)) {
    latest = { flourish: cue.flourish, number: cue_number, at: Date.now() };
  }
  if (!latest || Date.now() - latest.at > FLOURISH) return null;
  const { flourish: { emblem, text, place }, number } = latest;
  const look = `is-${emblem} ${place === null ? "" : `small by-${place}`} ${classes({ long: text.length > 8 })}`;
  const style = `background-image:url(art/emblems/${emblem}.svg)`;
  return h("div.flourish", { key: `flourish ${number}`, class: look, style }, text.replace(/[!！]$/, ""));
}

/** @param {Host.Bubble} bubble */
function bubbleView({ number, reaction, text }) {
  return h("div.chatter", { key: `chatter ${number}`, role: "status" },
    h("div", {}, reaction ? h("img", { src: `art/reactions/${reaction}.svg`, alt: text }) : text));
}

/** @param {Host.Plate} plate @param {Host.Screen} screen */
function plateView(plate, screen) {
  const { place, name, portrait, role, count, ours, to_move, badge, figure, alarm, status, bubble } = plate;
  const voids = (screen.tracker ? screen.tracker.voids : []).filter((lack) => lack.place === place);
  const badgeView = badge && h("b.badge", {}, badge); // it makes way for a void's mark
  const look = `at-${place} ${classes({ ours, "to-move": to_move, alarmed: alarm })}`;
  return h("div.plate", { key: `plate ${place}`, class: look },
    portraitView(portrait),
    h("p.name", {}, h("span", {}, name), h("small.good", {}, figure), voids.length > 0 && badgeView),
    screen.large ? largeMarks(plate, screen) : [
      h("p", {}, role, role && count && " · ", h("span.count", {}, count)),
      h("span.marks", {}, alarm && h("b.badge.alarm", {}, alarm), !voids.length && badgeView),
      ...voids.map(voidMark),
      status && h("b.status", {}, status),
    ],
    bubble && bubbleView(bubble));
}
