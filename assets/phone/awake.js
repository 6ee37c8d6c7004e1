// Keeps the screen on. The Wake Lock API needs https, so over plain http a silent clip plays.
//
// Chromium stays awake for a muted clip if it fills enough of the screen, so it lies behind the
// page. Safari does so only for one that is neither muted nor marked as a loop.

import { served } from "./files.js";

const isSafari = navigator.vendor.startsWith("Apple");
const video = Object.assign(document.createElement("video"), {
  id: "awake",
  muted: !isSafari,
  loop: !isSafari,
  playsInline: true,
  disableRemotePlayback: true,
  ariaHidden: "true",
});

let wanted = false;
let busy = false;
/** @type {WakeLockSentinel | undefined} */
let lock;

/** @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renewAwake();
}

/** A browser lets go when the page is hidden, and may refuse until there has been a tap. */
export async function renewAwake() {
  if (busy) return;
  busy = true;
  const asked = wanted;
  try {
    await (navigator.wakeLock ? holdLock(asked) : playClip(asked));
  } catch {
    // It is asked for again at the next tap.
  }
  busy = false;
  if (asked !== wanted) renewAwake();
}

/** @param {boolean} on */
async function holdLock(on) {
  if (!on) await lock?.release();
  else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen");
}

/** @param {boolean} on */
async function playClip(on) {
  if (!on) return video.pause();
  if (!video.src) await loadClip();
  await video.play();
}

async function loadClip() {
  // It is played from memory, because Safari asks for a video by ranges and the host serves none.
  const response = await fetch(served(`phone/clips/silence.${isSafari ? "mp4" : "webm"}`));
  if (!response.ok) throw new Error("The clip is not served");
  video.src = URL.createObjectURL(await response.blob());
  // The clip is wound back before it ends, since the screen could dim in the gap.
  if (isSafari) video.ontimeupdate = () => video.currentTime > 0.5 && video.fastSeek(0);
  video.onended = renewAwake;
  document.body.prepend(video);
}
