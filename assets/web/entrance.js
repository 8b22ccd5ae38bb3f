// The first screen: a name, and Join.

import { app, LARGE, send, switchLanguage } from "./app.js";
import { button, h } from "./dom.js";
import { portraitChoice } from "./looks.js";
import { memory, remember } from "./memory.js";
import { field, typed } from "./parts.js";
import { switchButton } from "./table.js";

/** @param {Host.Entrance} entrance */
export function entrancePage({ title, note, has_pin, has_seats, has_place, returns, asking }) {
  const { labels, longest_name } = app.words;
  /** @param {number | null} member */
  const ask = (member) => () => send({ type: "ask_seat", member });
  const said = note && h("p.remark", { class: note.tone, role: "status" }, note.text);
  const cancel = button(labels.cancel, ask(null), { name: "cancel" });
  const form = h("form.paper", { onsubmit: (event) => (event.preventDefault(), join(false)) },
    h("label", { key: "name" }, labels.name,
      field("name", memory.join.name, { maxlength: longest_name, placeholder: labels.name_hint })),
    portraitChoice(),
    has_pin && h("label", { key: "pin" }, labels.pin, field("pin", memory.join.pin, { inputmode: "numeric" })),
    said,
    h("div.buttons", {},
      !has_place && button(labels.watch, () => join(true), { name: "watch", class: has_seats ? "" : "primary" }),
      h("button.button", { name: "join", key: "join", class: has_seats ? "primary" : "" },
        has_place ? labels.return : labels.join)),
    returns.length > 0 && h("div.returns", {},
      h("p.quiet", {}, labels.had_seat),
      returns.map(([member, text]) => button(text, ask(member), { name: `return:${member}` }))));
  return h("main.entrance", {},
    button(labels.other_language, switchLanguage, { name: "language", class: "link" }),
    switchButton(LARGE, labels.large, ""),
    h("img.logo", { src: "art/icon.svg", alt: "" }),
    h("h1", {}, title),
    asking ? h("div.paper", {}, said, h("div.buttons", {}, cancel)) : form);
}

/** @param {boolean} watch */
function join(watch) {
  remember({ join: { type: "join", name: typed("name"), pin: typed("pin"), watch } });
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  send(memory.join);
}
