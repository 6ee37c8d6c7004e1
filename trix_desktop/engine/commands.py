"""What the window can ask of the engine, besides passing on a request to the room."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from trix_desktop.bots.levels import Level
from trix_desktop.net.discovery import Listing
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.storage.store import Store, Unfinished
from trix_desktop.table.assistance import Assistance
from trix_desktop.table.protocol import Request
from trix_desktop.table.setup import Levels, Player, Players, Preset, SavedGame, Terms

if TYPE_CHECKING:
    from trix_desktop.engine.pad_session import PadOrder


@dataclass(frozen=True)
class PlayOffline:
    person: Player
    level: Level | Levels
    terms: Terms


@dataclass(frozen=True)
class Practise:
    """Play on against bots from where a record stops, in an assisted game with no stake.

    A try that is left within its first deal is not saved, so it never displaces a real game.
    """

    position: SavedGame
    seat: Seat


@dataclass(frozen=True)
class PlayPreset:
    """Begin or continue the first attempt at these cards, or practise them if it is over."""

    preset: Preset
    rules: Rules
    players: Players
    seat: Seat


@dataclass(frozen=True)
class Host:
    """Open a lobby, with this person in its first seat and bots of this level in the others."""

    person: Player
    name: str
    level: Level
    terms: Terms
    seated: bool = True
    """False takes no seat, and makes this computer the room's screen."""


@dataclass(frozen=True)
class PutFirst:
    """Makes one of the host's addresses the one in the QR code."""

    address: str


@dataclass(frozen=True)
class InviteByTunnel:
    """Open the hosted table to the outside, through Cloudflare."""


@dataclass(frozen=True)
class InviteByRelay:
    """Open the hosted table to the outside, at the family's relay."""

    origin: str
    password: str = field(repr=False)


@dataclass(frozen=True)
class StopInviting:
    """Close the way in from outside, and so the links of those who came by it."""


Invite = InviteByTunnel | InviteByRelay | StopInviting


@dataclass(frozen=True)
class Browse:
    """Start or stop reporting the tables on the network."""

    on: bool


@dataclass(frozen=True)
class Join:
    """Enter a lobby, unseated.

    Someone who has left a game unfinished there gets their seat back.
    """

    table: Listing | str
    """One that was found, or else an address or an invitation as it was typed or pasted."""
    code: str
    """As it was typed. An invitation needs none."""
    person: Player
    watch: bool = False
    """Enter even if there is no seat to be had."""


@dataclass(frozen=True)
class Continue:
    """Play on offline, host the game again, or go back to its host, as its role says."""

    unfinished: Unfinished


@dataclass(frozen=True)
class Reopen:
    """Host a game whose host has gone, from its last finished deal."""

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


@dataclass(frozen=True)
class Consult:
    """Run a job on the store, in the engine's thread. The job sends its own answer."""

    job: Callable[[Store], object]


@dataclass(frozen=True)
class ToPad:
    order: "PadOrder"


@dataclass(frozen=True)
class SetSpeed:
    """Stretches the pauses of offline games. A LAN table keeps the pace that everyone expects."""

    stretch: float


StartGame = PlayOffline | Practise | PlayPreset | Host | Join | Continue | Reopen
Command = (
    StartGame
    | PutFirst
    | Invite
    | Browse
    | Abandon
    | Leave
    | TopUp
    | Refresh
    | Consult
    | ToPad
    | SetSpeed
    | Request
    | Assistance
)
