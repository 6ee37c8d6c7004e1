"""Why one choice is better than another, as a code with figures. `ui/wording/` has the words.

A reason is something that happens more often after one choice than after the other, when both are
played out in the same worlds. So it rests on the seat's view alone, as the worlds do.

A chance of exactly 0 or 1 has been proved from the cards. One that was only sampled is always
between the two, however the worlds fell.
"""

from enum import StrEnum, auto

from msgspec import Struct

from trix_desktop.rules.actions import Action
from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import Seat


class Why(StrEnum):
    """What a reason's figures measure. docs/reference/coach.md defines each one."""

    # Chances, in the contracts with tricks.
    THIS_TRICK = auto()
    CARD_IN_TRICK = auto()
    NOW_OR_LATER = auto()
    TAKES_CARD = auto()
    KEPT_WINS = auto()
    KEPT_COSTS = auto()
    KEPT_CATCHES = auto()
    OTHER_WINS = auto()
    OTHER_COSTS = auto()
    THROWS_CARD = auto()
    GETS_RID = auto()
    # Averages, in the contracts with tricks.
    TRICKS = auto()
    QUEENS = auto()
    DIAMONDS = auto()
    # Averages, in the layout.
    OPENS_WAY = auto()
    BLOCKS = auto()
    FREES_PARTNER = auto()
    PASSES = auto()
    # Chances of a result.
    FIRST_PLACE = auto()
    LAST_PLACE = auto()
    WINS_GAME = auto()
    SCORES_MORE = auto()
    SAME_SCORE = auto()
    # Before the first card.
    DOUBLE = auto()
    NO_DOUBLE = auto()
    SUITS_HAND = auto()
    CAN_WAIT = auto()
    NEW_CARDS = auto()
    # There is no real choice.
    EQUAL_CARDS = auto()
    DECIDED = auto()


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    better: Action
    worse: Action
    figures: tuple[float, ...] = ()
    """For most kinds, the figure after the better choice and then the one after the worse."""
    card: Card | None = None
    """The card that the reason is about."""
    seats: tuple[Seat, ...] = ()
    """Those that the reason is about."""
    side: tuple[Seat, ...] = ()
    """The seat that chooses, and then its partner if it has one."""
    also: tuple["Reason", ...] = ()
    """An answer on doubling has a reason for each card. These are the others."""
