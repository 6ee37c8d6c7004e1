// Getting in, getting back in, and leaving. A page that is out of sight holds no link, so the
// table knows at once that its player is away.

import { redraw } from "./dom.js";
import { sayFarewell, stopFarewell } from "./farewell.js";
import { approachFor, keepTicket } from "./getting_in.js";
import { findInvitation, IS_FAR } from "./invitation.js";
import { forgetTicket, keep, kept } from "./keep.js";
import { Link } from "./link.js";
import { eraseRecent, forgetRecent, saveRecent } from "./recent.js";
import { giveUp } from "./stakes.js";
import { amend, putTicketAway, useTicket } from "./tickets.js";
import { sit, visit } from "./visit.js";

const REDIAL_MILLISECONDS = IS_FAR ? 2000 : 1000;
/** How long the page tries to get back in before it says that it cannot. */
const PATIENCE_MILLISECONDS = IS_FAR ? 10000 : 3000;
const WORTH_CALLING_AGAIN = ["closed", "malformed", "flooding"];

let redial = 0;
let patience = 0;
let asleep = document.hidden;
let wantsSeat = false;
let isStranger = false;
/** @type {(message: Message, before: Before) => void} */
let listener = () => {};

/** @param {typeof listener} follower It is told each message after that has taken effect. */
export function listen(follower) {
  listener = follower;
}

/** With the code or the invitation, and the name that were given. A seat that costs nothing is taken at once. */
export function join() {
  stopFarewell();
  wantsSeat = visit.failure !== "replaced";
  Object.assign(visit, { status: "calling", failure: "" });
  call();
}

/** Goes back to the last table, if that is the one at this address. */
export function comeBack() {
  const { token, link = "" } = kept.ticket;
  const isNamed = location.pathname.startsWith("/t/");
  const isHere = (/** @type {string} */ each) => each.includes(`${location.pathname}#`);
  if (!token || (isNamed && !isHere(link))) {
    // The address has lost its fragment if the page was reloaded while another tab had a table.
    const earlier = kept.earlier.filter(({ ticket }) => isNamed && isHere(ticket.link ?? "")).pop();
    visit.invitation ??= findInvitation(earlier?.ticket.link ?? "");
    forgetRecent();
    return sayFarewell();
  }
  visit.invitation ??= findInvitation(link);
  Object.assign(visit, { status: "returning", failure: "", token });
  call();
}

export function sleep() {
  if (asleep) return;
  asleep = true;
  if (visit.status === "outside") return;
  saveRecent();
  hangUp();
  stopWaiting();
  if (visit.status === "inside") visit.status = "returning";
}

export function wake() {
  asleep = document.hidden;
  if (visit.status === "outside") sayFarewell();
  else if (!visit.link) call();
}

/** @param {number} cost The chips that the guest was told it would cost. */
export function leave(cost) {
  const link = visit.status === "inside" ? visit.link : null;
  const { token } = visit;
  useOwnTicket();
  // A table that has made way for another may be opened again, with its game.
  const refund = visit.ending?.why === "other_table" ? null : giveUp(link ? cost : 0);
  if (link) visit.link = null;
  link?.leave(() => {
    refund?.();
    amend(token, (entry) => ({ ...entry, untold: true }));
    sayFarewell();
    redraw();
  });
  // The code of a table that is over is no use, unless it has just been scanned again.
  if (visit.ending && !location.hash) Object.assign(visit, { code: "", invitation: null });
  putTicketAway(!link && !visit.ending);
  goOutside("");
  sayFarewell();
}

/** Tabs at different tables of one relay share a store, so another may have put this one's away. */
function useOwnTicket() {
  useTicket((ticket) => ticket.token === visit.token);
}

function call() {
  hangUp();
  if (asleep) return;
  visit.link = new Link(visit.invitation?.path ?? "/", hear, lose);
  if (visit.status === "returning") patience ||= setTimeout(losePatience, PATIENCE_MILLISECONDS);
  redraw();
}

function losePatience() {
  if (visit.status === "returning") visit.status = "unreachable";
  redraw();
}

function stopWaiting() {
  clearTimeout(patience);
  patience = 0;
}

function hangUp() {
  clearTimeout(redial);
  visit.link?.close();
  visit.link = null;
}

