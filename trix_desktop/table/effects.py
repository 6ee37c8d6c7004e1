"""What a table asks its engine to do, in order. A play is always saved before it is shown."""

from dataclasses import dataclass

from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.messages import Declined, Event
from trix_desktop.table.setup import SavedGame


@dataclass(frozen=True)
class Save:
    game: SavedGame
    places: BySeat | None
    """The final places, once the game is finished."""


@dataclass(frozen=True)
class Show:
    """Send every viewer these events, with its own new state."""

    events: tuple[Event, ...] = ()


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


Effect = Save | Show | Reply | AskBot
