"""Rates Easy, Normal and Hard as if they were people. Exits 1 if their order misses the target.

A run draws each level's games, with replacement, from a pool that the calibration never saw.
    .venv/bin/python -m tools.benchmark_rating
"""

import sys
from collections.abc import Callable, Sequence
from itertools import count, pairwise
from math import ceil
from random import Random
from statistics import fmean, stdev

from tools.rated_bots import BotGame, one_kingdom, parser_for, rating_over, tables
from trix_desktop.bots.levels import Level
from trix_desktop.coach.rating.form import PlayedGame, form_of
from trix_desktop.coach.rating.scale import Rating
from trix_desktop.rules.variants import STANDARD

LEVELS = Level.EASY, Level.NORMAL, Level.HARD
TABLE = (*LEVELS, Level.NORMAL)
GAMES, TARGET, RUNS = 10, 0.95, 4000
RATED_POOL, SCORED_POOL = 150, 600
"""Standard games. Scores vary far more than losses, and cost far less to get."""
OTHER_GAMES = {
    "Classic": (one_kingdom("classic", False), 20),
    "Complex Partners": (one_kingdom("complex", True), 40),
}

Pools = Sequence[Sequence[BotGame]]


def by_level(games: Sequence[BotGame]) -> Pools:
    return [[game for game in games if game.level is level] for level in LEVELS]


def rated(games: Sequence[BotGame]) -> Rating:
    form = form_of(PlayedGame(when, game.deals) for when, game in enumerate(games))
    assert form is not None
    return form.now.rating


def in_order(pools: Pools, games: int, figure: Callable[[list[BotGame]], float]) -> float:
    """Returns the share of runs in which each level's figure is above that of the one before."""
    rng = Random(games)
    runs = ([figure(rng.choices(pool, k=games)) for pool in pools] for _ in range(RUNS))
    return fmean(all(low < high for low, high in pairwise(run)) for run in runs)


def games_by_score(pools: Pools) -> int | None:
    """Returns how many games put the mean scores in order, or None if the pool's own are not."""

    def mean(games: Sequence[BotGame]) -> float:
        return fmean([game.points for game in games])

    print("Points a game:", ", ".join(f"{mean(pool):+.1f}" for pool in pools))
    print(f"By score, {GAMES} games: {in_order(pools, GAMES, mean):.1%} in the right order")
    if any(mean(low) >= mean(high) for low, high in pairwise(pools)):
        return None
    return next(games for games in count(GAMES, 5) if in_order(pools, games, mean) >= TARGET)


def print_errors(pools: Pools) -> None:
    """Sets the stated error beside the true spread, about the rating of the whole pool."""
    print("Level   Games  Stated  Spread  Within 1  Within 2")
    for level, pool in zip(LEVELS, pools, strict=True):
        truth = rating_over(pool, level).rating
        for games in (3, GAMES, 3 * GAMES):
            rng = Random(games)
            runs = [rated(rng.choices(pool, k=games)) for _ in range(RUNS)]
            one, two = (fmean(abs(r.rating - truth) <= n * r.error for r in runs) for n in (1, 2))
            stated, spread = fmean(r.error for r in runs), stdev(r.rating for r in runs)
            print(f"{level:<7} {games:5} {stated:7.0f} {spread:7.0f} {one:9.0%} {two:9.0%}")


def print_places(title: str, games: Sequence[BotGame]) -> None:
    places = ((level, rating_over(games, level)) for level in LEVELS)
    print(f"{title}:", ", ".join(f"{level} {at.rating} ± {at.error}" for level, at in places))


def main() -> int:
    arguments = parser_for(__doc__).parse_args()
    size, jobs = arguments.size, arguments.jobs
    games = tables("rated", STANDARD, TABLE, ceil(size * RATED_POOL), jobs)
    print_places("Standard", games)
    for title, (rules, number) in OTHER_GAMES.items():
        print_places(title, tables("rated", rules, TABLE, ceil(size * number), jobs))
    pools = by_level(games)
    print_errors(pools)
    shares = {n: in_order(pools, n, lambda run: rated(run).rating) for n in (3, 5, GAMES)}
    for number, share in shares.items():
        print(f"By rating, {number} games: {share:.1%} in the right order")
    games += tables("scored", STANDARD, TABLE, ceil(size * SCORED_POOL), jobs, measured=False)
    print(f"Scores alone need {games_by_score(by_level(games))} games for {TARGET:.0%}")
    return int(shares[GAMES] < TARGET)


if __name__ == "__main__":
    sys.exit(main())
