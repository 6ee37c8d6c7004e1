"""Holds the arena's edge, and its error, to those of the plain way to measure it.

The plain way plays each game twice, with the hero in one seat and without, and subtracts. The two
ways get different cards, so their agreement is not built in.
"""

import argparse
from collections.abc import Sequence
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev

from tqdm import trange

from trix_desktop.bots import arena
from trix_desktop.bots.entrants import enter
from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import STANDARD

HERO, FIELD = Level.NORMAL, Level.EASY


def points(number: int, seat: Seat, level: Level) -> int:
    """Returns what `level` scores in one seat of a game, among the field."""
    game, shuffler = Game(STANDARD), Random(f"plain/{number}")
    while not game.finished:
        game = game.with_shuffled_deal(shuffler)
        rngs = [Random(f"plain/{number}/{len(game.deals)}/{each}") for each in SEATS]
        while game.to_act:
            turn = game.to_act[0]
            action, *others = game.deal.actions(turn)
            if others and not game.deal.board.decided:
                action = choose(level if turn == seat else FIELD, game.view(turn), rngs[turn])
            game = game.act(turn, action)
    return game.standing.points[seat]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3000, help="the arena gets a quarter of them")
    games = parser.parse_args().games
    plain = [points(n, n % 4, HERO) - points(n, n % 4, FIELD) for n in trange(games, disable=None)]
    match = arena.Match(HERO, FIELD, STANDARD, seed=2026)
    with enter(HERO, timeout=1) as hero, enter(FIELD, timeout=1) as field:
        results = [arena.play(match, [n], hero, field)[0] for n in trange(games // 4, disable=None)]
    rotated = [sum(each.edges.values()) for each in results]
    ways: dict[str, Sequence[float]] = {"Plain": plain, "Arena": rotated}
    errors = [stdev(edges) / sqrt(len(edges)) for edges in ways.values()]
    for (name, edges), error in zip(ways.items(), errors, strict=True):
        print(f"{name}: {fmean(edges):+.1f} ± {error:.1f} in {len(edges)} games")
    print(f"They differ by {abs(fmean(plain) - fmean(rotated)) / hypot(*errors):.1f} errors.")
    share = (stdev(rotated) / stdev(plain)) ** 2
    print(f"The same error costs the arena {share:.0%} of the games, {2 * share:.0%} of the play.")


if __name__ == "__main__":
    main()
