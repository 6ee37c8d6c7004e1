// The strip on an open panel that says what is going on behind it, and leads there.

import { LAST_SECONDS } from "../cues.js";
import { h } from "../dom.js";
import { myDecision, secondsLeft, visit } from "../visit.js";
import { button } from "../widgets.js";
import { translate } from "../words/language.js";
import { linkTrouble } from "../words/remarks.js";
import { closePanel } from "./frame.js";

/** @param {State | null} state */
export function reminder(state) {
  if (visit.status !== "inside") return strip("trouble", linkTrouble(), null);
  if (!state) return null;
  const decision = myDecision(state);
  const left = secondsLeft(state, decision);
  if (state.phase === "deal_over" && decision) {
    return strip("result", translate("TurnReminder", "The deal is over: see its result"), left);
  }
  return decision ? strip("turn", translate("remarks", "Your turn"), left) : null;
}

/** @param {string} name @param {string} text @param {number | null} left */
function strip(name, text, left) {
  const time = left !== null && translate("words", "%Ln second(s)", "", left);
  const states = { urgent: name === "trouble" || (left !== null && left <= LAST_SECONDS) };
  const content = [h("span", text), time && h("span", { role: "timer" }, time)];
  const go = () => {
    if (visit.ending?.why === "forgotten") visit.ending = null;
    closePanel();
  };
  return button(name, content, go, "primary.reminder", { states });
}
