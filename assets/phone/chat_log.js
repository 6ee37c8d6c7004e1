// The chat's lines. The player's own go out one at a time, and each is kept as unsent, and sent
// again, until the table repeats its id.

import { send, visit } from "./visit.js";

const LINES_KEPT = 100;
const MOST_UNSENT = 20;
const RETRY_MILLISECONDS = 2000;

export const chatLog = {
  /** @type {Said[]} */
  lines: [],
  /** @type {Line[]} */
  unsent: [],
  draft: "",
  unread: false,
};

let retry = 0;

/** @param {string} phrase */
export function sayPhrase(phrase) {
  say("", phrase);
}

export function sayDraft() {
  // The table would never repeat a line with half an emoji in it, or with nothing to see.
  const text = chatLog.draft.replace(/\p{Cs}/gu, "");
  if (!/[^\p{C}\p{Z}]/u.test(text) || say(text, null)) chatLog.draft = "";
}

/** @param {Message} message */
export function followChat(message) {
  if (message.type === "welcome") {
    merge(message.chat);
    sendNext();
  } else if (message.type === "said") {
    const awaited = message.id === chatLog.unsent[0]?.id;
    merge([message]);
    if (awaited) sendNext();
  } else if (message.type === "denied" && message.denial === "too_fast") {
    clearTimeout(retry);
    retry = setTimeout(sendNext, RETRY_MILLISECONDS);
  }
}

/** Returns whether there was room for the line. @param {string} text @param {string | null} phrase */
function say(text, phrase) {
  if (chatLog.unsent.length >= MOST_UNSENT) return false;
  const random = [...crypto.getRandomValues(new Uint8Array(8))];
  const id = random.map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (chatLog.unsent.push({ id, text, phrase }) === 1) sendNext();
  return true;
}

function sendNext() {
  clearTimeout(retry);
  if (chatLog.unsent.length) send({ type: "say", ...chatLog.unsent[0] });
}

/** @param {Said[]} latest The table's latest lines, some of which may be known already. */
function merge(latest) {
  const known = new Set(chatLog.lines.map((line) => line.id));
  const isOlder = (/** @type {Line} */ line) => !latest.some((each) => each.id === line.id);
  chatLog.unread ||= latest.some(
    ({ id, member }) => !known.has(id) && member.id !== visit.lobby?.you,
  );
  chatLog.lines = [...chatLog.lines.filter(isOlder), ...latest].slice(-LINES_KEPT);
  chatLog.unsent = chatLog.unsent.filter(isOlder);
}
