"""Where two people's ways through the same deal first differ."""

from typing import NamedTuple

from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Cards, parse_cards, split_cards
from trix_desktop.rules.record import DealRecord
from trix_desktop.rules.seats import Seat


class Parting(NamedTuple):
    step: Step
    cards: tuple[Cards, Cards] = ((), ())
    """What was doubled, or played, in each of the two games."""
    moves: int | None = None
    """In the play, how many were made before, passes among them."""
    seat: Seat | None = None
    """Whose card it was."""


def parting(one: DealRecord, other: DealRecord) -> Parting | None:
    """Takes two finished deals as Trix writes them. Returns None if they went alike."""
    if one.contract != other.contract:
        return Parting(Step.NAMING)
    if one.doubled != other.doubled:
        return Parting(Step.DOUBLING, (parse_cards(one.doubled), parse_cards(other.doubled)))
    # Passes are forced, and so is a deal's end, so the first difference is between two cards.
    pairs = zip(split_cards(one.plays), split_cards(other.plays), strict=False)
    for moves, (first, second) in enumerate(pairs):
        if first != second:
            seat = next(seat for seat, hand in enumerate(one.hands) if first in hand)
            return Parting(Step.PLAYING, (parse_cards(first), parse_cards(second)), moves, seat)
    return None
