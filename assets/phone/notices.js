// What happened to the player unseen, or without their say. Each notice stays until it is read.

import { keep, kept } from "./keep.js";
import { isSameBet } from "./reading.js";
import { followRecord } from "./stakes.js";
import { noteSurprise } from "./stray_presses.js";
import { me } from "./visit.js";

/**
 * @typedef {{ kind: "chosen", deal: number, action: Action, away: boolean }
 *   | { kind: "undoubled" | "terms" | "left_out" | "lent" | "taken_back" | "given_up" }
 *   | { kind: "deal", deal: number, contract: string, points: number }
 *   | { kind: "game", id: string, chips: number | null }} Notice
 */

export const notices = {
  /** @type {Notice[]} */
  unread: [],
};

const ABOUT_THE_SEAT = ["left_out", "lent", "taken_back", "given_up"];

/** Whether this link has brought a view yet. Until then, a record is of something missed. */
let caughtUp = false;

/** @param {Notice} notice */
export function notify(notice) {
  notices.unread.push(notice);
}

/** The player has been shown the results of that many deals of the game.
 * @param {State} state @param {number} deals */
export function noteResultsSeen({ game_id: game }, deals) {
  if (kept.told.game !== game || kept.told.deals < deals) keep({ told: { game, deals } });
}

/** @param {Message} message @param {Before} before */
export function followNotices(message, before) {
  if (message.type === "welcome") caughtUp = false;
  if (message.type === "lobby") followLobby(message, before.lobby);
  if (message.type === "recorded") followEnd(message);
  if (message.type === "update") {
    caughtUp = true;
    followSeat(message.state, before.state);
    followChoices(message);
    followResults(message.state);
  }
}

/** @param {(notice: Notice) => boolean} isOutdated */
function drop(isOutdated) {
  notices.unread = notices.unread.filter((each) => !isOutdated(each));
}

/** @param {Lobby} lobby @param {Lobby | null} before */
function followLobby(lobby, before) {
  const changed = !!before && !isSameBet(before.terms, lobby.terms);
  const accepted = !!before && !me(before).agreed && me(lobby).agreed;
  const playing = lobby.stage === "playing";
  if (changed || accepted || playing) drop((each) => each.kind === "terms");
  if (!playing) drop((each) => ABOUT_THE_SEAT.includes(each.kind));
  if (lobby.stage === "gathering") drop((each) => each.kind !== "game" && each.kind !== "terms");
  const wasSeated = before?.stage === "gathering" && me(before).seat !== null;
  if (playing && wasSeated && me(lobby).seat === null) notify({ kind: "left_out" });
  if (!changed || playing) return;
  notify({ kind: "terms" });
  noteSurprise();
}

/** @param {Recorded} recorded */
function followEnd(recorded) {
  const { game_id: id, terms, seat, settlement } = recorded;
  if (!followRecord(recorded) || caughtUp) return;
  const moved = terms.stake && !kept.givenUp.includes(id);
  notify({ kind: "game", id, chips: moved ? (settlement?.[seat ?? -1] ?? null) : null });
}

/** @param {State} state @param {State | null} before */
function followSeat(state, before) {
  // The table shows this game's end itself.
  drop((each) => each.kind === "game" && each.id === state.game_id);
  if (before?.game_id !== state.game_id) {
    drop((each) => each.kind !== "game" && each.kind !== "left_out");
    const isBack = kept.givenUp.includes(state.game_id) && state.view.seat !== null;
    if (isBack && !state.view.finished) notify({ kind: "given_up" });
    return;
  }
  const [was, is] = [before.view.seat, state.view.seat];
  if (was === is || state.view.finished) return;
  drop((each) => ABOUT_THE_SEAT.includes(each.kind));
  if (is === null) notify({ kind: "taken_back" });
  else if (state.terms.stake && state.borrowed.includes(is)) notify({ kind: "lent" });
}

/** @param {Update} update */
function followChoices({ events, state: { view }, missed }) {
  for (const event of events) {
    if (event.type === "acted" && event.by === "clock" && event.seat === view.seat) {
      notify({ kind: "chosen", deal: view.deal.number, action: event.action, away: false });
    }
  }
  for (const { deal, action } of missed) {
    // The table cannot tell exactly when a link died, so it repeats the last few.
    const same = JSON.stringify([deal, action]);
    drop((each) => each.kind === "chosen" && JSON.stringify([each.deal, each.action]) === same);
    notify({ kind: "chosen", deal, action, away: true });
  }
}

/** Tells of each deal whose result came and went unseen. @param {State} state */
function followResults(state) {
  const { sheet, seat, deal } = state.view;
  const passed = state.phase === "game_over" ? sheet.length : deal.number;
  const seen = kept.told.game === state.game_id ? kept.told.deals : 0;
  for (let number = seen; seat !== null && number < passed; number++) {
    const { contract, points } = sheet[number];
    notify({ kind: "deal", deal: number, contract, points: points[seat] });
  }
  noteResultsSeen(state, passed);
}
