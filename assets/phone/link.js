// One WebSocket to the host, which is given up when it goes silent.

// A page can neither send a ping nor see one. An action for no decision is always declined.
const PROBE = { type: "act", decision: -1, action: { type: "pass" } };
const PROBE_SECONDS = 3;
const SILENCE_SECONDS = 7;

export class Link {
  #socket = new WebSocket(`ws://${location.host}/`);
  // Counted in ticks, not read from a clock: timers stop while a phone sleeps.
  #silence = 0;
  #ticker = setInterval(() => this.#tick(), 1000);
  #lost;

  /** @param {(message: Message) => void} hear @param {() => void} lost */
  constructor(hear, lost) {
    this.#lost = lost;
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => {
      this.#silence = 0;
      hear(JSON.parse(data));
    };
  }

  /** Nothing is queued: a player who comes back answers what he is then asked.
   * @param {object} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** After a sleep, in which it may have died with no word. */
  doubt() {
    this.#silence = Math.max(this.#silence, SILENCE_SECONDS - 2);
    this.send(PROBE);
  }

  close() {
    clearInterval(this.#ticker);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #tick() {
    this.#silence += 1;
    if (this.#silence === PROBE_SECONDS) this.send(PROBE);
    if (this.#silence >= SILENCE_SECONDS) this.#lose();
  }

  #lose() {
    this.close();
    this.#lost();
  }
}
