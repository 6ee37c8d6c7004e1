// Tells a table that its guest left while it could not be reached, so that nobody waits for them.

import { IS_FAR, pathOf } from "./invitation.js";
import { kept } from "./keep.js";
import { Link } from "./link.js";
import { amend, isFor, renewed, returnWith } from "./tickets.js";
import { visit } from "./visit.js";

const RETRY_MILLISECONDS = IS_FAR ? 10000 : 2000;

/** @type {Link | null} */
let link = null;
let retry = 0;
let token = "";
/** @type {import("./sealing/handshake.js").Approach} */
let approach;

/** Keeps calling for as long as the page is in sight, and at no table. */
export function sayFarewell() {
  stopFarewell();
  const owed = kept.earlier.filter((each) => each.untold).pop();
  if (!owed || document.hidden || visit.status !== "outside") return;
  link = new Link(pathOf(owed.ticket.link), hear, () => {
    retry = setTimeout(sayFarewell, RETRY_MILLISECONDS);
  });
}

export function stopFarewell() {
  clearTimeout(retry);
  link?.close();
  link = null;
}

/** @param {Message} message */
function hear(message) {
  if (message.type === "greeting") {
    const owed = kept.earlier.find(
      ({ ticket, untold }) => untold && isFor(ticket, message, ticket.code),
    );
    if (!owed) return stopFarewell();
    token = owed.ticket.token;
    approach = returnWith(owed.ticket, message, { type: "hello", watch: true });
    link?.knock(approach);
  }
  if (message.type === "welcome") {
    amend(token, (entry) => ({ ...entry, ticket: renewed(entry.ticket, approach) }));
    token = approach.token;
    link?.send({ type: "leave" });
  }
  if (message.type === "refused" && link?.isProven && message.reason !== "closed") {
    amend(token, (entry) => ({ ...entry, untold: false }));
    stopFarewell();
  }
}
