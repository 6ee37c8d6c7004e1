// What the page answers to a table's greeting, and the ticket that it keeps once it is let in.

import { keep, kept } from "./keep.js";
import { newToken } from "./sealing/handshake.js";
import { isFor, putTicketAway, renewed, returnWith, useTicket } from "./tickets.js";
import { visit } from "./visit.js";

/** @type {import("./sealing/handshake.js").Approach} */
let approach;
let hasTicket = false;

/** Returns how to get in, or null if this is not the guest's table.
 * @param {Greeting} greeting
 * @param {boolean} asStranger The table has said that it does not know the ticket's key. */
export function approachFor(greeting, asStranger) {
  const { status, invitation, token } = visit;
  const isAsked = status === "calling";
  hasTicket = useTicket((ticket) =>
    isAsked
      ? isFor(ticket, greeting, visit.code)
      : ticket.token === token && isFor(ticket, greeting, ticket.code),
  );
  const isInvited = isAsked && (!invitation || invitation.key === greeting.key);
  if (!hasTicket && !isInvited) return null;
  const { ticket, name, avatar } = kept;
  const game = (hasTicket && ticket.game) || null;
  const hello = { type: "hello", name, avatar, game, watch: true, pad: true };
  approach = hasTicket
    ? returnWith(ticket, greeting, hello)
    : { table: greeting.key, token: newToken(), way: "seat", secret: "", hello };
  if (hasTicket) visit.code ||= ticket.code;
  if (asStranger || !hasTicket) {
    approach.way = invitation ? "link" : "code";
    approach.secret = invitation?.secret ?? visit.code;
  }
  return approach;
}

export function keepTicket() {
  if (!hasTicket) putTicketAway(false);
  const { table, code, invitation } = visit;
  keep({ ticket: { ...renewed(kept.ticket, approach), table, code, link: invitation?.link } });
  visit.token = approach.token;
}
