// The bots' quips and people's reactions, in the reader's language.

import { figures } from "../files.js";
import { lookUp, translate } from "./language.js";

/** @param {State} state @param {Quip} quip */
export function quipText(state, { seat, occasion }) {
  return lookUp("quips", figures.quips[state.players[seat].avatar][occasion]);
}

/** @returns {Record<string, string>} */
export function reactions() {
  return {
    rose: translate("reactions", "A rose"),
    laugh: translate("reactions", "A laugh"),
    tears: translate("reactions", "Tears"),
    coffee: translate("reactions", "Coffee"),
  };
}
