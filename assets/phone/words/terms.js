// A table's game, house rules, clock and stake, in words.

import { figures } from "../files.js";
import { mostToLose } from "../keep.js";
import { fill, lookUp, number, SEPARATOR, translate } from "./language.js";
import { chipCount } from "./names.js";

/** @param {Rules} rules */
export function gameInBrief(rules) {
  const game = {
    standard: translate("games", "Standard"),
    classic: translate("games", "Classic"),
    complex: translate("games", "Complex"),
    cc: translate("games", "Complex CC"),
  }[rules.game];
  return [game ?? rules.game, ...(rules.partners ? [translate("games", "Partners")] : [])];
}

/** @param {Terms} terms */
export function termsInBrief({ rules, clock, stake }) {
  return [
    ...gameInBrief(rules),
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

/** The house rules that make a difference to this game, in words. A table sends only those in which
 * it differs from the usual. @param {Rules} rules */
export function rulesInEffect(rules) {
  const all = figures.house_rules;
  const set = Object.fromEntries(all.map(({ key, values }) => [key, rules[key] ?? values[0][0]]));
  return all.flatMap(({ key, title, values, idle_under, listed, meaning, games, contracts }) => {
    const idle = Object.entries(idle_under).some(([other, value]) => set[other] === value);
    const chosen = values.find(([value]) => value === set[key]);
    if (idle || !listed || !chosen || !games.includes(rules.game)) return [];
    const unusual = chosen !== values[0];
    return {
      key,
      contracts,
      unusual,
      title: lookUp("games", title),
      value: chosen[1] ? lookUp("games", chosen[1]) : number(Number(chosen[0])),
      // Where there are two choices, the meaning is that of the unusual one.
      meaning: unusual && values.length === 2 ? lookUp("games", meaning) : "",
    };
  });
}

/** How this table differs from the usual. @param {Rules} rules */
export function houseRules(rules) {
  const changed = rulesInEffect(rules).filter(({ unusual }) => unusual);
  const line = changed.map(({ title, value }) => `${title}: ${value}`).join(SEPARATOR);
  return line || translate("games", "The usual house rules");
}
