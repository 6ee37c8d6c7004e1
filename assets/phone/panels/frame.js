// What every panel has in common, and which one the player has opened.

import { chatLog } from "../chat_log.js";
import { h } from "../dom.js";
import { kept } from "../keep.js";
import { tool } from "../widgets.js";
import { translate } from "../words/language.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {{ name: string, title: string, mark?: Child, body: Child[], foot?: Child[] }} Panel */

export const opened = { name: "" };

/** @param {"" | "scores" | "last_trick" | "contract" | "chat" | "menu" | "seats" | "leaving"
 *   | "evening"} name */
export function openPanel(name) {
  opened.name = name;
}

export function closePanel() {
  openPanel("");
}

export function chatTool() {
  const states = { unread: chatLog.unread && !kept.muteChat };
  return tool("chat", translate("Toolbar", "Chat"), () => openPanel("chat"), { states });
}

export function menuTool() {
  return tool("menu", translate("Toolbar", "Menu"), () => openPanel("menu"));
}

/** The reminder and the notice must be seen whichever panel is open.
 * @param {Panel} panel @param {boolean} dismissible @param {Child} reminder @param {Child} notice */
export function framed({ name, title, mark, body, foot = [] }, dismissible, reminder, notice) {
  return h(
    `.sheet.${name}`,
    h(
      "header",
      mark,
      h("h2", { id: "panel-title" }, title),
      reminder,
      dismissible && tool("close", translate("Panel", "Close"), closePanel),
    ),
    notice,
    h(".body", body),
    foot.length > 0 && h("footer", foot),
  );
}
