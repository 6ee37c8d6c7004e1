// One WebSocket to the host, which beats while it is open and is given up when it goes silent.

export const VERSION = 1;
const SILENCE_SECONDS = 7;
const DOUBT_SECONDS = 2;

export class Link {
  #socket = new WebSocket(`ws://${location.host}/`);
  // Silence is counted in ticks, not read from a clock, because timers stop while a phone sleeps.
  #silence = 0;
  #ticker = setInterval(() => this.#tick(), 1000);
  #heart = 0;
  #hear;
  #lost;

  /** @param {(message: Message) => void} hear @param {() => void} lost */
  constructor(hear, lost) {
    this.#hear = hear;
    this.#lost = lost;
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
  }

  /** Nothing is queued: a player who comes back answers what is then asked.
   * @param {object} message */
  send(message) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** Gives the host only a moment more, since the network has changed. */
  doubt() {
    this.#silence = Math.max(this.#silence, SILENCE_SECONDS - DOUBT_SECONDS);
  }

  /** Sends `leave`, and reports nothing more, unless the table turns out to have gone first.
   * @param {() => void} unanswered */
  leave(unanswered) {
    this.#lost = unanswered;
    this.#hear = (/** @type {Message} */ message) => {
      if (message.type === "refused" && message.reason === "left") this.close();
    };
    this.send({ type: "leave" });
  }

  close() {
    clearInterval(this.#ticker);
    clearInterval(this.#heart);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** @param {Message} message */
  #receive(message) {
    this.#silence = 0;
    if (message.type === "welcome" && message.heartbeat) {
      this.#heart = setInterval(() => this.send({ type: "heartbeat" }), 1000 * message.heartbeat);
    }
    if (message.type !== "heartbeat") this.#hear(message);
  }

  #tick() {
    this.#silence += 1;
    if (this.#silence >= SILENCE_SECONDS) this.#lose();
  }

  #lose() {
    this.close();
    this.#lost();
  }
}
