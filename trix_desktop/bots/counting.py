"""Card counting: which cards are still out, who cannot hold them, and the odds that follow.

Each unseen card is taken to fall independently of the others. That is slightly wrong, since hands
have fixed sizes, but it makes every chance a short formula.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from math import prod
from operator import attrgetter

from trix_desktop.rules.cards import DECK, Card, Cards, Suit
from trix_desktop.rules.scores import Penalty
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.tricks import Tricks
from trix_desktop.rules.view import View

Void = tuple[Seat, Suit]

_FITTING_PASSES = 3
_RANK = attrgetter("rank")


@dataclass(frozen=True)
class Count:
    """What one seat can tell about the other three hands."""

    unseen: Mapping[Suit, Cards]
    voids: frozenset[Void]
    hand_sizes: Mapping[Seat, int]
    holders: Mapping[Card, Seat]
    """Of the cards that lie face up at their seats."""

    @classmethod
    def of(cls, view: View, remembered: Tricks | None = None) -> "Count":
        """Counts the trick in progress, and the `remembered` ones: all, unless they are given."""
        deal = view.deal
        tricks = (*(deal.tricks if remembered is None else remembered), deal.trick)
        seen = {*view.hand, *(card for trick in tricks for card in trick.cards)}
        # Captured penalty cards lie face up, so not even a forgetful player waits for them.
        seen.update(score.card for score in deal.scores if isinstance(score, Penalty))
        return cls(
            by_suit(tuple(card for card in DECK if card not in seen)),
            _shown_voids(view, len(tricks)),
            {seat: deal.hand_sizes[seat] for seat in SEATS if seat != view.seat},
            {card: seat for seat in SEATS for card in deal.face_up[seat]},
        )

    def below(self, card: Card) -> Cards:
        suit = self.unseen[card.suit]
        return suit[: bisect_left(suit, card.rank, key=_RANK)]

    def above(self, card: Card) -> Cards:
        suit = self.unseen[card.suit]
        return suit[bisect_right(suit, card.rank, key=_RANK) :]

    @cached_property
    def shares(self) -> Mapping[Suit, Mapping[Seat, float]]:
        """The chance that a seat holds any one unseen card of a suit.

        A seat that is void in one suit must hold more of the others, so the seats are weighted
        until the cards that each is expected to hold add up to the size of its hand.
        """
        weights = {seat: float(size) for seat, size in self.hand_sizes.items()}
        for _ in range(_FITTING_PASSES):
            shares = {suit: self._shared_out(suit, weights) for suit in self.unseen}
            for seat, size in self.hand_sizes.items():
                if held := sum(shares[suit][seat] * len(self.unseen[suit]) for suit in shares):
                    weights[seat] *= size / held
        return shares

    def holds(self, seat: Seat, card: Card) -> float:
        """Returns the chance that `seat` holds an unseen card."""
        if card in self.holders:
            return self.holders[card] == seat
        return self.shares[card.suit][seat]

    def holds_none(self, seat: Seat, cards: Cards) -> float:
        """Returns the chance that `seat` holds none of some unseen cards."""
        return prod(1 - self.holds(seat, card) for card in cards)

    def nobody_can_beat(self, card: Card, seats: Sequence[Seat]) -> float:
        """Returns the chance that `card` takes the trick from `seats` who all want it."""
        elsewhere = 1 - sum(self.shares[card.suit][seat] for seat in seats)
        return max(elsewhere, 0.0) ** len(self.above(card))

    def nobody_must_beat(self, card: Card, seats: Sequence[Seat]) -> float:
        """Returns the chance that `card` takes the trick from `seats` who duck when they can."""
        lower, higher, shares = self.below(card), self.above(card), self.shares[card.suit]
        # A card that lies face up is no matter of chance: its seat can duck, or cannot be void.
        can_duck = [seat for shown, seat in self.holders.items() if shown in lower]
        can_follow = [seat for shown, seat in self.holders.items() if shown in higher]
        below, above = len(lower) - len(can_duck), len(higher) - len(can_follow)
        terms = _ways_to_duck(
            tuple((shares[s], s in can_follow) for s in seats if s not in can_duck)
        )
        return sum(sign * low**below * high**above for sign, low, high in terms)

    def _shared_out(self, suit: Suit, weights: Mapping[Seat, float]) -> dict[Seat, float]:
        claims = {seat: 0 if (seat, suit) in self.voids else weights[seat] for seat in weights}
        total = sum(claims.values()) or 1
        return {seat: claim / total for seat, claim in claims.items()}


def by_suit(cards: Cards) -> dict[Suit, Cards]:
    """Returns every suit's cards, in the order given."""
    return {suit: tuple(card for card in cards if card.suit is suit) for suit in Suit}


@lru_cache(maxsize=256)
def _ways_to_duck(seats: tuple[tuple[float, bool], ...]) -> list[tuple[int, float, float]]:
    """Returns the terms of the chance that every seat can duck, by inclusion and exclusion.

    Each seat comes as its share of the suit, and whether it is known to follow. Each term is a
    sign, and the room that is left for a lower card and for a higher one.
    """
    terms = [(1, 1.0, 1.0)]
    for share, follows in seats:
        # A seat can duck unless it has no lower card, and even then if it has no higher one.
        no_lower = [(-sign, low - share, high) for sign, low, high in terms]
        void = [(sign, low - share, high - share) for sign, low, high in terms]
        terms += no_lower if follows else no_lower + void
    return terms


def _shown_voids(view: View, latest: int) -> frozenset[Void]:
    """Returns the voids shown in the `latest` tricks, counting the one in progress."""
    deal = view.deal
    voids: set[Void] = set()
    for number, trick in list(enumerate((*deal.tricks, deal.trick)))[-latest:]:
        if (led := trick.suit) is None or deal.contract is None:
            continue
        voids.update((seat, led) for seat, card in trick.plays() if card.suit is not led)
        if led is view.rules.contract(deal.contract).banned_lead(deal.tricks[:number]):
            voids.update((trick.leader, suit) for suit in Suit if suit is not led)
    return frozenset(voids)
