"""The messages that cross the network, and their JSON. See docs/reference/protocol.md.

A peer's mistake is a `Malformed`, never one of our own errors.
"""

from enum import StrEnum
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from trix_desktop import text
from trix_desktop.bots.levels import Level
from trix_desktop.pad.messages import PadRequest
from trix_desktop.rules.record import Record
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.table.lobby import (
    MAX_CHAT_LINES,
    Denied,
    Lobby,
    LobbyCommand,
    MemberRequest,
    Said,
)
from trix_desktop.table.messages import Declined, HostRequest, SeatRequest, Update
from trix_desktop.table.setup import Avatar, Evening, Id, Key, Keys, Players, Terms
from trix_desktop.table.table_talk import React, Reacted

VERSION = 2
MAX_REQUEST_NESTING = 8
HEARTBEAT_SECONDS = 1.0

T = TypeVar("T")


class Malformed(ValueError):
    """A message that breaks the protocol."""


class OtherVersion(Malformed):
    pass


class Greeting(Struct, frozen=True, tag="greeting"):
    """The table speaks first, in plain text. The handshake then proves its `key`."""

    version: int
    table: Id
    key: Key


class Way(StrEnum):
    """What a guest proves in the handshake, besides their own key."""

    CODE = "code"
    LINK = "link"
    """The secret of an invitation."""
    SEAT = "seat"
    """Nothing: the table must know their key already."""


class Hello(Struct, frozen=True, tag="hello"):
    name: str = ""
    avatar: Avatar = 0
    watch: bool = False
    """Come in even if there is no seat to be had."""
    game: Id | None = None
    """The game that this client has left unfinished at this table."""
    old_token: Id | None = None
    """Claims a seat in a game that was saved before tables had keys. It works only once."""
    pad: bool = False
    """This client can also write on a score pad, which lets in no other."""


class Welcome(Struct, frozen=True, tag="welcome"):
    forgotten: bool = False
    """The table has neither the game that the client named nor its result."""
    chat: Annotated[tuple[Said, ...], Meta(max_length=MAX_CHAT_LINES)] = ()
    """The latest lines since this member first came in."""


class Heartbeat(Struct, frozen=True, tag="heartbeat"):
    """A browser or a proxy answers pings by itself. Only this shows that the far end is running."""

    sent: float = 0
    """By the guest's clock. The table sends the heartbeat back as it came."""
    delay: float = 0
    """The seconds that the guest's last heartbeat took to come back."""


class RefusalReason(StrEnum):
    VERSION = "version"
    WRONG_CODE = "wrong_code"
    THROTTLED = "throttled"
    CODE_FROM_AFAR = "code_from_afar"
    STALE_LINK = "stale_link"
    STRANGER = "stranger"
    FULL = "full"
    REMOVED = "removed"
    REPLACED = "replaced"
    LEFT = "left"
    CLOSED = "closed"
    MALFORMED = "malformed"
    FLOODING = "flooding"
    SCORE_PAD = "score_pad"
    # Only a relay gives these.
    NO_TABLE = "no_table"
    WRONG_PASSWORD = "wrong_password"
    BUSY = "busy"


_ONLY_SEALED = (
    RefusalReason.FULL,
    RefusalReason.REMOVED,
    RefusalReason.REPLACED,
    RefusalReason.LEFT,
    RefusalReason.STRANGER,
    RefusalReason.SCORE_PAD,
)
"""A guest acts on these, so nobody but the table may be able to say them."""


class Refused(Struct, frozen=True, tag="refused"):
    """The last message on a link."""

    reason: RefusalReason
    final: bool = False
    """With `closed`: the host has no game to come back to."""


class Recorded(Struct, frozen=True, tag="recorded"):
    """The public part of a game: all that a guest needs to keep it, settle it or host the rest."""

    game_id: Id
    players: Players
    terms: Terms
    keys: Keys
    record: Record
    settlement: BySeat | None = None
    """Once the game is finished, for a client that holds no rules."""
    left: tuple[Seat, ...] = ()
    stand_in: Level = Level.NORMAL
    seat: Seat | None = None
    """Where the reader was dealt in, if they were."""
    evening: Evening = Evening()
    """With this game once it is finished, so that whoever hosts next can go on with it."""


Request = SeatRequest | HostRequest | MemberRequest | React | LobbyCommand | PadRequest
ToWindow = Update | Declined | Lobby | Said | Reacted | Denied
ToMember = ToWindow | Welcome | Recorded
FromTable = ToMember | Refused | Heartbeat


class _Versioned(Struct):
    version: int = VERSION


_ENCODER = msgspec.json.Encoder()
_VERSIONED = msgspec.json.Decoder(_Versioned)
_PLAIN: msgspec.json.Decoder[Greeting | Refused] = msgspec.json.Decoder(Greeting | Refused)
_HELLO = msgspec.json.Decoder(Hello)
_REQUEST: msgspec.json.Decoder[Request | Heartbeat] = msgspec.json.Decoder(Request | Heartbeat)
_REPLY: msgspec.json.Decoder[FromTable] = msgspec.json.Decoder(FromTable)


def encode(message: Struct) -> str:
    return _ENCODER.encode(message).decode()


def read_hello(json: str) -> Hello:
    _check_nesting(json)
    return read(_HELLO, json)


def read_request(json: str) -> Request | Heartbeat:
    _check_nesting(json)
    return read(_REQUEST, json)


def read_plain(json: str) -> Greeting | Refused:
    """Reads what may come before the handshake has ended."""
    check_version(json)
    message = read(_PLAIN, json)
    if isinstance(message, Refused) and (message.final or message.reason in _ONLY_SEALED):
        raise Malformed("a refusal that is not sealed")
    return message


def read_reply(json: str) -> FromTable:
    return read(_REPLY, json)


def _check_nesting(json: str) -> None:
    if text.nested_too_deep(json, MAX_REQUEST_NESTING):
        raise Malformed("nested too deep")


def check_version(json: str) -> None:
    # Alone and first, because another version may be shaped in any way.
    if read(_VERSIONED, json).version != VERSION:
        raise OtherVersion


def read(decoder: msgspec.json.Decoder[T], json: str) -> T:
    try:
        return decoder.decode(json)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Malformed(text.plain(str(error), 120)) from None
