// The tokens that bring this phone back to its seats. One is in use, and those of other tables are
// put away, since a game that was left or saved may still be going on, or be open in another tab.

import { forgetTicket, keep, kept, refresh } from "./keep.js";
import { newToken } from "./sealing/handshake.js";

/** @typedef {import("./keep.js").Ticket} Ticket */

const TICKETS_KEPT = 8;
/** How often the page tries a saved code by itself on a table that has proved no key. */
const GUESSES_TO_SPARE = 3;

let guesses = 0;

/** @param {boolean} untold Whether the table has yet to hear that its guest has left. */
export function putTicketAway(untold) {
  refresh();
  const { ticket } = kept;
  if (!ticket.token) return;
  keep({ earlier: [...allBut(ticket), { ticket, untold }].slice(-TICKETS_KEPT) });
  forgetTicket();
}

/** Takes up the first ticket that is wanted, and returns whether there is one.
 * @param {(ticket: Ticket) => boolean} isWanted */
export function useTicket(isWanted) {
  refresh();
  if (kept.ticket.token && isWanted(kept.ticket)) return true;
  const found = kept.earlier.filter((each) => isWanted(each.ticket)).pop();
  if (!found) return false;
  putTicketAway(false);
  keep({ ticket: found.ticket, earlier: allBut(found.ticket) });
  return true;
}

/** A ticket is for a table that has a key that has hosted it, or that of one of its players.
 * A ticket from before tables had keys is for the table that knows its code.
 * @param {Ticket} ticket @param {Greeting} greeting @param {string} code */
export function isFor(ticket, { table, key }, code) {
  if (ticket.table !== table) return false;
  if (!ticket.proven) return code === ticket.code && guesses < GUESSES_TO_SPARE;
  return [...ticket.proven, ...(ticket.keys ?? [])].includes(key);
}

/** Returns how to come back with a ticket.
 * @param {Ticket} ticket @param {Greeting} greeting @param {object} hello
 * @returns {import("./sealing/handshake.js").Approach} */
export function returnWith(ticket, { key }, hello) {
  if (ticket.proven) return { table: key, token: ticket.token, way: "seat", secret: "", hello };
  // The old token is shown to the table, so a new one takes its place.
  const token = ticket.nextToken ?? newToken();
  amend(ticket.token, ({ ticket, untold }) => ({
    ticket: { ...ticket, nextToken: token },
    untold,
  }));
  guesses += 1;
  const claim = { ...hello, old_token: ticket.token };
  return { table: key, token, way: "code", secret: ticket.code, hello: claim };
}

/** Returns the ticket for a table that has just let its guest in.
 * @param {Ticket} ticket @param {import("./sealing/handshake.js").Approach} approach */
export function renewed({ nextToken: _, ...ticket }, { table, token }) {
  return { ...ticket, token, proven: [...new Set([...(ticket.proven ?? []), table])] };
}

/** Changes a ticket, whether it is in use or has been put away.
 * @param {string} token
 * @param {(entry: { ticket: Ticket, untold: boolean }) => { ticket: Ticket, untold: boolean }} change */
export function amend(token, change) {
  refresh();
  const { ticket, earlier } = kept;
  keep({
    ticket: ticket.token === token ? change({ ticket, untold: false }).ticket : ticket,
    earlier: earlier.map((each) => (each.ticket.token === token ? change(each) : each)),
  });
}

/** @param {Ticket} ticket */
function allBut({ token }) {
  return kept.earlier.filter((each) => each.ticket.token !== token);
}
