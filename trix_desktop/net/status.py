"""What the engine tells the window about the network. A room's own words are in table/lobby.py."""

from dataclasses import dataclass
from enum import Enum, auto

from trix_desktop.net.discovery import Listing
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.storage.store import Unfinished
from trix_desktop.table.lobby import Denied, Lobby, Said
from trix_desktop.table.setup import Player
from trix_desktop.table.table_talk import Reacted


@dataclass(frozen=True)
class TablesFound:
    tables: tuple[Listing, ...]


@dataclass(frozen=True)
class Reach:
    """For the host: no other device has connected for a long while, or one now has."""

    unreached: bool


@dataclass(frozen=True)
class Phones:
    """For the score pad: how phones get in, and whose are in now."""

    code: str
    addresses: tuple[str, ...]
    people: tuple[Player, ...]
    is_host: bool = True


class Failure(Enum):
    BAD_ADDRESS = auto()
    UNKNOWN_NAME = auto()
    NO_ANSWER = auto()
    REFUSED = auto()
    """The computer is there, but no table is open on that port."""
    WRONG_CODE = auto()
    THROTTLED = auto()
    FULL = auto()
    """No seat is free, or the game has begun. There may still be room to watch."""
    OTHER_VERSION = auto()
    REMOVED = auto()
    REPLACED = auto()
    """The same player has come to the table from somewhere else."""
    SCORE_PAD = auto()
    """The address and the code are a score pad's, which only the phones' page can use."""
    BAD_HOST = auto()
    """What answered is not a table, or it broke the protocol."""
    CANNOT_LISTEN = auto()
    CODE_FROM_AFAR = auto()
    BAD_INVITATION = auto()
    STALE_LINK = auto()
    NO_TABLE = auto()
    """The relay answers, but the table is not open there."""
    NO_RELAY = auto()
    """Nothing answers at the address of a relay or a tunnel."""
    UNTRUSTED = auto()
    """Its certificate is not one that this computer trusts."""
    NO_TLS = auto()
    RELAY_BUSY = auto()
    WRONG_PASSWORD = auto()
    TOO_MANY_PASSWORDS = auto()
    RELAY_VERSION = auto()
    NO_CLOUDFLARED = auto()
    TUNNEL_FAILED = auto()


@dataclass(frozen=True)
class Failed:
    """Hosting or joining did not work, or a guest's visit has been ended."""

    failure: Failure


@dataclass(frozen=True)
class InviteStatus:
    """For the host: how the way in from outside stands. With nothing set, it is being opened."""

    link: str | None = None
    """The invitation, from the time that the way has first opened."""
    failure: Failure | None = None
    """With a `link`, the way is broken for now and is being tried again."""


class Condition(Enum):
    CONNECTED = auto()
    RECONNECTING = auto()
    UNREACHABLE = auto()
    """Nothing answers. That may be the host, or either one's network."""
    HOST_GONE = auto()
    """The host's computer says that the table is closed. The guest keeps calling all the same."""
    OVER = auto()
    """The host has closed the table, and has no game to come back to."""
    GAME_GONE = auto()
    """The guest is at the table, but it no longer has their game."""

    @property
    def at_table(self) -> bool:
        return self in (Condition.CONNECTED, Condition.GAME_GONE)


@dataclass(frozen=True)
class LinkStatus:
    condition: Condition
    unfinished: Unfinished | None = None
    """The game that the guest can reopen, or give up at no cost."""


@dataclass(frozen=True)
class MissedEnd:
    """The guest's game ended in their absence, and the table has gone on to another."""

    places: BySeat
    seat: Seat
    partners: bool
    chips: int | None
    """None if it had no stake."""


News = (
    Lobby
    | Said
    | Reacted
    | Denied
    | TablesFound
    | Reach
    | Failed
    | LinkStatus
    | MissedEnd
    | InviteStatus
)
