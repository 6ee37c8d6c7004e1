"""Why one choice is better than another, as a code with fields. `ui/wording/` has the words.

The search decides which choice is better. A reason only states a fact of the position that tells
the two apart, computed from the seat's view: it never names a card that the seat could not place.
"""

from enum import StrEnum, auto

from msgspec import Struct

from trix_desktop.rules.actions import Action
from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import Seat


class Why(StrEnum):
    """Stored reviews hold these names. The function of the same name says when each applies."""

    # Where cards or tricks cost points.
    SPARE_PARTNER = auto()
    TAKES_PENALTY = auto()
    RISKS_PENALTY = auto()
    DUMP_PENALTY = auto()
    VOID_BEHIND = auto()
    PENALTY_UNDER = auto()
    OWN_PENALTY = auto()
    DEAD_SUIT = auto()
    TAKES_TRICK = auto()
    TAKES_LEAD = auto()
    FREE_TRICK = auto()
    WIN_HIGH = auto()
    SHED_CATCHER = auto()
    DUCK_HIGH = auto()
    STAY_UNDER = auto()
    SURE_EXIT = auto()
    KEEP_GUARD = auto()
    MAKE_VOID = auto()
    FLUSH_OUT = auto()
    EARLY_HIGH = auto()
    KEEP_EXIT = auto()
    SHED_HIGH = auto()
    PLAY_LOW = auto()
    SHORT_SUIT = auto()
    KEEP_DUCKER = auto()
    SPEND_HIGH = auto()
    # Where tricks are wanted.
    WIN_CHEAP = auto()
    SURE_TRICK = auto()
    WASTES_WINNER = auto()
    LOSE_CHEAP = auto()
    CONTEST = auto()
    GUARD_HONOUR = auto()
    HIGHER_OUT = auto()
    LONG_SUIT = auto()
    KEEP_LENGTH = auto()
    WINNER_CAN_WAIT = auto()
    KEEP_STRONGER = auto()
    # The layout.
    PARTNERS_TWO = auto()
    RIVALS_TWO = auto()
    HOLD_BLOCK = auto()
    OPEN_OWN_WAY = auto()
    OPENS_NOTHING = auto()
    SPARE_TURN = auto()
    # Doubling.
    WELL_GUARDED = auto()
    QUICK_DISCARD = auto()
    THINLY_GUARDED = auto()
    # Naming.
    EXPOSED_HEART = auto()
    FAR_CARDS = auto()
    HIGH_DIAMONDS = auto()
    HIGH_CARDS = auto()
    NEAR_CARDS = auto()
    NO_TOP_HEART = auto()
    LOW_DIAMONDS = auto()
    LOW_CARDS = auto()


class Reason(Struct, frozen=True, omit_defaults=True):
    why: Why
    better: Action
    worse: Action
    card: Card | None = None
    """A third card that the reason is about."""
    seat: Seat | None = None
    counts: tuple[int, ...] = ()
