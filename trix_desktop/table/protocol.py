"""The messages that cross the network, and their JSON. See docs/reference/protocol.md.

A peer's mistake is a `Malformed`, never one of our own errors.
"""

from enum import StrEnum
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from trix_desktop import text
from trix_desktop.bots.levels import Level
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
from trix_desktop.table.setup import Avatar, Id, Keys, Players, Terms
from trix_desktop.table.table_talk import React, Reacted

VERSION = 1
MAX_REQUEST_NESTING = 8
HEARTBEAT_SECONDS = 1.0

T = TypeVar("T")


class Malformed(ValueError):
    """A message that breaks the protocol."""


class OtherVersion(Malformed):
    pass


class Greeting(Struct, frozen=True, tag="greeting"):
    """The table speaks first, so that a guest shows a token only to the table that it is for."""

    version: int
    table: Id


class Hello(Struct, frozen=True, tag="hello"):
    version: int
    code: str = ""
    name: str = ""
    avatar: Avatar = 0
    token: Id | None = None
    watch: bool = False
    """Come in even if there is no seat to be had."""
    heartbeat: bool = False
    """This client will send heartbeats, and is away whenever they stop."""
    game: Id | None = None
    """The game that this client has left unfinished at this table."""


class Welcome(Struct, frozen=True, tag="welcome"):
    token: Id
    heartbeat: Annotated[float, Meta(ge=0.1, le=60)] | None = None
    """The seconds between heartbeats, if the client offered them."""
    forgotten: bool = False
    """The table has neither the game that the client named nor its result."""
    chat: Annotated[tuple[Said, ...], Meta(max_length=MAX_CHAT_LINES)] = ()
    """The latest lines since this member first came in."""


class Heartbeat(Struct, frozen=True, tag="heartbeat"):
    """A browser or a proxy answers pings by itself. Only this shows that the far end is running."""


class RefusalReason(StrEnum):
    VERSION = "version"
    WRONG_CODE = "wrong_code"
    THROTTLED = "throttled"
    FULL = "full"
    REMOVED = "removed"
    REPLACED = "replaced"
    LEFT = "left"
    CLOSED = "closed"
    MALFORMED = "malformed"
    FLOODING = "flooding"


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
    """Where the reader was dealt in, for a client that cannot work out its own key."""


Request = SeatRequest | HostRequest | MemberRequest | React | LobbyCommand
ToWindow = Update | Declined | Lobby | Said | Reacted | Denied
ToMember = ToWindow | Welcome | Recorded
FromTable = ToMember | Refused | Heartbeat
ToGuest = FromTable | Greeting


class _Versioned(Struct):
    version: int


_ENCODER = msgspec.json.Encoder()
_VERSIONED = msgspec.json.Decoder(_Versioned)
_GREETING = msgspec.json.Decoder(Greeting)
_HELLO = msgspec.json.Decoder(Hello)
_REQUEST: msgspec.json.Decoder[Request | Heartbeat] = msgspec.json.Decoder(Request | Heartbeat)
_REPLY: msgspec.json.Decoder[FromTable] = msgspec.json.Decoder(FromTable)


def encode(message: ToGuest | Hello | Request) -> str:
    return _ENCODER.encode(message).decode()


def read_hello(json: str) -> Hello:
    _check_nesting(json)
    _check_version(json)
    return _read(_HELLO, json)


def read_request(json: str) -> Request | Heartbeat:
    _check_nesting(json)
    return _read(_REQUEST, json)


def read_greeting(json: str) -> Greeting:
    _check_version(json)
    return _read(_GREETING, json)


def read_reply(json: str) -> FromTable:
    return _read(_REPLY, json)


def _check_nesting(json: str) -> None:
    if text.nested_too_deep(json, MAX_REQUEST_NESTING):
        raise Malformed("nested too deep")


def _check_version(json: str) -> None:
    # Alone and first, because another version may be shaped in any way.
    if _read(_VERSIONED, json).version != VERSION:
        raise OtherVersion


def _read(decoder: msgspec.json.Decoder[T], json: str) -> T:
    try:
        return decoder.decode(json)
    except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
        raise Malformed(text.plain(str(error), 120)) from None
