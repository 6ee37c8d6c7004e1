"""The rating's scale, and where the bots stand on it.

A deal's *par* is what a player half-way between Easy and Normal would lose in it. A rating depends
only on loss over par, so contracts and games with more to lose land on the same scale.
`tools/calibrate_rating.py` measures the figures, which are kept beside the weights.
"""

from functools import cache
from math import prod

import msgspec

from trix_desktop.bots.levels import Level
from trix_desktop.coach.rating.losses import DealLoss
from trix_desktop.resources import ASSETS

FILE = ASSETS / "bots" / "rating.json"

NO_LOSS = 1800
"""The rating of the networks' instinct."""
A_PAR = 400
"""What the rating falls by for each par that is lost."""
LOWEST = 100


class Rating(msgspec.Struct, frozen=True):
    rating: int
    error: int
    """One standard error."""

    @classmethod
    def of(cls, pars_lost: float, error: float) -> "Rating":
        return cls(max(round(NO_LOSS - A_PAR * pars_lost), LOWEST), max(round(A_PAR * error), 1))


class Calibration(msgspec.Struct, frozen=True):
    factors: dict[str, float]
    """The par of one choice in each contract, and what partners and doubling multiply it by."""
    bots: dict[Level, Rating]

    def par(self, deal: DealLoss) -> float:
        return deal.choices * prod(self.factors[name] for name in factors_of(deal))


def factors_of(deal: DealLoss) -> list[str]:
    return [deal.contract, *["partners"] * deal.partners, *["doubling"] * deal.doubling]


@cache
def calibration() -> Calibration:
    return msgspec.json.decode(FILE.read_bytes(), type=Calibration)
