// The cards on the screen. Each moves towards its latest place, so there is no queue of animations.

import { face } from "../art.js";
import { byId, redraw } from "../dom.js";
import { positionOf } from "../reading.js";
import { visit } from "../visit.js";
import { ASPECT, centre, zone } from "./geometry.js";
import { tap, tapSlot } from "./picker.js";

const FLIGHT = { duration: 220, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" };
const GATHER = { duration: 300, easing: "ease-in" };
const DEALING_GAP_MILLISECONDS = 70;

const still = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Map<string, HTMLButtonElement>} */
const sprites = new Map();

/** @param {Map<string, import("./arrange.js").Placement>} placements @param {State | null} state */
export function showSprites(placements, state) {
  for (const [key, sprite] of sprites) {
    if (placements.has(key)) continue;
    sprites.delete(key);
    dismiss(sprite, key, state);
  }
  let dealt = 0;
  /** @type {Element | null} */
  let previous = null;
  for (const [key, placement] of placements) {
    const old = sprites.get(key);
    const sprite = old ?? create(placement.card, placement.looks.slot ? tapSlot : tap);
    sprites.set(key, sprite);
    dress(sprite, placement);
    // The hand is in the document in its own order, for a keyboard or a screen reader.
    if (!old && previous) previous.after(sprite);
    else if (!old) byId("cards").prepend(sprite);
    previous = sprite;
    if (old || !state || still.matches) continue;
    if (placement.from !== undefined) {
      sprite.animate([{ ...atSeat(placement.from, state), offset: 0 }], FLIGHT);
    } else if (state.phase === "dealing") {
      const timing = { ...FLIGHT, delay: DEALING_GAP_MILLISECONDS * dealt++ };
      sprite.animate([{ ...shrunkAt(".middle"), offset: 0 }], { ...timing, fill: "backwards" });
    }
  }
}

/** @param {Card} card @param {typeof tap} onTap */
function create(card, onTap) {
  const sprite = Object.assign(document.createElement("button"), { type: "button", name: card });
  // A browser makes no click of a finger that slides.
  sprite.onclick = (event) => {
    if (visit.state) onTap(visit.state, card, event.timeStamp);
    redraw();
  };
  return sprite;
}

/** @param {HTMLButtonElement} sprite @param {import("./arrange.js").Placement} placement */
function dress(sprite, { card, pose, z, looks, label }) {
  const on = Object.keys(looks).filter((look) => looks[look]);
  sprite.className = ["sprite", ...(looks.slot ? [] : ["card"]), ...on].join(" ");
  sprite.disabled = !(looks.held || looks.lit);
  sprite.role = sprite.disabled ? "img" : null;
  sprite.ariaLabel = label;
  sprite.ariaHidden = label ? null : "true";
  sprite.ariaPressed = looks.held ? String(looks.lifted) : null;
  sprite.style.setProperty("--face", face(card));
  sprite.style.setProperty("--width", `${pose.width}px`);
  sprite.style.height = `${pose.height ?? pose.width * ASPECT}px`;
  sprite.style.zIndex = String(z);
  sprite.style.transform = transform(pose, pose.angle, 1);
}

/** A card of a finished trick is gathered to its taker.
 * @param {HTMLButtonElement} sprite @param {string} key @param {State | null} state */
function dismiss(sprite, key, state) {
  const taker = state?.view.deal.tricks.find((trick) => trick.cards.includes(key))?.winner ?? null;
  if (!state || taker === null || still.matches) return sprite.remove();
  sprite.disabled = true;
  sprite.classList.remove("held");
  const gathering = sprite.animate([atSeat(taker, state)], { ...GATHER, fill: "forwards" });
  gathering.onfinish = () => sprite.remove();
}

/** @param {Seat} seat @param {State} state */
function atSeat(seat, state) {
  return shrunkAt(`.seat.${positionOf(seat, state.view)} .avatar`);
}

/** @param {string} selector */
function shrunkAt(selector) {
  return { transform: transform(centre(zone(selector)), -20, 0.4), opacity: 0 };
}

/** @param {{ x: number, y: number }} at @param {number} angle @param {number} scale */
function transform({ x, y }, angle, scale) {
  const centred = `translateX(calc(${x}px - 50%)) translateY(calc(${y}px - 50%))`;
  return `${centred} rotate(${angle}deg) scale(${scale})`;
}
