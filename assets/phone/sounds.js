// Only the sounds that are for this player: four phones in one room need not all play each card.

import { served } from "./files.js";
import { kept } from "./keep.js";

/** These are needed on the instant. Any other is fetched when it is first played. */
const URGENT = ["turn", "tick", "win"];

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, AudioBuffer>} */
const loaded = new Map();

/** Browsers allow sound only from a tap on, and Safari stops it again after a lock. */
export function unlockSound() {
  if (kept.muted || !window.AudioContext) return;
  if (!speaker) {
    speaker = new AudioContext();
    for (const name of URGENT) load(speaker, name).catch(() => {});
  }
  if (speaker.state !== "running") speaker.resume().catch(() => {});
}

/** @param {string} name */
export async function sound(name) {
  if (kept.muted || speaker?.state !== "running") return;
  if (!loaded.has(name)) await load(speaker, name).catch(() => {});
  const source = new AudioBufferSourceNode(speaker, { buffer: loaded.get(name) });
  source.connect(speaker.destination);
  source.start();
  if (name === "turn") navigator.vibrate?.(30);
}

/** @param {AudioContext} context @param {string} name */
async function load(context, name) {
  const response = await fetch(served(`sounds/${name}.wav`));
  loaded.set(name, await context.decodeAudioData(await response.arrayBuffer()));
}
