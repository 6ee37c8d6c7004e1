// One WebSocket to the table: its greeting, the handshake, and then sealed messages. It beats while
// it is open, and is given up when it goes silent or cannot be read.

import { IS_FAR } from "./invitation.js";
import { beginHandshake } from "./sealing/handshake.js";

const VERSION = 2;
const SILENCE_SECONDS = IS_FAR ? 15 : 7;
const DOUBT_SECONDS = 2;
/** Anyone on the way could say these, so they are believed of nobody. */
const ONLY_SEALED = ["full", "removed", "replaced", "left", "stranger"];

export class Link {
  // Silence is counted in ticks, not read from a clock, because timers stop while a phone sleeps.
  #silence = 0;
  #ticker = setInterval(() => this.#tick(), 1000);
  #greeting = "";
  #delay = 0;
  /** @type {ReturnType<typeof beginHandshake> | undefined} */
  #handshake;
  /** @type {ReturnType<ReturnType<typeof beginHandshake>["introduce"]> | undefined} */
  #cipher;
  #socket;
  #hear;
  #lost;
  /** The table has sent a sealed message, so what follows is known to be its own. */
  isProven = false;

  /** Answer a greeting with `knock` or `close`.
   * @param {string} path @param {(message: Message) => void} hear @param {() => void} lost */
  constructor(path, hear, lost) {
    this.#hear = hear;
    this.#lost = lost;
    this.#socket = new WebSocket(location.origin.replace("http", "ws") + path);
    this.#socket.binaryType = "arraybuffer";
    this.#socket.onclose = () => this.#lose();
    this.#socket.onmessage = ({ data }) => this.#receive(data);
  }

  /** @param {import("./sealing/handshake.js").Approach} approach */
  knock(approach) {
    this.#handshake = beginHandshake(this.#greeting, approach);
    this.#put(this.#handshake.knock);
  }

  /** Nothing is queued: a player who comes back answers what is then asked.
   * @param {object} message */
  send(message) {
    if (this.#cipher && this.isProven) this.#put(this.#cipher.seal(message));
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
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  /** @param {Uint8Array} bytes */
  #put(bytes) {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(new Uint8Array(bytes));
  }

  /** @param {string | ArrayBuffer} data */
  #receive(data) {
    this.#silence = 0;
    let message;
    try {
      message = typeof data === "string" ? this.#readPlain(data) : this.#read(new Uint8Array(data));
    } catch {
      return this.#lose();
    }
    if (message?.type === "heartbeat") this.#delay = seconds() - message.sent;
    else if (message) this.#hear(message);
  }

  /** @param {string} json @returns {Message} */
  #readPlain(json) {
    const { type, version, table, key, reason } = JSON.parse(json);
    const isGreeting = type === "greeting" && !this.#greeting;
    if (this.isProven || !(isGreeting || (type === "refused" && !ONLY_SEALED.includes(reason)))) {
      throw new Error("Plain text out of its place");
    }
    if (isGreeting && version === VERSION) {
      this.#greeting = json;
      return { type, table, key };
    }
    return { type: "refused", reason: isGreeting ? "version" : reason, final: false };
  }

  /** @param {Uint8Array} bytes */
  #read(bytes) {
    if (this.#cipher) {
      const message = this.#cipher.open(bytes);
      this.isProven = true;
      return message;
    }
    if (!this.#handshake) throw new Error("No greeting");
    this.#cipher = this.#handshake.introduce(bytes);
    this.#put(this.#cipher.introduction);
  }

  #tick() {
    this.#silence += 1;
    if (this.#silence >= SILENCE_SECONDS) this.#lose();
    else this.send({ type: "heartbeat", sent: seconds(), delay: this.#delay });
  }

  #lose() {
    this.close();
    this.#lost();
  }
}

function seconds() {
  return performance.now() / 1000;
}
