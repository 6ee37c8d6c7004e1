// The phone's own settings and chips, and the way out.

import { icon, loadDeck } from "../art.js";
import { h, redraw } from "../dom.js";
import { chips, keep, kept, mayTopUp, mostToLose, topUp } from "../keep.js";
import { leave, unfinished } from "../visit.js";
import { button } from "../widgets.js";
import {
  fill,
  language,
  leftToRight,
  loadLanguage,
  NATIVE_NAMES,
  SEPARATOR,
  translate,
} from "../words/language.js";
import { chipCount } from "../words/names.js";
import { termsInBrief } from "../words/terms.js";
import { closePanel, openPanel } from "./frame.js";

export function purse() {
  if (!mayTopUp()) return h("p.purse", icon("chips"), h("b", chipCount(chips())));
  return button("top_up", [icon("chips"), translate("HomePage", "Get more chips")], topUp);
}

export function languageButton() {
  const other = language === "ar" ? "en" : "ar";
  const change = () => {
    keep({ language: other });
    loadLanguage().then(redraw, redraw);
  };
  return button("language", [icon("language"), NATIVE_NAMES[other]], change, "plain", {
    lang: other,
  });
}

/** @param {Lobby} lobby @returns {import("./frame.js").Panel} */
export function menu(lobby) {
  const code = leftToRight(`${lobby.code.slice(0, 3)} ${lobby.code.slice(3)}`);
  const about = [...termsInBrief(lobby.terms), `${translate("JoinPanel", "Code")}: ${code}`];
  const digits = `${translate("SettingsPanel", "Digits in Arabic")}: ${leftToRight("١٢٣")}`;
  const redeck = () => loadDeck(kept.fourColours).then(redraw, redraw);
  return {
    name: "menu",
    title: translate("MenuPanel", "Menu"),
    body: [
      h(".corners", purse(), languageButton()),
      h(
        ".switches",
        toggle("fourColours", translate("SettingsPanel", "Four colours"), redeck),
        toggle("highCardsFirst", translate("SettingsPanel", "High to low")),
        toggle("muted", translate("SettingsPanel", "Mute")),
        toggle("muteChat", translate("ChatBox", "Mute chat")),
        language === "ar" && toggle("arabicDigits", digits),
      ),
      h("p.small", about.map((part) => part.replaceAll(" ", "\u00a0")).join(SEPARATOR)),
    ],
    foot: [
      button("leave", translate("LobbyPanel", "Leave"), () => openPanel("leaving")),
      button("done", translate("SettingsPanel", "Done"), closePanel, "primary"),
    ],
  };
}

/** @returns {import("./frame.js").Panel} */
export function leaving() {
  const game = unfinished();
  let cost = translate("phone", "You can join again while the table is open.");
  if (game) {
    const text = game.terms.stake
      ? translate(
          "notices",
          "It has a stake. Abandoning it counts as last place, and you pay {chips}.",
        )
      : translate("notices", "It has no stake, so this costs nothing, but it cannot be undone.");
    cost = fill(text, { chips: chipCount(mostToLose(game.terms)) });
  }
  const go = game ? translate("notices", "Abandon it") : translate("LobbyPanel", "Leave");
  return {
    name: "leaving",
    title: game
      ? translate("notices", "Abandon your unfinished game?")
      : translate("phone", "Leave the table?"),
    body: [h("p", cost)],
    foot: [
      button("cancel", translate("MessagePanel", "Cancel"), closePanel),
      button("abandon", go, leave, "danger"),
    ],
  };
}

/**
 * @param {"fourColours" | "highCardsFirst" | "muted" | "muteChat" | "arabicDigits"} name
 * @param {string} text @param {() => void} [then]
 */
function toggle(name, text, then) {
  const flip = () => {
    keep({ [name]: !kept[name] });
    then?.();
  };
  return button(name, text, flip, "switch", { role: "switch", "aria-checked": String(kept[name]) });
}
