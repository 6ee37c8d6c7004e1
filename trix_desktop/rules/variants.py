"""The games that can be played, and a table's rules: a game under some house rules.

A game is composed here from contracts, a schedule and sides. No other module looks at its name.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import Any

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
    Contract,
)
from trix_desktop.rules.house_rules import HOUSE_RULES, HouseRules, house_rules_of
from trix_desktop.rules.schedules import FixedOrder, Kingdoms, Schedule
from trix_desktop.rules.seats import BySeat
from trix_desktop.rules.sides import ALONE, PARTNERS, Sides

_KING = replace(KING, doubles=(THE_KING,), ends_early=True)
_QUEENS = replace(QUEENS, doubles=(EACH_QUEEN,), ends_early=True)
_DIAMONDS = replace(DIAMONDS, ends_early=True)
_COMPLEX = replace(COMPLEX, doubles=(THE_KING, EACH_QUEEN))

GAMES: Mapping[str, Schedule] = {
    "standard": FixedOrder((KING, QUEENS, DIAMONDS, TREX)),
    "classic": Kingdoms((_KING, _QUEENS, _DIAMONDS, LTOOSH, LAYOUT)),
    "complex": Kingdoms((_COMPLEX, LAYOUT)),
    "cc": Kingdoms((_COMPLEX, _COMPLEX)),
}
CONTRACTS = tuple(dict.fromkeys(each.key for game in GAMES.values() for each in game.contracts))
"""The keys of those that any game has."""


class Standing(Struct, frozen=True):
    """Each seat carries the figures of its side."""

    points: BySeat
    """Signed as printed: penalties negative, bonuses positive."""
    penalty_totals: BySeat
    """Penalties less bonuses."""
    places: BySeat


class Rules(HouseRules, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Raises ValueError for a house rule that is changed in a game that does not have it."""

    game: str

    def __post_init__(self) -> None:
        if (game := self.game.strip().lower()) not in GAMES:
            raise ValueError(f"unknown game {self.game[:20]!r} (known: {', '.join(GAMES)})")
        force_setattr(self, "game", game)
        for key in self.house_rules:
            if game not in HOUSE_RULES[key].games:
                raise ValueError(f"`{key}` does not apply to {game}")

    @classmethod
    def fitted(cls, game: str, choices: Mapping[str, Any]) -> "Rules":
        """Returns a game's rules under those of the `choices` that it has."""
        return cls(game, **{key: choices[key] for key in house_rules_of(game) if key in choices})

    @property
    def house_rules(self) -> dict[str, object]:
        """Returns the house rules that are not at their default."""
        chosen = {key: getattr(self, key) for key in HOUSE_RULES}
        return {key: value for key, value in chosen.items() if value != HOUSE_RULES[key].usual}

    @property
    def in_effect(self) -> dict[str, object]:
        """Returns the value of each house rule that makes a difference, as the others are set."""
        return {
            key: getattr(self, key)
            for key, rule in house_rules_of(self.game).items()
            if all(getattr(self, other) != value for other, value in rule.idle_under.items())
        }

    @property
    def schedule(self) -> Schedule:
        """Returns the schedule, with its contracts as this house plays them."""
        return _schedule(self)

    @property
    def sides(self) -> Sides:
        return PARTNERS if self.partners else ALONE

    def contract(self, key: str) -> Contract:
        return next(contract for contract in self.schedule.contracts if contract.key == key)

    def standing(self, points: BySeat) -> Standing:
        """Returns the standing for points that are already pooled."""
        return _standing(self, points)


@lru_cache(maxsize=16)
def _standing(rules: Rules, points: BySeat) -> Standing:
    """It is cached, because every view has two standings and they seldom change."""
    penalty_totals = tuple(-figure for figure in points)
    ranked_by = points if rules.lowest_signed_wins else penalty_totals
    return Standing(points, penalty_totals, rules.sides.places(ranked_by))


@cache
def _schedule(rules: Rules) -> Schedule:
    schedule = GAMES[rules.game]
    contracts = tuple(map(rules.as_played, schedule.contracts))
    if isinstance(schedule, Kingdoms):
        return Kingdoms(contracts, rules.kingdoms)
    return FixedOrder(contracts)


def every_house(game: str) -> Iterator[Rules]:
    """Returns the game under each combination of its house rules, the usual one first."""
    rules = house_rules_of(game)
    for values in product(*(rule.values for rule in rules.values())):
        yield Rules(game, **dict(zip(rules, values, strict=True)))


STANDARD = Rules("standard")
