// What spares the player waiting and tapping: skipped pauses, forced cards and shorter openings.

import { keep, kept } from "../keep.js";
import { hasBegun } from "../reading.js";
import { myDecision, send, visit } from "../visit.js";

const TIMES_EXPLAINED = 3;

let opened = "";
let explaining = true;
let forced = -1;

/** @param {State} state */
export function followPace(state) {
  const { contract, number } = state.view.deal;
  const key = `${state.game_id} ${number} ${contract}`;
  if (contract !== null && key !== opened && !hasBegun(state.view.deal)) {
    opened = key;
    explaining = kept.explained.filter((each) => each === contract).length < TIMES_EXPLAINED;
    if (explaining) keep({ explained: [...kept.explained, contract] });
    if (explaining && state.view.seat !== null) send({ type: "linger" });
  }
  playIfForced(state);
}

/** Whether the sign before the first lead gives the contract's aim, or only its name.
 * @param {State} state */
export function isExplained(state) {
  return explaining || state.view.deal.contract === null;
}

/** The player's decision, if it is on a card and there is only one. @param {State} state */
export function forcedDecision(state) {
  const only = state.phase === "playing" && state.view.actions.length === 1;
  return only ? myDecision(state) : undefined;
}

/** The table holds the card back for as long as this player's choices take. @param {State} state */
export function playIfForced(state) {
  const decision = kept.playForced ? forcedDecision(state)?.id : undefined;
  if (decision === undefined || decision === forced) return;
  forced = decision;
  send({ type: "act", decision, action: state.view.actions[0], forced: true });
}

/** @param {State} state */
export function playsItself(state) {
  return forcedDecision(state)?.id === forced;
}

/** Only a person who is alone with bots can end a pause. */
export function skip() {
  const { state } = visit;
  const alone = state?.players.filter((each) => each.level === null).length === 1;
  if (alone && state.view.seat !== null && !myDecision(state)) send({ type: "skip" });
}
