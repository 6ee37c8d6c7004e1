// Stickers that fly over the table, for its highlights and for people's reactions. They move as
// they do in the window, since both follow stickers/flourishes.json.

import { byId } from "./dom.js";
import { figures, served } from "./files.js";
import { positionOf } from "./reading.js";

const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const EASINGS = {
  none: "linear",
  in: "cubic-bezier(0.11, 0, 0.5, 0)",
  out: "cubic-bezier(0.5, 1, 0.89, 1)",
};

/** @typedef {{ x: number, y: number, width: number }} Spot */

/**
 * Starts a flourish at a seat, or with no seat at the near edge of the table.
 * @param {string} name @param {Seat | null} seat @param {View} view
 * @param {string} [sticker] The one that was sent as a reaction.
 */
export function flourish(name, seat, view, sticker) {
  const centre = spotOf(".table > .middle");
  const avatar = spotOf(`.seat.${positionOf(seat ?? 0, view)} .portrait`);
  if (!centre || !avatar || document.hidden) return;
  const origin = seat === null ? { ...avatar, x: centre.x, y: innerHeight } : avatar;
  const reduced = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const layer = byId("flourishes");
  // A popover is the one thing that can lie over a dialog. An older browser shows it beneath.
  layer.togglePopover?.(false);
  layer.togglePopover?.(true);
  for (const piece of figures.flourishes[name] ?? []) {
    if (reduced && piece.still === undefined) continue;
    const { frames, count = 1, still = 0 } = piece;
    const seconds = frames[frames.length - 1].time;
    for (let copy = 0; copy < count; copy++) {
      const look = (/** @type {StickerFrame} */ frame) => pose(frame, origin, centre, copy, count);
      const moving = frames.map((frame, index) => ({
        ...look(frame),
        offset: frame.time / seconds,
        easing: EASINGS[frames[index + 1]?.ease ?? "none"],
      }));
      const ends = [0, 1].map((offset) => ({ ...look(frames[reduced ? still : 0]), offset }));
      const image = new Image(origin.width, origin.width);
      Object.assign(image, { src: served(`stickers/${piece.sticker ?? sticker}.svg`), alt: "" });
      layer.append(image);
      image.animate(reduced ? ends : [ends[0], ...moving], 1000 * seconds).onfinish = () =>
        image.remove();
    }
  }
}

/**
 * @param {StickerFrame} frame @param {Spot} origin @param {Spot} centre
 * @param {number} copy @param {number} count
 */
function pose(frame, origin, centre, copy, count) {
  const { size, along = 0, out = 0, down = 0, turn = 0, opacity = 1 } = frame;
  const unit = origin.width;
  const reach = unit * out * Math.sqrt((copy + 1) / count);
  const angle = copy * GOLDEN_ANGLE;
  const x = origin.x + (centre.x - origin.x) * along + Math.cos(angle) * reach;
  const y = origin.y + (centre.y - origin.y) * along + Math.sin(angle) * reach + down * unit;
  const translate = `${x - unit / 2}px ${y - unit / 2}px`;
  return { translate, rotate: `${turn * (-1) ** copy}deg`, scale: size, opacity };
}

/** Its middle and its width. @param {string} selector @returns {Spot | undefined} */
function spotOf(selector) {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && { x: box.x + box.width / 2, y: box.y + box.height / 2, width: box.width };
}
