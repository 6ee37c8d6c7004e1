// The tokens that bring this phone back to its seats. One is in use, and those of earlier tables
// are put away, since a game that was left or saved may still be going on.

import { forgetTicket, keep, kept, refresh } from "./keep.js";

const TICKETS_KEPT = 8;

/** @param {boolean} untold Whether the table has yet to hear that its guest has left. */
export function putTicketAway(untold) {
  refresh();
  const { ticket } = kept;
  if (!ticket.token) return;
  keep({ earlier: [...allBut(ticket.table), { ticket, untold }].slice(-TICKETS_KEPT) });
  forgetTicket();
}

/** Takes up the ticket for that table, if there is one. @param {string} table */
export function useTicketFor(table) {
  const found = kept.earlier.find((each) => each.ticket.table === table);
  if (kept.ticket.table !== table) putTicketAway(false);
  if (found) keep({ ticket: found.ticket, earlier: allBut(table) });
}

/** @param {string} table @param {boolean} untold */
export function noteUntold(table, untold) {
  refresh();
  const earlier = kept.earlier.map((each) =>
    each.ticket.table === table ? { ...each, untold } : each,
  );
  keep({ earlier });
}

/** @param {string} table */
function allBut(table) {
  return kept.earlier.filter((each) => each.ticket.table !== table);
}
