// Asks before leaving, and says what it costs.

import { leave } from "../connection.js";
import { h } from "../dom.js";
import { kept } from "../keep.js";
import { costOfLeaving } from "../stakes.js";
import { visit } from "../visit.js";
import { button } from "../widgets.js";
import { fill, translate } from "../words/language.js";
import { chipCount } from "../words/names.js";
import { closePanel } from "./frame.js";

/** @returns {import("./frame.js").Panel} */
export function leaving() {
  const cost = costOfLeaving();
  const abandons = !!kept.ticket.game && visit.status === "inside";
  const go = abandons ? translate("notices", "Abandon it") : translate("LobbyPanel", "Leave");
  return {
    name: "leaving",
    title: abandons
      ? translate("notices", "Abandon your unfinished game?")
      : translate("phone", "Leave the table?"),
    body: [h("p", consequence(cost))],
    foot: [
      button("cancel", translate("MessagePanel", "Cancel"), closePanel),
      // A new cost makes a new button, so that a tap which has begun cannot agree to it.
      button("abandon", go, () => leave(cost), "danger", { key: cost }),
    ],
  };
}

/** @param {number} cost */
function consequence(cost) {
  const { status, state } = visit;
  if (cost) {
    const text = translate(
      "notices",
      "It has a stake. Abandoning it counts as last place, and you pay {chips}.",
    );
    return fill(text, { chips: chipCount(cost) });
  }
  const inGame = kept.ticket.game || (state && !state.view.finished && state.view.seat !== null);
  return inGame || status !== "inside"
    ? translate("phone", "Leaving now costs you no chips.")
    : translate("phone", "You can join again while the table is open.");
}
