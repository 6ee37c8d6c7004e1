"""What a host and a relay say to each other. See docs/reference/relay.md.

Text messages are between the two. A binary one is a parcel, to or from one of the table's guests.
"""

import hashlib
import struct
from dataclasses import dataclass
from enum import IntEnum

import msgspec
from msgspec import Struct

from trix_desktop.net.invitation import ROUTE_LENGTH
from trix_desktop.net.pipe import Frame
from trix_desktop.table import protocol
from trix_desktop.table.protocol import Heartbeat, Malformed, Refused
from trix_desktop.table.setup import Id

HOST_PATH = "/host"

_HEADER = struct.Struct("!BI")


class OpenTable(Struct, frozen=True, tag="open"):
    version: int
    password: str
    claim: Id
    """The table's route is made from this, so no other host can take the route."""


class TableOpened(Struct, frozen=True, tag="opened"):
    pass


class Kind(IntEnum):
    ARRIVED = 0
    """A guest has connected. The content is the same for all the guests of one house."""
    TEXT = 1
    BINARY = 2
    GONE = 3


@dataclass(frozen=True, slots=True)
class Parcel:
    kind: Kind
    guest: int
    content: bytes = b""

    @classmethod
    def of(cls, guest: int, frame: Frame) -> "Parcel":
        if isinstance(frame, str):
            return cls(Kind.TEXT, guest, frame.encode())
        return cls(Kind.BINARY, guest, frame)

    @classmethod
    def read(cls, data: bytes) -> "Parcel":
        try:
            kind, guest = _HEADER.unpack_from(data)
            return cls(Kind(kind), guest, data[_HEADER.size :])
        except (struct.error, ValueError):
            raise Malformed("not a parcel") from None

    @property
    def frame(self) -> Frame:
        return self.content.decode(errors="replace") if self.kind is Kind.TEXT else self.content

    def __bytes__(self) -> bytes:
        return _HEADER.pack(self.kind, self.guest) + self.content


_FromHost = OpenTable | Heartbeat
_FromRelay = TableOpened | Refused | Heartbeat
_FROM_HOST: msgspec.json.Decoder[_FromHost] = msgspec.json.Decoder(_FromHost)
_FROM_RELAY: msgspec.json.Decoder[_FromRelay] = msgspec.json.Decoder(_FromRelay)


def read_from_host(json: str) -> _FromHost:
    protocol.check_version(json)
    return protocol.read(_FROM_HOST, json)


def read_from_relay(json: str) -> _FromRelay:
    return protocol.read(_FROM_RELAY, json)


def claim_of(token: Id) -> Id:
    """Returns a table's claim. It is the same after a restart, and so is the invitation."""
    return hashlib.sha256(f"trix claim {token}".encode()).hexdigest()[:32]


def route_of(claim: Id) -> str:
    return hashlib.sha256(claim.encode()).hexdigest()[:ROUTE_LENGTH]
