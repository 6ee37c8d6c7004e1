// The unread notices, on one card that lies clear of the hand, or at the head of an open panel.

import { tile } from "./art.js";
import { h } from "./dom.js";
import { lendingPrompt } from "./lending.js";
import { notices } from "./notices.js";
import { me, visit } from "./visit.js";
import { button, points } from "./widgets.js";
import { present } from "./words/contracts.js";
import { fill, translate } from "./words/language.js";
import { settled, timeoutOfMine } from "./words/remarks.js";

/** @typedef {import("./notices.js").Notice} Notice */

/** @param {Lobby} lobby @param {boolean} [inPanel] */
export function noticeCard(lobby, inPanel = false) {
  const { unread } = notices;
  if (!unread.length) return inPanel ? null : lendingPrompt(lobby);
  const away = unread.some((each) => each.kind === "chosen" && each.away);
  // The latest comes first, since a long card scrolls.
  const dealOf = (/** @type {Notice} */ each) => ("deal" in each ? each.deal : Number.MAX_VALUE);
  const inOrder = [...unread].sort((first, second) => dealOf(first) - dealOf(second)).reverse();
  const lines = (/** @type {boolean} */ missed) =>
    inOrder.filter((each) => wasMissed(each) === missed).map((each) => line(each, lobby));
  const heading = away && h("b", translate("phone", "While you were away"));
  const read = () => Object.assign(notices, { unread: [] });
  return h(
    "section.notice",
    { role: "status" },
    h(".lines", lines(false), heading, lines(true)),
    button("read", translate("MessagePanel", "OK"), read, "primary"),
  );
}

/** @param {Notice} notice */
function wasMissed(notice) {
  return notice.kind === "deal" || (notice.kind === "chosen" && notice.away);
}

/** @param {Notice} notice @param {Lobby} lobby */
function line(notice, lobby) {
  const { rules } = (visit.state ?? lobby).terms;
  switch (notice.kind) {
    case "chosen":
      return choice(notice, rules);
    case "undoubled":
      return h(
        "p",
        translate("remarks", "Time ran out, so the cards that you marked were not doubled"),
      );
    case "deal": {
      const text = translate("phone", "{contract} has ended. Your score:");
      const contract = present(notice.contract, rules).name;
      return h("p", `${fill(text, { contract })} `, points(notice.points));
    }
    case "game": {
      const text = translate("phone", "Your game ended while you were away.");
      return h("p", text, notice.chips !== null && ` ${settled(notice.chips)}`);
    }
    case "terms":
      return h(
        "p",
        me(lobby).seat !== null && !me(lobby).agreed
          ? translate("phone", "The terms have changed. Accept them again to play.")
          : translate("lan", "The terms have changed. Look at them again."),
      );
    case "left_out":
      return h("p", translate("phone", "The game began before you had accepted its terms."));
    case "given_up":
      return h("p", translate("phone", "You left this game, so it moves no more of your chips."));
    case "lent":
      return h("p", translate("phone", "This seat is lent to you, so your chips do not move."));
    case "taken_back":
      return h("p", translate("phone", "The seat has gone back to its player."));
  }
}

/** One deal's cards share a line, which stands where the last of them does.
 * @param {Notice & { kind: "chosen" }} notice @param {Rules} rules */
function choice(notice, rules) {
  const { action, deal, away } = notice;
  if (action.type === "name" && away) {
    const contract = present(action.contract, rules).name;
    return h("p", fill(translate("phone", "{contract} was named for you"), { contract }));
  }
  const cards = notices.unread.flatMap((each) =>
    each.kind === "chosen" &&
    each.deal === deal &&
    each.away === away &&
    each.action.type === "play"
      ? [each.action.card]
      : [],
  );
  if (action.type !== "play" || (cards.length === 1 && !away)) {
    return h("p", timeoutOfMine(action, rules));
  }
  if (action.card !== cards.at(-1)) return null;
  const text = translate("phone", "%Ln card(s) played for you:", "", cards.length);
  return h(
    "p.played",
    h("span", text),
    h(
      "span.cards",
      cards.map((card) => tile(card)),
    ),
  );
}
