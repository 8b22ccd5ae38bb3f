// What the page does besides showing: sound, speech, vibration, the turn clock, and words for a screen reader.

import { app, MUTED } from "./app.js";
import { fetchDrawings } from "./cards.js";
import { h } from "./dom.js";
import { memory } from "./memory.js";
import { say, unlockSpeech } from "./speech.js";

const HURRY = 5; // seconds

/** @type {AudioContext | null} */
let audio = null;
/** @type {Map<string, AudioBuffer>} */
const buffers = new Map();
/** @type {Host.PhoneState | null} */
let last = null;
let ticker = 0;

/** A browser allows sound only after a tap. */
export function unlockSound() {
  const Context = window.AudioContext || Object(window).webkitAudioContext;
  if (audio) audio.resume();
  if (audio || !Context || !app.words) return;
  unlockSpeech();
  const context = (audio = new Context());
  for (const name of app.words.sounds) {
    fetch(`sounds/${name}.wav`)
      .then((response) => response.arrayBuffer())
      .then((data) => context.decodeAudioData(data, (buffer) => buffers.set(name, buffer)))
      .catch(() => {}); // it is then silent
  }
}

/** @param {string | null} name */
function play(name) {
  const buffer = name && buffers.get(name);
  if (!audio || !buffer || memory.switches[MUTED]) return;
  const source = audio.createBufferSource();
  source.buffer = buffer;
  source.connect(audio.destination);
  source.start();
}

/** @param {Host.PhoneState} state */
export function followCues(state) {
  const before = last;
  last = state;
  if (state === before) return;
  if (!before) setTimeout(fetchDrawings, 300); // once the first screen is up
  const { match } = state;
  clearInterval(ticker);
  document.title = match ? match.screen.header.game : (state.lobby || state.entrance || document).title;
  if (state.room && before && before.room && state.room.nudges > before.room.nudges) ring();
  if (!match) return;
  if (match.clock !== null) ticker = setInterval(() => app.draw(), 500);
  const earlier = before && before.match;
  const { cue, cue_number, my_turn, note } = match.screen;
  const isNews = earlier && earlier.screen.cue_number !== cue_number;
  if (isNews) play(cue.sound);
  if (isNews) cue.speech.forEach(say);
  for (const { bubble } of match.screen.plates) {
    const chatted = before && before.room ? before.room.chat_count : Infinity;
    if (bubble && bubble.speech && bubble.number > chatted) say(bubble.speech);
  }
  const hadTurn = earlier && earlier.screen.my_turn && !earlier.screen.secret_turn;
  const turnCame = my_turn && (!hadTurn || (isNews && cue.turn));
  if (turnCame && !match.screen.secret_turn && !(match.autoplay && match.autoplay.checked)) ring();
  const noteBefore = earlier && earlier.screen.note;
  const status = note && note.text !== (noteBefore && noteBefore.text) ? note.text : "";
  const words = `${isNews ? cue.spoken : ""} ${status}`.trim();
  if (words) /** @type {HTMLElement} */ (document.getElementById("spoken")).textContent = words;
}

function ring() {
  play("turn");
  // Without a tap first, it is refused with a complaint.
  if (navigator.vibrate && audio) navigator.vibrate([90, 60, 90]);
}

function secondsLeft() {
  const { state, stateAt } = app.connection;
  const clock = state && state.match && state.match.clock;
  return clock ? Math.max(0, Math.ceil((clock - (Date.now() - stateAt)) / 1000)) : 0;
}

export function clockView() {
  const left = secondsLeft();
  const text = left > 0 && app.words.labels.seconds.replace("{n}", String(left));
  return h("span.clock", { class: left <= HURRY ? "warning" : "" }, text);
}
