"""The games that can be played, and a table's house rules.

A game is composed here from contracts and a schedule. No other module looks at a game's name.
"""

from collections.abc import Mapping
from dataclasses import dataclass

from msgspec import Struct

from trix_desktop.rules.contracts import DIAMONDS, KING, QUEENS, TREX, Contract
from trix_desktop.rules.places import places
from trix_desktop.rules.seats import BySeat, Seat, after


@dataclass(frozen=True)
class FixedOrder:
    """Each contract once, in order, with the deal moving on one seat each time."""

    contracts: tuple[Contract, ...]

    @property
    def deal_count(self) -> int:
        return len(self.contracts)

    def contract(self, number: int) -> Contract:
        return self.contracts[number]

    def dealer(self, number: int, first_dealer: Seat) -> Seat:
        return after(first_dealer, number)


SCHEDULES: Mapping[str, FixedOrder] = {"standard": FixedOrder((KING, QUEENS, DIAMONDS, TREX))}


class Standing(Struct, frozen=True):
    points: BySeat
    """Signed as printed: penalties negative, bonuses positive."""
    penalty_totals: BySeat
    """Penalties less bonuses."""
    places: BySeat


class Rules(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    game: str
    lowest_signed_wins: bool = False
    """Rank by the lowest sum of points instead of the lowest penalty total."""

    def __post_init__(self) -> None:
        if self.game not in SCHEDULES:
            raise ValueError(f"unknown game {self.game[:20]!r} (known: {', '.join(SCHEDULES)})")

    @property
    def schedule(self) -> FixedOrder:
        return SCHEDULES[self.game]

    def standing(self, points: BySeat) -> Standing:
        penalty_totals = tuple(-figure for figure in points)
        ranked_by = points if self.lowest_signed_wins else penalty_totals
        return Standing(points, penalty_totals, places(ranked_by))


STANDARD = Rules("standard")
