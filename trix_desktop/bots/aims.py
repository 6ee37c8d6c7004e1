"""What a deal is being played for, in terms that do not depend on its contract."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from trix_desktop.rules.cards import Card
from trix_desktop.rules.contracts import CONTRACTS, AvoidCards
from trix_desktop.rules.view import View


@dataclass(frozen=True)
class Aim:
    take: bool
    """Whether the stakes are wanted, or to be avoided."""
    per_trick: float
    per_card: Mapping[Card, float]
    """Stakes are sizes, with the heaviest at 1, so that one judgement serves every contract."""

    @classmethod
    def of(cls, view: View) -> "Aim":
        contract, upside_down = CONTRACTS[view.deal.contract], view.rules.lowest_signed_wins
        if not isinstance(contract, AvoidCards):
            return cls(take=not upside_down, per_trick=1, per_card={})
        if view.deal.decided:
            # With nothing left to play for, a player goes on as before, out of habit.
            return cls(take=upside_down, per_trick=1, per_card={})
        heaviest = min(contract.penalties.values())
        per_card = {card: points / heaviest for card, points in contract.penalties.items()}
        return cls(take=upside_down, per_trick=0, per_card=per_card)

    def stake(self, cards: Iterable[Card]) -> float:
        return sum(self.per_card.get(card, 0) for card in cards)

    def counted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Those that carry a stake."""
        return tuple(card for card in cards if card in self.per_card)
