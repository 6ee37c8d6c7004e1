// The score pad for a game with real cards: its sheet, and the way to enter or correct a deal.

import { leave } from "../connection.js";
import { h } from "../dom.js";
import { languageButton } from "../panels/menu.js";
import { send, visit } from "../visit.js";
import { button, points } from "../widgets.js";
import { present } from "../words/contracts.js";
import { fill, listed, number, SEPARATOR, translate } from "../words/language.js";
import { linkTrouble } from "../words/remarks.js";
import { gameInBrief } from "../words/terms.js";
import { begin, pad } from "./draft.js";
import { formView } from "./form.js";
import { padName, progress, totals, whose } from "./words.js";

/** @param {PadSheet} sheet */
export function padPage(sheet) {
  const view = pad.draft ? formView(sheet, pad.draft, trouble()) : sheetView(sheet);
  return h(".page.pad", view);
}

function trouble() {
  if (visit.status === "inside") return "";
  const isClosed = visit.status === "closed";
  return isClosed ? translate("phone", "The pad is closed on its computer.") : linkTrouble();
}

/** @param {PadSheet} sheet */
function sheetView(sheet) {
  const disabled = visit.status !== "inside";
  const name = gameInBrief(sheet.rules).join(SEPARATOR);
  return h(
    ".sheet.pad-sheet",
    { vars: { across: sheet.sides.length } },
    h(
      "header",
      h("div", h("h2", translate("GamesPage", "Score pad")), h("p.small", name)),
      languageButton(),
      button("leave", translate("LobbyPanel", "Leave"), () => leave(0)),
    ),
    h("fieldset.pad-body", { disabled }, standing(sheet), penalties(sheet), deals(sheet)),
    h(
      "fieldset.pad-foot",
      { disabled },
      disabled && h("p.problem", { role: "alert" }, trouble()),
      sheet.due === null ? ending(sheet) : due(sheet, sheet.lines[sheet.due]),
    ),
  );
}

/** @param {PadSheet} sheet */
function standing(sheet) {
  const { places, points: figures } = sheet.standing;
  const sides = sheet.sides.map((side) =>
    h(
      "p",
      { states: { leading: places[side[0]] === 1 && Math.max(...places) > 1 } },
      side.map((seat) => h("b.name", { dir: "auto" }, padName(sheet, seat))),
      points(figures[side[0]]),
    ),
  );
  return h(".pad-line.pad-standing", h("span.small", translate("sheet", "Points")), sides);
}

/** The sum that decides the places in Standard. @param {PadSheet} sheet */
function penalties({ lines, rules, standing }) {
  if (lines[0].kingdom !== null || rules.lowest_signed_wins) return null;
  const title = [translate("sheet", "Penalty total"), translate("sheet", "(lowest wins)")];
  const figures = standing.penalty_totals.map((figure) => h("b.penalties", number(figure)));
  return h(".pad-line.pad-penalties", h("span.small", title.join(" ")), figures);
}

/** The latest first, each under its kingdom's owner. @param {PadSheet} sheet */
function deals(sheet) {
  const written = sheet.lines.filter(({ entry }) => entry).reverse();
  const hint = written.length
    ? translate("phone", "Tap a deal to correct it.")
    : translate("SheetPanel", "A deal is written here when it ends.");
  const rows = written.flatMap((line, index) => [
    line.kingdom !== null &&
      line.kingdom !== written[index - 1]?.kingdom &&
      h("h3.small", whose(sheet, line)),
    deal(sheet, line),
  ]);
  return [...rows, h("p.small.pad-hint", hint)];
}

/** @param {PadSheet} sheet @param {PadLine} line */
function deal(sheet, { number: deal, entry, points: figures }) {
  if (!entry || !figures) return null;
  const { name } = present(entry.contract, sheet.rules);
  const cells = [h("span.small", name), ...sheet.sides.map(([seat]) => points(figures[seat]))];
  return button(`deal:${deal}`, cells, () => begin(sheet, deal, entry.contract), "pad-line", {
    "aria-label": listed([number(deal + 1), name, totals(sheet, figures)]),
  });
}

/** @param {PadSheet} sheet @param {PadLine} line */
function due(sheet, line) {
  const choices = line.on_offer.map((key) => {
    const { name } = present(key, sheet.rules);
    const purpose = fill(translate("SheetPage", "Write down {contract}"), { contract: name });
    const enter = () => begin(sheet, line.number, key);
    const text = line.on_offer.length > 1 ? name : purpose;
    return button(`contract:${key}`, text, enter, "primary", { "aria-label": purpose });
  });
  return [
    h(".pad-status", h("h2", whose(sheet, line)), h("p.small", progress(sheet))),
    h(".steps", choices),
  ];
}

/** @param {PadSheet} sheet */
function ending(sheet) {
  const result = h("h2", progress(sheet));
  if (pad.asking !== "again") {
    const text = translate("SheetPage", "Another game with the same people");
    return [
      result,
      button("another", text, () => Object.assign(pad, { asking: "again" }), "primary"),
    ];
  }
  const isDealt = sheet.lines[0].kingdom === null;
  const title = isDealt ? translate("pad", "First dealer") : translate("pad", "First kingdom");
  const seats = sheet.names.map((_, seat) => {
    const again = () => send({ type: "pad_again", game: sheet.game, first_dealer: seat });
    return button(
      `first:${seat}`,
      h("span.name", { dir: "auto" }, padName(sheet, seat)),
      again,
      "pad-cell",
    );
  });
  const group = { role: "group", "aria-label": title, vars: { across: seats.length } };
  return [result, h("p.small", title), h(".pad-cells", group, seats)];
}
