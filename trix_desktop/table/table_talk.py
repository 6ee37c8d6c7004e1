"""What makes a table lively, as messages: its highlights, the bots' quips and people's reactions.

None of it changes the game, and a viewer that misses it is never sent it again.
"""

from enum import StrEnum

from msgspec import Struct

from trix_desktop.rules.seats import Seat
from trix_desktop.table.lobby import Member


class Feat(StrEnum):
    """The kinds of highlight. Each has a motion and a sound of its own."""

    DOUBLED_KING = "doubled_king"
    KING = "king"
    DOUBLED_QUEEN = "doubled_queen"
    ESCAPE = "escape"
    FIRST_OUT = "first_out"


class Highlight(Struct, frozen=True):
    feat: Feat
    seat: Seat
    """Who took the card, escaped or went out."""


class Occasion(StrEnum):
    """What a bot may speak of. When there are several at once, the earliest here is tried first."""

    ATE_DOUBLED_KING = "ate_doubled_king"
    PARTNERS_GIFT = "partners_gift"
    """Its partner has dropped the king or a queen on its own trick."""
    DOUBLE_PAID = "double_paid"
    ESCAPED = "escaped"
    PARTNERS_HELP = "partners_help"
    """Its partner has dropped the king on their rivals, or opened the way for its shown two."""
    STUNG = "stung"
    FIRST_OUT = "first_out"
    STUCK = "stuck"
    GREETING = "greeting"
    TREATED = "treated"
    """Somebody has sent coffee or a rose."""
    TEASED = "teased"
    """Somebody has laughed as it took a costly trick."""


class Quip(Struct, frozen=True):
    """A bot's remark. Its words follow from the occasion and the avatar in that seat."""

    seat: Seat
    occasion: Occasion


class Reaction(StrEnum):
    ROSE = "rose"
    LAUGH = "laugh"
    TEARS = "tears"
    COFFEE = "coffee"


class React(Struct, frozen=True, tag="react"):
    reaction: Reaction


class Reacted(Struct, frozen=True, tag="reacted"):
    member: Member
    reaction: Reaction
    quip: Quip | None = None
    """A bot's answer."""
