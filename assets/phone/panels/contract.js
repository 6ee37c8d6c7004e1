// The contract that is being played: its aim, its cost, and its rules as this table has them.

import { fan } from "../art.js";
import { h } from "../dom.js";
import { howToPlay, present, presentDeal } from "../words/contracts.js";
import { translate } from "../words/language.js";
import { rulesInEffect } from "../words/terms.js";

/** Until a contract is named, it shows the aim of each that may be.
 * @param {State} state @returns {import("./frame.js").Panel} */
export function contractPanel(state) {
  const { deal, kingdom, rules } = state.view;
  const contracts = deal.contract ? [deal.contract] : [...new Set(kingdom?.left)];
  const aims = contracts.map((key) => {
    const { name, aim, cost, emblem } = present(key, rules);
    const lines = h("div", h("b", deal.contract ? aim : `${name}: ${aim}`), h("p", cost));
    return h(".aim", fan(emblem), lines);
  });
  const bearing = rulesInEffect(rules).filter(
    (rule) => rule.contracts?.some((key) => contracts.includes(key)) ?? true,
  );
  const lines = bearing.map(({ title, value, unusual, meaning }) =>
    h("li", { states: { unusual } }, h("span", title), h("b", value), h("p.small", meaning)),
  );
  const doubles = bearing.some(({ key }) => key === "doubling") && rules.doubling !== "off";
  const sentences = deal.contract ? howToPlay(deal.contract, rules, doubles) : [];
  return {
    name: "contract",
    title: presentDeal(state).name,
    body: [
      ...aims,
      ...sentences.map((text) => h("p", text)),
      lines.length > 0 && h("h3", translate("ContractPanel", "At this table")),
      lines.length > 0 && h("ul", lines),
    ],
  };
}
