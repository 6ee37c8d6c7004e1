"""What the coach finds: hints, judged decisions and whole reviews.

These are plain values, which cross to a child process and into the store. Loading this module
loads no search. All figures are points of the seat's side, signed as printed.
"""

from collections import Counter
from enum import StrEnum

from msgspec import Struct, field

from trix_desktop.coach.reasons import Reason
from trix_desktop.rules.actions import Action
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.variants import Rules

VERSION = 3
"""Raise it when the search or the judging changes. `edition.py` notices new weights by itself."""


def coached(rules: Rules) -> bool:
    """Returns whether the coach can advise.

    The search plays for the most points, so it cannot where the fewest win.
    """
    return not rules.lowest_signed_wins


class Hint(Struct, frozen=True):
    action: Action
    reason: Reason | None = None
    margin: float = 0
    """What it gains over the choice that its reason names. It is 0 for a close call."""


class Grade(StrEnum):
    BEST = "best"
    SOUND = "sound"
    """Its loss is too small to name."""
    UNCLEAR = "unclear"
    """Its loss would be a fault, but is within the sampling error."""
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def faulty(self) -> bool:
        return self in (Grade.INACCURACY, Grade.MISTAKE, Grade.BLUNDER)


class Verdict(Struct, frozen=True, omit_defaults=True):
    """One choice, judged on its seat's view alone."""

    made: Action
    best: Action
    """Expert's choice. `made` may be another, and yet lose nothing."""
    expected: float
    """From this deal, once `made` is made."""
    loss: float = 0
    error: float = 0
    """The standard error of the loss."""
    grade: Grade = Grade.BEST
    reason: Reason | None = field(default=None, name="because")
    """Version 1 stored reasons of another shape as "reason". Those are passed over in reading."""


class JudgedChoice(Struct, frozen=True):
    deal: int
    play: int
    """How many cards of the deal had been played. Passes are not counted."""
    verdict: Verdict


class Split(Struct, frozen=True):
    """Whole points, which add up to the result."""

    usual: int
    """What a side scores on average, whatever its cards."""
    cards: int
    choices: int
    rest: int
    """How the unseen cards lay, and what the others did with them."""

    @property
    def result(self) -> int:
        return self.usual + self.cards + self.choices + self.rest


class DealReview(Struct, frozen=True):
    number: int
    contract: str
    usual: float
    dealt: float
    """What the hand was worth, before any choice."""
    points: int
    decisions: tuple[JudgedChoice, ...]

    @property
    def loss(self) -> float:
        return sum(decision.verdict.loss for decision in self.decisions)


class Review(Struct, frozen=True):
    """One seat's finished deals, in order. Some are missing while they are still being judged."""

    seat: Seat
    deals: tuple[DealReview, ...]
    outdated: bool = False
    """An earlier coach made it, so it is shown as it is and never added to."""

    @property
    def decisions(self) -> tuple[JudgedChoice, ...]:
        return tuple(decision for deal in self.deals for decision in deal.decisions)

    @property
    def loss(self) -> float:
        return sum(deal.loss for deal in self.deals)

    def loss_in(self, contract: str) -> float:
        return sum(deal.loss for deal in self.deals if deal.contract == contract)

    @property
    def faults(self) -> tuple[JudgedChoice, ...]:
        """Returns the faults, the costliest first.

        A loss that may be only noise is never among them.
        """
        faults = (decision for decision in self.decisions if decision.verdict.grade.faulty)
        return tuple(sorted(faults, key=lambda each: -each.verdict.loss))

    @property
    def grades(self) -> Counter[Grade]:
        return Counter(decision.verdict.grade for decision in self.decisions)

    @property
    def split(self) -> Split:
        usual = round(sum(deal.usual for deal in self.deals))
        cards = round(sum(deal.dealt - deal.usual for deal in self.deals))
        choices = -round(self.loss)
        result = sum(deal.points for deal in self.deals)
        return Split(usual, cards, choices, result - usual - cards - choices)
