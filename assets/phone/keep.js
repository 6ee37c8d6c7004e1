// What stays in this browser: the person, his settings, his chips and his way back to a seat.
// It is read afresh for each change, since another tab may have written. Where storage is refused
// or full, all of it still works until the page is closed.

import { figures } from "./files.js";

const KEY = "trix";
const GAMES_KEPT = 20;

const FRESH = {
  name: "",
  avatar: Math.floor(Math.random() * 8),
  /** Empty until he chooses one. */
  language: "",
  arabicDigits: false,
  fourColours: false,
  highCardsFirst: false,
  muted: false,
  muteChat: false,
  /** Won, less lost, since the chips that he started with. */
  winnings: 0,
  ticket: { table: "", token: "", code: "" },
  /** The staked games that he has sat in and that are not yet settled, with his seat in each. */
  staked: /** @type {{ id: string, seat: Seat }[]} */ ([]),
  settled: /** @type {string[]} */ ([]),
};

export const kept = { ...FRESH };
let stored = "";

function read() {
  try {
    const json = localStorage.getItem(KEY) ?? "";
    if (json === stored) return;
    stored = json;
    for (const [name, value] of Object.entries(JSON.parse(json))) {
      const fits = value?.constructor === Reflect.get(FRESH, name)?.constructor;
      if (fits) Reflect.set(kept, name, value);
    }
  } catch {
    // Refused, or damaged: what is in memory stands.
  }
}

read();

/** @param {Partial<typeof FRESH>} changes */
export function keep(changes) {
  read();
  const json = JSON.stringify(Object.assign(kept, changes));
  try {
    localStorage.setItem(KEY, json);
    stored = json;
  } catch {
    // Refused, or full.
  }
}

export function forgetTicket() {
  keep({ ticket: FRESH.ticket });
}

export function chips() {
  return Math.max(0, figures.starting_chips + kept.winnings);
}

export function mayTopUp() {
  return chips() < figures.top_up_below;
}

export function topUp() {
  keep({ winnings: 0 });
}

/** What last place pays, and so what abandoning a game costs. @param {Terms} terms */
export function mostToLose({ rules, stake }) {
  return stake * figures.stakes_at_risk[rules.partners ? "partners" : "alone"];
}

/** @param {string} id @param {Seat} seat */
export function noteStake(id, seat) {
  if (kept.staked.some((game) => game.id === id)) return;
  read();
  if (kept.settled.includes(id)) return;
  keep({ staked: [...kept.staked, { id, seat }].slice(-GAMES_KEPT) });
}

/** Once for each game. @param {string} id @param {(seat: Seat) => number} amount */
export function settle(id, amount) {
  read();
  const game = kept.staked.find((each) => each.id === id);
  if (!game) return;
  keep({
    winnings: kept.winnings + amount(game.seat),
    staked: kept.staked.filter((each) => each.id !== id),
    settled: [...kept.settled, id].slice(-GAMES_KEPT),
  });
}
