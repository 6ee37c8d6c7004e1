// Tells a table that its guest left while it could not be reached, so that nobody waits for them.

import { kept } from "./keep.js";
import { Link, VERSION } from "./link.js";
import { noteUntold } from "./tickets.js";
import { visit } from "./visit.js";

const RETRY_MILLISECONDS = 2000;

/** @type {Link | null} */
let link = null;
let retry = 0;
let table = "";

/** Keeps calling for as long as the page is in sight, and at no table. */
export function sayFarewell() {
  stopFarewell();
  const owed = kept.earlier.some((each) => each.untold);
  if (!owed || document.hidden || visit.status !== "outside") return;
  link = new Link(hear, () => {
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
    table = message.table;
    const owed = kept.earlier.find((each) => each.untold && each.ticket.table === table);
    if (!owed) return stopFarewell();
    link?.send({ type: "hello", version: VERSION, token: owed.ticket.token, watch: true });
  }
  if (message.type === "welcome") link?.send({ type: "leave" });
  if (message.type === "refused" && message.reason !== "closed") {
    noteUntold(table, false);
    stopFarewell();
  }
}
