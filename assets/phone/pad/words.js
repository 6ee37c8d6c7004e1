// The score pad's people, questions and refusals, in words.

import { figures } from "../files.js";
import { fill, isolated, listed, lookUp, number, signed, translate } from "../words/language.js";
import { cardName } from "../words/names.js";

/** Any answer past the four seats says that two face values were equal.
 * @param {PadSheet} sheet @param {Seat} seat */
export function padName({ names }, seat) {
  if (seat >= names.length) return translate("pad", "Equal");
  if (names[seat]) return isolated(names[seat]);
  return fill(translate("pad", "Player {number}"), { number: number(seat + 1) });
}

/** @param {PadSheet} sheet @param {Seat[]} side */
export function padSide(sheet, side) {
  return listed(side.map((seat) => padName(sheet, seat)));
}

/** @param {string} key */
export function topic(key) {
  return lookUp("pad", figures.pad.topics[key]);
}

/** With the one card that it is about. @param {PadQuestion} question */
export function asked(question) {
  const card = question.kind === "who" ? question.cards.map(cardName) : [];
  return listed([...card, topic(question.topic)]);
}

/** @param {PadSheet} sheet @param {PadFault} fault */
export function refusal(sheet, fault) {
  return fill(lookUp("pad", figures.pad.reasons[fault.reason]), {
    topic: fault.topic ? topic(fault.topic) : "",
    name: padName(sheet, fault.seat ?? 0),
    side: padSide(sheet, sheet.sides.find((side) => side.includes(fault.seat ?? 0)) ?? []),
    count: number(fault.count ?? 0),
    most: number(fault.most ?? 0),
  });
}

/** Whose kingdom a deal is in, or who deals it in a game that has none.
 * @param {PadSheet} sheet @param {PadLine} line */
export function whose(sheet, { kingdom, dealer }) {
  const text =
    kingdom === null
      ? translate("pad", "Dealer: {name}")
      : translate("contracts", "{name}'s kingdom");
  return fill(text, { name: padName(sheet, dealer) });
}

/** The deal that is due, or who has won. @param {PadSheet} sheet */
export function progress(sheet) {
  const { due, lines, sides, standing } = sheet;
  if (due !== null) {
    const count = { number: number(due + 1), total: number(lines.length) };
    return fill(translate("words", "Deal {number} of {total}"), count);
  }
  const best = sides.filter(([seat]) => standing.places[seat] === 1);
  if (best.length === sides.length) return translate("standing", "Draw");
  return fill(translate("pad", "First place: {names}"), { names: padSide(sheet, best.flat()) });
}

/** Each side's points, for a screen reader. @param {PadSheet} sheet @param {BySeat} points */
export function totals(sheet, points) {
  return listed(sheet.sides.map((side) => `${padSide(sheet, side)} ${signed(points[side[0]])}`));
}
