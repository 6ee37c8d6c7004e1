"""Doubling: a card is shown before the first lead, and whoever takes it pays for it twice."""

from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum
from itertools import combinations

from msgspec import Struct
from msgspec.structs import replace

from trix_desktop.rules.actions import Double
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.scores import DoubleGain, Penalty, Score
from trix_desktop.rules.seats import Seat, after
from trix_desktop.rules.sides import Sides


class Doubling(StrEnum):
    CLOSED = "closed"
    """All four answer unseen, and the answers are revealed together."""
    OPEN = "open"
    """In turn from the owner, each seeing the earlier answers."""
    OFF = "off"


class OwnDouble(StrEnum):
    """What happens when the doubler's own side takes the card."""

    OTHER_GAINS = "other_gains"
    NOBODY_GAINS = "nobody_gains"
    PLAIN = "plain"


class Shown(Struct, frozen=True, order=True):
    """A card that everyone knows to have been dealt to a seat."""

    card: Card
    seat: Seat


def doublable(contract: Contract, hand: Cards) -> Cards:
    return tuple(card for card in hand if any(card in each.cards for each in contract.doubles))


def answers(cards: Cards) -> tuple[Double, ...]:
    """Returns every choice among `cards`, beginning with none of them."""
    return tuple(Double(some) for n in range(len(cards) + 1) for some in combinations(cards, n))


def with_doubles(
    scores: Iterable[Score],
    contract: Contract,
    doubled: Iterable[Shown],
    leader_of: Callable[[Card], Seat],
    sides: Sides,
    own_double: OwnDouble,
) -> Iterator[Score]:
    """Returns a deal's plain scores as its doubles change them.

    `leader_of` gives the seat that led the trick in which a doubled card was taken.
    """
    charges = {charge.key for charge in contract.doubles}
    doublers = {each.card: each.seat for each in doubled}
    for score in scores:
        if isinstance(score, Penalty) and score.charge in charges and score.card in doublers:
            card = score.card
            yield from doubled_lines(score, doublers[card], leader_of(card), sides, own_double)
        else:
            yield score


def doubled_lines(
    penalty: Penalty, doubler: Seat, leader: Seat, sides: Sides, own_double: OwnDouble
) -> Iterator[Score]:
    """Returns what the penalty for a doubled card becomes. `leader` led the trick that took it."""
    taker, own = penalty.seat, sides.together(penalty.seat, doubler)
    if own and own_double is OwnDouble.PLAIN:
        yield penalty
        return
    yield replace(penalty, points=2 * penalty.points, doubled=True)
    if not own:
        yield DoubleGain(doubler, -penalty.points, penalty.card)
    elif own_double is OwnDouble.OTHER_GAINS:
        # A lone player may gain from their own lead, but partners never from their own trick.
        barred = len(sides.of(taker)) > 1 and sides.together(taker, leader)
        yield DoubleGain(after(leader) if barred else leader, -penalty.points, penalty.card)
