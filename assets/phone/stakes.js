// Which game this phone was dealt into, and what its chips have at stake there.
// Only `recorded` says so: the seat in a view may be borrowed, and a locked phone sees no view.

import { keep, kept, mostToLose, refresh } from "./keep.js";
import { visit } from "./visit.js";

const GAMES_KEPT = 20;

/** Returns whether the record brings the first word of the end of the player's game.
 * @param {Recorded} recorded */
export function followRecord({ game_id: id, terms, seat, settlement }) {
  if (seat === null) return false;
  refresh();
  if (terms.stake && !isStaked(id) && !kept.settled.includes(id)) {
    keep({ staked: [...kept.staked, { id, seat }].slice(-GAMES_KEPT) });
  }
  if (!settlement) {
    noteGame(id);
    return false;
  }
  const wasOpen = isStaked(id) || kept.ticket.game === id;
  settle(id, settlement[seat]);
  return wasOpen;
}

/** Last place's chips, but nothing if the table is not there to be left. */
export function costOfLeaving() {
  const { status, lobby } = visit;
  return status === "inside" && lobby && isStaked(kept.ticket.game) ? mostToLose(lobby.terms) : 0;
}

/** Ends the unfinished game, if any, at that cost. Returns a function that pays the cost back.
 * @param {number} cost */
export function giveUp(cost) {
  const { game = "" } = kept.ticket;
  const wasStaked = settle(game, -cost);
  const paid = wasStaked ? cost : 0;
  if (wasStaked) keep({ givenUp: [...kept.givenUp, game].slice(-GAMES_KEPT) });
  return () => {
    refresh();
    keep({ winnings: kept.winnings + paid });
  };
}

/** @param {string | undefined} id */
function isStaked(id) {
  return kept.staked.some((game) => game.id === id);
}

/** @param {string} game */
function noteGame(game) {
  if (kept.ticket.game !== game) keep({ ticket: { ...kept.ticket, game } });
}

/** Chips move once for each game. Returns whether they did now.
 * @param {string | undefined} id @param {number} chips */
function settle(id, chips) {
  refresh();
  if (kept.ticket.game === id) noteGame("");
  if (!id || !isStaked(id)) return false;
  keep({
    winnings: kept.winnings + chips,
    staked: kept.staked.filter((game) => game.id !== id),
    settled: [...kept.settled, id].slice(-GAMES_KEPT),
  });
  return true;
}
