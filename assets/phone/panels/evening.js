// The evening's standings: a strip of the leaders, and the whole table that it opens.

import { avatar, icon } from "../art.js";
import { h } from "../dom.js";
import { button, nameLabel } from "../widgets.js";
import { figure, fill, leftToRight, number, translate } from "../words/language.js";
import { personName } from "../words/names.js";
import { openPanel } from "./frame.js";

const LEADERS = 4;

/** One button that shows the leaders and the reader, if there are standings. @param {Lobby} lobby */
export function eveningStrip({ evening, you }) {
  if (!evening) return null;
  const shown = evening.lines.slice(0, LEADERS);
  const own = evening.lines.slice(LEADERS).find((line) => line.member === you);
  if (own) shown[LEADERS - 1] = own;
  const leaders = shown.map((line) =>
    h(
      "span.leader",
      { states: { own: line.member === you } },
      nameLabel(personName(line)),
      stars(line),
    ),
  );
  const caption = h(
    "span.about-evening",
    title(evening),
    evening.lines.length > LEADERS && h("span", "…"),
  );
  const said = [title(evening), ...shown.map(spoken)].join(". ");
  const content = [caption, h("span.leaders", leaders)];
  return button("evening", content, () => openPanel("evening"), "plain", { "aria-label": said });
}

/** @param {Lobby} lobby @returns {import("./frame.js").Panel | null} */
export function eveningPanel({ evening, you }) {
  if (!evening) return null;
  const headings = [
    translate("EveningPanel", "Games"),
    translate("EveningPanel", "Wins"),
    translate("EveningPanel", "Stars"),
  ].map((text) => h("th", { scope: "col" }, text));
  const rows = evening.lines.map((line) =>
    h(
      "tr",
      { states: { own: line.member === you } },
      h(
        "th",
        { scope: "row" },
        h(
          "span.entrant",
          h("b.place", number(line.place)),
          avatar(line.avatar),
          nameLabel(personName(line)),
        ),
      ),
      h("td", figure(line.games)),
      h("td", figure(line.wins)),
      h("td", stars(line), !!line.gained && h("small", leftToRight(`+${number(line.gained)}`))),
    ),
  );
  const note = translate(
    "evening",
    "Each game gives 3 stars for first place, then 2, 1 and 0. Winning partners get 3 each, and a tie shares them. With equal stars, more wins come first.",
  );
  return {
    name: "evening",
    title: title(evening),
    body: [
      h("table", h("thead", h("tr", h("td"), headings)), h("tbody", rows)),
      h("p.small", note),
    ],
  };
}

/** @param {Evening} evening */
function title({ games }) {
  return translate("evening", "The evening, after %Ln game(s)", "", games);
}

/** @param {EveningLine} line */
function stars(line) {
  return h("b.star-count", icon("evening"), figure(line.stars));
}

/** @param {EveningLine} line */
function spoken(line) {
  const values = { place: number(line.place), name: personName(line), stars: figure(line.stars) };
  return fill(translate("evening", "Place {place}: {name}. Stars: {stars}"), values);
}
