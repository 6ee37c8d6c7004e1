// How each contract is presented: its name, aim and cost, and the cards that picture it.

import { figures } from "../files.js";
import { fill, listed, number, signed, translate } from "./language.js";
import { seatName } from "./names.js";

/** @param {string} key @param {Rules} rules */
export function present(key, rules) {
  const { costs, bonuses } = figures;
  const [king, queen, diamond, trick] = ["king", "queens", "diamonds", "trick"].map((charge) =>
    signed(costs[charge]),
  );
  const [name, aim, cost, emblem] = {
    king: [
      translate("contracts", "King of Hearts"),
      translate("contracts", "Avoid the king of hearts"),
      fill(translate("contracts", "{points} for the king"), { points: king }),
      "KH",
    ],
    queens: [
      translate("contracts", "Queens"),
      translate("contracts", "Avoid the queens"),
      fill(translate("contracts", "{points} for each queen"), { points: queen }),
      "QC QD QH QS",
    ],
    diamonds: [
      translate("contracts", "Diamonds"),
      translate("contracts", "Avoid the diamonds"),
      fill(translate("contracts", "{points} for each diamond"), { points: diamond }),
      "4D 7D TD",
    ],
    trex: [
      translate("contracts", "Trex"),
      translate("contracts", "Take the most tricks"),
      listed(bonuses.trex.map(signed)),
      "AC AH AS",
    ],
    ltoosh: [
      translate("contracts", "Ltoosh"),
      translate("contracts", "Avoid taking tricks"),
      fill(translate("contracts", "{points} for each trick"), { points: trick }),
      "9C 5C 3C 2C",
    ],
    complex: [
      translate("contracts", "Complex"),
      translate("contracts", "Avoid all four penalties at once"),
      fill(translate("contracts", "King {king}, queen {queen}, diamond {diamond}, trick {trick}"), {
        king,
        queen,
        diamond,
        trick,
      }),
      "2C TD QS KH",
    ],
    layout: [
      translate("contracts", "Trix"),
      translate("contracts", "Be first to lay all your cards"),
      listed(bonuses.layout.map(signed)),
      "TS QS JS",
    ],
  }[key] ?? [key, "", "", "AS"];
  const turned = rules.lowest_signed_wins && reversedAim(key);
  // A figure stays on the line of the word before it.
  const unbroken = cost.replaceAll(" \u2066", "\u00a0\u2066");
  return { name, aim: turned || aim, cost: unbroken, emblem: emblem.split(" ") };
}

/** Until its contract is named, a deal is presented by its kingdom. @param {State} state */
export function presentDeal(state) {
  const { deal, rules } = state.view;
  if (deal.contract) return present(deal.contract, rules);
  const aim = translate("contracts", "A contract is being chosen");
  return { name: kingdomOf(state), aim, cost: "", emblem: [] };
}

/** A contract's rules, with nothing in them that this table's house rules overturn.
 * @param {string} key @param {Rules} rules @param {boolean} doubles */
export function howToPlay(key, rules, doubles) {
  const tricks = translate(
    "contracts",
    "Follow the suit that was led if you can. Whoever plays its highest card takes the trick.",
  );
  const doubling = translate(
    "contracts",
    "A card that is doubled before the first lead costs its taker twice, and the player who doubled it gains its value.",
  );
  const partners = translate("games", "Players who sit opposite each other pool their points.");
  const parts = [key !== "layout" && tricks, detail(key, rules), doubles && doubling];
  return [...parts, rules.partners && partners].filter((part) => typeof part === "string");
}

/** @param {string} key @param {Rules} rules */
function detail(key, rules) {
  const king = translate("contracts", "Whoever takes the Sheikh pays.");
  const ban = translate("contracts", "Nobody may lead a heart while holding another suit.");
  return {
    king: rules.heart_lead_ban === false ? king : `${king} ${ban}`,
    queens: translate("contracts", "Each queen costs its taker, whatever suit was led."),
    diamonds: translate(
      "contracts",
      "All thirteen diamonds cost, the small ones as much as the ace.",
    ),
    trex: translate(
      "contracts",
      "Players are ranked by their tricks. A tie goes to the higher face value of the cards taken, and players who are still tied share their bonuses.",
    ),
    ltoosh: translate("contracts", "Every trick costs, whatever is in it."),
    layout: translate(
      "contracts",
      "There are no tricks. A jack opens its suit's row, which grows up to the ace and down to the two. You must lay a card if you can. Hold back the cards that others are waiting for.",
    ),
    complex: translate(
      "contracts",
      "The king of hearts, the queens, the diamonds and the tricks all cost at once, and they add up: the queen of diamonds is both a queen and a diamond.",
    ),
  }[key];
}

/** @param {View} view */
export function dealCount(view) {
  const parts = { number: number(view.deal.number + 1), total: number(view.deal_count) };
  return fill(translate("words", "Deal {number} of {total}"), parts);
}

/** Whose it is, and which of how many. Empty in a game that has none. @param {State} state */
export function kingdomLine(state) {
  const { kingdom, kingdom_count } = state.view;
  if (!kingdom) return "";
  if (kingdom_count === 1) return kingdomOf(state);
  return fill(translate("contracts", "{kingdom} ({number} of {total})"), {
    kingdom: kingdomOf(state),
    number: number(kingdom.number + 1),
    total: number(kingdom_count),
  });
}

/** @param {View} view */
export function contractsLeft({ kingdom, rules }) {
  if (!kingdom) return "";
  if (!kingdom.left.length) return translate("contracts", "This is its last contract");
  const contracts = listed(kingdom.left.map((key) => present(key, rules).name));
  return fill(translate("contracts", "Left: {contracts}"), { contracts });
}

/** @param {State} state */
function kingdomOf(state) {
  const owner = state.view.deal.dealer;
  if (owner === state.view.seat) return translate("contracts", "Your kingdom");
  return fill(translate("contracts", "{name}'s kingdom"), { name: seatName(state, owner) });
}

/** @param {string} key */
function reversedAim(key) {
  return {
    king: translate("contracts", "Take the king of hearts"),
    queens: translate("contracts", "Take the queens"),
    diamonds: translate("contracts", "Take the diamonds"),
    trex: translate("contracts", "Take the fewest tricks"),
  }[key];
}
