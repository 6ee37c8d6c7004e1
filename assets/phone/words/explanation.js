// How a figure on the score sheet arose, in words.

import { sumOf } from "../reading.js";
import { fill, listed, number, signed, translate } from "./language.js";
import { cardName, trickCount, wentOut } from "./names.js";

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
    .map((group) => `${describe(group, scores)}\u00a0${signed(sumOf(group))}`)
    // A short part is kept on one line.
    .map((part) => (part.length < 30 ? part.replaceAll(" ", "\u00a0") : part));
  return listed(parts) || translate("explanation", "nothing taken");
}

/** Lines of one kind are counted together. Any other stands alone. @param {Score} score */
function kind(score) {
  if (score.type === "penalty" && !score.doubled) return score.charge;
  return score.type === "trick" ? score.type : score;
}

/** @param {Score[]} group @param {Score[]} scores */
function describe(group, scores) {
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
    case "rank": {
      const level = scores.filter((each) => each.type === "rank" && each.tricks === score.tricks);
      const tricks = trickCount(score.tricks);
      if (level.length === 1 || !score.tricks) return tricks;
      const value = number(score.face_value);
      return fill(translate("explanation", "{tricks} of face value {value}"), { tricks, value });
    }
  }
}
