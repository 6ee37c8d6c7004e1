"""What a table asks of its room, and a room of its engine, in order.

A play is always saved before it is shown.
"""

from dataclasses import dataclass

from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.messages import Declined, Event
from trix_desktop.table.protocol import Refused, ToMember
from trix_desktop.table.setup import Key, SavedGame


@dataclass(frozen=True)
class Save:
    game: SavedGame
    places: BySeat | None
    """The final places, once the game is finished."""


@dataclass(frozen=True)
class Show:
    """Send every viewer these events, with its own new state."""

    events: tuple[Event, ...] = ()
    only: Seat | None = None
    """Send this seat alone: to the others, even an update that changed nothing would be news."""


@dataclass(frozen=True)
class Reply:
    seat: Seat
    message: Declined


@dataclass(frozen=True)
class AskBot:
    """Give the bot's choice to `Table.answer`. It may come late, or never."""

    decision: int
    level: Level
    view: View
    steady: bool = False
    """The choice must depend on the position alone, and the table waits for it."""


@dataclass(frozen=True)
class AskCoach:
    """Give the player a hint for this decision."""

    decision: int
    view: View


Effect = Save | Show | Reply | AskBot | AskCoach


@dataclass(frozen=True)
class Keep:
    """Save the game as that of the person at this computer, who has `seat` or hosts with none."""

    game: SavedGame
    seat: Seat | None
    places: BySeat | None


@dataclass(frozen=True)
class Void:
    """Every player has left the game that this computer hosted with no seat. End it unfinished."""

    game: SavedGame


@dataclass(frozen=True)
class Send:
    member: Key
    message: ToMember


@dataclass(frozen=True)
class Dismiss:
    """Tell a guest why, and close their link."""

    member: Key
    message: Refused


RoomEffect = Keep | Void | Send | Dismiss | AskBot | AskCoach
