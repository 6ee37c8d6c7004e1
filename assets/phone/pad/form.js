// A deal's form on the score pad: a row of buttons for each question, and a keypad for the counts.

import { tile } from "../art.js";
import { h } from "../dom.js";
import { button, points, tool } from "../widgets.js";
import { present } from "../words/contracts.js";
import { listed, number, translate } from "../words/language.js";
import { cardName } from "../words/names.js";
import { answer, begin, close, cursor, erase, isOvertaken, pad, shown, write } from "./draft.js";
import { asked, padName, padSide, refusal, topic, whose } from "./words.js";

/** @typedef {import("../dom.js").Child} Child */

let inView = "";

/** @param {PadSheet} sheet @param {PadDraft} draft @param {string} trouble With the link, if any. */
export function formView(sheet, draft, trouble) {
  const line = sheet.lines[draft.number];
  const questions = pad.form?.questions ?? [];
  const doubt = pad.asking === "remove" && translate("PadFlow", "Remove this deal?");
  const problem = trouble || doubt || (pad.form?.fault && refusal(sheet, pad.form.fault));
  return h(
    ".sheet.pad-form",
    h(
      "header",
      h(
        "div",
        h("h2", present(draft.entry.contract, sheet.rules).name),
        h("p.small", whose(sheet, line)),
      ),
      tool("close", translate("Panel", "Close"), close),
    ),
    h(
      "fieldset.pad-body",
      { disabled: !!trouble },
      draft.was && line.on_offer.length > 1 && contracts(sheet, draft),
      questions.map((question) => row(sheet, question)),
    ),
    h(
      "fieldset.pad-foot",
      { disabled: !!trouble },
      keypad(questions),
      h(".pad-outcome", problem ? h("p.problem", problem) : preview(sheet)),
      pad.asking === "remove" ? removal() : steps(sheet, draft),
    ),
  );
}

/** Scrolls to the next open question whenever that changes. Call it after drawing. */
export function showNextQuestion() {
  const next =
    document.querySelector(".pad-question.pointed") ?? document.querySelector(".pad-question.open");
  const key = next?.getAttribute("data-key") ?? "";
  if (key !== inView) next?.scrollIntoView({ block: "nearest" });
  inView = key;
}

/** @param {PadSheet} sheet @param {PadDraft} draft */
function contracts(sheet, { number: deal, entry }) {
  const options = sheet.lines[deal].on_offer.map((key) =>
    button(
      `contract:${key}`,
      present(key, sheet.rules).name,
      () => begin(sheet, deal, key),
      "pad-cell",
      {
        "aria-pressed": String(key === entry.contract),
      },
    ),
  );
  return h(
    ".pad-contracts",
    { role: "group", "aria-label": translate("DealPanel", "Contract") },
    options,
  );
}

/** @param {PadSheet} sheet @param {PadQuestion} question */
function row(sheet, question) {
  const { kind, blanks, cards, options } = question;
  const cells = {
    counts: () => sheet.sides.map((side, index) => count(sheet, blanks[index], side)),
    who: () => options.map((seat) => option(sheet, blanks[0], seat)),
    ticks: () => blanks.map((blank, index) => tick(blank, cards[index])),
  }[kind]();
  const states = {
    open: kind !== "ticks" && blanks.some((blank) => shown(blank).value === null),
    pointed: blanks.some(({ key }) => key === pad.pointedAt),
  };
  const { key } = blanks[0];
  return h(
    ".pad-question",
    { key, "data-key": key, role: "group", "aria-label": asked(question), states },
    h(
      "p.small",
      { "aria-hidden": "true" },
      kind === "who" ? cards.map((card) => tile(card)) : [],
      topic(question.topic),
    ),
    h(".pad-cells", { vars: { across: kind === "ticks" ? 5 : cells.length } }, cells),
  );
}

/** @param {PadSheet} sheet @param {PadBlank} blank @param {Seat[]} side */
function count(sheet, blank, side) {
  const { value, follows } = shown(blank);
  const [name, figure] = [padSide(sheet, side), value === null ? "" : number(value)];
  const pointAt = () => Object.assign(pad, { pointedAt: blank.key });
  return button(
    blank.key,
    [h("span.name.small", { dir: "auto" }, name), h("b", figure)],
    pointAt,
    "pad-cell.count",
    {
      "aria-label": listed([name, figure || translate("pad", "empty")]),
      "aria-current": String(blank.key === cursor()),
      states: { follows },
    },
  );
}

/** @param {PadSheet} sheet @param {PadBlank} blank @param {Seat} seat */
function option(sheet, blank, seat) {
  const { value, follows } = shown(blank);
  const choose = () => answer(blank.key, value === seat && !follows ? null : seat);
  const name = h("span.name", { dir: "auto" }, padName(sheet, seat));
  return button(`${blank.key}=${seat}`, name, choose, "pad-cell", {
    "aria-pressed": String(value === seat),
    states: { follows: follows && value === seat },
  });
}

/** @param {PadBlank} blank @param {Card} card */
function tick(blank, card) {
  const isTicked = !!shown(blank).value;
  const flip = () => answer(blank.key, isTicked ? null : 1);
  return button(blank.key, tile(card), flip, "pad-cell", {
    "aria-label": cardName(card),
    "aria-pressed": String(isTicked),
  });
}

/** Its keys stay where they are from one count to the next, and make way once all are filled in.
 * @param {PadQuestion[]} questions */
function keypad(questions) {
  const counts = questions.filter(({ kind }) => kind === "counts");
  const allowed = counts.find(({ blanks }) => blanks.some(({ key }) => key === cursor()))?.options;
  const values = [...new Set(counts.flatMap(({ options }) => options))];
  const keys = values.map((value) =>
    button(`key:${value}`, number(value), () => answer(cursor(), value), "pad-key", {
      disabled: !allowed?.includes(value),
    }),
  );
  return allowed && h(".pad-cells", { vars: { across: Math.min(keys.length, 7) } }, keys);
}

/** @param {PadSheet} sheet @returns {Child} */
function preview(sheet) {
  const figures = pad.form?.points;
  const cells = sheet.sides.map((side) =>
    h(
      "p",
      h("span.name.small", { dir: "auto" }, padSide(sheet, side)),
      figures ? points(figures[side[0]]) : "–",
    ),
  );
  return h(".pad-cells", { vars: { across: cells.length } }, cells);
}

/** @param {PadSheet} sheet @param {PadDraft} draft */
function steps(sheet, draft) {
  const text = isOvertaken()
    ? translate("DealPanel", "Replace it")
    : translate("DealPanel", "Write it down");
  const ask = () => Object.assign(pad, { asking: "remove" });
  return h(
    ".steps",
    draft.was && button("remove", translate("DealPanel", "Remove"), ask),
    button("write", text, () => write(sheet), "primary", { disabled: !pad.form?.points }),
  );
}

/** Cancel lies where Remove was, so that a second tap removes nothing. */
function removal() {
  return h(
    ".steps",
    { key: "removal" },
    button("cancel", translate("MessagePanel", "Cancel"), () => Object.assign(pad, { asking: "" })),
    button("confirm", translate("DealPanel", "Remove"), erase, "danger"),
  );
}
