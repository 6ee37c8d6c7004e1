// The Us and Them board, which keeps the score for partners in place of their four plates.

import { h } from "../dom.js";
import { openPanel } from "../panels/frame.js";
import { faces } from "../panels/sheet.js";
import { ownSideFirst, sumOf } from "../reading.js";
import { visit } from "../visit.js";
import { button, points } from "../widgets.js";
import { fill, listed, signed, translate } from "../words/language.js";
import { sideName } from "../words/names.js";

/** A press on it opens the score sheet. @param {State} state */
export function scoreboard(state) {
  const { running, deal } = visit.counted ?? state.view;
  const sides = ownSideFirst(state.view).map((side) => ({
    side,
    total: running.points[side[0]],
    inDeal: sumOf(deal.scores.filter((each) => side.includes(each.seat))),
    leads: running.places[side[0]] < Math.max(...running.places),
  }));
  const columns = sides.flatMap(({ side, total, inDeal, leads }, nth) => {
    const name = state.view.seat === null ? faces(state, side) : sideName(state, side);
    const which = nth ? "second" : "first";
    return [
      h(`b.side.${which}`, { states: { leads } }, name),
      h(`span.total.${which}`, points(total)),
      h(`span.in-deal.${which}`, points(inDeal)),
    ];
  });
  const said = sides.map(({ side, total, inDeal }) => {
    const figures = [
      fill(translate("narration", "points {points}"), { points: signed(total) }),
      fill(translate("narration", "this deal {points}"), { points: signed(inDeal) }),
    ];
    return `${sideName(state, side)}: ${listed(figures)}`;
  });
  const content = [...columns, h("small", translate("signs", "This deal"))];
  const label = [translate("Toolbar", "Scores"), ...said].join(". ");
  return button("scores", content, () => openPanel("scores"), "scoreboard", {
    "aria-label": label,
  });
}
