// A deal's result: how it came out, and a line of the grid for each way that it scored.

import { SEATS, sumOf } from "../reading.js";
import { present } from "./contracts.js";
import { levelWith } from "./explanation.js";
import { fill, listed, number, translate } from "./language.js";
import { placeName, seatName, seatNames, trickCount } from "./names.js";

/** What one seat took or did, and the points for it.
 * @typedef {{ text?: string, points?: number, cards?: { card: Card, doubled: boolean }[] }} Cell */

/** How the latest deal came out for the viewer, or to a spectator who did best in it.
 * @param {State} state */
export function outcome(state) {
  const { sheet, seat, rules } = state.view;
  const { points } = sheet[sheet.length - 1];
  if (seat !== null && !rules.partners) {
    const own = points[seat];
    if (own > 0) return translate("result", "You gain %Ln point(s)", "", own);
    const cost = translate("result", "This deal costs you %Ln point(s)", "", -own);
    return own ? cost : translate("result", "This deal costs you nothing");
  }
  const [least, most] = [Math.min(...points), Math.max(...points)];
  if (least === most) return translate("result", "The deal is level");
  if (seat === null) {
    const best = SEATS.filter((each) => points[each] === (rules.lowest_signed_wins ? least : most));
    const names = seatNames(state, best);
    return fill(translate("result", "Best in this deal: {names}"), { names });
  }
  const text =
    points[seat] === most
      ? translate("result", "The deal is ours, by {points}")
      : translate("result", "The deal is theirs, by {points}");
  return fill(text, { points: number(most - least) });
}

/** Each line has its cells by seat. @param {Score[]} scores @param {Rules} rules */
export function breakdown(scores, rules) {
  /** @param {string} title @param {(score: Score) => boolean} wanted */
  const line = (title, wanted, make = cell) => {
    const bySeat = SEATS.map((seat) => scores.filter((each) => each.seat === seat && wanted(each)));
    return { title, cells: bySeat.map((own) => (own.length ? make(own) : null)) };
  };
  const charge = (/** @type {string} */ key) =>
    line(present(key, rules).name, (each) => each.type === "penalty" && each.charge === key);
  return [
    ...["king", "queens", "diamonds"].map(charge),
    line(translate("result", "Tricks"), ({ type }) => type === "trick" || type === "rank"),
    line(translate("result", "Tie-break"), (each) => levelWith(each, scores).length > 0, faceValue),
    line(translate("result", "Gain from doubling"), ({ type }) => type === "gain"),
    line(translate("result", "Order of going out"), ({ type }) => type === "out"),
  ].filter(({ cells }) => cells.some(Boolean));
}

/** How each tie in the latest deal's tricks was settled. @param {State} state */
export function tieNotes(state) {
  const { scores } = state.view.sheet[state.view.sheet.length - 1];
  const tied = scores
    .flatMap((each) => (each.type === "rank" && levelWith(each, scores).length ? [each] : []))
    .sort((first, second) => second.points - first.points);
  return [...new Set(tied.map((each) => each.tricks))].map((tricks) => {
    const level = tied.filter((each) => each.tricks === tricks);
    const names = listed(level.map((each) => seatName(state, each.seat)));
    const values = level.map((each) => number(each.face_value));
    const shared = translate(
      "result",
      "A tie in tricks and face value ({names}) shares the bonus.",
    );
    const broken = translate(
      "result",
      "A tie in tricks ({names}) was broken by the face value of the cards taken: {values}.",
    );
    const against = values.join(translate("result", " against "));
    return fill(new Set(values).size > 1 ? broken : shared, { names, values: against });
  });
}

/** For one seat's scores of one kind. @param {Score[]} own @returns {Cell} */
function cell(own) {
  const [first] = own;
  const points = sumOf(own);
  if (first.type === "trick") return { text: trickCount(own.length), points };
  if (first.type === "rank") return { text: trickCount(first.tricks) };
  if (first.type === "out") return { text: placeName(first.place), points };
  if (first.type === "penalty" && first.charge === "diamonds") {
    return { text: translate("words", "%Ln card(s)", "", own.length), points };
  }
  const cards = own.flatMap((each) =>
    "card" in each ? [{ card: each.card, doubled: each.type === "penalty" && each.doubled }] : [],
  );
  return { cards, points };
}

/** @param {Score[]} own @returns {Cell} */
function faceValue([score]) {
  const value = number(score.type === "rank" ? score.face_value : 0);
  return { text: fill(translate("result", "face value {value}"), { value }) };
}
