// The one panel that is over the page: a lost link's, else the player's choice, else the table's.

import { byId, h, patch, redraw } from "../dom.js";
import { noteSurprise } from "../stray_presses.js";
import { myDecision, unfinished, visit } from "../visit.js";
import { button } from "../widgets.js";
import { translate } from "../words/language.js";
import { chat } from "./chat.js";
import { closePanel, framed, opened, openPanel } from "./frame.js";
import { leaving, menu } from "./menu.js";
import { dealResult, standings } from "./results.js";
import { lastTrick, scoreSheet } from "./sheet.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));

dialog.addEventListener("click", (event) => event.target === dialog && dismiss(event));
dialog.addEventListener("cancel", dismiss);
// A browser may close a dialog without asking, as for a second Back.
dialog.addEventListener("close", redraw);

/** @param {Event} event */
function dismiss(event) {
  event.preventDefault();
  closePanel();
  redraw();
}

/** @param {State | null} state */
export function showPanel(state) {
  const linked = visit.status !== "lost" && visit.status !== "gone";
  const chosen = chosenPanel(state, linked);
  if (!chosen) closePanel();
  const panel = chosen ?? (linked ? tablesPanel(state) : connection(state));
  const waited = chosen && state && state.phase !== "deal_over" && myDecision(state);
  const turn = waited && button("turn", translate("remarks", "Your turn"), closePanel, "primary");
  const before = dialog.firstChild;
  patch(dialog, panel ? [framed(panel, !!chosen, turn)] : []);
  if (panel && !dialog.open) dialog.showModal();
  if (!panel && dialog.open) dialog.close();
  // On the panel itself: a key meant for a card must not press a button, nor a field raise the keyboard.
  if (!panel || dialog.firstChild === before) return;
  dialog.focus();
  if (!chosen) noteSurprise();
}

/** @param {State | null} state @param {boolean} linked */
function chosenPanel(state, linked) {
  if (visit.status === "outside") return null;
  if (opened.name === "leaving") return leaving();
  if (opened.name === "scores" && state) return scoreSheet(state);
  if (!linked || !visit.lobby) return null;
  if (opened.name === "chat") return chat();
  if (opened.name === "menu") return menu(visit.lobby);
  return opened.name === "last_trick" && state ? lastTrick(state) : null;
}

/** @param {State | null} state */
function tablesPanel(state) {
  if (state?.phase === "deal_over") return dealResult(state);
  return state?.phase === "game_over" && visit.lobby ? standings(state, visit.lobby) : null;
}

/** @param {State | null} state @returns {import("./frame.js").Panel} */
function connection(state) {
  const gone = visit.status === "gone";
  let text = translate(
    "ConnectionPanel",
    "The table is closed. If it opens again, you return to it by yourself.",
  );
  if (unfinished()) {
    text = gone
      ? translate("phone", "If the host comes back, you return to your seat by yourself.")
      : translate(
          "ConnectionPanel",
          "The link to the host is lost. A bot holds your seat until it is back.",
        );
  }
  return {
    name: "connection",
    title: gone
      ? translate("ConnectionPanel", "The host has gone")
      : translate("ConnectionPanel", "Reconnecting…"),
    mark: h(".spinner"),
    body: [
      (gone || !!unfinished()) && h("p", text),
      h("p.small", translate("phone", "Check that this phone is on the host's Wi-Fi.")),
    ],
    foot: [
      button("leave", translate("ConnectionPanel", "Leave"), () => openPanel("leaving")),
      state && button("scores", translate("Toolbar", "Scores"), () => openPanel("scores")),
    ],
  };
}
