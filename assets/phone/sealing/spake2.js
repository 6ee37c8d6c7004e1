// Side A of SPAKE2 on Ed25519, with the constants and the hashing of the Python package `spake2`.

import {
  bytesToNumberBE,
  concatBytes,
  ed25519,
  hkdf,
  randomBytes,
  sha256,
  utf8ToBytes,
} from "../vendor/noble.js";

const { Point } = ed25519;
const M = "15cfd18e385952982b6a8f8c7854963b58e34388c8e6dae891db756481a02312";
const N = "f04f2e7eb734b2a8f8b472eaf9c3c632576ac64aea650b496a8a20ff00e583c3";

/** Returns our message, and a function that makes the shared key from side B's.
 * Only a test vector gives the `secret`.
 * @param {Uint8Array} password @param {bigint} secret */
export function spake2(password, secret = scalar(randomBytes(64))) {
  const blinding = scalar(hkdf(sha256, password, undefined, utf8ToBytes("SPAKE2 pw"), 48));
  const ours = Point.BASE.multiply(secret).add(Point.fromHex(M).multiply(blinding)).toBytes();

  /** @param {Uint8Array} message */
  function finish(message) {
    const theirs = message.subarray(1);
    const point = Point.fromBytes(theirs);
    if (point.is0() || !point.isTorsionFree()) throw new Error("Not in the group");
    const shared = point.subtract(Point.fromHex(N).multiply(blinding)).multiply(secret);
    const noName = sha256(new Uint8Array());
    return sha256(concatBytes(sha256(password), noName, noName, ours, theirs, shared.toBytes()));
  }

  return { message: concatBytes(utf8ToBytes("A"), ours), finish };
}

/** @param {Uint8Array} bytes */
function scalar(bytes) {
  return Point.Fn.create(bytesToNumberBE(bytes));
}
