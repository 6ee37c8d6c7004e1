// What stays in this browser: the person, their settings, their chips and their way back to a seat.
// It is read afresh for each change, since another tab may have written. Where storage is refused
// or full, all of it still works until the page is closed.

import { figures } from "./files.js";

const KEY = "trix";

/** `game` is the unfinished game there, if any, and `keys` its players'. `proven` has the keys that
 * have hosted the table, and `link` the invitation to one that is far. A ticket with no `proven` is
 * from before tables had keys, and gets a `nextToken` when it is used.
 * @typedef {{ table: string, token: string, code: string, game?: string, keys?: (string | null)[],
 *   proven?: string[], link?: string, nextToken?: string }} Ticket */

const FRESH = {
  name: "",
  avatar: Math.floor(Math.random() * 8),
  /** Empty until one is chosen. */
  language: "",
  arabicDigits: false,
  fourColours: false,
  highCardsFirst: false,
  muted: false,
  muteChat: false,
  playForced: false,
  /** A contract's key, once for each deal before which its aim was given. */
  explained: /** @type {string[]} */ ([]),
  quips: true,
  reactions: true,
  /** Won, less lost, since the starting chips. */
  winnings: 0,
  /** @type {Ticket} */
  ticket: { table: "", token: "", code: "" },
  earlier: /** @type {{ ticket: Ticket, untold: boolean }[]} */ ([]),
  /** How many of a game's deals have had their results shown. */
  told: { game: "", deals: 0 },
  /** The staked games that are not yet settled, with the player's seat in each. */
  staked: /** @type {{ id: string, seat: Seat }[]} */ ([]),
  settled: /** @type {string[]} */ ([]),
  /** Those of the settled games that the player left before the end. */
  givenUp: /** @type {string[]} */ ([]),
};

export const kept = { ...FRESH };
let stored = "";

export function refresh() {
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

refresh();

/** @param {Partial<typeof FRESH>} changes */
export function keep(changes) {
  refresh();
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
