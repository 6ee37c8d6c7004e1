// Giving a spectator the seat of a bot or of someone absent. That is how a guest who is back in
// another browser gets to play again.

import { avatar, icon } from "./art.js";
import { h } from "./dom.js";
import { closePanel, openPanel } from "./panels/frame.js";
import { SEATS } from "./reading.js";
import { me, send, visit } from "./visit.js";
import { button, nameLabel, tool } from "./widgets.js";
import { fill, listed, translate } from "./words/language.js";
import { absence, personName, seatName } from "./words/names.js";

/** The ids of the spectators whom the player has been asked about. @type {Set<number>} */
const asked = new Set();

/** Those to whom this player could give a seat now. @param {Lobby} lobby */
export function seekers(lobby) {
  if (!lobby.open_seats.length || me(lobby).seat === null) return [];
  return lobby.members.filter((each) => each.seat === null && each.promised === null);
}

/** @param {Lobby} lobby @param {string} [role] */
export function giveButton(lobby, role = "plain") {
  const waiting = seekers(lobby);
  const open = () => {
    noteAsked(waiting);
    openPanel("seats");
  };
  return waiting.length > 0 && button("give", translate("phone", "Give a seat"), open, role);
}

/** Tells a player at the table, once, of each spectator who could be given a seat.
 * @param {Lobby} lobby */
export function lendingPrompt(lobby) {
  const fresh = seekers(lobby).filter((each) => !asked.has(each.id));
  if (!fresh.length || lobby.stage !== "playing") return null;
  const names = listed(fresh.map(personName));
  return h(
    "section.notice.asking",
    { role: "status" },
    h(".lines", h("p", fill(translate("phone", "Here with no seat: {names}"), { names }))),
    giveButton(lobby, "primary"),
    tool("close", translate("Panel", "Close"), () => noteAsked(fresh), { name: "not_now" }),
  );
}

/** @param {Lobby} lobby @returns {import("./panels/frame.js").Panel | null} */
export function seatsPanel(lobby) {
  const waiting = seekers(lobby);
  if (!waiting.length) return null;
  const question = translate("phone", "Which seat does {name} take?");
  const lent = translate(
    "LobbyPanel",
    "A seat is lent for no chips. Whoever was dealt in gets it back on returning.",
  );
  return {
    name: "seats",
    title: translate("phone", "Give a seat"),
    body: [
      ...waiting.flatMap((member) => [
        h("b", fill(question, { name: personName(member) })),
        choices(lobby, member),
      ]),
      lobby.stage === "playing" && h("p.small", lent),
    ],
  };
}

/** What a spectator can do to get a seat, if there is one to be had. @param {Lobby} lobby */
export function seatOffer(lobby) {
  const self = me(lobby);
  if (self.seat !== null || visit.status !== "inside") return null;
  const offer = (/** @type {string} */ text, choosing = false) =>
    h("section.offer", { role: "status" }, h("p", text), choosing && choices(lobby, self));
  if (self.promised !== null) {
    const text = translate("phone", "You take the seat of {name} when this deal ends.");
    return offer(fill(text, { name: holder(lobby, self.promised).name }));
  }
  if (lobby.open_seats.length) return offer(translate("phone", "Choose a seat to play."), true);
  const sitters = SEATS.map((seat) => lobby.members.find((each) => each.seat === seat));
  const inGame = lobby.stage === "playing" || lobby.stage === "resuming";
  // Between games an empty seat needs nobody's leave.
  if (sitters.every((each) => each?.present) || (!inGame && !sitters.every(Boolean))) return null;
  const givers = lobby.members.filter((each) =>
    lobby.host === null ? each.present && each.seat !== null : each.id === lobby.host,
  );
  if (!givers.length) return null;
  const text =
    givers.length > 1
      ? translate("phone", "To play, ask any player to give you a seat.")
      : translate("phone", "To play, ask {name} to give you a seat.");
  return offer(fill(text, { name: personName(givers[0]) }));
}

/** @param {Member[]} members */
function noteAsked(members) {
  for (const member of members) asked.add(member.id);
}

/** The seats of absent people come before the bots'. @param {Lobby} lobby @param {Member} member */
function choices(lobby, member) {
  const seats = lobby.open_seats.map((seat) => ({ seat, ...holder(lobby, seat) }));
  const buttons = seats
    .sort((first, second) => Number(second.absent) - Number(first.absent))
    .map(({ seat, name, picture, state, absent }) => {
      const give = () => {
        send({ type: "give_seat", seat, member: member.id });
        closePanel();
      };
      const content = [picture, h(".who", nameLabel(name), h("span.small", state))];
      return button(`seat:${member.id}:${seat}`, content, give, "option", { states: { absent } });
    });
  return h(".seat-choices", buttons);
}

/** @param {Lobby} lobby @param {Seat} seat */
function holder(lobby, seat) {
  const member = lobby.members.find((each) => each.seat === seat);
  if (member) {
    const [name, picture] = [personName(member), avatar(member.avatar)];
    return { name, picture, state: absence(member.left), absent: true };
  }
  const computer = translate("LobbyPanel", "Computer");
  const { state } = visit;
  const picture = state ? avatar(state.players[seat].avatar) : icon("computer");
  return {
    name: state ? seatName(state, seat) : computer,
    picture,
    state: computer,
    absent: false,
  };
}
