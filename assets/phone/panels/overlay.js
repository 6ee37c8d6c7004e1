// The one panel that is over the page: the player's choice, else the link's, else the table's.

import { cues } from "../cues.js";
import { byId, h, patch, redraw } from "../dom.js";
import { seatsPanel } from "../lending.js";
import { noticeCard } from "../notice_card.js";
import { noteResultsSeen } from "../notices.js";
import { noteSurprise } from "../stray_presses.js";
import { visit } from "../visit.js";
import { seatName } from "../words/names.js";
import { chat } from "./chat.js";
import { contractPanel } from "./contract.js";
import { eveningPanel } from "./evening.js";
import { closePanel, framed, opened, openPanel } from "./frame.js";
import { leaving } from "./leaving.js";
import { ended, unlinked } from "./link_trouble.js";
import { menu } from "./menu.js";
import { reminder } from "./reminder.js";
import { dealResult, standings } from "./results.js";
import { lastTrick, scoreSheet } from "./sheet.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));

dialog.addEventListener("click", (event) => {
  if (event.target !== dialog) return;
  closePanel();
  redraw();
});
// On Android, Back goes to an open dialog and not to the history.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  goBack();
});
// A browser may close a dialog without asking, as for a second Back.
dialog.addEventListener("close", redraw);

/** Closes the panel that the player opened, or else asks about leaving. */
export function goBack() {
  openPanel(opened.name ? "" : "leaving");
  redraw();
}

/** @param {State | null} state */
export function choosePanel(state) {
  const chosen = chosenPanel(state);
  if (chosen) return chosen;
  closePanel();
  if (visit.ending) return ended(visit.ending);
  if (visit.status === "unreachable" || visit.status === "closed") return unlinked();
  if (state?.phase === "deal_over") return dealResult(state);
  return state?.phase === "game_over" && visit.lobby ? standings(state, visit.lobby) : null;
}

/** @param {import("./frame.js").Panel | null} panel @param {State | null} state */
export function showPanel(panel, state) {
  const chosen = !!opened.name;
  const { lobby, ending } = visit;
  if (state && panel?.name === "result") noteResultsSeen(state, state.view.sheet.length);
  const behind = (chosen || ending?.why === "forgotten") && reminder(state);
  // A question about leaving stands alone, and the notices wait behind it.
  const notice = lobby && opened.name !== "leaving" && !ending && noticeCard(lobby, true);
  const before = dialog.firstChild;
  const said = state && !chosen && caption(state);
  patch(dialog, panel ? [framed(panel, chosen, behind, notice), said] : []);
  if (panel && !dialog.open) dialog.showModal();
  if (!panel && dialog.open) dialog.close();
  // On the panel itself: a key meant for a card must not press a button, nor a field raise the keyboard.
  if (!panel || dialog.firstChild === before) return;
  dialog.focus();
  if (!chosen) noteSurprise();
}

/** Repeats the latest bubble while a result covers the seats. @param {State} state */
function caption(state) {
  const [latest] = [...cues.speech].sort(([, one], [, other]) => other.key - one.key);
  if (!latest) return null;
  const [seat, { key, value }] = latest;
  return h("p.caption", { key, "aria-hidden": "true" }, `${seatName(state, seat)}: ${value}`);
}

/** @param {State | null} state */
function chosenPanel(state) {
  const { status, lobby } = visit;
  if (status === "outside") return null;
  if (opened.name === "leaving") return leaving();
  if (opened.name === "scores") return visit.state && scoreSheet(visit.state);
  if (!lobby) return null;
  if (opened.name === "chat") return chat(lobby);
  if (opened.name === "menu") return menu(lobby);
  if (opened.name === "evening") return eveningPanel(lobby);
  if (opened.name === "seats") return seatsPanel(lobby);
  if (opened.name === "contract") return state && contractPanel(state);
  return opened.name === "last_trick" && state ? lastTrick(state) : null;
}
