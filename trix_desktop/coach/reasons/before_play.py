"""Reasons before the first card: what the hand says about doubling, and about a contract."""

from dataclasses import dataclass

from trix_desktop.bots.counting import by_suit
from trix_desktop.coach.reasons.contrast import Fact, Test, when
from trix_desktop.rules.cards import KING, QUEEN, Card, Cards, Suit
from trix_desktop.rules.contracts import (
    EACH_DIAMOND,
    EACH_QUEEN,
    THE_KING,
    Avoid,
    Charge,
    Contract,
    FirstOut,
)

_ENOUGH_GUARDS = 3
_FAR = 4
"""In the layout, this rank and those below it wait for six cards or more."""
_HIGH_DIAMOND = 9
# A usual hand has three cards from the queen up, three from the 4 down, and 1.5 high diamonds.
_MANY, _FEW = 4, 2
_MANY_DIAMONDS, _FEW_DIAMONDS = 3, 1


@dataclass(frozen=True)
class Doubles:
    hand: Cards
    added: Cards
    """What only the better answer doubles."""
    dropped: Cards
    """What only the worse one does."""


def thinly_guarded(d: Doubles) -> Fact | None:
    card = min(d.dropped, key=lambda each: _guards(d.hand, each), default=None)
    if card is None or _guards(d.hand, card) >= _ENOUGH_GUARDS:
        return None
    return Fact(card, counts=(_guards(d.hand, card),))


def well_guarded(d: Doubles) -> Fact | None:
    card = max(d.added, key=lambda each: _guards(d.hand, each), default=None)
    if card is None or _guards(d.hand, card) < _ENOUGH_GUARDS:
        return None
    return Fact(card, counts=(_guards(d.hand, card),))


def quick_discard(d: Doubles) -> Fact | None:
    suits = by_suit(d.hand)
    for card in d.added:
        if (fewest := min(len(suits[suit]) for suit in Suit if suit is not card.suit)) <= 1:
            return Fact(card, counts=(fewest,))
    return None


@dataclass(frozen=True)
class Names:
    hand: Cards
    better: Contract
    worse: Contract

    @property
    def top_hearts(self) -> Cards:
        return tuple(card for card in self.hand if card.suit is Suit.HEARTS and card.rank >= KING)

    @property
    def far_cards(self) -> int:
        return sum(card.rank <= _FAR for card in self.hand)

    @property
    def high_cards(self) -> int:
        return sum(card.rank >= QUEEN for card in self.hand)

    @property
    def high_diamonds(self) -> int:
        return sum(c.suit is Suit.DIAMONDS and c.rank >= _HIGH_DIAMOND for c in self.hand)

    def only_worse(self, charge: Charge) -> bool:
        return _charges(self.worse, charge) and not _charges(self.better, charge)


def exposed_heart(n: Names) -> Fact | None:
    if not (n.only_worse(THE_KING) and n.top_hearts):
        return None
    guards = _guards(n.hand, n.top_hearts[0])
    return when(guards < _ENOUGH_GUARDS, n.top_hearts[0], guards)


def far_cards(n: Names) -> Fact | None:
    return when(isinstance(n.worse, FirstOut) and n.far_cards >= _MANY, None, n.far_cards)


def high_diamonds(n: Names) -> Fact | None:
    many = n.high_diamonds >= _MANY_DIAMONDS
    return when(n.only_worse(EACH_DIAMOND) and many, None, n.high_diamonds)


def high_cards(n: Names) -> Fact | None:
    hurts = _punishes_height(n.worse) and not _punishes_height(n.better)
    return when(hurts and n.high_cards >= _MANY, None, n.high_cards)


def near_cards(n: Names) -> Fact | None:
    return when(isinstance(n.better, FirstOut) and n.far_cards <= _FEW, None, n.far_cards)


def low_cards(n: Names) -> Fact | None:
    return when(_punishes_height(n.better) and n.high_cards <= _FEW, None, n.high_cards)


def no_top_heart(n: Names) -> Fact | None:
    return when(_charges(n.better, THE_KING) and not n.top_hearts)


def low_diamonds(n: Names) -> Fact | None:
    few = n.high_diamonds <= _FEW_DIAMONDS
    return when(_charges(n.better, EACH_DIAMOND) and few, None, n.high_diamonds)


def _guards(hand: Cards, card: Card) -> int:
    return sum(each.suit is card.suit and each.rank < card.rank for each in hand)


def _charges(contract: Contract, charge: Charge) -> bool:
    return isinstance(contract, Avoid) and charge in contract.charges


def _punishes_height(contract: Contract) -> bool:
    """Returns whether high cards of any suit win what the contract charges for."""
    return _charges(contract, EACH_QUEEN) or (
        isinstance(contract, Avoid) and contract.per_trick < 0
    )


DOUBLING: tuple[Test[Doubles], ...] = (thinly_guarded, well_guarded, quick_discard)
NAMING: tuple[Test[Names], ...] = (
    exposed_heart,
    far_cards,
    high_diamonds,
    high_cards,
    near_cards,
    low_cards,
    no_top_heart,
    low_diamonds,
)
