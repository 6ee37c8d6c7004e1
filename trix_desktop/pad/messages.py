"""What the pad and its clients tell each other. A client holds no rules.

A client sends the answers that it has so far, and is told what to ask, what follows from them, and
either the points or why they cannot be. Every change names the entry that it replaces, so that two
people who enter one deal at once enter it once.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.rules.variants import Rules, Standing

LEVEL = len(SEATS)
"""The answer, in place of a seat, that neither of two took the higher face value."""

Word = Annotated[str, Meta(max_length=32)]
Answers = Annotated[dict[Word, Annotated[int, Meta(ge=0, le=99)]], Meta(max_length=64)]
"""A count, a seat or a tick, by the key of its blank. Stored games hold these keys."""
Names = Annotated[tuple[str, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]


class Entry(Struct, frozen=True):
    """A deal as people have reported it, without what follows from that."""

    contract: Word
    answers: Answers


class Kind(StrEnum):
    COUNTS = "counts"
    """A blank for each side, which takes a number."""
    WHO = "who"
    """One blank, which takes a seat."""
    TICKS = "ticks"
    """A blank for each of some cards, which takes 1 and may be left empty."""


class Blank(Struct, frozen=True):
    key: str
    value: int | None = None
    follows: bool = False
    """The pad has filled it in."""


class Question(Struct, frozen=True):
    kind: Kind
    topic: str
    """A key of `sentences.TOPICS`."""
    blanks: tuple[Blank, ...]
    options: tuple[int, ...]
    """What a blank may take."""
    cards: tuple[Card, ...] = ()
    """The card that it is about, or the card of each tick."""


class Reason(StrEnum):
    TOO_MANY = "too_many"
    TOO_FEW = "too_few"
    OUT_TWICE = "out_twice"
    NOT_COUNTED = "not_counted"
    ALSO_A_DIAMOND = "also_a_diamond"
    NO_ROOM = "no_room"
    UNFINISHED = "unfinished"
    NOT_ON_OFFER = "not_on_offer"
    CHANGED = "changed"
    OTHER_GAME = "other_game"


class Fault(Struct, frozen=True, omit_defaults=True):
    """Why a deal cannot be written, with the values for its sentence."""

    reason: Reason
    topic: str | None = None
    seat: Seat | None = None
    count: int | None = None
    most: int | None = None


class Form(Struct, frozen=True, tag="pad_form"):
    entry: Entry
    """As it was sent, less any answer to a question that is no longer asked."""
    questions: tuple[Question, ...] = ()
    fault: Fault | None = None
    points: BySeat | None = None
    """Each seat's side's, once every blank is filled and nothing is at fault."""


class Line(Struct, frozen=True):
    """One of a game's deals, whether or not it has been written."""

    number: int
    kingdom: int | None
    dealer: Seat
    on_offer: tuple[str, ...]
    """The contracts that no other deal of its kingdom has used."""
    entry: Entry | None
    points: BySeat | None


class Sheet(Struct, frozen=True, tag="pad_sheet"):
    game: str
    started: float
    rules: Rules
    names: Names
    sides: tuple[tuple[Seat, ...], ...]
    lines: tuple[Line, ...]
    due: int | None
    """The first deal that is not written. None once the game is finished."""
    standing: Standing


class Draft(Struct, frozen=True, tag="pad_draft"):
    """Asks for a deal's form, or with `write` for the deal to be put on the sheet."""

    game: Word
    number: Annotated[int, Meta(ge=0)]
    entry: Entry
    was: Entry | None = None
    """What the sheet had for this deal when the client began."""
    write: bool = False


class Erase(Struct, frozen=True, tag="pad_erase"):
    game: Word
    number: Annotated[int, Meta(ge=0)]
    was: Entry


class Again(Struct, frozen=True, tag="pad_again"):
    """Follows a finished game with another, for the same people under the same rules."""

    game: Word
    first_dealer: Seat


class Written(Struct, frozen=True, tag="pad_written"):
    """The sheet has that deal as it was drafted, whoever wrote it."""

    number: int


PadRequest = Draft | Erase | Again
FromPad = Sheet | Form | Written
