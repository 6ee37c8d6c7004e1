// The phone's own settings and chips, and the way out.

import { icon, loadDeck } from "../art.js";
import { h, redraw } from "../dom.js";
import { chips, keep, kept, mayTopUp, topUp } from "../keep.js";
import { giveButton } from "../lending.js";
import { button } from "../widgets.js";
import { language, leftToRight, loadLanguage, NATIVE_NAMES, translate } from "../words/language.js";
import { chipCount } from "../words/names.js";
import { termsInBrief } from "../words/terms.js";
import { eveningStrip } from "./evening.js";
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
  const about = termsInBrief(lobby.terms);
  if (lobby.code) about.push(`${translate("JoinPanel", "Code")}: ${code}`);
  const digits = `${translate("SettingsPanel", "Digits in Arabic")}: ${leftToRight("١٢٣")}`;
  const redeck = () => loadDeck(kept.fourColours).then(redraw, redraw);
  return {
    name: "menu",
    title: translate("MenuPanel", "Menu"),
    body: [
      h(".corners", purse(), languageButton()),
      giveButton(lobby),
      lobby.stage === "playing" && eveningStrip(lobby),
      h(
        ".switches",
        toggle("fourColours", translate("SettingsPanel", "Four colours"), redeck),
        toggle("highCardsFirst", translate("SettingsPanel", "High to low")),
        toggle("playForced", translate("choices", "Play forced cards")),
        toggle("muted", translate("SettingsPanel", "Mute")),
        toggle("muteChat", translate("ChatBox", "Mute chat")),
        toggle("quips", translate("SettingsPanel", "Bots' remarks")),
        toggle("reactions", translate("SettingsPanel", "Reactions")),
        language === "ar" && toggle("arabicDigits", digits),
      ),
      h(
        "p.small.about",
        about.map((part) => h("span", part)),
      ),
    ],
    foot: [
      button("leave", translate("LobbyPanel", "Leave"), () => openPanel("leaving")),
      button("done", translate("SettingsPanel", "Done"), closePanel, "primary"),
    ],
  };
}

/**
 * @param {"fourColours" | "highCardsFirst" | "playForced"
 *   | "muted" | "muteChat" | "quips" | "reactions" | "arabicDigits"} name
 * @param {string} text @param {() => void} [then]
 */
function toggle(name, text, then) {
  const flip = () => {
    keep({ [name]: !kept[name] });
    then?.();
  };
  return button(name, text, flip, "switch", { role: "switch", "aria-checked": String(kept[name]) });
}
