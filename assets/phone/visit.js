// The latest that this phone has heard from its table, and what it can ask of the table.
// connection.js keeps it up to date.

import { chips, mostToLose } from "./keep.js";

/** A game that cannot go on, with the last that was seen of it.
 * @typedef {{ why: "closed" | "other_table" | "forgotten", state: State | null }} Ending */

export const visit = {
  /** A guest is `calling` from the door, and `returning` for the first seconds without a link.
   * The status is `closed` only when the table has said so.
   * @type {"outside" | "calling" | "inside" | "returning" | "unreachable" | "closed"} */
  status: "outside",
  /** Why the guest is outside: a `refused`'s reason, or one of the page's own. */
  failure: "",
  code: "",
  /** @type {import("./invitation.js").Invitation | null} */
  invitation: null,
  /** What is in the door's field for an invitation. */
  pasted: "",
  /** Names this tab's ticket. */
  token: "",
  /** The id of the table that the rest is about. */
  table: "",
  /** @type {import("./link.js").Link | null} */
  link: null,
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {State | null} */
  state: null,
  /** In place of a lobby, where the host keeps the score of a game with real cards.
   * @type {PadSheet | null} */
  pad: null,
  /** @type {Ending | null} */
  ending: null,
  /** Figures are read from this, which lags while a full trick waits to be gathered.
   * @type {View | null} */
  counted: null,
  /** When `state` came, by `performance.now`. */
  heardAt: 0,
  /** The decision that has been answered, until the table says so too. */
  answered: -1,
};

/** @param {object} message */
export function send(message) {
  if (visit.status === "inside") visit.link?.send(message);
}

/** @param {Terms} terms */
export function canAfford(terms) {
  return chips() >= mostToLose(terms);
}

/** @param {Terms} terms As they were shown, so that the table denies any that have changed. */
export function sit(terms) {
  if (canAfford(terms)) send({ type: "sit", stake: terms.stake, rules: terms.rules });
}

/** @param {Lobby} lobby */
export function me(lobby) {
  return /** @type {Member} */ (lobby.members.find((member) => member.id === lobby.you));
}

/** The one that the player can answer now, if any. @param {State} state */
export function myDecision(state) {
  if (state.paused || visit.status !== "inside") return undefined;
  const mine = state.decisions.find((each) => each.seat === state.view.seat);
  const open = state.phase === "deal_over" || !state.hurrying.includes(state.view.seat ?? -1);
  return open && mine?.id !== visit.answered ? mine : undefined;
}

/** At most once for a decision.
 * @param {State} state @param {Action} [action] None, for having read a deal's result. */
export function answer(state, action) {
  const decision = myDecision(state)?.id;
  if (decision === undefined) return;
  visit.answered = decision;
  send(action ? { type: "act", decision, action } : { type: "ready", decision });
}

/** Null with no clock, or with no link to read it by.
 * @param {State} state @param {Decision | undefined} decision */
export function secondsLeft(state, decision) {
  if (!decision || decision.remaining === null || visit.status !== "inside") return null;
  const passed = state.paused ? 0 : (performance.now() - visit.heardAt) / 1000;
  return Math.max(0, Math.ceil(decision.remaining - passed));
}
