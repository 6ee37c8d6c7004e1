// What was on the screen when the page last went out of sight, so that a reload or a new tab starts
// from there: the table, the chat with its draft, and the notices that have not been read.

import { chatLog } from "./chat_log.js";
import { EDITION } from "./files.js";
import { notices } from "./notices.js";
import { close as closeDraft, pad } from "./pad/draft.js";
import { visit } from "./visit.js";

const KEY = "trix.recent";
const KEPT_MILLISECONDS = 12 * 60 * 60 * 1000;

export function saveRecent() {
  const { table, lobby, state, ending, pad: sheet } = visit;
  const seen = { table, lobby, state, ending, pad: sheet };
  const recent = { edition: EDITION, at: Date.now(), seen, chatLog, notices, pad };
  try {
    localStorage.setItem(KEY, JSON.stringify(recent));
  } catch {
    // Storage is refused or full, so the next page starts from what the table tells it.
  }
}

/** @param {string} table The id of the table that the phone has a ticket for. */
export function restoreRecent(table) {
  try {
    const recent = JSON.parse(localStorage.getItem(KEY) ?? "");
    const fresh = recent.edition === EDITION && Date.now() - recent.at < KEPT_MILLISECONDS;
    if (!fresh || recent.seen.table !== table) return;
    Object.assign(visit, recent.seen);
    Object.assign(chatLog, recent.chatLog);
    Object.assign(notices, recent.notices);
    Object.assign(pad, recent.pad);
  } catch {
    // Storage is refused, or holds nothing that can be read.
  }
}

/** Empties the page's own memory of the table. */
export function forgetRecent() {
  Object.assign(visit, { table: "", lobby: null, state: null, counted: null, ending: null });
  Object.assign(chatLog, { lines: [], unsent: [], draft: "", unread: false });
  notices.unread = [];
  visit.pad = null;
  closeDraft();
}

export function eraseRecent() {
  try {
    localStorage.removeItem(KEY);
  } catch {
    // Storage is refused, so it holds nothing.
  }
}
