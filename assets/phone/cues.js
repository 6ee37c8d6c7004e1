// What passes: remarks, speech, floating points, flourishes, sounds and a screen reader's words.

import { byId, redraw } from "./dom.js";
import { flourish } from "./flourishes.js";
import { kept } from "./keep.js";
import { SEATS, sumOf } from "./reading.js";
import { sound } from "./sounds.js";
import { myDecision, secondsLeft, visit } from "./visit.js";
import { translate } from "./words/language.js";
import { personName, seatName } from "./words/names.js";
import { denial, narrate, refusal, spoken, timeout } from "./words/remarks.js";
import { quipText, reactions } from "./words/table_talk.js";

export const LAST_SECONDS = 5;

/** @template T @typedef {{ key: number, value: T }} Passing */

export const cues = {
  /** Under "", the one line that the page itself says. @type {Map<string, Passing<string>>} */
  remark: new Map(),
  /** By seat. @type {Map<Seat, Passing<string>>} */
  speech: new Map(),
  /** By seat. @type {Map<Seat, Passing<number>>} */
  points: new Map(),
};

let keys = 0;
let turn = -1;
let celebrated = "";
let ticker = 0;

/** @param {string} text */
export function remark(text) {
  flash(cues.remark, "", text, 3000);
  announce(text);
}

/** @param {Message} message */
export function follow(message) {
  if (message.type === "update") followPlay(message);
  if (message.type === "reacted" && visit.state) showReaction(visit.state, message);
  if (message.type === "denied") remark(denial(message.denial));
  if (message.type === "declined" && message.refusal && visit.state) {
    remark(refusal(message.refusal, visit.state.view));
  }
  if (message.type === "said" && !kept.muteChat) {
    const { member } = message;
    if (member.seat !== null) flash(cues.speech, member.seat, spoken(message), 4000);
    announce(`${personName(member)}: ${spoken(message)}`);
  }
}

/** @param {State} state @param {Reacted} reacted */
function showReaction(state, { member, reaction, quip }) {
  const mine = member.id === visit.lobby?.you;
  if (!kept.reactions || (kept.muteChat && !mine)) return;
  flourish("reaction", member.seat, state.view, reaction);
  announce(`${personName(member)}: ${reactions()[reaction]}`);
  if (mine) sound("reaction");
  showQuip(state, quip);
}

/** @param {State} state @param {Quip | null} quip */
function showQuip(state, quip) {
  if (!quip || !kept.quips) return;
  flash(cues.speech, quip.seat, quipText(state, quip), 4500);
  announce(`${seatName(state, quip.seat)}: ${quipText(state, quip)}`);
}

/** @param {Update} update */
function followPlay({ state, events, highlight, quip }) {
  for (const event of events) {
    announce(narrate(state, event));
    if (event.type === "acted" && event.by === "clock" && event.seat !== state.view.seat) {
      remark(timeout(state, event.seat, event.action));
    }
    if (event.type === "went_out") flash(cues.points, event.seat, event.points, 1600);
    if (event.type === "trick_taken") {
      for (const seat of SEATS) {
        const sum = sumOf(event.scores.filter((each) => each.seat === seat));
        if (sum) flash(cues.points, seat, sum, 1600);
      }
    }
  }
  if (highlight) {
    const { feat, seat } = highlight;
    flourish(feat, seat, state.view);
    if (seat === state.view.seat) sound(feat === "king" ? "sheikh" : feat);
  }
  showQuip(state, quip);
  const decision = state.phase === "deal_over" ? undefined : myDecision(state);
  if (decision && decision.id !== turn) {
    turn = decision.id;
    cues.speech.delete(decision.seat);
    announce(translate("narration", "Your turn"));
    sound("turn");
  }
  const { places } = state.view.standing;
  const won = places[state.view.seat ?? -1] === 1 && Math.max(...places) > 1;
  if (state.phase === "game_over" && won && celebrated !== state.game_id) {
    celebrated = state.game_id;
    sound("win");
    // After the standings have opened, so that the stars fall over them.
    requestAnimationFrame(() => setTimeout(flourish, 0, "victory", null, state.view));
  }
  countDown(state);
}

/** Redraws as each second of a running clock goes by. @param {State} state */
function countDown(state) {
  clearTimeout(ticker);
  const running = state.decisions.find((each) => secondsLeft(state, each));
  if (state.paused || !running?.remaining) return;
  const left = running.remaining * 1000 - (performance.now() - visit.heardAt);
  ticker = setTimeout(
    () => {
      const mine = state.phase !== "deal_over" && secondsLeft(state, myDecision(state));
      if (mine && mine <= LAST_SECONDS) sound("tick");
      countDown(state);
      redraw();
    },
    (left % 1000) + 10,
  );
}

/** @template K, T
 * @param {Map<K, Passing<T>>} shown @param {K} where @param {T} value @param {number} milliseconds */
function flash(shown, where, value, milliseconds) {
  const passing = { key: keys++, value };
  shown.set(where, passing);
  setTimeout(() => {
    if (shown.get(where) === passing) shown.delete(where);
    redraw();
  }, milliseconds);
}

/** @param {string} text */
export function announce(text) {
  const voice = byId("voice");
  voice.append(`${text}. `);
  if (voice.childNodes.length > 8) voice.firstChild?.remove();
}
