// The desktop's cards, avatars and icons.

import { h } from "./dom.js";
import { fetchJson, served } from "./files.js";
import { cardName } from "./words/names.js";

export const AVATARS = "dallah jasmine crescent pomegranate cedar lantern oud star".split(" ");
const ICONS = /** @type {const} */ ([
  "chat",
  "chips",
  "close",
  "computer",
  "done",
  "evening",
  "far",
  "home",
  "hurry",
  "poor",
  "language",
  "last_trick",
  "menu",
  "scores",
]);

/** @typedef {(typeof ICONS)[number]} Icon */

/** @type {Record<Card, string>} */
const faces = {};

/** @param {boolean} fourColours */
export async function loadDeck(fourColours) {
  const deck = await fetchJson(`decks/${fourColours ? "four" : "two"}_colours.json`);
  for (const [card, svg] of Object.entries(deck)) {
    if (faces[card]) URL.revokeObjectURL(faces[card]);
    faces[card] = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  }
}

/** As a CSS image. @param {Card} card */
export function face(card) {
  return `url("${faces[card]}")`;
}

/** @param {string} selector @param {Card} card @param {Record<string, boolean>} states */
function picture(selector, card, states) {
  const vars = { face: face(card) };
  return h(selector, { key: card, role: "img", "aria-label": cardName(card), vars, states });
}

/** @param {Card} card @param {Record<string, boolean>} [states] */
export function wholeCard(card, states = {}) {
  return picture("span.card", card, states);
}

/** Its rank and suit, for where it is only mentioned.
 * @param {Card} card @param {Record<string, boolean>} [states] */
export function tile(card, states = {}) {
  return picture("span.tile", card, states);
}

/** A few cards, spread as if held at their foot. @param {Card[]} cards */
export function fan(cards) {
  const spread = cards.map((card, index) =>
    h("span.card", { vars: { face: face(card), offset: index - (cards.length - 1) / 2 } }),
  );
  return h(".fan", { key: cards.join(), "aria-hidden": "true" }, spread);
}

/** @param {number} index */
export function avatar(index) {
  return h("img.avatar", { src: served(`avatars/${AVATARS[index]}.svg`), alt: "" });
}

/** @param {Icon} name */
export function icon(name) {
  return h("span.icon", { key: name, vars: { icon: `url("${served(`icons/${name}.svg`)}")` } });
}

/** Puts every picture in the browser's cache, since some are first shown when the host is down. */
export function storePictures() {
  const paths = [
    ...ICONS.map((name) => `icons/${name}`),
    ...AVATARS.map((name) => `avatars/${name}`),
    ...["laurel", "medallion", "star"].map((name) => `phone/art/${name}`),
    ...["bead", "heart", "ring", "seal", "star"].map((name) => `stickers/${name}`),
    ...["coffee", "laugh", "rose", "tears"].map((name) => `stickers/${name}`),
    "backs/pomegranate",
    "crown",
  ];
  for (const path of paths) {
    fetch(served(`${path}.svg`))
      .then((response) => response.blob())
      .catch(() => {});
  }
}
