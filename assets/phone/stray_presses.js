// Drops the taps and keys that were not meant for what they would land on:
//
// - A repeat, which is the same key or a tap on the same spot soon after the last. Only a control
//   that is made for repeats gets it, and only if it got the first press too.
// - A tap on a panel that has just opened by itself, before anyone could have seen it.

const REPEAT_MILLISECONDS = 500;
/** Presses that go on for longer than this are meant. */
const RUN_MILLISECONDS = 1000;
const REACTION_MILLISECONDS = 400;
const SAME_SPOT_PIXELS = 24;
/** The second tap on a lifted card plays it. A card is lifted for doubling by one tap alone.
 * Each tap on the middle of the table skips a pause. Two seats often have the same count. */
const MADE_FOR_REPEATS = "input, .pad-key, .middle, .sprite.lifted:not(.marked)";
const ACTING_KEYS = ["Enter", " ", "Escape"];

/** The latest press, with the element that got the first of its run. A tap has no key. */
let last = { key: "", x: 0, y: 0, time: -Infinity, target: /** @type {unknown} */ (null) };
let runBegan = -Infinity;
let surprisedAt = -Infinity;
let strayTap = false;

export function dropStrayPresses() {
  // Taps are followed by their pointer events, because one on a disabled button makes no click.
  addEventListener("pointerdown", judgeTap, true);
  addEventListener("pointerup", (event) => Object.assign(last, { time: event.timeStamp }), true);
  addEventListener("pointercancel", () => Object.assign(last, { time: -Infinity }), true);
  // A tap moves the focus, and so may raise the keyboard, before it becomes a click.
  addEventListener("mousedown", dropIfStray, true);
  addEventListener("click", dropIfStray, true);
  addEventListener("keydown", judgeKey, true);
}

/** A panel that the player did not ask for has just opened. */
export function noteSurprise() {
  surprisedAt = performance.now();
}

/** @param {PointerEvent} event */
function judgeTap(event) {
  const { clientX: x, clientY: y, timeStamp: time } = event;
  const near = last.key === "" && Math.hypot(x - last.x, y - last.y) <= SAME_SPOT_PIXELS;
  const repeat = continuesRun(near, time);
  strayTap = (repeat && !takesRepeat(event)) || time - surprisedAt < REACTION_MILLISECONDS;
  last = { key: "", x, y, time, target: repeat ? last.target : event.target };
}

/** A click that a key or a screen reader makes has no tap just before it. @param {Event} event */
function dropIfStray(event) {
  const tapped = last.key === "" && event.timeStamp - last.time < REPEAT_MILLISECONDS;
  if (tapped && strayTap) drop(event);
}

/** @param {KeyboardEvent} event */
function judgeKey(event) {
  const { key, timeStamp: time } = event;
  const repeat = event.repeat || continuesRun(key === last.key, time);
  const typing = event.target instanceof HTMLInputElement;
  const welcome = takesRepeat(event) && (typing ? key === " " : !event.repeat);
  if (repeat && !welcome && ACTING_KEYS.includes(key)) drop(event);
  last = { key, x: 0, y: 0, time, target: repeat ? last.target : event.target };
}

/**
 * Whether a press is a repeat. If not, it begins a run.
 * @param {boolean} same @param {number} time
 */
function continuesRun(same, time) {
  const soon = time - last.time < REPEAT_MILLISECONDS && time - runBegan < RUN_MILLISECONDS;
  if (!(same && soon)) runBegan = time;
  return same && soon;
}

/** @param {Event} event */
function takesRepeat({ target }) {
  return target === last.target && target instanceof Element && target.matches(MADE_FOR_REPEATS);
}

/** @param {Event} event */
function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}
