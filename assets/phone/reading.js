// Small readings of a view. None is a rule: each only picks out or sorts what the table has said.

import { kept } from "./keep.js";

export const SEATS = [0, 1, 2, 3];
const RANKS = "23456789TJQKA";
const SUITS = "CDSH"; // Black and red alternate.

/** @param {Card} card */
export function rankOf(card) {
  return RANKS.indexOf(card[0]) + 2;
}

/** Red and black suits alternate wherever they can.
 * @param {Card[]} cards
 * @param {Card[]} [before] The fan that they were played from, whose suits move only if they must. */
export function inFanOrder(cards, before = []) {
  const holds = (/** @type {string} */ suit) => cards.some((card) => card[1] === suit);
  const sameHand = cards.every((card) => before.includes(card));
  const suits = [...new Set(sameHand ? before.map((card) => card[1]) : SUITS)].filter(holds);
  if (suits.length === 3) {
    const lone = suits.findIndex((suit) => !holds(SUITS[(SUITS.indexOf(suit) + 2) % 4]));
    suits.splice(1, 0, ...suits.splice(lone, 1));
  }
  const sign = kept.highCardsFirst ? -1 : 1;
  const place = (/** @type {Card} */ card) => 20 * suits.indexOf(card[1]) + sign * rankOf(card);
  return [...cards].sort((first, second) => place(first) - place(second));
}

/** Where a seat is drawn. The next player is on the right in both languages.
 * @param {Seat} seat @param {View} view */
export function positionOf(seat, view) {
  return ["bottom", "right", "top", "left"][(seat - (view.seat ?? 0) + 4) % 4];
}

/** @param {View} view */
export function ownSideFirst({ sides, seat }) {
  const isOwn = (/** @type {Seat[]} */ side) => side.includes(seat ?? -1);
  return [...sides.filter(isOwn), ...sides.filter((side) => !isOwn(side))];
}

/** @param {Trick} trick @returns {Shown[]} */
export function plays(trick) {
  return trick.cards.map((card, index) => ({ card, seat: (trick.leader + index) % 4 }));
}

/** @param {State} state */
export function trickOnTable({ phase, view: { deal } }) {
  return phase === "full_trick" ? deal.tricks[deal.tricks.length - 1] : deal.trick;
}

/** Whether anyone has played or passed. @param {Deal} deal */
export function hasBegun(deal) {
  return deal.tricks.length + deal.trick.cards.length + (deal.layout?.turns.length ?? 0) > 0;
}

/** A seat's penalty cards, the costliest first. @param {Seat} seat @param {Score[]} scores */
export function capturedBy(seat, scores) {
  const own = scores.filter((each) => each.seat === seat).sort((a, b) => a.points - b.points);
  return [...new Set(own.flatMap((each) => (each.type === "penalty" ? [each.card] : [])))];
}

/** @param {Score[]} scores */
export function sumOf(scores) {
  return scores.reduce((sum, each) => sum + each.points, 0);
}

/** The table's offer to play that card, if it makes one. @param {View} view @param {Card} card */
export function playOf(view, card) {
  return view.actions.find((action) => action.type === "play" && action.card === card);
}

/** @param {View} view @param {Card} card */
export function isDoubled(view, card) {
  const sealed = view.deal.step === "doubling" && !!view.sealed?.includes(card);
  return sealed || view.deal.doubled.some((each) => each.card === card);
}

/** The seat whose hand lies open for a redeal, if any does. @param {Deal} deal */
export function thrownInBy(deal) {
  return deal.step === "thrown_in" ? SEATS.find((seat) => deal.face_up[seat].length) : undefined;
}

/** Whether two sets of terms are the same but for the clock.
 * @param {Terms} first @param {Terms} second */
export function isSameBet(first, second) {
  return (
    first.stake === second.stake && JSON.stringify(first.rules) === JSON.stringify(second.rules)
  );
}

/** False in a borrowed seat, and in the viewer's own after leaving it once, which settled it.
 * @param {State} state @param {Seat} seat */
export function playsForChips({ terms, game_id, borrowed, view }, seat) {
  const givenUp = seat === view.seat && kept.givenUp.includes(game_id);
  return terms.stake > 0 && !borrowed.includes(seat) && !givenUp;
}

/** What the viewer collects or pays, once the game is over. @param {State} state */
export function ownChips(state) {
  const { seat } = state.view;
  return seat !== null && playsForChips(state, seat) ? (state.settlement?.[seat] ?? null) : null;
}
