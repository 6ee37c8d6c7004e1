// The initiator's side of Noise's XKpsk3 handshake, in the terms of the Noise specification.

import {
  chacha20poly1305,
  concatBytes,
  hkdf,
  sha256,
  utf8ToBytes,
  x25519,
} from "../vendor/noble.js";

const PATTERN = "Noise_XKpsk3_25519_ChaChaPoly_SHA256";
const KEY_BYTES = 32;
const NOTHING = new Uint8Array();

/** One direction's key, and the count of its messages. */
export class CipherState {
  #key;
  #count = 0n;

  /** @param {Uint8Array} key */
  constructor(key) {
    this.#key = key;
  }

  /** Returns the cipher for the next message. @param {Uint8Array} [associated] */
  next(associated) {
    const nonce = new DataView(new ArrayBuffer(12));
    nonce.setBigUint64(4, this.#count++, true);
    return chacha20poly1305(this.#key, new Uint8Array(nonce.buffer), associated);
  }
}

export class Initiator {
  /** @type {Uint8Array} */
  #hash = sha256(utf8ToBytes(PATTERN));
  #chainingKey = this.#hash;
  #cipher = new CipherState(NOTHING);
  /** @type {Uint8Array} */
  #theirEphemeral = NOTHING;
  #own;
  #theirs;
  #ephemeral;

  /** Only a test vector gives the `ephemeral` key.
   * @param {Uint8Array} prologue @param {Uint8Array} own A private key.
   * @param {Uint8Array} theirs A public key. @param {Uint8Array} ephemeral */
  constructor(prologue, own, theirs, ephemeral = x25519.utils.randomSecretKey()) {
    this.#own = own;
    this.#theirs = theirs;
    this.#ephemeral = ephemeral;
    this.#mixHash(prologue);
    this.#mixHash(theirs);
  }

  /** Writes `-> e, es`. @param {Uint8Array} payload */
  first(payload) {
    const ephemeral = x25519.getPublicKey(this.#ephemeral);
    this.#mixEphemeral(ephemeral);
    this.#mixKey(x25519.getSharedSecret(this.#ephemeral, this.#theirs));
    return concatBytes(ephemeral, this.#encryptAndHash(payload));
  }

  /** Reads `<- e, ee`, and returns its payload. Throws if it is not theirs.
   * @param {Uint8Array} message */
  second(message) {
    this.#theirEphemeral = message.subarray(0, KEY_BYTES);
    this.#mixEphemeral(this.#theirEphemeral);
    this.#mixKey(x25519.getSharedSecret(this.#ephemeral, this.#theirEphemeral));
    const sealed = message.subarray(KEY_BYTES);
    const payload = this.#cipher.next(this.#hash).decrypt(sealed);
    this.#mixHash(sealed);
    return payload;
  }

  /** Writes `-> s, se, psk`. @param {Uint8Array} psk @param {Uint8Array} payload */
  third(psk, payload) {
    const own = this.#encryptAndHash(x25519.getPublicKey(this.#own));
    this.#mixKey(x25519.getSharedSecret(this.#own, this.#theirEphemeral));
    const [chainingKey, forHash, key] = this.#derive(psk);
    this.#chainingKey = chainingKey;
    this.#mixHash(forHash);
    this.#cipher = new CipherState(key);
    return concatBytes(own, this.#encryptAndHash(payload));
  }

  split() {
    const [sending, receiving] = this.#derive(NOTHING);
    return { sending: new CipherState(sending), receiving: new CipherState(receiving) };
  }

  /** @param {Uint8Array} input */
  #derive(input) {
    const keys = hkdf(sha256, input, this.#chainingKey, undefined, 3 * KEY_BYTES);
    return [0, 1, 2].map((index) => keys.subarray(index * KEY_BYTES, (index + 1) * KEY_BYTES));
  }

  /** @param {Uint8Array} data */
  #mixHash(data) {
    this.#hash = sha256(concatBytes(this.#hash, data));
  }

  /** @param {Uint8Array} input */
  #mixKey(input) {
    const [chainingKey, key] = this.#derive(input);
    this.#chainingKey = chainingKey;
    this.#cipher = new CipherState(key);
  }

  /** @param {Uint8Array} publicKey */
  #mixEphemeral(publicKey) {
    this.#mixHash(publicKey);
    this.#mixKey(publicKey);
  }

  /** @param {Uint8Array} plain */
  #encryptAndHash(plain) {
    const sealed = this.#cipher.next(this.#hash).encrypt(plain);
    this.#mixHash(sealed);
    return sealed;
  }
}
