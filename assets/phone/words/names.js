// What people, cards and places are called.

import { rankOf } from "../reading.js";
import { fill, isolated, listed, number, translate } from "./language.js";

/** @param {number} avatar */
export function avatarName(avatar) {
  return [
    translate("words", "Dallah"),
    translate("words", "Yasmin"),
    translate("words", "Hilal"),
    translate("words", "Rumman"),
    translate("words", "Arza"),
    translate("words", "Fanous"),
    translate("words", "Oud"),
    translate("words", "Najma"),
  ][avatar];
}

/** @param {Person} person */
export function personName({ name, avatar }) {
  return name ? isolated(name) : avatarName(avatar);
}

/** With the seat's number, where two players would otherwise be called the same.
 * @param {State} state @param {Seat} seat */
export function seatName(state, seat) {
  const names = state.players.map(personName);
  const alone = names.filter((name) => name === names[seat]).length === 1;
  return alone ? names[seat] : `${names[seat]} ${number(seat + 1)}`;
}

/** @param {State} state @param {Seat[]} seats */
export function seatNames(state, seats) {
  return listed(seats.map((seat) => seatName(state, seat)));
}

/** @param {State} state @param {Seat[]} side */
export function sideName(state, side) {
  if (side.length === 1 || state.view.seat === null) return seatNames(state, side);
  return side.includes(state.view.seat) ? translate("words", "Us") : translate("words", "Them");
}

/** @param {boolean} left Whether the absent person chose to go. */
export function absence(left) {
  return left ? translate("LobbyPanel", "Has left") : translate("LobbyPanel", "Away");
}

/** @param {number} place */
export function placeName(place) {
  return [
    translate("words", "1st"),
    translate("words", "2nd"),
    translate("words", "3rd"),
    translate("words", "4th"),
  ][place - 1];
}

/** @param {number} place */
export function wentOut(place) {
  return [
    translate("words", "out first"),
    translate("words", "out second"),
    translate("words", "out third"),
    translate("words", "out last"),
  ][place - 1];
}

/** @param {number} count */
export function trickCount(count) {
  return translate("words", "%Ln trick(s)", "", count);
}

/** @param {number} count */
export function chipCount(count) {
  return translate("words", "%Ln chip(s)", "", count);
}

/** @param {string} suit */
export function suitName(suit) {
  return [
    translate("words", "clubs"),
    translate("words", "diamonds"),
    translate("words", "hearts"),
    translate("words", "spades"),
  ]["CDHS".indexOf(suit)];
}

/** @param {Card} card */
export function cardName(card) {
  const ranks = translate(
    "words",
    "2 3 4 5 6 7 8 9 10 jack queen king ace",
    "the ranks, by spaces",
  );
  const parts = { rank: ranks.split(" ")[rankOf(card) - 2], suit: suitName(card[1]) };
  return fill(translate("words", "{rank} of {suit}"), parts);
}

/** Empty for one that this page has not heard of. @param {string} level */
export function levelName(level) {
  const name = {
    easy: translate("words", "Easy"),
    normal: translate("words", "Normal"),
    hard: translate("words", "Hard"),
    expert: translate("words", "Expert"),
  }[level];
  return name ?? "";
}
