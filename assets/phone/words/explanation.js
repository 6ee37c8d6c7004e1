// How a figure on the score sheet arose, and where it leaves each side, in words.

import { sumOf } from "../reading.js";
import { fill, listed, number, signed, translate } from "./language.js";
import { cardName, placeName, trickCount, wentOut } from "./names.js";

/** A pair has no place: it wins, loses or draws, at the end. Nobody has one while all are level.
 * @param {View} view @param {BySeat} places @param {Seat} seat */
export function placeSoFar({ finished, rules }, places, seat) {
  const level = Math.max(...places) === 1;
  if (!finished && (level || rules.partners)) return "";
  if (!rules.partners) return placeName(places[seat]);
  if (level) return translate("standing", "Draw");
  return places[seat] === 1 ? translate("standing", "Won") : translate("standing", "Lost");
}

/** In Trex, the face values of the other seats that took as many tricks.
 * @param {Score} score @param {Score[]} scores */
export function levelWith(score, scores) {
  if (score.type !== "rank") return [];
  return scores.flatMap((each) =>
    each.type === "rank" && each.tricks === score.tricks && each !== score ? [each.face_value] : [],
  );
}

/** Such as "doubled queen of spades −50, 2 tricks −30".
 * @param {Score[]} scores @param {Seat[]} seats */
export function explain(scores, seats) {
  /** @type {Map<unknown, Score[]>} */
  const groups = new Map();
  for (const score of scores.filter((each) => seats.includes(each.seat))) {
    groups.set(kind(score), [...(groups.get(kind(score)) ?? []), score]);
  }
  // Cards first, the costliest first, and then the tricks.
  const order = (/** @type {Score[]} */ [first]) => (first.type === "trick" ? 1e3 : first.points);
  const parts = [...groups.values()]
    .sort((first, second) => order(first) - order(second))
    .map((group) => `${describe(group)}\u00a0${signed(sumOf(group))}${tieBreak(group[0], scores)}`)
    // A short part is kept on one line.
    .map((part) => (part.length < 30 ? part.replaceAll(" ", "\u00a0") : part));
  return listed(parts) || translate("explanation", "nothing taken");
}

/** Lines of one kind are counted together. Any other stands alone. @param {Score} score */
function kind(score) {
  if (score.type === "penalty" && !score.doubled) return score.charge;
  return score.type === "trick" ? score.type : score;
}

/** @param {Score[]} group */
function describe(group) {
  const [score] = group;
  switch (score.type) {
    case "penalty": {
      const card = cardName(score.card);
      if (score.doubled) return fill(translate("explanation", "doubled {card}"), { card });
      const counted = {
        queens: translate("explanation", "%Ln queen(s)", "", group.length),
        diamonds: translate("explanation", "%Ln diamond(s)", "", group.length),
      }[score.charge];
      return counted ?? card;
    }
    case "trick":
      return trickCount(group.length);
    case "gain":
      return fill(translate("explanation", "gain on the doubled {card}"), {
        card: cardName(score.card),
      });
    case "out":
      return wentOut(score.place);
    case "rank":
      return trickCount(score.tricks);
  }
}

/** @param {Score} score @param {Score[]} scores */
function tieBreak(score, scores) {
  const rivals = levelWith(score, scores);
  if (score.type !== "rank" || !rivals.length) return "";
  if (rivals.includes(score.face_value)) {
    return ` ${translate("explanation", "(a tie, so the bonus is shared)")}`;
  }
  const text = translate(
    "explanation",
    "(the tie was broken by face value: {value} against {others})",
  );
  return ` ${fill(text, { value: number(score.face_value), others: listed(rivals.map(number)) })}`;
}
