"""The games that can be played, and a table's house rules.

A game is composed here from contracts, a schedule and sides. No other module looks at its name.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import force_setattr

from trix_desktop.rules.contracts import (
    COMPLEX,
    DIAMONDS,
    EACH_QUEEN,
    KING,
    LAYOUT,
    LTOOSH,
    QUEENS,
    THE_KING,
    TREX,
    Avoid,
    Contract,
)
from trix_desktop.rules.doubling import Doubling, OwnDouble
from trix_desktop.rules.schedules import FixedOrder, Kingdoms, Schedule
from trix_desktop.rules.seats import BySeat
from trix_desktop.rules.sides import ALONE, PARTNERS, Sides


@dataclass(frozen=True)
class Variant:
    schedule: Schedule
    house_rules: tuple[str, ...]
    """The fields of `Rules` that a table may change in this game."""


_KING = replace(KING, doubles=(THE_KING,), ends_early=True)
_QUEENS = replace(QUEENS, doubles=(EACH_QUEEN,), ends_early=True)
_DIAMONDS = replace(DIAMONDS, ends_early=True)
_COMPLEX = replace(COMPLEX, doubles=(THE_KING, EACH_QUEEN))
_IN_ANY_KINGDOM = ("partners", "kingdoms", "doubling", "own_double", "forced_discard")

GAMES: Mapping[str, Variant] = {
    "standard": Variant(FixedOrder((KING, QUEENS, DIAMONDS, TREX)), ("lowest_signed_wins",)),
    "classic": Variant(
        Kingdoms((_KING, _QUEENS, _DIAMONDS, LTOOSH, LAYOUT)),
        (*_IN_ANY_KINGDOM, "heart_lead_ban", "show_twos"),
    ),
    "complex": Variant(Kingdoms((_COMPLEX, LAYOUT)), (*_IN_ANY_KINGDOM, "show_twos")),
    "cc": Variant(Kingdoms((_COMPLEX, _COMPLEX)), _IN_ANY_KINGDOM),
}


class Standing(Struct, frozen=True):
    """Each seat carries the figures of its side."""

    points: BySeat
    """Signed as printed: penalties negative, bonuses positive."""
    penalty_totals: BySeat
    """Penalties less bonuses."""
    places: BySeat


class Rules(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Raises ValueError for a house rule that is changed in a game that does not have it."""

    game: str
    lowest_signed_wins: bool = False
    """Rank by the lowest sum of points instead of the lowest penalty total."""
    partners: bool = False
    kingdoms: Literal[4, 2, 1] = 4
    doubling: Doubling = Doubling.CLOSED
    own_double: OwnDouble = OwnDouble.OTHER_GAINS
    heart_lead_ban: bool = True
    forced_discard: bool = False
    show_twos: bool = True
    """Only among partners."""

    def __post_init__(self) -> None:
        if (game := self.game.strip().lower()) not in GAMES:
            raise ValueError(f"unknown game {self.game[:20]!r} (known: {', '.join(GAMES)})")
        force_setattr(self, "game", game)
        for key in self.house_rules:
            if key not in GAMES[game].house_rules:
                raise ValueError(f"`{key}` does not apply to {game}")

    @classmethod
    def fitted(cls, game: str, choices: Mapping[str, Any]) -> "Rules":
        """A game under those of the `choices` that it has."""
        return cls(game, **{k: v for k, v in choices.items() if k in GAMES[game].house_rules})

    @property
    def house_rules(self) -> dict[str, object]:
        """Those that are not at their default."""
        defaults = zip(self.__struct_fields__[1:], self.__struct_defaults__, strict=True)
        return {key: getattr(self, key) for key, usual in defaults if getattr(self, key) != usual}

    @property
    def schedule(self) -> Schedule:
        """With its contracts as this house plays them."""
        return _schedule(self)

    @property
    def sides(self) -> Sides:
        return PARTNERS if self.partners else ALONE

    def contract(self, key: str) -> Contract:
        return next(contract for contract in self.schedule.contracts if contract.key == key)

    def standing(self, points: BySeat) -> Standing:
        """From points that are already pooled."""
        return _standing(self, points)


@lru_cache(maxsize=16)
def _standing(rules: Rules, points: BySeat) -> Standing:
    """Cached, because every view has two and they seldom change."""
    penalty_totals = tuple(-figure for figure in points)
    ranked_by = points if rules.lowest_signed_wins else penalty_totals
    return Standing(points, penalty_totals, rules.sides.places(ranked_by))


@cache
def _schedule(rules: Rules) -> Schedule:
    schedule = GAMES[rules.game].schedule
    contracts = tuple(_as_played(contract, rules) for contract in schedule.contracts)
    if isinstance(schedule, Kingdoms):
        return Kingdoms(contracts, rules.kingdoms)
    return FixedOrder(contracts)


def _as_played(contract: Contract, rules: Rules) -> Contract:
    if not isinstance(contract, Avoid):
        return contract
    return replace(
        contract,
        doubles=() if rules.doubling is Doubling.OFF else contract.doubles,
        heart_lead_ban=contract.heart_lead_ban and rules.heart_lead_ban,
        forced_discard=rules.forced_discard and THE_KING in contract.charges,
    )


STANDARD = Rules("standard")
