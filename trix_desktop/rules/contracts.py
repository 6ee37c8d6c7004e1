"""Contracts: what a deal is played for, and how its tricks turn into points."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from msgspec import Struct

from trix_desktop.rules.cards import DECK, KING_OF_HEARTS, QUEEN, Card, Suit
from trix_desktop.rules.places import places, share
from trix_desktop.rules.seats import HAND_SIZE, SEATS, BySeat, Seat
from trix_desktop.rules.tricks import Tricks, taken_by


class Penalty(Struct, frozen=True, tag="penalty"):
    """A penalty card that a seat took."""

    seat: Seat
    points: int
    card: Card


class RankBonus(Struct, frozen=True, tag="rank"):
    """A seat's bonus for its rank by tricks, then by the face value of the cards in them."""

    seat: Seat
    points: int
    rank: int
    tricks: int
    face_value: int


Score = Penalty | RankBonus
"""One line of how a seat's points arose."""


def points_of(scores: Iterable[Score]) -> BySeat:
    points = [0 for _ in SEATS]
    for score in scores:
        points[score.seat] += score.points
    return tuple(points)


@dataclass(frozen=True, eq=False)
class AvoidCards:
    """Some cards cost points to whoever takes them."""

    key: str
    penalties: Mapping[Card, int]
    heart_lead_ban: bool = False

    def scores(self, tricks: Tricks) -> tuple[Score, ...]:
        return tuple(
            Penalty(trick.winner, self.penalties[card], card)
            for trick in tricks
            for card in trick.cards
            if card in self.penalties and trick.winner is not None
        )

    def decided(self, tricks: Tricks) -> bool:
        return len(self.scores(tricks)) == len(self.penalties)


@dataclass(frozen=True, eq=False)
class MostTricks:
    """Seats are ranked by their tricks, and each rank earns a bonus when the deal ends."""

    key: str
    bonuses: tuple[int, ...]
    heart_lead_ban: ClassVar[bool] = False

    def scores(self, tricks: Tricks) -> tuple[Score, ...]:
        if len(tricks) < HAND_SIZE:
            return ()
        taken = [taken_by(seat, tricks) for seat in SEATS]
        values = [sum(card.rank for trick in pile for card in trick.cards) for pile in taken]
        ranks = places([(-len(taken[seat]), -values[seat]) for seat in SEATS])
        points = share(self.bonuses, ranks)
        return tuple(RankBonus(s, points[s], ranks[s], len(taken[s]), values[s]) for s in SEATS)

    def decided(self, tricks: Tricks) -> bool:
        """Nobody can catch the seat above him, even by taking every trick that is left."""
        left = HAND_SIZE - len(tricks)
        counts = sorted(len(taken_by(seat, tricks)) for seat in SEATS)
        return left == 0 or all(above - below > left for below, above in pairwise(counts))


Contract = AvoidCards | MostTricks

KING = AvoidCards("king", {KING_OF_HEARTS: -75}, heart_lead_ban=True)
QUEENS = AvoidCards("queens", {card: -25 for card in DECK if card.rank == QUEEN})
DIAMONDS = AvoidCards("diamonds", {card: -10 for card in DECK if card.suit is Suit.DIAMONDS})
TREX = MostTricks("trex", (200, 150, 100, 50))

CONTRACTS: Mapping[str, Contract] = {c.key: c for c in (KING, QUEENS, DIAMONDS, TREX)}
