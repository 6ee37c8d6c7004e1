// The protocol's codes and events, as sentences.

import { visit } from "../visit.js";
import { present, presentDeal } from "./contracts.js";
import { fill, isolated, listed, translate } from "./language.js";
import { cardName, chipCount, seatName, suitName, wentOut } from "./names.js";

/** @returns {Record<string, string>} */
export function phrases() {
  return {
    hello: translate("lan", "Hello!"),
    good_luck: translate("lan", "Good luck"),
    well_played: translate("lan", "Well played"),
    oops: translate("lan", "Oops!"),
    hurry_up: translate("lan", "Hurry up"),
    one_moment: translate("lan", "One moment"),
    thanks: translate("lan", "Thanks"),
    good_game: translate("lan", "Good game"),
  };
}

/** @param {Line} line */
export function spoken({ phrase, text }) {
  return phrase ? (phrases()[phrase] ?? "…") : isolated(text);
}

/** The cause, and what to try. @param {string} reason */
export function failure(reason) {
  const known = {
    wrong_code: translate("lan", "Wrong code. Ask the host for the six digits on the screen."),
    short_code: translate("phone", "The code is the six digits on the host's screen."),
    throttled: translate("lan", "Too many wrong codes. Wait a minute, and try again."),
    full: translate("phone", "The table is full. Try again when someone has left."),
    removed: translate("lan", "The host has removed you from the table. It costs you no chips."),
    replaced: translate("lan", "You have taken this seat from another window."),
    version: translate("phone", "The host's Trix has changed. Reload this page."),
    code_from_afar: translate(
      "lan",
      "The code works only on the host's own network. Ask the host for an invitation.",
    ),
    no_link: translate("phone", "Paste the invitation's link"),
    bad_link: translate("lan", "The invitation is cut short. Copy all of its link, and paste it."),
    stale_link: translate("lan", "This invitation no longer works. Ask the host for a new one."),
    no_table: translate(
      "lan",
      "This table is closed. Ask the host to open it again, or for a new invitation.",
    ),
    no_relay: translate(
      "lan",
      "Nothing answers at the invitation's address. Check your internet, and ask the host whether the table is still open.",
    ),
    busy: translate("lan", "The relay has too many connections from your network. Try again soon."),
  }[reason];
  return (
    known ??
    translate(
      "phone",
      "The host does not answer. Check that the table is open, and that you are on the same Wi-Fi.",
    )
  );
}

/** @param {string} which */
export function denial(which) {
  const known = {
    no_seat: translate("lan", "There is no free seat."),
    other_stake: translate("lan", "The stake has changed. Look at it again."),
    cannot_afford: translate("lan", "You do not have enough chips for this stake."),
    too_fast: translate("lan", "Wait a moment"),
  }[which];
  return known ?? translate("lan", "That cannot be done now.");
}

/** @param {string} reason @param {View} view */
export function refusal(reason, view) {
  const [led] = view.deal.trick.cards;
  if (reason === "follow_suit" && led) {
    return fill(translate("words", "You must follow {suit}"), { suit: suitName(led[1]) });
  }
  if (reason === "heart_lead" && view.deal.contract === "complex") {
    return translate("words", "You may not lead hearts until the king of hearts is played");
  }
  const known = {
    heart_lead: translate("words", "You may not lead hearts while you hold another suit"),
    throw_king: translate("words", "You cannot follow suit, so you must throw the king of hearts"),
    does_not_fit: translate("words", "Play a jack, or a card at the end of its row"),
    cannot_double: translate("words", "That card cannot be doubled"),
  }[reason];
  return known ?? translate("words", "That card cannot be played now");
}

/** Why there is no link, as far as that is known. */
export function linkTrouble() {
  if (visit.ending && visit.ending.why !== "forgotten")
    return translate("ConnectionPanel", "This table is over");
  if (!navigator.onLine) return translate("phone", "This phone is offline");
  if (visit.status === "closed") return translate("ConnectionPanel", "The host has gone");
  return visit.status === "returning"
    ? translate("ConnectionPanel", "Reconnecting…")
    : translate("ConnectionPanel", "The table cannot be reached");
}

/** A game pauses at the host's word, or while none of its players is here. @param {State} state */
export function pauseReason({ players, away }) {
  return players.every((player, seat) => player.level !== null || away.includes(seat))
    ? translate("remarks", "Waiting for the players to come back")
    : translate("remarks", "The host has paused the game");
}

/** @param {number} chips */
export function settled(chips) {
  if (!chips) return translate("StandingsPanel", "You break even.");
  const text =
    chips > 0
      ? translate("StandingsPanel", "You collect {chips}.")
      : translate("StandingsPanel", "You pay {chips}.");
  return fill(text, { chips: chipCount(Math.abs(chips)) });
}

/** @param {State} state @param {Seat} seat Another player's. @param {Action} action */
export function timeout(state, seat, action) {
  const text =
    action.type === "name"
      ? translate("remarks", "Time ran out for {name}, so {contract} was named")
      : translate("remarks", "Time ran out for {name}, so the {card} was played");
  return fill(text, { name: seatName(state, seat), ...choiceIn(action, state.view.rules) });
}

/** @param {Action} action @param {Rules} rules */
export function timeoutOfMine(action, rules) {
  const text =
    action.type === "name"
      ? translate("remarks", "Time ran out, so {contract} was named for you")
      : translate("remarks", "Time ran out, so the {card} was played for you");
  return fill(text, choiceIn(action, rules));
}

/** @param {Action} action @param {Rules} rules */
function choiceIn(action, rules) {
  return {
    contract: action.type === "name" ? present(action.contract, rules).name : "",
    card: action.type === "play" ? cardName(action.card) : "",
  };
}

/** For a player who cannot see the table. @param {State} state @param {Happening} event */
export function narrate(state, event) {
  const by = (/** @type {Seat} */ seat, /** @type {string} */ what) =>
    `${seatName(state, seat)}: ${what}`;
  const { name, aim } = presentDeal(state);
  switch (event.type) {
    case "dealt":
      return listed([name, aim]);
    case "acted":
      if (event.action.type === "name") return listed([name, aim]);
      if (event.action.type === "play") return by(event.seat, cardName(event.action.card));
      return by(event.seat, translate("narration", "pass"));
    case "trick_taken":
      return fill(translate("narration", "The trick goes to {name}"), {
        name: seatName(state, event.seat),
      });
    case "hands_kept":
      return translate("narration", "Nobody asks for a redeal");
    case "thrown_in":
      return listed([
        thrownIn(state, event.seat),
        ...state.view.deal.face_up[event.seat].map(cardName),
      ]);
    case "doubled":
    case "twos_shown": {
      const title =
        event.type === "doubled"
          ? translate("narration", "Doubled")
          : translate("narration", "The twos are shown");
      const cards = event.cards.map((each) => by(each.seat, cardName(each.card)));
      return cards.length ? listed([title, ...cards]) : translate("narration", "no doubles");
    }
    case "went_out":
      return by(event.seat, wentOut(event.place));
    default:
      return "";
  }
}

/** @param {State} state @param {Seat} seat */
export function thrownIn(state, seat) {
  if (seat === state.view.seat) {
    return translate("narration", "You show your hand, so the cards are dealt again");
  }
  const text = translate("narration", "{name} shows this hand, so the cards are dealt again");
  return fill(text, { name: seatName(state, seat) });
}
