// The deal that is being entered on the score pad. The page holds only the answers: after each, the
// pad's computer says what to ask, what follows, and the points or why they cannot be.

import { announce } from "../cues.js";
import { redraw } from "../dom.js";
import { send, visit } from "../visit.js";
import { refusal, totals } from "./words.js";

export const pad = {
  /** @type {PadDraft | null} */
  draft: null,
  /** The latest answer to the draft, which may be a tap behind it.
   * @type {PadForm | null} */
  form: null,
  /** The count that the player has chosen to fill in, and the blank that was last answered. */
  pointedAt: "",
  answered: "",
  /** A question that stands in place of the page's main buttons.
   * @type {"" | "remove" | "again"} */
  asking: "",
};

/** The deal whose form was last closed. A stray Back must not cost a new one its answers.
 * @type {PadDraft | null} */
let left = null;

/** @param {PadSheet} sheet @param {number} number @param {string} contract */
export function begin(sheet, number, contract) {
  const was = sheet.lines[number].entry;
  const isLeft = left?.game === sheet.game && left.number === number && !left.was;
  const begun = was ?? (isLeft ? left?.entry : null);
  const entry = begun?.contract === contract ? begun : { contract, answers: {} };
  close();
  pad.draft = { game: sheet.game, number, entry, was };
  ask();
}

export function close() {
  left = pad.draft ?? left;
  Object.assign(pad, { draft: null, form: null, pointedAt: "", answered: "", asking: "" });
}

export function stepBack() {
  close();
  redraw();
}

/** @param {string} key @param {number | null} value Null takes the answer back. */
export function answer(key, value) {
  if (!pad.draft) return;
  const { [key]: _, ...answers } = pad.draft.entry.answers;
  if (value !== null) answers[key] = value;
  pad.draft.entry = { ...pad.draft.entry, answers };
  Object.assign(pad, { pointedAt: "", answered: key, asking: "" });
  ask();
}

/** What a blank shows, without waiting for the computer. @param {PadBlank} blank */
export function shown({ key, value, follows }) {
  const given = pad.draft?.entry.answers[key];
  if (given !== undefined) return { value: given, follows: false };
  return { value: follows ? value : null, follows };
}

export function isOvertaken() {
  return pad.form?.fault?.reason === "changed";
}

/** The count that the keypad fills in. It stays on one that has just been refused. */
export function cursor() {
  const counts = pad.form?.questions.filter(({ kind }) => kind === "counts") ?? [];
  const blanks = counts.flatMap((question) => question.blanks);
  const refused = pad.form?.fault && !isOvertaken() ? pad.answered : "";
  const held = blanks.find(({ key }) => key === (pad.pointedAt || refused));
  return (held ?? blanks.find((blank) => shown(blank).value === null))?.key ?? "";
}

/** Sending it twice is harmless, since it names what it replaces. @param {PadSheet} sheet */
export function write(sheet) {
  if (!pad.draft) return;
  if (isOvertaken()) pad.draft.was = sheet.lines[pad.draft.number].entry;
  send({ type: "pad_draft", ...pad.draft, write: true });
}

export function erase() {
  if (pad.draft?.was) {
    const { game, number, was } = pad.draft;
    send({ type: "pad_erase", game, number, was });
  }
  close();
}

/** @param {Message} message */
export function followPad(message) {
  if (message.type === "pad_sheet") {
    if (message.game !== (pad.draft ?? visit.pad)?.game) close();
    visit.pad = message;
    announce(totals(message, message.standing.points));
    // Somebody else may have written this deal, or this page may have done so as its link dropped.
    ask();
  } else if (message.type === "pad_written" && message.number === pad.draft?.number) {
    close();
  } else if (message.type === "pad_form" && message.entry.contract === pad.draft?.entry.contract) {
    pad.form = message;
    const { fault, points } = message;
    if (visit.pad && fault) announce(refusal(visit.pad, fault));
    else if (visit.pad && points) announce(totals(visit.pad, points));
  }
}

function ask() {
  if (pad.draft) send({ type: "pad_draft", ...pad.draft });
}
