"""Times each real choice of Hard and Expert, in CPU time, in seeded games against Normal."""

import argparse
from random import Random
from statistics import fmean, quantiles
from time import process_time

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.game import Game
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.workers.blas import limit_blas_threads

GAMES = {
    "Standard": (STANDARD, 4),
    "Classic": (Rules("classic", kingdoms=1), 3),
    "Complex, partners": (Rules("complex", kingdoms=2, partners=True), 2),
}


def times(level: Level, rules: Rules, seed: int) -> list[float]:
    """Plays one game, and returns the CPU milliseconds of each choice of the level in seat 0."""
    rng, game, taken = Random(seed), Game(rules), []
    while not game.finished:
        game = game.with_shuffled_deal(rng)
        while game.to_act:
            seat = game.to_act[0]
            view, start = game.view(seat), process_time()
            action = choose(level if seat == 0 else Level.NORMAL, view, rng)
            if seat == 0 and len(view.actions) > 1 and not view.deal.decided:
                taken.append(1000 * (process_time() - start))
            game = game.act(seat, action)
    return taken


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    limit_blas_threads()
    print(f"{'':28}{'moves':>6}{'mean':>9}{'95%':>9}{'longest':>9}  (ms)")
    for name, (rules, games) in GAMES.items():
        times(Level.HARD, rules, seed=-1)  # This game loads the weights.
        for level in (Level.HARD, Level.EXPERT):
            taken = [each for seed in range(games) for each in times(level, rules, seed)]
            figures = (fmean(taken), quantiles(taken, n=20)[-1], max(taken))
            print(f"{level:8}{name:20}{len(taken):6}", *(f"{each:8.1f}" for each in figures))


if __name__ == "__main__":
    main()