/** @param {string} failure */
function goOutside(failure) {
  hangUp();
  stopWaiting();
  Object.assign(visit, { status: "outside", failure });
  isStranger = false;
  // What is stored now belongs to the tab that has taken the seat.
  if (failure !== "replaced") eraseRecent();
  forgetRecent();
  redraw();
}

function lose() {
  if (visit.status === "calling") return goOutside(IS_FAR ? "no_relay" : "no_answer");
  const wasInside = visit.status === "inside";
  hangUp();
  if (wasInside) visit.status = "returning";
  const over = visit.ending && visit.ending.why !== "forgotten";
  if (!over) redial = setTimeout(call, wasInside ? 0 : REDIAL_MILLISECONDS);
  redraw();
}

/** @param {Message} message */
function hear(message) {
  const before = { lobby: visit.lobby, state: visit.state };
  if (visit.status === "inside") useOwnTicket();
  switch (message.type) {
    case "greeting":
      greet(message);
      break;
    case "welcome":
      enter(message);
      break;
    case "refused":
      turnedAway(message);
      break;
    case "lobby":
      hearLobby(message);
      break;
    case "recorded":
      keep({ ticket: { ...kept.ticket, keys: message.keys } });
      break;
    case "update":
      hearState(message.state);
      break;
    case "declined":
      if (message.decision === visit.answered) visit.answered = -1;
      break;
  }
  listener(message, before);
  redraw();
}

/** @param {Greeting} greeting */
function greet(greeting) {
  const approach = approachFor(greeting, isStranger);
  if (!approach) {
    if (visit.status === "calling") return goOutside("stale_link");
    const isAnother = visit.lobby && kept.ticket.token === visit.token;
    return isAnother ? end("other_table") : goOutside("");
  }
  if (visit.table !== greeting.table) forgetRecent();
  visit.table = greeting.table;
  visit.link?.knock(approach);
}

/** @param {Welcome} welcome */
function enter({ forgotten }) {
  stopWaiting();
  keepTicket();
  isStranger = false;
  if (forgotten) {
    giveUp(0);
    Object.assign(visit, { ending: { why: "forgotten", state: visit.state }, state: null });
  } else if (visit.ending?.why !== "forgotten") {
    visit.ending = null;
  }
  Object.assign(visit, { status: "inside", answered: -1 });
}

/** @param {Refused} refused */
function turnedAway({ reason, final }) {
  if (reason === "stranger" && !isStranger) {
    isStranger = true;
    return call();
  }
  // A relay that has just restarted has no table until the host is back.
  const hasStake = visit.status !== "calling" && (visit.lobby || kept.ticket.game);
  if (hasStake && (reason === "no_table" || reason === "busy")) return lose();
  if (reason === "closed" && visit.status !== "calling") {
    if (final) return end("closed");
    visit.status = "closed";
  }
  if (WORTH_CALLING_AGAIN.includes(reason)) return lose();
  if (reason === "removed") {
    giveUp(0);
    forgetTicket();
    Object.assign(visit, { code: "", invitation: null });
  }
  goOutside(reason);
}

/** @param {"closed" | "other_table"} why */
function end(why) {
  hangUp();
  const state = visit.state ?? visit.ending?.state ?? null;
  Object.assign(visit, { status: "closed", ending: { why, state } });
}

/** @param {Lobby} lobby */
function hearLobby(lobby) {
  const seating = lobby.stage === "gathering" || lobby.stage === "finished";
  if (wantsSeat && seating && !lobby.terms.stake) sit(lobby.terms);
  wantsSeat = false;
  const { code } = lobby;
  Object.assign(visit, { lobby, code });
  if (lobby.stage === "gathering") visit.state = null;
  if (kept.ticket.code !== code) keep({ ticket: { ...kept.ticket, code } });
}

/** @param {State} state */
function hearState(state) {
  const before = visit.state;
  const sameDeal =
    before?.game_id === state.game_id && before.view.deal.number === state.view.deal.number;
  if (state.phase !== "full_trick" || !sameDeal) visit.counted = state.view;
  Object.assign(visit, { state, heardAt: performance.now() });
  if (state.paused) visit.answered = -1;
}
