"""What the engine tells the window about the network. A room's own words are in table/lobby.py."""

from dataclasses import dataclass
from enum import Enum, auto

from trix_desktop.net.discovery import Listing
from trix_desktop.storage.store import Unfinished
from trix_desktop.table.lobby import Denied, Lobby, Said


@dataclass(frozen=True)
class Found:
    tables: tuple[Listing, ...]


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
    BAD_HOST = auto()
    """What answered is not a table, or it broke the protocol."""
    CANNOT_LISTEN = auto()


@dataclass(frozen=True)
class Failed:
    """Hosting or joining did not work, or a guest's visit has been ended."""

    failure: Failure


class Condition(Enum):
    CONNECTED = auto()
    RECONNECTING = auto()
    HOST_GONE = auto()
    """The guest keeps calling, and is back at the table if the host resumes."""


@dataclass(frozen=True)
class Connection:
    condition: Condition
    unfinished: Unfinished | None = None
    """With HOST_GONE, the game that the guest can reopen."""


News = Lobby | Said | Denied | Found | Failed | Connection
