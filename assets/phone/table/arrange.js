// From a state to where every card that can be seen should be.

import {
  inFanOrder,
  isDoubled,
  playOf,
  plays,
  positionOf,
  rankOf,
  thrownInBy,
  trickOnTable,
} from "../reading.js";
import { fill, listed, translate } from "../words/language.js";
import { cardName, seatName } from "../words/names.js";
import { cardWidth, handPoses, pileOf, spreadPoses, trickPose, zone } from "./geometry.js";
import { isAsked, onItsWay, picker } from "./picker.js";

/**
 * @typedef {object} Placement
 * @property {Card} card
 * @property {import("./geometry.js").Pose & { height?: number }} pose
 * @property {number} z
 * @property {Record<string, boolean>} looks
 * @property {string} label
 * @property {Seat} [from] Who played it.
 */

/** So that no card covers another's index. */
const OVERLAP = ["top", "left", "bottom", "right"];

/** The hand as it was last laid out. @type {Card[]} */
let fanned = [];

/** By card, and a slot by its card after a question mark. @param {State} state */
export function arrange(state) {
  const hand = zone(".hand");
  const middle = zone(".middle");
  const largest = cardWidth(hand);
  const { layout } = state.view.deal;
  const played = layout ? laid(state, middle, largest) : trick(state, middle, largest);
  const all = [...played, ...thrownIn(state, middle, largest), ...held(state, hand)];
  const card = onItsWay(state);
  if (card) {
    // It sets off at once, so that a slow link does not hold it back.
    const slot = played.find((each) => each.looks.slot && each.card === card)?.pose;
    const pose = slot
      ? { x: slot.x, y: slot.y, angle: 0, width: Math.min(slot.width, largest) }
      : trickPose("bottom", middle, largest);
    all.push({ card, pose, z: 30, looks: {}, label: cardName(card) });
  }
  return new Map(all.map((each) => [(each.looks.slot ? "?" : "") + each.card, each]));
}

/** @param {State} state @param {DOMRect} hand @returns {Placement[]} */
function held(state, hand) {
  const { view } = state;
  const cards = inFanOrder(view.hand, fanned);
  fanned = cards;
  const playing = isAsked(state, "playing");
  const doubling = isAsked(state, "doubling");
  return handPoses(cards, hand).map((pose, index) => {
    const card = cards[index];
    const offered = playing ? !!playOf(view, card) : doubling && view.doublable.includes(card);
    const chosen = picker.doubling.includes(card);
    const lifted = picker.lifted === card || chosen;
    const dim = (playing || doubling) && !offered;
    const rise = pose.width * (lifted ? 0.22 : offered ? 0.06 : 0);
    const verdict = offered
      ? translate("narration", "can be played")
      : translate("narration", "cannot be played");
    return {
      card,
      pose: { ...pose, y: pose.y - rise },
      z: 40 + index,
      looks: {
        held: true,
        offered,
        lifted,
        dim,
        marked: chosen,
        doubled: chosen || isDoubled(view, card),
      },
      label: listed([cardName(card), ...(playing ? [verdict] : [])]),
    };
  });
}

/** @param {State} state @param {DOMRect} middle @param {number} largest @returns {Placement[]} */
function trick(state, middle, largest) {
  const shown = trickOnTable(state);
  return plays(shown).map(({ card, seat }) => {
    const position = positionOf(seat, state.view);
    const name = seatName(state, seat);
    const starred = seat === shown.winner;
    const winning = fill(translate("narration", "Winning so far: {name}"), { name });
    return {
      card,
      pose: trickPose(position, middle, largest),
      z: 20 + OVERLAP.indexOf(position),
      looks: { starred, nearest: position === "bottom", doubled: isDoubled(state.view, card) },
      label: `${starred ? winning : name}: ${cardName(card)}`,
      from: seat,
    };
  });
}

/** @param {State} state @param {DOMRect} middle @param {number} largest @returns {Placement[]} */
function laid(state, middle, largest) {
  const { layout } = state.view.deal;
  if (!layout || !showsLayout(state)) return [];
  const moves = layout.turns.flatMap(({ seat, move }) =>
    move.type === "play" ? [{ seat, card: move.card }] : [],
  );
  const rows = [..."CDSH"].flatMap((suit) => layout.rows.filter((row) => row.suit === suit));
  return rows.flatMap(({ cards, ends }, index) => {
    const pile = pileOf(index, middle, largest);
    const ordered = pile.upright ? [...cards].reverse() : cards;
    const piled = ordered.map((card, nth) => ({
      card,
      pose: pile.card(nth, cards.length),
      z: 1 + nth,
      looks: { laid: true, outlined: card === moves.at(-1)?.card },
      label: nth === 0 || nth === cards.length - 1 ? cardName(card) : "",
      from: moves.find((move) => move.card === card)?.seat,
    }));
    const slots = ends.map((card) => {
      const higher = cards.length ? Math.sign(rankOf(card) - rankOf(cards[0])) : 0;
      const place = pile.slot(pile.upright ? -higher : higher, cards.length);
      return {
        card,
        pose: { ...place, angle: 0 },
        z: 0,
        looks: {
          slot: true,
          wide: place.width > place.height,
          lit: isAsked(state, "playing") && !!playOf(state.view, card),
          lifted: picker.lifted === card,
        },
        label: fill(translate("narration", "Next: {cards}"), { cards: cardName(card) }),
      };
    });
    return [...piled, ...slots];
  });
}

/** Another seat's hand, shown for a redeal.
 * @param {State} state @param {DOMRect} middle @param {number} largest @returns {Placement[]} */
function thrownIn({ view }, middle, largest) {
  const from = thrownInBy(view.deal);
  if (from === undefined || from === view.seat) return [];
  const cards = inFanOrder(view.deal.face_up[from]);
  return spreadPoses(cards, middle, largest).map((pose, index) => {
    const card = cards[index];
    return { card, pose, z: 1 + index, looks: {}, label: cardName(card), from };
  });
}

/** Not while the contract is still being announced. @param {State} state */
export function showsLayout({ phase, view: { deal } }) {
  const playing = deal.step === "playing" && phase !== "showing";
  return !!deal.layout && (deal.layout.turns.length > 0 || playing);
}
