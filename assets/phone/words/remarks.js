// The protocol's codes and events, as sentences.

import { present, presentDeal } from "./contracts.js";
import { fill, isolated, listed, translate } from "./language.js";
import { cardName, seatName, suitName, wentOut } from "./names.js";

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

/** @param {Said} line */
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
  const known = {
    heart_lead: translate("words", "You may not lead hearts while you hold another suit"),
    throw_king: translate("words", "You cannot follow suit, so you must throw the king of hearts"),
    does_not_fit: translate("words", "Play a jack, or a card at the end of its row"),
    cannot_double: translate("words", "That card cannot be doubled"),
  }[reason];
  return known ?? translate("words", "That card cannot be played now");
}

/** @param {State} state @param {Seat} seat @param {Action} action */
export function timeout(state, seat, action) {
  const mine = seat === state.view.seat;
  const name = seatName(state, seat);
  if (action.type === "name") {
    const text = mine
      ? translate("remarks", "Time ran out, so {contract} was named for you")
      : translate("remarks", "Time ran out for {name}, so {contract} was named");
    return fill(text, { name, contract: present(action.contract, state.view.rules).name });
  }
  if (action.type !== "play") return "";
  const text = mine
    ? translate("remarks", "Time ran out, so the {card} was played for you")
    : translate("remarks", "Time ran out for {name}, so the {card} was played");
  return fill(text, { name, card: cardName(action.card) });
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
