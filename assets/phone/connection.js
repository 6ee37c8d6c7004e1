// Getting in, getting back in, and leaving. A page that is out of sight holds no link, so the
// table knows at once that its player is away.

import { redraw } from "./dom.js";
import { sayFarewell, stopFarewell } from "./farewell.js";
import { forgetTicket, keep, kept, refresh } from "./keep.js";
import { Link, VERSION } from "./link.js";
import { eraseRecent, forgetRecent, saveRecent } from "./recent.js";
import { giveUp } from "./stakes.js";
import { noteUntold, putTicketAway, useTicketFor } from "./tickets.js";
import { sit, visit } from "./visit.js";

const REDIAL_MILLISECONDS = 1000;
/** How long the page tries to get back in before it says that it cannot. */
const PATIENCE_MILLISECONDS = 3000;
const WORTH_CALLING_AGAIN = ["closed", "malformed", "flooding"];

let redial = 0;
let patience = 0;
let asleep = document.hidden;
let wantsSeat = false;
/** @type {(message: Message, before: Before) => void} */
let listener = () => {};

/** @param {typeof listener} follower It is told each message after that has taken effect. */
export function listen(follower) {
  listener = follower;
}

/** With the code and the name that were given. A seat that costs nothing is taken at once. */
export function join() {
  stopFarewell();
  wantsSeat = visit.failure !== "replaced";
  Object.assign(visit, { status: "calling", failure: "" });
  call();
}

/** Goes back to the last table, if that is the one at this address. */
export function comeBack() {
  if (!kept.ticket.token) return sayFarewell();
  visit.status = "returning";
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
  const { table } = visit;
  // A table that has made way for another may be opened again, with its game.
  const refund = visit.ending?.why === "other_table" ? null : giveUp(link ? cost : 0);
  if (link) visit.link = null;
  link?.leave(() => {
    refund?.();
    noteUntold(table, true);
    sayFarewell();
    redraw();
  });
  // The code of a table that is over is no use, unless it has just been scanned again.
  if (visit.ending && !location.hash) visit.code = "";
  putTicketAway(!link && !visit.ending);
  goOutside("");
  sayFarewell();
}

function call() {
  hangUp();
  if (asleep) return;
  visit.link = new Link(hear, lose);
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
  // What is stored now belongs to the tab that has taken the seat.
  if (failure !== "replaced") eraseRecent();
  forgetRecent();
  redraw();
}

function lose() {
  if (visit.status === "calling") return goOutside("no_answer");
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
  switch (message.type) {
    case "greeting":
      greet(message.table);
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

/** A token is shown only to the table that gave it. @param {string} id */
function greet(id) {
  refresh();
  if (visit.status === "calling") useTicketFor(id);
  const { ticket, name, avatar } = kept;
  const known = ticket.table === id;
  if (!known && visit.status !== "calling") {
    return visit.lobby && visit.table !== id ? end("other_table") : goOutside("");
  }
  if (visit.table !== id) forgetRecent();
  visit.table = id;
  if (known) visit.code ||= ticket.code;
  visit.link?.send({
    type: "hello",
    version: VERSION,
    code: visit.code,
    name,
    avatar,
    token: known ? ticket.token : null,
    game: (known && ticket.game) || null,
    watch: true,
    heartbeat: true,
  });
}

/** @param {Welcome} welcome */
function enter({ token, forgotten }) {
  stopWaiting();
  if (forgotten) {
    giveUp(0);
    Object.assign(visit, { ending: { why: "forgotten", state: visit.state }, state: null });
  } else if (visit.ending?.why !== "forgotten") {
    visit.ending = null;
  }
  const game = token === kept.ticket.token ? kept.ticket.game : "";
  keep({ ticket: { table: visit.table, token, code: visit.code, game } });
  Object.assign(visit, { status: "inside", answered: -1 });
}

/** @param {Refused} refused */
function turnedAway({ reason, final }) {
  if (reason === "closed" && visit.status !== "calling") {
    if (final) return end("closed");
    visit.status = "closed";
  }
  if (WORTH_CALLING_AGAIN.includes(reason)) return lose();
  if (reason === "removed") {
    giveUp(0);
    forgetTicket();
    visit.code = "";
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
  Object.assign(visit, { lobby, code: lobby.code });
  if (lobby.stage === "gathering") visit.state = null;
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
}
