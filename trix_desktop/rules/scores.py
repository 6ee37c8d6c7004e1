"""The lines that say how a deal's points arose. Each belongs to one seat, even among partners."""

from collections.abc import Iterable

from msgspec import Struct

from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.seats import SEATS, BySeat, Seat


class Penalty(Struct, frozen=True, tag="penalty"):
    """A penalty card that a seat took."""

    seat: Seat
    points: int
    card: Card
    charge: str
    """`king`, `queens` or `diamonds`. In Complex, Q♦ has a line for each of the last two."""
    doubled: bool = False
    """The points are twice the usual."""


class TrickPenalty(Struct, frozen=True, tag="trick"):
    """One trick that a seat took, where tricks cost points."""

    seat: Seat
    points: int


class DoubleGain(Struct, frozen=True, tag="gain"):
    """What a seat gained when a doubled card was taken."""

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


class OutBonus(Struct, frozen=True, tag="out"):
    """A seat's bonus for its place in going out of the layout."""

    seat: Seat
    points: int
    place: int


Score = Penalty | TrickPenalty | DoubleGain | RankBonus | OutBonus
Scores = tuple[Score, ...]


def points_of(scores: Iterable[Score]) -> BySeat:
    """Returns each seat's own share."""
    points = [0 for _ in SEATS]
    for score in scores:
        points[score.seat] += score.points
    return tuple(points)


def captured_by(seat: Seat, scores: Iterable[Score]) -> Cards:
    """Returns a seat's penalty cards, in order, and each once however many charges it bears."""
    return tuple(sorted({s.card for s in scores if isinstance(s, Penalty) and s.seat == seat}))
