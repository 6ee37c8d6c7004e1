"""What a deal is being played for, in terms that do not depend on its contract."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import repeat

from trix_desktop.rules.cards import Card
from trix_desktop.rules.contracts import Avoid, Contract
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.view import View

_MIXED_UNIT = 50
"""Where penalties are mixed, the points that count as a stake of 1."""
_TRICK_WANTED = 25
"""About what one more trick adds to a bonus that goes by rank."""


@dataclass(frozen=True)
class Aim:
    take: bool
    """Whether the stakes are wanted, or to be avoided."""
    per_trick: float
    per_card: Mapping[Card, float]
    """Stakes are sizes near 1, so that one judgement serves every contract."""
    unit: float = _TRICK_WANTED
    """The points that a stake of 1 stands for."""

    @classmethod
    def of(cls, view: View, contract: Contract) -> "Aim":
        upside_down = view.rules.lowest_signed_wins
        if not isinstance(contract, Avoid):
            return cls(take=not upside_down, per_trick=1, per_card={})
        if view.deal.decided:
            # With nothing left to play for, a player goes on as before, out of habit.
            return cls(take=upside_down, per_trick=1, per_card={})
        points = dict(contract.penalties)
        sizes = {*points.values(), contract.per_trick} - {0}
        unit = sizes.pop() if len(sizes) == 1 else -_MIXED_UNIT
        for shown in view.deal.doubled:
            value = next(each.points for each in contract.doubles if shown.card in each.cards)
            # To take one's own doubled card is also to lose the gain from it. Between two sides
            # that holds for the rivals' cards too, where the side that escapes always gains.
            ours = view.seat in view.rules.sides.of(shown.seat)
            either = view.rules.partners and view.rules.own_double is OwnDouble.OTHER_GAINS
            points[shown.card] += 2 * value if ours or either else value
        per_card = {card: cost / unit for card, cost in points.items()}
        return cls(upside_down, contract.per_trick / unit, per_card, abs(unit))

    def stake(self, cards: Iterable[Card]) -> float:
        return sum(map(self.per_card.get, cards, repeat(0)))

    def counted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Returns the cards that carry a stake."""
        return tuple(card for card in cards if card in self.per_card)
