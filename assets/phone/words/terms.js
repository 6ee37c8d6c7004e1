// A table's game, house rules, clock and stake, in words.

import { figures } from "../files.js";
import { mostToLose } from "../keep.js";
import { fill, lookUp, number, SEPARATOR, translate } from "./language.js";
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
  const all = figures.house_rules;
  const usual = Object.fromEntries(all.map(({ key, values }) => [key, values[0][0]]));
  const changed = all.flatMap(({ key, title, values, idle_under, listed }) => {
    const idle = Object.entries(idle_under).some(
      ([other, value]) => (rules[other] ?? usual[other]) === value,
    );
    const chosen = values.find(([value]) => value === rules[key]);
    if (idle || !listed || !chosen) return [];
    const [value, word] = chosen;
    return [`${lookUp("games", title)}: ${word ? lookUp("games", word) : number(Number(value))}`];
  });
  return changed.join(SEPARATOR) || translate("games", "The usual house rules");
}
