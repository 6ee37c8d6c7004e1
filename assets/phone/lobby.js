// Before a game: the table's terms, and who sits where.

import { avatar, icon } from "./art.js";
import { cues } from "./cues.js";
import { h } from "./dom.js";
import { giveButton, seatOffer } from "./lending.js";
import { eveningStrip } from "./panels/evening.js";
import { chatTool, menuTool } from "./panels/frame.js";
import { purse } from "./panels/menu.js";
import { SEATS } from "./reading.js";
import { canAfford, me, send, sit, visit } from "./visit.js";
import { button, nameLabel } from "./widgets.js";
import { fill, isolated, leftToRight, number, translate } from "./words/language.js";
import { absence, levelName, personName } from "./words/names.js";
import { denial, linkTrouble } from "./words/remarks.js";
import { chipsNeeded, houseRules, stakeMeaning, termsInBrief } from "./words/terms.js";

/** @param {Lobby} lobby @param {import("./dom.js").Child} notice */
export function lobbyPage(lobby, notice) {
  const { terms, members } = lobby;
  const watching = members.filter((member) => member.seat === null && member.id !== lobby.host);
  const problem =
    visit.status === "inside" ? (cues.remark.get("")?.value ?? cannotSit(lobby)) : linkTrouble();
  return h(
    ".page.lobby",
    h(".corners", purse(), h(".tools", chatTool(), menuTool())),
    h(
      ".sheet",
      h(
        ".about",
        h("h1", isolated(lobby.name)),
        h(
          "ul.terms",
          termsInBrief(terms).map((term) => h("li", term)),
        ),
        h("p.small", houseRules(terms.rules)),
        terms.stake > 0 && h("p.small", `${stakeMeaning(terms)} ${chipsNeeded(terms)}`),
        terms.rules.partners && h("p.small", partnersLine()),
        eveningStrip(lobby),
      ),
      h(
        "ul.people",
        SEATS.map((seat) => seatRow(lobby, seat)),
        watching.map((member) => memberRow(lobby, member)),
      ),
      notice,
      h(
        ".next",
        problem && h("p.problem", { role: "alert" }, problem),
        h("p.waiting", waitingFor(lobby)),
        seatOffer(lobby),
        h(".steps", giveButton(lobby), startButton(lobby), seatButton(lobby)),
      ),
    ),
  );
}

/** Why the guest may not sit, or nothing. @param {Lobby} lobby */
export function cannotSit(lobby) {
  const excluded = lobby.stage !== "resuming" && !me(lobby).agreed && !canAfford(lobby.terms);
  return excluded ? denial("cannot_afford") : "";
}

/** @param {Lobby} lobby */
export function startButton(lobby) {
  const text = translate("StandingsPanel", "Start without them");
  return lobby.may_start && button("start", text, () => send({ type: "start" }));
}

/** @param {Lobby} lobby */
function waitingFor(lobby) {
  const { stage, awaited, host } = lobby;
  const { agreed } = me(lobby);
  if (stage === "playing") return "";
  if (stage === "resuming") {
    return translate("phone", "Waiting for %Ln player(s) to come back.", "", awaited);
  }
  if (host !== null) return agreed ? translate("LobbyPanel", "Waiting for the host to start.") : "";
  return awaited ? translate("LobbyPanel", "Waiting for %Ln more player(s).", "", awaited) : "";
}

/** @param {Lobby} lobby */
function seatButton(lobby) {
  const { terms, stage } = lobby;
  if (stage === "playing" || stage === "resuming") return null;
  if (me(lobby).agreed) {
    return button("stand", translate("LobbyPanel", "Just watch"), () => send({ type: "watch" }));
  }
  const text = terms.stake
    ? translate("LobbyPanel", "Accept the stake and sit")
    : translate("LobbyPanel", "Sit down");
  return button("sit", text, () => sit(terms), "primary", { disabled: !canAfford(terms) });
}

function partnersLine() {
  const pair = (/** @type {Seat} */ seat) => leftToRight(`${number(seat + 1)}+${number(seat + 3)}`);
  const text = translate("LobbyPanel", "Partners sit opposite: seats {first} play seats {second}.");
  return fill(text, { first: pair(0), second: pair(1) });
}

/** @param {Lobby} lobby @param {Seat} seat */
function seatRow(lobby, seat) {
  const member = lobby.members.find((each) => each.seat === seat);
  if (member) return memberRow(lobby, member);
  return h(
    "li.row.empty",
    h("span.small.number", number(seat + 1)),
    icon("computer"),
    h("span.name", translate("LobbyPanel", "Computer")),
    h("span.small", levelName(lobby.bots[seat])),
  );
}

/** @param {Lobby} lobby @param {Member} member */
function memberRow(lobby, member) {
  return h(
    "li.row",
    { key: member.id, states: { own: member.id === lobby.you } },
    h("span.small.number", member.seat !== null && number(member.seat + 1)),
    avatar(member.avatar),
    h(".person", nameLabel(personName(member)), whereabouts(lobby, member)),
    h("span.small", { states: { loss: !member.present } }, standing(lobby, member)),
  );
}

/** Who is near is worth marking only once somebody is far. @param {Lobby} lobby @param {Member} member */
function whereabouts({ members }, { far, poor }) {
  if (poor) return mark("poor", translate("whereabouts", "Poor connection"));
  if (!members.some((each) => each.far)) return null;
  return far
    ? mark("far", translate("whereabouts", "Far"))
    : mark("home", translate("whereabouts", "Near"));
}

/** @param {"poor" | "far" | "home"} name @param {string} text */
function mark(name, text) {
  return h("span.small.whereabouts", { states: { loss: name === "poor" } }, icon(name), text);
}

/** @param {Lobby} lobby @param {Member} member */
function standing(lobby, member) {
  const unready = lobby.stage === "gathering" && member.seat !== null && !member.agreed;
  if (!member.present && unready) return translate("LobbyPanel", "Away, and has not agreed");
  if (!member.present) return absence(member.left);
  if (member.id === lobby.host) return translate("LobbyPanel", "Host");
  if (member.seat === null) return translate("LobbyPanel", "Watching");
  return member.agreed ? translate("LobbyPanel", "Ready") : notReady(lobby);
}

/** @param {Lobby} lobby */
function notReady({ stage }) {
  return stage === "gathering" ? translate("LobbyPanel", "Has not agreed yet") : "";
}
