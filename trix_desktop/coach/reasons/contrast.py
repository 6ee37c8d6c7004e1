"""Two choices side by side, and what their seat knows for certain about the cards."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from trix_desktop.bots.situation import Situation
from trix_desktop.rules.cards import Card, Cards, Suit
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.seats import Seat

C = TypeVar("C")


@dataclass(frozen=True)
class Fact:
    """The fields of a reason that applies."""

    card: Card | None = None
    seat: Seat | None = None
    counts: tuple[int, ...] = ()


Test = Callable[[C], Fact | None]
"""Each is named after its `Why`, and gives None where that would not be true."""


def when(applies: object, card: Card | None = None, *counts: int) -> Fact | None:
    return Fact(card, None, counts) if applies else None


@dataclass(frozen=True)
class Contrast(Situation):
    """Two cards that may be played to a trick."""

    better: Card
    worse: Card

    @property
    def leading(self) -> bool:
        return not self.trick.cards

    @property
    def discarding(self) -> bool:
        return not self.leading and self.better.suit is not self.trick.suit

    @property
    def same_suit(self) -> bool:
        return self.better.suit is self.worse.suit

    @property
    def partner_winning(self) -> bool:
        return self.trick.winner in self.partners

    @property
    def tricks_cost(self) -> bool:
        return isinstance(self.contract, Avoid) and bool(self.contract.per_trick)

    def cost(self, card: Card) -> float:
        """Returns a card's cost, only for comparing.

        It counts doubling, and is 0 for a card that is no penalty.
        """
        return self.aim.stake((card,))

    def dearest(self, cards: Iterable[Card]) -> Card | None:
        return max(self.aim.counted(cards), key=lambda c: (self.cost(c), c.rank), default=None)

    def out(self, suit: Suit) -> Cards:
        return self.count.unseen[suit]

    def held_below(self, card: Card) -> Cards:
        return tuple(each for each in self.holdings[card.suit] if each.rank < card.rank)

    def held_above(self, card: Card) -> Cards:
        return tuple(each for each in self.holdings[card.suit] if each.rank > card.rank)

    def shown_void(self, seat: Seat, suit: Suit) -> bool:
        return (seat, suit) in self.count.voids

    def may_hold(self, seats: Iterable[Seat], cards: Iterable[Card]) -> Cards:
        """Returns those of some unseen cards that one of `seats` has not been shown to lack."""
        holders, seats = self.count.holders, tuple(seats)
        return tuple(
            card
            for card in cards
            if any(holders.get(card, s) == s and not self.shown_void(s, card.suit) for s in seats)
        )

    def must_win(self, card: Card) -> bool:
        return self.tops(card) and not self.may_hold(self.still_to_play, self.count.above(card))

    def may_win(self, card: Card) -> bool:
        """Returns whether `card` could take the trick.

        A lead cannot if all that is out in its suit is higher, since someone must follow.
        """
        forced = self.leading and self.count.above(card) and not self.count.below(card)
        return self.tops(card) and not forced

    def is_master(self, card: Card) -> bool:
        return not self.count.above(card)
