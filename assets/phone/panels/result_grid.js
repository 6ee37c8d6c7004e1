// A deal's result as a grid: a column for each player, with the sums on top.

import { avatar, tile } from "../art.js";
import { h } from "../dom.js";
import { inFanOrder, ownSideFirst } from "../reading.js";
import { nameLabel, points } from "../widgets.js";
import { fill, signed, translate } from "../words/language.js";
import { seatName, sideName } from "../words/names.js";
import { breakdown } from "../words/result.js";

/** @param {State} state @param {DealResult} result */
export function resultGrid(state, result) {
  const { view } = state;
  const sides = ownSideFirst(view);
  const seats = sides.flat();
  const players = seats.map((seat) => h("th.player", { scope: "col" }, who(state, seat)));
  const lines = breakdown(result.scores, view.rules).map(({ title, cells }) =>
    h(
      "tr",
      h("th", { scope: "row" }, title),
      seats.map((seat) => h("td", cell(cells[seat]))),
    ),
  );
  const tops = sides.map((side) => sums(state, result, side));
  return h(
    "table",
    h("thead", h("tr", h("td"), tops), view.rules.partners && h("tr", h("td"), players)),
    h("tbody", lines),
  );
}

/** @param {State} state @param {DealResult} result */
export function handsAsDealt(state, result) {
  const title = translate("result", "Hand as dealt");
  const hands = ownSideFirst(state.view)
    .flat()
    .map((seat) =>
      h(
        "li.dealt",
        { "aria-label": seatName(state, seat) },
        avatar(state.players[seat].avatar),
        h(
          "span",
          inFanOrder(result.hands[seat]).map((card) => tile(card)),
        ),
      ),
    );
  return h("section.hands", h("p.small", title), h("ul", hands));
}

/** @param {State} state @param {DealResult} result @param {Seat[]} side */
function sums(state, result, side) {
  const { seat, standing } = state.view;
  const total = { points: signed(standing.points[side[0]]) };
  return h(
    "th.sums",
    { scope: "col", colspan: side.length, states: { own: side.includes(seat ?? -1) } },
    side.length === 1 ? who(state, side[0]) : nameLabel(sideName(state, side)),
    points(result.points[side[0]]),
    h("small", fill(translate("result", "Total {points}"), total)),
  );
}

/** @param {State} state @param {Seat} seat */
function who(state, seat) {
  return h("span.person", avatar(state.players[seat].avatar), nameLabel(seatName(state, seat)));
}

/** @param {import("../words/result.js").Cell | null} taken */
function cell(taken) {
  if (!taken) return h("span.small", "–");
  const tiles = taken.cards?.map(({ card, doubled }) => tile(card, { doubled }));
  return h(
    "span.cell",
    tiles && h("span.tiles", tiles),
    taken.text && h("span", taken.text),
    taken.points !== undefined && points(taken.points),
  );
}
