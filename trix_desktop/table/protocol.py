"""The messages that cross the network, and their JSON. See docs/protocol.md.

A peer's mistake is a `Malformed`, never one of our own errors.
"""

from enum import StrEnum
from typing import TypeVar

import msgspec
from msgspec import Struct

from trix_desktop import text
from trix_desktop.rules.record import Record
from trix_desktop.rules.seats import BySeat
from trix_desktop.table.lobby import Denied, Lobby, LobbyCommand, MemberRequest, Said
from trix_desktop.table.messages import Declined, HostRequest, SeatRequest, Update
from trix_desktop.table.setup import Avatar, Id, Keys, Players, Terms

VERSION = 1
MAX_REQUEST_NESTING = 8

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


class Welcome(Struct, frozen=True, tag="welcome"):
    token: Id


class Reason(StrEnum):
    VERSION = "version"
    WRONG_CODE = "wrong_code"
    THROTTLED = "throttled"
    FULL = "full"
    REMOVED = "removed"
    REPLACED = "replaced"
    CLOSED = "closed"
    MALFORMED = "malformed"
    FLOODING = "flooding"


class Refused(Struct, frozen=True, tag="refused"):
    """The last message on a link."""

    reason: Reason


class Recorded(Struct, frozen=True, tag="recorded"):
    """The public part of a game: all that a guest needs to keep it, settle it or host the rest."""

    game_id: Id
    players: Players
    terms: Terms
    keys: Keys
    record: Record
    settlement: BySeat | None = None
    """Once the game is finished, for a client that holds no rules."""


Request = SeatRequest | HostRequest | MemberRequest | LobbyCommand
ToWindow = Update | Declined | Lobby | Said | Denied
ToMember = ToWindow | Welcome | Recorded
ToGuest = ToMember | Greeting | Refused


class _Versioned(Struct):
    version: int


_ENCODER = msgspec.json.Encoder()
_VERSIONED = msgspec.json.Decoder(_Versioned)
_GREETING = msgspec.json.Decoder(Greeting)
_HELLO = msgspec.json.Decoder(Hello)
_REQUEST: msgspec.json.Decoder[Request] = msgspec.json.Decoder(Request)
_REPLY: msgspec.json.Decoder[ToMember | Refused] = msgspec.json.Decoder(ToMember | Refused)


def encode(message: ToGuest | Hello | Request) -> str:
    return _ENCODER.encode(message).decode()


def read_hello(json: str) -> Hello:
    _check_nesting(json)
    _check_version(json)
    return _read(_HELLO, json)


def read_request(json: str) -> Request:
    _check_nesting(json)
    return _read(_REQUEST, json)


def read_greeting(json: str) -> Greeting:
    _check_version(json)
    return _read(_GREETING, json)


def read_reply(json: str) -> ToMember | Refused:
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
