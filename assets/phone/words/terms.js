// A table's game, house rules, clock and stake, in words.

import { mostToLose } from "../keep.js";
import { fill, number, SEPARATOR, translate } from "./language.js";
import { chipCount } from "./names.js";

/** @param {Terms} terms */
export function termsInBrief({ rules, clock, stake }) {
  const game = {
    standard: translate("games", "Standard"),
    classic: translate("games", "Classic"),
    complex: translate("games", "Complex"),
    cc: translate("games", "Complex CC"),
  }[rules.game];
  return [
    game ?? rules.game,
    ...(rules.partners ? [translate("games", "Partners")] : []),
    clock ? translate("words", "%Ln second(s)", "", clock) : translate("words", "No clock"),
    stakeName(stake),
  ];
}

/** @param {number} stake */
export function stakeName(stake) {
  if (!stake) return translate("words", "No stake");
  return fill(translate("words", "Stake: {chips}"), { chips: chipCount(stake) });
}

/** @param {Terms} terms */
export function stakeMeaning(terms) {
  const text = terms.rules.partners
    ? translate("games", "Each winner collects {chips}, and each loser pays the same.")
    : translate("games", "First place collects {chips}, and last place pays the same.");
  return fill(text, { chips: chipCount(mostToLose(terms)) });
}

/** @param {Terms} terms */
export function chipsNeeded(terms) {
  const text = translate("LobbyPanel", "You need {chips} to sit down.");
  return fill(text, { chips: chipCount(mostToLose(terms)) });
}

/** A table sends only the house rules in which it differs from the usual. @param {Rules} rules */
export function houseRules(rules) {
  const changed = Object.entries(rules).flatMap(([key, value]) => {
    const words = houseRule(key, value);
    return words ? [words.join(": ")] : [];
  });
  return changed.join(SEPARATOR) || translate("games", "The usual house rules");
}

/** @param {string} key @param {unknown} value */
function houseRule(key, value) {
  const doubling = translate("games", "Doubling");
  const own = translate("games", "Taking your own double");
  if (key === "kingdoms") return [translate("games", "Kingdoms"), number(Number(value))];
  const setting = [key, value].join(" ");
  return {
    "lowest_signed_wins true": [translate("games", "Winner"), translate("games", "Lowest points")],
    "doubling open": [doubling, translate("games", "Open, in turn")],
    "doubling off": [doubling, translate("games", "None")],
    "own_double nobody_gains": [own, translate("games", "Nobody gains")],
    "own_double plain": [own, translate("games", "Pay it once")],
    "heart_lead_ban false": [
      translate("games", "Leading hearts in King"),
      translate("games", "Allowed"),
    ],
    "forced_discard true": [
      translate("games", "The king, when out of a suit"),
      translate("games", "Must be thrown"),
    ],
    "show_twos false": [translate("games", "Twos in Trix"), translate("games", "Hidden")],
  }[setting];
}
