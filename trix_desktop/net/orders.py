"""What the window can ask of the engine, besides passing on a request to the table."""

from dataclasses import dataclass

from trix_desktop.bots.levels import Level
from trix_desktop.storage.store import Unfinished
from trix_desktop.table.messages import HostRequest, SeatRequest
from trix_desktop.table.setup import Player, Terms


@dataclass(frozen=True)
class PlayOffline:
    person: Player
    level: Level
    terms: Terms


@dataclass(frozen=True)
class Continue:
    unfinished: Unfinished


@dataclass(frozen=True)
class Abandon:
    unfinished: Unfinished


@dataclass(frozen=True)
class Leave:
    """Get up from the table. The game is kept."""


@dataclass(frozen=True)
class TopUp:
    pass


@dataclass(frozen=True)
class Refresh:
    """Report the chips and the unfinished game, which another copy may have changed."""


Order = PlayOffline | Continue | Abandon | Leave | TopUp | Refresh | SeatRequest | HostRequest
