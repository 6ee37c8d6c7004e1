// This phone's visit to a table: getting in, getting back in, and the latest that it has heard.

import { redraw } from "./dom.js";
import { chips, forgetTicket, keep, kept, mostToLose, noteStake, settle } from "./keep.js";
import { Link } from "./link.js";

const VERSION = 1;
const REDIAL_MILLISECONDS = 1000;
const CALLS_BEFORE_GONE = 4;
const LINES_KEPT = 100;
const WORTH_CALLING_AGAIN = ["closed", "malformed", "flooding"];

export const visit = {
  /** @type {"outside" | "calling" | "returning" | "inside" | "lost" | "gone"} */
  status: "outside",
  /** Why he is outside: a `refused`'s reason, or `no_answer`. */
  failure: "",
  code: "",
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {State | null} */
  state: null,
  /** Figures are read from this, which lags while a full trick waits to be gathered.
   * @type {View | null} */
  counted: null,
  /** When `state` came, by `performance.now`. */
  heardAt: 0,
  /** The decision that he has answered, until the table says so too. */
  answered: -1,
  /** @type {Said[]} */
  lines: [],
  /** Told of each message after it has taken effect. @type {(message: Message) => void} */
  listener: () => {},
};

/** @type {Link | null} */
let link = null;
let redial = 0;
let failedCalls = 0;
let table = "";
let wantsSeat = false;

/** With the code and the name that he has given. A seat that costs nothing is taken at once. */
export function join() {
  wantsSeat = visit.failure !== "replaced";
  call("calling");
}

/** Goes back to the table that he was last at, if that is the one at this address. */
export function comeBack() {
  if (kept.ticket.token) call("returning");
}

export function wake() {
  if (visit.status === "inside") link?.doubt();
  else if (visit.status === "lost" || visit.status === "gone") call(visit.status);
}

/** A game under way is abandoned, and counts as last place. */
export function leave() {
  const state = unfinished();
  if (state) settle(state.game_id, () => -mostToLose(state.terms));
  send({ type: "watch" });
  forgetTicket();
  goOutside("");
}

/** The game that he has a seat in, until its last card. */
export function unfinished() {
  const { state } = visit;
  return state && state.view.seat !== null && !state.view.finished ? state : null;
}

/** @param {object} message */
export function send(message) {
  if (visit.status === "inside") link?.send(message);
}

/** @param {Terms} terms */
export function canAfford(terms) {
  return chips() >= mostToLose(terms);
}

/** @param {Terms} terms As he was shown them. */
export function sit(terms) {
  if (canAfford(terms)) send({ type: "sit", stake: terms.stake });
}

/** @param {Lobby} lobby */
export function me(lobby) {
  return /** @type {Member} */ (lobby.members.find((member) => member.id === lobby.you));
}

/** The one that he can answer now, if any. @param {State} state */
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

/** @param {State} state @param {Decision | undefined} decision */
export function secondsLeft(state, decision) {
  if (!decision || decision.remaining === null) return null;
  const passed = state.paused ? 0 : (performance.now() - visit.heardAt) / 1000;
  return Math.max(0, Math.ceil(decision.remaining - passed));
}

/** @param {typeof visit.status} status */
function call(status) {
  hangUp();
  Object.assign(visit, { status, failure: "" });
  link = new Link(hear, lose);
  redraw();
}

function hangUp() {
  clearTimeout(redial);
  link?.close();
  link = null;
}

/** @param {string} failure */
function goOutside(failure) {
  hangUp();
  Object.assign(visit, { status: "outside", failure, lobby: null, state: null, lines: [] });
  redraw();
}

function lose() {
  if (visit.status === "calling") return goOutside("no_answer");
  hangUp();
  failedCalls += 1;
  visit.status = failedCalls < CALLS_BEFORE_GONE ? "lost" : "gone";
  redial = setTimeout(() => call(visit.status), failedCalls > 1 ? REDIAL_MILLISECONDS : 0);
  redraw();
}

/** @param {Message} message */
function hear(message) {
  switch (message.type) {
    case "greeting":
      greet(message.table);
      break;
    case "welcome":
      keep({ ticket: { table, token: message.token, code: visit.code } });
      Object.assign(visit, { status: "inside", answered: -1 });
      failedCalls = 0;
      break;
    case "refused":
      turnedAway(message.reason);
      break;
    case "lobby":
      hearLobby(message);
      break;
    case "recorded":
      settleBy(message);
      break;
    case "update":
      hearState(message.state);
      break;
    case "declined":
      if (message.decision === visit.answered) visit.answered = -1;
      break;
    case "said":
      if (!kept.muteChat) visit.lines = [...visit.lines, message].slice(-LINES_KEPT);
      break;
  }
  visit.listener(message);
  redraw();
}

/** A token is shown only to the table that gave it. @param {string} id */
function greet(id) {
  const { ticket, name, avatar } = kept;
  const known = ticket.table === id;
  if (!known && visit.status !== "calling") {
    if (visit.lobby?.code === visit.code) visit.code = "";
    return goOutside("");
  }
  table = id;
  if (known) visit.code ||= ticket.code;
  const token = known ? ticket.token : null;
  link?.send({
    type: "hello",
    version: VERSION,
    code: visit.code,
    name,
    avatar,
    token,
    watch: true,
  });
}

/** @param {string} reason */
function turnedAway(reason) {
  if (WORTH_CALLING_AGAIN.includes(reason)) {
    failedCalls = reason === "closed" ? CALLS_BEFORE_GONE : failedCalls + 1;
    return lose();
  }
  if (reason === "removed") {
    const state = unfinished();
    if (state) settle(state.game_id, () => 0);
    forgetTicket();
    visit.code = "";
  }
  goOutside(reason);
}

/** @param {Lobby} lobby */
function hearLobby(lobby) {
  const seating = lobby.stage === "gathering" || lobby.stage === "finished";
  if (wantsSeat && seating && !lobby.terms.stake) sit(lobby.terms);
  wantsSeat = false;
  Object.assign(visit, { lobby, code: lobby.code });
  if (kept.ticket.code !== lobby.code) keep({ ticket: { ...kept.ticket, code: lobby.code } });
}

/** @param {State} state */
function hearState(state) {
  const before = visit.state;
  const sameDeal =
    before?.game_id === state.game_id && before.view.deal.number === state.view.deal.number;
  if (state.phase !== "full_trick" || !sameDeal) visit.counted = state.view;
  Object.assign(visit, { state, heardAt: performance.now() });
  if (state.paused) visit.answered = -1;
  if (state.terms.stake && state.view.seat !== null) noteStake(state.game_id, state.view.seat);
  settleBy(state);
}

/** @param {{ game_id: string, settlement?: BySeat | null }} game */
function settleBy({ game_id, settlement }) {
  if (settlement) settle(game_id, (seat) => settlement[seat]);
}
