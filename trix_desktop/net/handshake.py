"""Both ends of a link's encryption, with no I/O. docs/reference/encryption.md describes it.

It is Noise's XKpsk3 pattern. The table proves the key in its greeting, and the guest then proves
their own key and, as a newcomer, a shared secret. That secret is the invitation's, or else what
SPAKE2 makes of the code, so that a listener has nothing against which to try six digits.
"""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager

from noise.connection import Keypair, NoiseConnection
from spake2 import SPAKE2_A, SPAKE2_B

from trix_desktop.table.keys import private_key
from trix_desktop.table.protocol import Malformed, Way
from trix_desktop.table.setup import Id, Key

PATTERN = b"Noise_XKpsk3_25519_ChaChaPoly_SHA256"

_NO_SECRET = bytes(32)
_WAY_BYTES = 4
_LONGEST_PIECE = 65535
_TAG_BYTES = 16
_SHORT_BYTES, _BLOCK_BYTES = 128, 512


class Cipher:
    """One end of a link, from its handshake on. Whatever cannot be read raises Malformed."""

    def __init__(self, noise: NoiseConnection) -> None:
        self._noise = noise

    def seal(self, json: str) -> bytes:
        plain = _padded(json)
        return b"".join(map(self._noise.encrypt, _pieces(plain, _LONGEST_PIECE - _TAG_BYTES)))

    def open(self, sealed: bytes) -> str:
        with _from_the_peer():
            return b"".join(map(self._noise.decrypt, _pieces(sealed, _LONGEST_PIECE))).decode()


class GuestHandshake(Cipher):
    """Send `knock`, and give the table's answer to `introduce`."""

    def __init__(self, greeting: str, table: Key, token: Id, way: Way, secret: str) -> None:
        """`secret` is the code or the invitation's secret, as `way` says."""
        super().__init__(begin(greeting.encode(), private_key(token), bytes.fromhex(table)))
        self._way, self._secret = way, secret
        self._pake = SPAKE2_A(secret.encode()) if way is Way.CODE else None

    def knock(self) -> bytes:
        share = self._pake.start() if self._pake else b""
        with _from_the_peer():
            return bytes(self._noise.write_message(self._way.encode() + share))

    def introduce(self, answer: bytes, hello: str) -> bytes:
        with _from_the_peer():
            share = bytes(self._noise.read_message(answer))
            shared = self._pake.finish(share) if self._pake else _shared(self._way, self._secret)
        self._noise.set_psks(shared)
        return bytes(self._noise.write_message(_padded(hello)))


class TableHandshake(Cipher):
    """Give the guest's first message to `hear_knock`, send `answer`, and then `hear_hello`."""

    def __init__(self, greeting: str, token: Id) -> None:
        super().__init__(begin(greeting.encode(), private_key(token)))
        self._state = self._noise.noise_protocol.handshake_state
        self.way: Way | None = None
        self._share = b""

    def hear_knock(self, knock: bytes) -> Way:
        with _from_the_peer():
            payload = bytes(self._noise.read_message(knock))
            self.way, self._share = Way(payload[:_WAY_BYTES].decode()), payload[_WAY_BYTES:]
        return self.way

    def answer(self, secret: str) -> bytes:
        assert self.way is not None
        pake = SPAKE2_B(secret.encode()) if self.way is Way.CODE else None
        share = pake.start() if pake else b""
        with _from_the_peer():
            self._noise.set_psks(pake.finish(self._share) if pake else _shared(self.way, secret))
            return bytes(self._noise.write_message(share))

    def hear_hello(self, introduction: bytes) -> tuple[Key, str]:
        """Returns the guest's key and their hello. A wrong secret raises Malformed."""
        with _from_the_peer():
            hello = self._noise.read_message(introduction).decode()
        return self._state.rs.public_bytes.hex(), hello


def begin(prologue: bytes, own: bytes, table: bytes | None = None) -> NoiseConnection:
    """Starts the guest's end if it is given the `table`'s public key, and else the table's."""
    noise = NoiseConnection.from_name(PATTERN)
    noise.set_prologue(prologue)
    noise.set_keypair_from_private_bytes(Keypair.STATIC, own)
    if table:
        noise.set_as_initiator()
        noise.set_keypair_from_public_bytes(Keypair.REMOTE_STATIC, table)
    else:
        noise.set_as_responder()
    noise.set_psks(_NO_SECRET)  # The library wants one now, though only the third message uses it.
    noise.start_handshake()
    return noise


def _shared(way: Way, secret: str) -> bytes:
    return hashlib.sha256(secret.encode()).digest() if way is Way.LINK else _NO_SECRET


def _padded(json: str) -> bytes:
    """Rounds a message up with spaces, so that its length does not tell how many cards it has."""
    plain = json.encode()
    block = _SHORT_BYTES if len(plain) <= _SHORT_BYTES else _BLOCK_BYTES
    return plain + b" " * (-len(plain) % block)


def _pieces(data: bytes, size: int) -> Iterator[bytes]:
    return (data[start : start + size] for start in range(0, len(data) or 1, size))


@contextmanager
def _from_the_peer() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # The libraries' errors share no narrower base.
        raise Malformed(f"it cannot be decrypted: {type(error).__name__}") from None
