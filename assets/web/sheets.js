// Sheets of paper over the lobby or the table.

import { app, choose, FOUR_COLOURS, LARGE, MUTED, openSheet, send, SILENT, switchLanguage, toggle } from "./app.js";
import { counterContent } from "./counter.js";
import { button, classes, h } from "./dom.js";
import { looksView } from "./looks.js";
import { peopleView, pictureView, requestView } from "./evening.js";
import { memory } from "./memory.js";
import { field, termLine, typed } from "./parts.js";
import { cardLines, rankingView, scoreSheet, summaryContent } from "./reports.js";
import { canSpeak } from "./speech.js";
import { choiceButton, switchButton } from "./table.js";

/** @typedef {import("./dom.js").Child} Child */

let wasClosed = false;

const close = () => openSheet("");

/** @param {import("./app.js").SheetName} name @param {string} text */
const opens = (name, text, disabled = false) => button(text, () => openSheet(name), { name, disabled });

/** Lowest first. @param {Host.PhoneState} state */
export function sheets({ room, match }) {
  const closed = app.connection.status === "closed";
  if (closed && !wasClosed && room && room.evening.length && !(match && !match.over)) app.sheet = "evening";
  wasClosed = closed;
  const open = room && chosenSheet(room, match);
  if (!open) app.sheet = "";
  const summary = match && match.screen.summary;
  const showsResult = Boolean(match && match.over) || ["evening", "picture"].includes(app.sheet);
  const all = [room && match && summary && summarySheet(room, match, summary), open, troubleSheet(showsResult),
    room && requestView(room.request)];
  return /** @type {import("./dom.js").Sketch[]} */ (all.filter(Boolean));
}

/** @param {string} name @param {string} title @param {Child[]} content @param {Child[]} [buttons] */
function sheet(name, title, content, buttons) {
  const closes = () => [button(app.words.labels.close, close, { name: "close", class: "primary" })];
  /** @param {Event} event */
  const onclick = (event) => name === app.sheet && event.target === event.currentTarget && close();
  return h("div.veil", { key: name, class: `for-${name}`, onclick },
    h("section.sheet.paper", { role: "dialog", "aria-label": title },
      h("h2", {}, title), content, h("div.buttons", {}, buttons || closes())));
}

/** @param {Host.RoomPart} room @param {Host.MatchPart | null} match */
function chosenSheet(room, match) {
  const { labels } = app.words;
  const cancel = button(labels.cancel, close, { name: "cancel" });
  switch (app.sheet) {
    case "menu":
      return sheet("menu", labels.menu, [menu(room, match)]);
    case "looks":
      return sheet("looks", labels.looks, [looksView()]);
    case "chat":
      return sheet("chat", labels.chat, chat(room));
    case "rules":
      return sheet("rules", labels.house_rules, [h("div.scroll", {},
        room.notice && h("p.remark.warning", {}, room.notice), room.terms.map((term) => termLine(term, true)))]);
    case "rename": {
      const rename = () => (send({ type: "rename", name: typed("name") }), close());
      const name = field("name", room.name, { maxlength: app.words.longest_name, "aria-label": labels.name });
      const form = h("form", { onsubmit: (event) => (event.preventDefault(), rename()) }, name);
      const ok = button(labels.ok, rename, { name: "ok", class: "primary" });
      return sheet("rename", labels.name, [form], [cancel, ok]);
    }
    case "leave":
      return match && sheet("leave", labels.leave_question, [h("p.lines", {}, match.leaving)],
        [cancel, button(labels.step_out, () => choose("step_out"), { name: "step_out", class: "primary" }),
          button(labels.leave_for_good, () => choose("leave"), { name: "confirm_leave", class: "danger" })]);
    case "people":
      return sheet("people", labels.people, [peopleView(room.people)]);
    case "evening":
      return sheet("evening", labels.evening, [rankingView(room.evening)],
        [opens("picture", labels.save_picture), button(labels.close, close, { name: "close", class: "primary" })]);
    case "picture":
      return sheet("picture", labels.save_picture, [pictureView(room.evening)]);
    case "coach":
      return match && sheet("coach", labels.coach, [h("div.scroll.log", {},
        match.remarks.map(({ topic, title, text }) => h("p.said", { class: topic }, h("b", {}, title), text)))]);
    case "counter":
      return match && match.screen.tracker
        && sheet("counter", labels.counter, [counterContent(match.screen.tracker, match.screen.plates)]);
    case "last_trick":
      return match && sheet("last_trick", labels.last_trick, [h("div.scroll", {}, cardLines(match.last_trick))]);
    case "last_round": {
      const summary = match && match.screen.summary;
      return summary && sheet("last_round", summary.title, [summaryContent(summary)]);
    }
    case "scores":
      return match && sheet("scores", labels.scores, [scoreSheet(match.scores)]);
  }
  return null;
}

