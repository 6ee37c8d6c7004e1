// What taps on the hand mean. One tap never plays: it lifts a card, and a second plays it.

import { cues, remark } from "../cues.js";
import { notify } from "../notices.js";
import { playOf } from "../reading.js";
import { answer, myDecision, visit } from "../visit.js";
import { refusal } from "../words/remarks.js";

/** A second tap this soon after the first, or after the player's turn came, was not meant to play. */
const BOUNCE_MILLISECONDS = 250;

export const picker = {
  /** @type {Card | null} */
  lifted: null,
  /** The last card that was played, and the decision that it answered. */
  sent: { card: "", decision: -1 },
  /** @type {Card[]} */
  doubling: [],
  /** The one that is about to be named. */
  contract: "",
};

let liftedAt = 0;
let lastHand = "";
let lastDeal = 0;

/** Drops any choice that the new state has overtaken. @param {State} state */
export function followPicker(state) {
  const { view } = state;
  const hand = `${state.game_id} ${view.deal.number} ${view.hand}`;
  const sameDeal = view.deal.number === lastDeal;
  const asked = state.decisions.some((each) => each.seat === view.seat);
  if (!(sameDeal && state.phase === "doubling" && asked)) endDoubling(state);
  if (hand !== lastHand) Object.assign(picker, { lifted: null, doubling: [], contract: "" });
  lastHand = hand;
  lastDeal = view.deal.number;
  if (picker.lifted && picker.lifted in view.refusals) picker.lifted = null;
}

/** Says so if cards were marked and the answer never reached the table. @param {State} state */
function endDoubling({ game_id, view }) {
  const { doubled } = view.sheet[lastDeal] ?? view.deal;
  const taken = [...doubled.map((each) => each.card), ...(view.sealed ?? [])];
  const dropped = picker.doubling.some((card) => !taken.includes(card));
  if (dropped && view.seat !== null && lastHand.startsWith(game_id)) notify({ kind: "undoubled" });
  picker.doubling = [];
}

/** @param {State} state @param {State["phase"]} phase */
export function isAsked(state, phase) {
  return state.phase === phase && myDecision(state) !== undefined;
}

/** @param {State} state @param {Card} card @param {number} time */
export function tap(state, card, time) {
  const { view } = state;
  cues.remark.clear();
  if (isAsked(state, "doubling")) {
    toggleDouble(view, card);
  } else if (isAsked(state, "playing") && !playOf(view, card)) {
    picker.lifted = null;
    remark(refusal(view.refusals[card], view));
  } else if (picker.lifted !== card) {
    picker.lifted = card;
    liftedAt = time;
  } else if (time - Math.max(liftedAt, visit.heardAt) >= BOUNCE_MILLISECONDS) {
    playLifted(state);
  }
}

/** A lit slot takes its card at one tap. @param {State} state @param {Card} card @param {number} time */
export function tapSlot(state, card, time) {
  if (time - visit.heardAt < BOUNCE_MILLISECONDS) return;
  picker.lifted = card;
  playLifted(state);
}

/** Out of turn, it only goes back into the hand. @param {State} state */
export function playLifted(state) {
  const action = picker.lifted && isAsked(state, "playing") && playOf(state.view, picker.lifted);
  if (action) {
    answer(state, action);
    picker.sent = { card: picker.lifted ?? "", decision: visit.answered };
  }
  picker.lifted = null;
}

/** The card that has been played, while the table has yet to answer. @param {State} state */
export function onItsWay({ decisions }) {
  const { card, decision } = picker.sent;
  const isOpen = decision === visit.answered && decisions.some((each) => each.id === decision);
  return isOpen && visit.status === "inside" ? card : "";
}

/** @param {View} view @param {Card} card */
export function toggleDouble(view, card) {
  if (!view.doublable.includes(card)) return remark(refusal("cannot_double", view));
  const others = picker.doubling.filter((each) => each !== card);
  picker.doubling = others.length < picker.doubling.length ? others : [...others, card];
}
