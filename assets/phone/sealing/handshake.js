// A guest's end of a link's encryption, as net/handshake.py has it for the app.

import {
  bytesToHex,
  concatBytes,
  hexToBytes,
  randomBytes,
  sha256,
  utf8ToBytes,
} from "../vendor/noble.js";
import { Initiator } from "./noise.js";
import { spake2 } from "./spake2.js";

const LONGEST_PIECE = 65535;
const SHORT_BYTES = 128;
const BLOCK_BYTES = 512;

/** All that a guest puts into one handshake. `secret` is the code or the invitation's.
 * @typedef {{ table: string, token: string, way: "code" | "link" | "seat", secret: string,
 *   hello: object }} Approach */

export function newToken() {
  return bytesToHex(randomBytes(16));
}

/** Returns the first message, and a function that takes the table's answer. That gives the last
 * message, and the means to seal and open all that follow. Whatever cannot be read throws.
 * @param {string} greeting As it came. @param {Approach} approach */
export function beginHandshake(greeting, { table, token, way, secret, hello }) {
  const own = sha256(utf8ToBytes(`trix key ${token}`));
  const noise = new Initiator(utf8ToBytes(greeting), own, hexToBytes(table));
  const pake = way === "code" ? spake2(utf8ToBytes(secret)) : null;
  const knock = noise.first(concatBytes(utf8ToBytes(way), pake?.message ?? new Uint8Array()));

  /** @param {Uint8Array} answer */
  function introduce(answer) {
    const share = noise.second(answer);
    const fixed = way === "link" ? sha256(utf8ToBytes(secret)) : new Uint8Array(32);
    const introduction = noise.third(pake?.finish(share) ?? fixed, padded(hello));
    const { sending, receiving } = noise.split();
    return {
      introduction,
      /** @param {object} message */
      seal: (message) => sending.next().encrypt(padded(message)),
      /** @param {Uint8Array} sealed @returns {Message} */
      open(sealed) {
        const pieces = [];
        for (let start = 0; start < sealed.length; start += LONGEST_PIECE) {
          pieces.push(receiving.next().decrypt(sealed.subarray(start, start + LONGEST_PIECE)));
        }
        return JSON.parse(new TextDecoder().decode(concatBytes(...pieces)));
      },
    };
  }

  return { knock, introduce };
}

/** Rounds a message up with spaces, so that its length tells little. @param {object} message */
function padded(message) {
  const plain = utf8ToBytes(JSON.stringify(message));
  const block = plain.length <= SHORT_BYTES ? SHORT_BYTES : BLOCK_BYTES;
  return concatBytes(plain, utf8ToBytes(" ".repeat((block - (plain.length % block)) % block)));
}
