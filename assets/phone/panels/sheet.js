// The score sheet, on which any figure can be pressed to have it explained, and the last trick.

import { avatar, wholeCard } from "../art.js";
import { h } from "../dom.js";
import { isDoubled, plays } from "../reading.js";
import { button, nameLabel, points } from "../widgets.js";
import { contractsLeft, kingdomLine, present } from "../words/contracts.js";
import { explain, placeSoFar } from "../words/explanation.js";
import { fill, listed, number, SEPARATOR, translate } from "../words/language.js";
import { seatName, sideName } from "../words/names.js";
import { houseRules } from "../words/terms.js";

const pressed = { game: "", deal: 0, side: 0 };

/** @param {State} state @returns {import("./frame.js").Panel} */
export function scoreSheet(state) {
  const { view } = state;
  const heads = view.sides.map((side) =>
    h(
      "th",
      { scope: "col", states: { own: side.includes(view.seat ?? -1) } },
      faces(state, side),
      nameLabel(sideName(state, side)),
    ),
  );
  const kingdom = view.kingdom && !view.finished && `${kingdomLine(state)}. ${contractsLeft(view)}`;
  return {
    name: "scores",
    title: translate("SheetPanel", "Scores"),
    body: [
      h("table", h("thead", h("tr", h("td"), heads)), h("tbody.sums", sums(view)), deals(state)),
      kingdom && h("p.small", kingdom),
      h("p.small", houseRules(view.rules)),
    ],
    foot: [h("p.explanation", { "aria-live": "polite" }, explanation(state))],
  };
}

/** @param {State} state @param {Seat[]} side */
export function faces(state, side) {
  return h(
    "span.faces",
    side.map((seat) => avatar(state.players[seat].avatar)),
  );
}

/** The sums of a game. The points that the player has followed come first, and the note marks the sum
 * that decides the places. @param {View} view */
export function totals({ kingdom_count, rules, standing }) {
  const figure = (/** @type {Seat} */ seat) => points(standing.points[seat]);
  const [title, lowest] = [translate("sheet", "Points"), translate("sheet", "(lowest wins)")];
  if (kingdom_count) {
    return [
      { title: translate("sheet", "Total"), note: translate("sheet", "(highest wins)"), figure },
    ];
  }
  if (rules.lowest_signed_wins) return [{ title, note: lowest, figure }];
  const penalties = (/** @type {Seat} */ seat) =>
    h("b.penalties", number(standing.penalty_totals[seat]));
  return [
    { title, note: "", figure },
    { title: translate("sheet", "Penalty total"), note: lowest, figure: penalties },
  ];
}

/** @param {View} view */
function sums(view) {
  const { standing } = view;
  /** @param {import("../dom.js").Child[]} heading
   * @param {(seat: Seat) => import("../dom.js").Child} cell */
  const row = (heading, cell) =>
    h(
      "tr",
      h("th", { scope: "row" }, heading),
      view.sides.map(([seat]) => h("td", cell(seat))),
    );
  const placed = placeSoFar(view, standing.places, 0) !== "";
  const heading = view.rules.partners ? translate("sheet", "Result") : translate("sheet", "Place");
  return [
    placed && row([heading], (seat) => h("b.place", placeSoFar(view, standing.places, seat))),
    ...totals(view).map(({ title, note, figure }) => row([title, h("small", note)], figure)),
  ];
}

/** By kingdom, the latest first. @param {State} state */
function deals(state) {
  const { sheet, sides } = state.view;
  const kingdoms = [...new Set(sheet.map((line) => line.kingdom))].reverse();
  return kingdoms.map((kingdom) => {
    const lines = sheet.filter((line) => line.kingdom === kingdom);
    const name = fill(translate("sheet", "Kingdom {number}"), {
      number: number((kingdom ?? 0) + 1),
    });
    const title = name + SEPARATOR + seatName(state, lines[0].dealer);
    return h(
      "tbody",
      kingdom !== null && h("tr", h("th.kingdom", { colspan: sides.length + 1 }, title)),
      lines.map((line) => dealRow(state, line)),
    );
  });
}

/** @param {State} state @param {DealResult} line */
function dealRow({ game_id, view }, line) {
  const deal = view.sheet.indexOf(line);
  const figures = view.sides.map(([seat], side) => {
    const on = pressed.game === game_id && pressed.deal === deal && pressed.side === side;
    const press = () => Object.assign(pressed, { game: game_id, deal, side });
    const more = { "aria-pressed": String(on) };
    return h(
      "td",
      button(`figure:${deal}:${seat}`, points(line.points[seat]), press, "figure", more),
    );
  });
  return h("tr", h("th", { scope: "row" }, present(line.contract, view.rules).name), figures);
}

/** @param {State} state */
function explanation(state) {
  const { sheet, sides, rules } = state.view;
  if (!sheet.length) return translate("SheetPanel", "A deal is written here when it ends.");
  const line = pressed.game === state.game_id && sheet[pressed.deal];
  if (!line) return translate("SheetPanel", "Choose any score to see its details.");
  const side = sides[pressed.side];
  const whose = listed([present(line.contract, rules).name, sideName(state, side)]);
  return `${whose}: ${explain(line.scores, side)}`;
}

/** @param {State} state @returns {import("./frame.js").Panel | null} */
export function lastTrick(state) {
  const trick = state.view.deal.tricks.at(-1);
  if (!trick) return null;
  const cards = plays(trick).map(({ card, seat }) => {
    const starred = seat === trick.winner;
    const parts = [
      ...(seat === trick.leader ? [translate("LastTrickPanel", "Led")] : []),
      ...(starred ? [translate("LastTrickPanel", "Took it")] : []),
    ];
    return h(
      "li",
      wholeCard(card, { starred, doubled: isDoubled(state.view, card) }),
      nameLabel(seatName(state, seat)),
      h("span.small", listed(parts)),
    );
  });
  return { name: "last", title: translate("LastTrickPanel", "Last trick"), body: [h("ol", cards)] };
}