/** @param {Host.RoomPart} room @param {Host.MatchPart | null} match */
function menu(room, match) {
  const { labels } = app.words;
  const header = match && match.screen.header;
  const muted = memory.switches[MUTED];
  const offer = match && match.autoplay;
  const leave = () => (match && match.leaving ? openSheet("leave") : choose("leave"));
  return h("div.scroll", {},
    h("div.menu", {},
      header && [
        opens("last_trick", labels.last_trick, !header.has_last_trick),
        opens("scores", labels.scores),
      ],
      offer && button(offer.text, () => (choose(offer.name), close()), { name: offer.name }),
      opens("people", labels.people),
      opens("evening", labels.evening, !room.evening.length),
      opens("rules", labels.house_rules),
      header && header.switches.map(([name, text]) => switchButton(name, text, "switch")),
      button(labels.sound, () => toggle(MUTED), { name: "sound", class: "switch", "aria-pressed": !muted }),
      canSpeak() && button(labels.speech, () => toggle(SILENT),
        { name: "speech", class: "switch", "aria-pressed": !memory.switches[SILENT] }),
      opens("looks", labels.looks),
      switchButton(LARGE, labels.large, "switch"),
      match && match.screen.large && match.coach && switchButton(match.coach, labels.coach, "switch"),
      switchButton(FOUR_COLOURS, labels.four_colours, "switch"),
      match && match.switches.map(([name, text]) => switchButton(name, text, "switch long")),
      button(labels.other_language, switchLanguage, { name: "language" }),
      button(labels.leave, leave, { name: "leave", class: "danger" })));
}

/** @param {Host.RoomPart} room */
function chat(room) {
  const { labels, phrases, reactions, longest_chat } = app.words;
  /** @param {Event} event */
  function say(event) {
    event.preventDefault();
    if (typed("chat").trim()) send({ type: "say", text: typed("chat"), phrase: "" });
    /** @type {HTMLFormElement} */ (event.target).reset();
  }
  return [
    h("div.scroll.log", {}, room.chat.map(([who, text, own]) =>
      h("p.said", { class: classes({ own }) }, h("b", {}, who), text))),
    h("div.reactions", {}, Object.entries(reactions).map(([phrase, text]) =>
      h("button", { name: `phrase:${phrase}`, onclick: () => (send({ type: "say", text, phrase }), close()) },
        h("img", { src: `art/reactions/${phrase}.svg`, alt: text })))),
    h("div.phrases", {}, Object.entries(phrases).map(([phrase, text]) =>
      button(text, () => (send({ type: "say", text, phrase }), close()), { name: `phrase:${phrase}` }))),
    h("form.say", { onsubmit: say },
      field("chat", "", { maxlength: longest_chat, placeholder: labels.chat_hint, "aria-label": labels.chat }),
      h("button.button", { name: "send" }, labels.send)),
  ];
}

/** @param {Host.RoomPart} room @param {Host.MatchPart} match @param {Host.Summary} summary */
function summarySheet(room, { over, screen, onward }, summary) {
  const { labels } = app.words;
  const isOpen = app.connection.status === "open";
  const scores = opens("scores", labels.scores);
  const after = [
    button(labels.leave, () => choose("leave"), { name: "leave" }),
    button(onward.rematch, () => choose("rematch"), { name: "rematch", class: "primary" }),
  ];
  return sheet("summary", summary.verdict ? summary.verdict.text : summary.title,
    [over ? rankingView(summary.ranking) : summaryContent(summary),
      ...(isOpen ? onward.news : []).map((line) => h("p.news", { role: "status" }, line)),
      isOpen && h("div.waiting", {}, h("p.quiet", { role: "status" }, onward.waiting),
        over && room.evening.length ? opens("evening", labels.evening) : opens("menu", labels.menu)),
      over && !isOpen && h("p.remark", {}, troubleText())],
    over
      ? [opens("last_round", labels.last_round), scores, ...(isOpen ? after : [])]
      : [scores, ...screen.choices.map(choiceButton)]);
}

/** @param {boolean} showsResult which stays on show, even if the table has gone */
function troubleSheet(showsResult) {
  const { labels } = app.words;
  const { connection } = app;
  if (connection.status === "replaced") {
    const here = button(labels.play_here, () => connection.takeOver(), { name: "play_here", class: "primary" });
    return sheet("trouble", labels.replaced, [], [here]);
  }
  if (connection.status === "open" || showsResult) return null;
  return sheet("trouble", troubleText(), [], []);
}

function troubleText() {
  return app.connection.status === "closed" ? app.words.labels.closed : app.words.labels.reconnecting;
}
