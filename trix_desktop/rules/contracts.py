"""Contracts: what a deal is played for, and how its play turns into points."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import ClassVar

from trix_desktop.rules.cards import DECK, KING_OF_HEARTS, QUEEN, Card, Cards, Suit
from trix_desktop.rules.places import places, share
from trix_desktop.rules.scores import OutBonus, Penalty, RankBonus, Score, Scores, TrickPenalty
from trix_desktop.rules.seats import HAND_SIZE, SEATS, Seat
from trix_desktop.rules.tricks import Trick, Tricks, taken_by


@dataclass(frozen=True)
class Charge:
    """What each of some cards costs its taker."""

    key: str
    cards: frozenset[Card]
    points: int


@dataclass(frozen=True)
class Avoid:
    """Some cards, or the tricks themselves, cost points to whoever takes them."""

    key: str
    charges: tuple[Charge, ...] = ()
    per_trick: int = 0
    doubles: tuple[Charge, ...] = ()
    """The charges that the holder of a card may double."""
    heart_lead_ban: bool = False
    ban_until_king: bool = False
    """As `heart_lead_ban`, but it ends once K♥ has been played."""
    forced_discard: bool = False
    """Whoever cannot follow suit must throw K♥."""
    ends_early: bool = False
    """The deal ends as soon as it is decided."""
    redeal: bool = False
    """Before the play, each seat is asked whether it shows its hand to have new cards dealt."""

    @cached_property
    def penalties(self) -> Mapping[Card, int]:
        """Returns all that each penalty card costs, undoubled."""
        costs = {c: sum(each.points for each in self.charges if c in each.cards) for c in DECK}
        return {card: points for card, points in costs.items() if points}

    def banned_lead(self, tricks: Tricks) -> Suit | None:
        """Returns the suit that, after these tricks, only a hand with no other may lead."""
        waiting = self.ban_until_king and all(KING_OF_HEARTS not in each.cards for each in tricks)
        return Suit.HEARTS if self.heart_lead_ban or waiting else None

    def scores(self, tricks: Tricks) -> Scores:
        return tuple(score for trick in tricks for score in self._in_trick(trick))

    def charged(self, taker: Seat, cards: Cards, tricks: int) -> Iterator[Score]:
        """Returns what a seat pays for these cards and this many tricks, before any doubling."""
        for card in cards:
            for charge in self.charges:
                if card in charge.cards:
                    yield Penalty(taker, charge.points, card, charge.key)
        if self.per_trick:
            yield from (TrickPenalty(taker, self.per_trick),) * tricks

    def decided(self, tricks: Tricks) -> bool:
        if self.per_trick:
            return len(tricks) == HAND_SIZE
        return not self.penalties.keys() - (card for trick in tricks for card in trick.cards)

    def _in_trick(self, trick: Trick) -> Iterator[Score]:
        assert trick.winner is not None
        return self.charged(trick.winner, trick.cards, 1)


@dataclass(frozen=True)
class MostTricks:
    """Seats are ranked by their tricks, and each rank earns a bonus when the deal ends."""

    key: str
    bonuses: tuple[int, ...]
    doubles: ClassVar[tuple[Charge, ...]] = ()
    forced_discard: ClassVar[bool] = False
    ends_early: ClassVar[bool] = False
    redeal: ClassVar[bool] = False

    def banned_lead(self, tricks: Tricks) -> Suit | None:
        return None

    def scores(self, tricks: Tricks) -> Scores:
        if len(tricks) < HAND_SIZE:
            return ()
        taken = [taken_by(seat, tricks) for seat in SEATS]
        values = [sum(card.rank for trick in pile for card in trick.cards) for pile in taken]
        return self.ranked([len(pile) for pile in taken], values)

    def ranked(self, tricks: Sequence[int], values: Sequence[int]) -> Scores:
        """Returns the bonuses for each seat's tricks. The cards' face `values` break a tie."""
        ranks = places([(-tricks[seat], -values[seat]) for seat in SEATS])
        points = share(self.bonuses, ranks)
        return tuple(RankBonus(s, points[s], ranks[s], tricks[s], values[s]) for s in SEATS)

    def decided(self, tricks: Tricks) -> bool:
        """Returns whether no seat can catch the one above it with the tricks that are left."""
        left = HAND_SIZE - len(tricks)
        counts = sorted(len(taken_by(seat, tricks)) for seat in SEATS)
        return left == 0 or all(above - below > left for below, above in pairwise(counts))


@dataclass(frozen=True)
class FirstOut:
    """There are no tricks. Cards are laid in rows, and each place in going out earns a bonus."""

    key: str
    bonuses: tuple[int, ...]
    redeal: bool = False
    doubles: ClassVar[tuple[Charge, ...]] = ()

    def banned_lead(self, tricks: Tricks) -> Suit | None:
        return None

    def scores(self, out: Sequence[Seat]) -> Scores:
        return tuple(OutBonus(seat, self.bonuses[n], n + 1) for n, seat in enumerate(out))


Contract = Avoid | MostTricks | FirstOut

THE_KING = Charge("king", frozenset({KING_OF_HEARTS}), -75)
EACH_QUEEN = Charge("queens", frozenset(c for c in DECK if c.rank == QUEEN), -25)
EACH_DIAMOND = Charge("diamonds", frozenset(c for c in DECK if c.suit is Suit.DIAMONDS), -10)

KING = Avoid("king", (THE_KING,), heart_lead_ban=True)
QUEENS = Avoid("queens", (EACH_QUEEN,))
DIAMONDS = Avoid("diamonds", (EACH_DIAMOND,))
LTOOSH = Avoid("ltoosh", per_trick=-15)
COMPLEX = Avoid("complex", (THE_KING, EACH_QUEEN, EACH_DIAMOND), LTOOSH.per_trick)
TREX = MostTricks("trex", (200, 150, 100, 50))
LAYOUT = FirstOut("layout", (200, 150, 100, 50))
