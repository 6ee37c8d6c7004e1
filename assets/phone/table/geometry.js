// Where cards lie. The style sheet lays out the table's zones, and these divide them up.

export const ASPECT = 1.4;
const MOST_IN_A_SHORT_ROW = 7;

/** Of a card's centre. @typedef {{ x: number, y: number, width: number, angle: number }} Pose */

/** @param {string} selector */
export function zone(selector) {
  return document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
}

/** @param {DOMRect} rect */
export function centre(rect) {
  return { x: rect.left + rect.width / 2, y: rect.top + rect.height / 2 };
}

/** Upright, thirteen cards in one row would be too narrow for a thumb. @param {DOMRect} hand */
function hasTwoRows(hand) {
  return hand.width < 4 * hand.height;
}

/** @param {DOMRect} hand */
export function cardWidth(hand) {
  return hasTwoRows(hand)
    ? Math.min(hand.width / 4.9, hand.height / 2.15)
    : Math.min(hand.width / 8.6, hand.height / 1.1);
}

/** @param {Card[]} cards In fan order. @param {DOMRect} hand @returns {Pose[]} */
export function handPoses(cards, hand) {
  const width = cardWidth(hand);
  const top = hand.top + width * (ASPECT / 2 + 0.06);
  const row = (/** @type {number} */ count, /** @type {number} */ y) => {
    const step = Math.min(width * 0.82, (hand.width - width * 1.06) / Math.max(1, count - 1));
    return Array.from({ length: count }, (_, index) => {
      const offset = (index - (count - 1) / 2) * step;
      const bend = offset / hand.width;
      return { x: centre(hand).x + offset, y: y + bend ** 2 * width * 0.6, width, angle: bend * 8 };
    });
  };
  if (!hasTwoRows(hand)) return row(cards.length, top);
  if (cards.length <= MOST_IN_A_SHORT_ROW) return row(cards.length, top + width * 0.3);
  const split = splitOf(cards);
  return [...row(split, top), ...row(cards.length - split, top + width * 0.84)];
}

/** A whole hand in the middle of the table, in two rows.
 * @param {Card[]} cards In fan order. @param {DOMRect} middle @param {number} largest
 * @returns {Pose[]} */
export function spreadPoses(cards, middle, largest) {
  const width = Math.min(largest, middle.width / 4.4, middle.height / 2.8);
  const split = splitOf(cards);
  return cards.map((_, index) => {
    const [nth, count, down] =
      index < split ? [index, split, -1] : [index - split, cards.length - split, 1];
    const { x, y } = centre(middle);
    return {
      x: x + (nth - (count - 1) / 2) * width * 0.54,
      y: y + down * width * 0.42,
      width,
      angle: 0,
    };
  });
}

/** Between two suits if it can be, and otherwise in the middle. @param {Card[]} cards */
function splitOf(cards) {
  const half = Math.ceil(cards.length / 2);
  const fits = (/** @type {number} */ at) =>
    Math.max(at, cards.length - at) <= MOST_IN_A_SHORT_ROW && cards[at - 1][1] !== cards[at][1];
  return [half, half - 1, half + 1, half - 2].find(fits) ?? half;
}

/** @param {string} position @param {DOMRect} middle @param {number} largest @returns {Pose} */
export function trickPose(position, middle, largest) {
  const width = Math.min(largest * 1.1, middle.width / 2.9, middle.height / 2.4);
  const across = Math.min(width * 1.08, (middle.width - width * 1.22) / 2);
  const down = Math.min(width * 0.76, (middle.height - width * (ASPECT + 0.2)) / 2);
  const [x, y, angle] = {
    top: [0, -down, -2],
    left: [-across, 0, -4],
    right: [across, 0, 4],
  }[position] ?? [0, down, 1.5];
  return { x: centre(middle).x + x, y: centre(middle).y + y, width, angle };
}

/**
 * A suit's row is a pile with its two ends in view, and a slot beyond each. The four stand side by
 * side, high cards at the top, or where the table is low they lie two by two.
 * @param {number} index The suit's. @param {DOMRect} middle @param {number} largest
 */
export function pileOf(index, middle, largest) {
  const standing = Math.min(middle.width / 4.6, middle.height / 4.1);
  const lying = Math.min(middle.width / 6.9, middle.height / 3.35);
  const upright = standing >= lying;
  const width = Math.min(largest, Math.max(standing, lying));
  const x =
    centre(middle).x + width * (upright ? (index - 1.5) * 1.12 : ((index % 2) - 0.5) * 3.45);
  const y = centre(middle).y + width * (upright ? 0 : (Math.floor(index / 2) - 0.5) * 1.6);
  const [length, shown, slot] = upright ? [ASPECT, 0.64, 0.72] : [1, 0.36, 0.58];
  /** Along the pile, in card widths from its middle. */
  const at = (/** @type {number} */ along) =>
    upright ? { x, y: y + along * width } : { x: x + along * width, y };
  const spread = (/** @type {number} */ count) =>
    count < 2 ? 0 : shown + Math.min(0.4, (count - 2) * 0.06);
  return {
    upright,
    width,
    /** The `nth` of `count` cards, in the order in which they overlap.
     * @param {number} nth @param {number} count @returns {Pose} */
    card(nth, count) {
      const inner = count > 2 ? ((spread(count) - shown) * (nth - 1)) / (count - 2) : 0;
      return { ...at((nth ? shown + inner : 0) - spread(count) / 2), width, angle: 0 };
    },
    /** @param {number} end −1 before the first card, 1 after the last, 0 with none.
     * @param {number} count */
    slot(end, count) {
      const thick = end ? slot : length;
      const size = upright ? [1, thick] : [thick, ASPECT];
      const place = at((end * (spread(count) + length + slot + 0.12)) / 2);
      return { ...place, width: size[0] * width, height: size[1] * width };
    },
  };
}
