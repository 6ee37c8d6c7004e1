"""Something that can be counted in each playout, and whether it tells two choices apart."""

from dataclasses import dataclass

import numpy as np

from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.coach.playouts import Playouts
from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import Seat

_ERRORS = 3
"""Dozens of measures are tried, so two standard errors would often let noise through."""
_LEAST_IN_A_CHANCE, _LEAST_IN_AN_AVERAGE = 0.06, 0.11
"""A smaller difference would be lost when the sentence rounds its figures."""
_RARE, _LEAST_IF_RARE = 0.15, 0.021
"""Rare chances are worded more finely, since the king of hearts is dear even 1 time in 50."""
_DOUBT = 0.001
"""A sampled chance is kept this far from 0 and 1, which mean certain."""

Proof = tuple[bool | None, bool | None]
"""For each of two choices, what must happen, or None where that is not known."""


@dataclass(frozen=True)
class Measure:
    why: Why
    values: Array
    """By choice, the better one first, and by world. A chance is made of booleans."""
    worth: float
    """About what one more is worth to the side that chooses, in points. It may be negative."""
    card: Card | None = None
    seats: tuple[Seat, ...] = ()
    proof: Proof = (None, None)
    least: float = _LEAST_IN_AN_AVERAGE
    """The smallest difference between two averages that is worth telling."""

    @property
    def gain(self) -> float:
        """Returns the points by which this measure favours the better choice."""
        better, worse = self.values.mean(axis=1)
        return float(self.worth * (better - worse))

    @property
    def is_plain(self) -> bool:
        """Returns whether the two figures differ by more than noise and rounding."""
        differences = np.subtract(*self.values, dtype=float)
        least = self.least
        if self.values.dtype == bool:
            rare = self.values.mean(axis=1).max() <= _RARE
            least = _LEAST_IF_RARE if rare else _LEAST_IN_A_CHANCE
        error = differences.std(ddof=1) / len(differences) ** 0.5
        return bool(abs(differences.mean()) >= max(least, _ERRORS * error))

    def reason(self, pair: Playouts) -> Reason:
        if self.values.dtype == bool:
            figures = tuple(map(chance, self.values, self.proof))
        else:
            figures = tuple(map(average, self.values))
        better, worse = pair.actions
        return Reason(self.why, better, worse, figures, self.card, self.seats, pair.side)


def chance(happened: Array, proof: bool | None = None) -> float:
    if proof is not None:
        return float(proof)
    return round(float(happened.mean().clip(_DOUBT, 1 - _DOUBT)), 3)


def average(values: Array) -> float:
    return round(float(values.mean()), 1)


def among(takers: Array, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """Narrows `seats` to one, if no other of them is ever a taker."""
    found = tuple(seat for seat in seats if (takers == seat).any())
    return found if len(found) == 1 else seats


def slope(values: Array, scores: Array) -> float:
    """Returns the points that go with one more of a measure, over all the playouts."""
    spread = values - values.mean()
    return float((spread * scores).sum() / max((spread**2).sum(), 1))
