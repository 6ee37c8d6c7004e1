// What every panel has in common, and which one the player has opened.

import { cues } from "../cues.js";
import { h } from "../dom.js";
import { tool } from "../widgets.js";
import { translate } from "../words/language.js";

/** @typedef {import("../dom.js").Child} Child */
/** @typedef {{ name: string, title: string, mark?: Child, body: Child[], foot?: Child[] }} Panel */

export const opened = { name: "" };

/** @param {"" | "scores" | "last_trick" | "chat" | "menu" | "leaving"} name */
export function openPanel(name) {
  opened.name = name;
}

export function closePanel() {
  openPanel("");
}

export function chatTool() {
  const states = { unread: cues.unread };
  return tool("chat", translate("Toolbar", "Chat"), () => openPanel("chat"), { states });
}

export function menuTool() {
  return tool("menu", translate("Toolbar", "Menu"), () => openPanel("menu"));
}

/** @param {Panel} panel @param {boolean} dismissible @param {Child} banner */
export function framed({ name, title, mark, body, foot = [] }, dismissible, banner) {
  return h(
    `.sheet.${name}`,
    h(
      "header",
      mark,
      h("h2", { id: "panel-title" }, title),
      banner,
      dismissible && tool("close", translate("Panel", "Close"), closePanel),
    ),
    h(".body", body),
    foot.length > 0 && h("footer", foot),
  );
}
