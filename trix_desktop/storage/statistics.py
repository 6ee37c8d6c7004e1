"""A player's figures, summed from the listings of the games that they played to the end."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import accumulate
from sqlite3 import Connection

from trix_desktop.bots.levels import Level
from trix_desktop.storage.listings import DRAWN

DRAW = 0
"""Among the places with a partner, it stands for a game that ended level."""


@dataclass(frozen=True)
class Scope:
    game: str | None = None
    """None for every game."""
    with_assisted: bool = False


@dataclass(frozen=True)
class ContractFigures:
    deals: int
    mean_points: float
    """The mean of the player's own share, so that deals with a partner and without can be averaged.
    """
    reviewed_deals: int
    mean_loss: float | None


@dataclass(frozen=True)
class Results:
    games: int
    won: int


@dataclass(frozen=True)
class Statistics:
    places_alone: Mapping[int, int]
    places_with_partner: Mapping[int, int]
    contracts: Mapping[str, ContractFigures]
    levels: Mapping[Level | None, Results]
    """None for the tables with other people, or with bots of several levels."""
    chips: tuple[tuple[float, int], ...]
    """When the player's chips changed, and to what, whatever the scope."""
    left_out: int
    """The assisted games that the scope would otherwise count."""

    @property
    def overall(self) -> Results:
        levels = self.levels.values()
        return Results(sum(each.games for each in levels), sum(each.won for each in levels))


def gather(db: Connection, scope: Scope, starting_chips: int) -> Statistics:
    counted = "status = 'finished' AND place AND assisted <= ?1 AND game = coalesce(?2, game)"
    values = scope.with_assisted, scope.game
    places = Counter[int](), Counter[int]()
    played, won = Counter[str | None](), Counter[str | None]()
    for partners, level, place, games in db.execute(
        f"""SELECT partners, level, CASE WHEN {DRAWN} THEN {DRAW} ELSE place END, count(*)
        FROM listings WHERE {counted} GROUP BY 1, 2, 3""",
        values,
    ):
        places[partners][place] += games
        played[level] += games
        won[level] += games if place == 1 else 0
    # The plus keeps SQLite to one pass over the tallies, which are already in order of contract.
    tallies = db.execute(
        f"""SELECT contract, sum(deals), total(points), total(deals * (loss NOT NULL)), total(loss)
        FROM tallies WHERE +listing IN (SELECT number FROM listings WHERE {counted})
        GROUP BY contract""",
        values,
    )
    contracts = {
        key: ContractFigures(deals, points / deals, int(seen), loss / seen if seen else None)
        for key, deals, points, seen, loss in tallies
    }
    levels = {Level(key) if key else None: Results(played[key], won[key]) for key in played}
    [every] = db.execute(
        f"SELECT count(*) FROM listings WHERE {counted}", (True, scope.game)
    ).fetchone()
    left_out = every - played.total()
    return Statistics(*places, contracts, levels, _chips(db, starting_chips), left_out)


def _chips(db: Connection, start: int) -> tuple[tuple[float, int], ...]:
    lines = db.execute("SELECT at, amount FROM ledger WHERE amount ORDER BY at").fetchall()
    if not lines:
        return ()
    times, amounts = zip(*lines, strict=True)
    return tuple(zip((times[0], *times), accumulate(amounts, initial=start), strict=True))
