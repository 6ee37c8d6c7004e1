// The questions that come before the first lead. They lie on the felt, with the hand in view.

import { icon, tile, wholeCard } from "../art.js";
import { h } from "../dom.js";
import { answer } from "../visit.js";
import { button } from "../widgets.js";
import { present, presentDeal } from "../words/contracts.js";
import { fill, listed, translate } from "../words/language.js";
import { cardName, seatName } from "../words/names.js";
import { isAsked, picker, toggleDouble } from "./picker.js";

/** @param {State} state */
export function prompt(state) {
  if (isAsked(state, "naming")) return naming(state);
  if (isAsked(state, "redeal")) return redeal(state);
  return isAsked(state, "doubling") ? doubling(state) : null;
}

/** @param {State} state */
function naming(state) {
  const { view } = state;
  const offers = view.actions.flatMap((action) => (action.type === "name" ? [action] : []));
  const only = offers.length === 1 ? offers[0] : undefined;
  const chosen = offers.find((offer) => offer.contract === picker.contract) ?? only;
  const choices = [...new Set(view.contracts)].map((key) => {
    const { name, emblem } = present(key, view.rules);
    const offered = offers.some((offer) => offer.contract === key);
    const mark = offered
      ? h("span", { "aria-hidden": "true" }, tile(emblem[emblem.length - 1]))
      : icon("done");
    return button(
      `contract:${key}`,
      [mark, name],
      () => Object.assign(picker, { contract: key }),
      "option",
      {
        disabled: !offered,
        "aria-pressed": String(key === chosen?.contract),
      },
    );
  });
  const contract = chosen && present(chosen.contract, view.rules);
  const text = contract
    ? fill(translate("phone", "Name {contract}"), { contract: contract.name })
    : translate("phone", "Choose one");
  return h(
    "section.prompt",
    { key: "naming" },
    h("h2", translate("Prompt", "Your kingdom: name a contract")),
    h(".contracts", choices),
    h("p.small.meaning", contract && `${contract.aim}: ${contract.cost}`),
    button("name", text, () => chosen && answer(state, chosen), "primary", { disabled: !chosen }),
  );
}

/** @param {State} state */
function redeal(state) {
  const [keep, show] = state.view.actions;
  const title = translate("Prompt", "{contract}: deal again?");
  return h(
    "section.prompt",
    { key: "redeal" },
    h("h2", fill(title, { contract: presentDeal(state).name })),
    h("p.small", redealOffer(state.view)),
    h(
      ".answers",
      button("keep", translate("Prompt", "Keep my hand"), () => answer(state, keep), "primary"),
      show && button("redeal", translate("Prompt", "Deal again"), () => answer(state, show)),
    ),
  );
}

/** @param {View} view */
function redealOffer(view) {
  if (view.actions.length < 2) {
    return translate(
      "narration",
      "Your hand allows no redeal. Everyone is asked, so that nobody can tell.",
    );
  }
  return view.deal.layout
    ? translate(
        "narration",
        "With these twos you may show your hand, and have the cards dealt again.",
      )
    : translate(
        "narration",
        "Your king of hearts has no guard. You may show your hand, and have the cards dealt again.",
      );
}

/** @param {State} state */
function doubling(state) {
  const { view } = state;
  const chosen = picker.doubling;
  const action = view.actions.find(
    (each) =>
      each.type === "double" &&
      each.cards.length === chosen.length &&
      each.cards.every((card) => chosen.includes(card)),
  );
  const toggles = view.doublable.map((card) => {
    const doubled = chosen.includes(card);
    const picture = wholeCard(card, { doubled, outlined: doubled });
    return button(`double:${card}`, picture, () => toggleDouble(view, card), "bare", {
      "aria-label": fill(translate("Prompt", "Double the {card}"), { card: cardName(card) }),
      "aria-pressed": String(doubled),
    });
  });
  // In open doubling the earlier answers are known, and this may lie over those seats.
  const before = view.deal.doubled.map(
    ({ card, seat }) => `${cardName(card)} (${seatName(state, seat)})`,
  );
  const title = translate("Prompt", "{contract}: will you double?");
  const meaning = toggles.length
    ? translate(
        "Prompt",
        "Choose the cards to double. Whoever takes one pays twice, and you gain its value.",
      )
    : translate(
        "Prompt",
        "You hold nothing to double. Everyone is asked, so that nobody can tell.",
      );
  const text = chosen.length
    ? translate("Prompt", "Double %Ln card(s)", "", chosen.length)
    : translate("Prompt", "No doubles");
  return h(
    "section.prompt",
    { key: "doubling" },
    h("h2", fill(title, { contract: presentDeal(state).name })),
    h("p.small", meaning, toggles.length > 0 && ` ${ownDouble(view.rules)}`),
    before.length > 0 &&
      h("p.small.loss", `${translate("narration", "Doubled")}: ${listed(before)}`),
    toggles.length > 0 && h(".doublable", toggles),
    button("double", text, () => action && answer(state, action), "primary"),
  );
}

/** What happens if the doubler's own side takes the card. @param {Rules} rules */
function ownDouble({ partners, own_double }) {
  if (own_double === "plain") {
    return partners
      ? translate("Prompt", "If your side takes it, you pay only its usual value.")
      : translate("Prompt", "If you take it, you pay only its usual value.");
  }
  if (own_double === "nobody_gains") {
    return partners
      ? translate("Prompt", "If your side takes it, you pay twice and nobody gains.")
      : translate("Prompt", "If you take it, you pay twice and nobody gains.");
  }
  return partners
    ? translate("Prompt", "If your side takes it, you pay twice and the other side gains.")
    : translate("Prompt", "If you take it, you pay twice and the trick's leader gains.");
}
