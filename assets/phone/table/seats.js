// A seat: its player, standing and clock, and the cards that it shows or has taken.

import { avatar, tile } from "../art.js";
import { cues, LAST_SECONDS } from "../cues.js";
import { h } from "../dom.js";
import { served } from "../files.js";
import { capturedBy, hasBegun, isDoubled, positionOf, thrownInBy } from "../reading.js";
import { secondsLeft, visit } from "../visit.js";
import { nameLabel, points } from "../widgets.js";
import { placeSoFar } from "../words/explanation.js";
import { leftToRight, listed, number, translate } from "../words/language.js";
import { absence, levelName, seatName, trickCount, wentOut } from "../words/names.js";

const ASKING = ["naming", "redeal", "doubling", "playing"];
const MOST_TILES = 6;

/** @param {State} state @param {Seat} seat */
export function seatSign(state, seat) {
  const { view } = state;
  const counted = visit.counted ?? view;
  const { places } = counted.running;
  const decision = ASKING.includes(state.phase)
    ? state.decisions.find((each) => each.seat === seat)
    : undefined;
  const awaited = !!decision || (state.phase === "passing" && view.deal.turn === seat);
  const speech = cues.speech.get(seat);
  const scored = cues.points.get(seat);
  const { partners } = view.rules;
  // Beside its place in going out, a seat's place in the game would contradict it.
  const placed = !partners && !counted.deal.layout?.out.includes(seat);
  const place = placed && placeSoFar(counted, places, seat);
  return h(
    `section.seat.${positionOf(seat, view)}`,
    { "aria-label": seatName(state, seat), states: { awaited } },
    h(
      ".plate",
      h(
        ".portrait",
        seat !== view.seat && backs(view, seat),
        avatar(state.players[seat].avatar),
        clock(state, decision),
        dealerMark(view, seat),
        place && h("span.tag.place", { states: { leads: places[seat] === 1 } }, place),
      ),
      nameLabel(seatName(state, seat)),
      !partners && points(counted.running.points[seat]),
      h("span.tally", tally(counted.deal, seat)),
      status(state, seat),
    ),
    h(".tray", faceUp(view, seat), taken(capturedBy(seat, counted.deal.scores))),
    speech && h("p.speech", { key: speech.key }, h("span", { dir: "auto" }, speech.value)),
    scored && h(".scored", { key: scored.key, "aria-hidden": "true" }, points(scored.value)),
  );
}

/** @param {View} view @param {Seat} seat */
function backs({ deal }, seat) {
  const count = deal.hand_sizes[seat] - deal.face_up[seat].length;
  const cards = Array.from({ length: count }, (_, nth) =>
    h("i", { vars: { nth, offset: nth - (count - 1) / 2 } }),
  );
  return h(".backs", { key: deal.number }, cards);
}

/** @param {State} state @param {Decision | undefined} decision */
function clock(state, decision) {
  const left = secondsLeft(state, decision);
  if (left === null || !decision?.seconds) return null;
  const urgent = left <= LAST_SECONDS;
  const time = translate("words", "%Ln second(s)", "", left);
  const vars = { share: Math.min(1, left / decision.seconds) };
  const attributes = { key: decision.id, role: "timer", "aria-label": time, vars };
  return h(".clock", { ...attributes, states: { urgent } }, urgent && h("b", number(left)));
}

/** @param {View} view @param {Seat} seat */
function dealerMark(view, seat) {
  if (seat !== view.deal.dealer) return null;
  const dealer = translate("signs", "Dealer");
  return view.kingdom
    ? h("img.crown", { src: served("crown.svg"), alt: dealer })
    : h("span.tag.dealer", dealer);
}

/** A seat's tricks, or in the layout the cards that it has left.
 * @param {Deal} deal @param {Seat} seat */
function tally(deal, seat) {
  if (deal.layout) return translate("words", "%Ln card(s)", "", deal.hand_sizes[seat]);
  return trickCount(deal.tricks.filter((trick) => trick.winner === seat).length);
}

/** @param {State} state @param {Seat} seat */
function status({ away, left, players, view }, seat) {
  const { deal } = view;
  const tag = (/** @type {string} */ tone, /** @type {string} */ text) =>
    h(`span.tag.status.${tone}`, { key: text }, text);
  if (away.includes(seat)) return tag("alarm", absence(left.includes(seat)));
  if (!hasBegun(deal) && deal.doubled.some((each) => each.seat === seat)) {
    return tag("alarm", translate("signs", "Double!"));
  }
  if (!hasBegun(deal) && deal.asked.length && !deal.asked.includes(seat)) {
    return tag("light", translate("signs", "No doubles"));
  }
  const out = deal.layout?.out.indexOf(seat) ?? -1;
  if (out >= 0) return tag("good", wentOut(out + 1));
  if (deal.layout?.passed.includes(seat) && seat !== deal.turn) {
    return tag("light", translate("signs", "Pass"));
  }
  const partner = view.sides.some((side) => side.includes(seat) && side.includes(view.seat ?? -1));
  const { level } = players[seat];
  const tags = [
    ...(partner && seat !== view.seat ? [translate("signs", "Partner")] : []),
    ...(level ? [levelName(level)] : []),
  ];
  return tags.length ? tag("quiet", listed(tags)) : null;
}

/** A seat's doubled cards and shown twos. The player's own are in the hand.
 * @param {View} view @param {Seat} seat */
function faceUp(view, seat) {
  const cards = seat === view.seat || seat === thrownInBy(view.deal) ? [] : view.deal.face_up[seat];
  const tiles = cards.map((card) => tile(card, { doubled: isDoubled(view, card) }));
  return cards.length > 0 && h(".shown", tiles);
}

/** @param {Card[]} cards */
function taken(cards) {
  const shown = cards.length > MOST_TILES ? cards.slice(0, MOST_TILES - 1) : cards;
  const more = cards.length - shown.length;
  const tiles = shown.map((card) => tile(card));
  const rest = more > 0 && h("span.more", leftToRight(`+${number(more)}`));
  return cards.length > 0 && h(".taken", tiles, rest);
}
