// The panels for a table that is out of reach, and for one that is over. Each says only what is
// known, and keeps the scores at hand.

import { leave } from "../connection.js";
import { h } from "../dom.js";
import { IS_FAR } from "../invitation.js";
import { kept } from "../keep.js";
import { ownChips } from "../reading.js";
import { visit } from "../visit.js";
import { button } from "../widgets.js";
import { translate } from "../words/language.js";
import { linkTrouble, settled } from "../words/remarks.js";
import { chatTool, openPanel } from "./frame.js";
import { scoreSheet } from "./sheet.js";

/** @returns {import("./frame.js").Panel} */
export function unlinked() {
  const { status, lobby, state } = visit;
  const gone = status === "closed" && navigator.onLine;
  let hope = kept.ticket.game
    ? translate("ConnectionPanel", "Your seat is kept, and you return to it automatically.")
    : translate("phone", "You return to the table automatically as soon as it answers.");
  if (gone) {
    hope = kept.ticket.game
      ? translate("phone", "If the host comes back, you return to your seat automatically.")
      : translate("ConnectionPanel", "If the table opens again, you return to it automatically.");
  }
  return {
    name: "connection",
    title: linkTrouble(),
    mark: h(".spinner"),
    body: [h("p", hope), !gone && h("p.small", whatToCheck())],
    foot: [
      lobby && chatTool(),
      button("leave", translate("ConnectionPanel", "Leave"), () => openPanel("leaving")),
      state && button("scores", translate("Toolbar", "Scores"), () => openPanel("scores")),
    ],
  };
}

function whatToCheck() {
  return IS_FAR
    ? translate("phone", "Check your internet. If the host has sent a new invitation, open that.")
    : translate("phone", "Check that this phone is on the host's Wi-Fi.");
}

/** @param {import("../visit.js").Ending} ending @returns {import("./frame.js").Panel} */
export function ended({ why, state }) {
  const cause = {
    closed: translate("ConnectionPanel", "The host has closed it."),
    other_table: translate(
      "phone",
      "If the host opens yours again, join it to get your seat back.",
    ),
    forgotten: translate("ConnectionPanel", "The table has gone on without it."),
  }[why];
  const sheet = state && scoreSheet(state);
  const stays = why === "forgotten";
  const next = {
    closed: translate("ConnectionPanel", "Leave"),
    other_table: translate("phone", "Join the new table"),
    forgotten: translate("MessagePanel", "OK"),
  }[why];
  const go = () => (stays ? Object.assign(visit, { ending: null }) : leave(0));
  return {
    name: "scores.ended",
    title: {
      closed: translate("ConnectionPanel", "This table is over"),
      other_table: translate("phone", "Another table is open here now"),
      forgotten: translate("ConnectionPanel", "Your game is no longer at this table"),
    }[why],
    body: [h("p", `${cause} ${chipsLine(state)}`), ...(sheet?.body ?? [])],
    foot: [
      ...(state?.view.sheet.length ? (sheet?.foot ?? []) : []),
      button("go_on", next, go, "primary"),
    ],
  };
}

/** @param {State | null} state */
function chipsLine(state) {
  if (!state?.terms.stake || state.view.seat === null) return "";
  const chips = ownChips(state);
  return chips === null ? translate("phone", "Your chips have not moved.") : settled(chips);
}
