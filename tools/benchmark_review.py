"""Reviews games of each level, to show that the review ranks them as the arena does.

Each level plays the same cards in the same seat against three Normal bots. Then one more game is
reviewed with the app's own number of worlds, on two cores, and timed. See docs/reference/coach.md.
"""

import argparse
import os
import time
from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, quantiles, stdev

from tqdm import tqdm

from trix_desktop.bots.levels import Level, choose
from trix_desktop.coach.comparison import WORLDS
from trix_desktop.coach.findings import Grade, Review
from trix_desktop.coach.review import review_deal
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.workers.blas import limit_blas_threads
from trix_desktop.workers.children import cores, run_batch

RANDOM = "random"
HEROES = (RANDOM, "easy", "normal", "hard")
FAULTS = [grade for grade in Grade if grade.faulty]
PERCENTILES = (75, 90, 95, 99)


def play(rules: Rules, hero: str, seat: Seat, seed: str) -> Record:
    game, shuffler, rng = Game(rules), Random(seed), Random(f"{seed}/play")
    while not game.finished:
        game = game.with_shuffled_deal(shuffler)
        while game.to_act:
            actor = game.to_act[0]
            view, level = game.view(actor), hero if actor == seat else Level.NORMAL
            action = (
                rng.choice(view.actions) if level == RANDOM else choose(Level(level), view, rng)
            )
            game = game.act(actor, action)
    return record_of(game)


def play_and_review(rules: Rules, hero: str, seat: Seat, seed: str, worlds: int) -> Review:
    record = play(rules, hero, seat, seed)
    deals = (review_deal(record, number, seat, worlds) for number in range(len(record.deals)))
    return Review(seat, tuple(deals))


def line(hero: str, reviews: Sequence[Review]) -> list[str]:
    losses = [decision.verdict.loss for review in reviews for decision in review.decisions]
    cuts = quantiles(losses, n=100, method="inclusive")
    grades = sum((review.grades for review in reviews), Counter[Grade]())
    return [
        hero,
        estimate([review.split.result for review in reviews]),
        estimate([review.loss for review in reviews]),
        f"{fmean(losses):.2f}",
        *(f"{cuts[percentile - 1]:.1f}" for percentile in PERCENTILES),
        *(f"{grades[grade] / len(reviews):.2f}" for grade in FAULTS),
    ]


def estimate(samples: Sequence[float]) -> str:
    return f"{fmean(samples):.1f} ± {stdev(samples) / sqrt(len(samples)):.1f}"


def print_explained(reviews: Sequence[Review]) -> None:
    found: dict[str, list[bool]] = {}
    for deal in (deal for review in reviews for deal in review.deals):
        for verdict in (each.verdict for each in deal.decisions):
            if verdict.grade in (Grade.MISTAKE, Grade.BLUNDER):
                found.setdefault(deal.contract, []).append(verdict.reason is not None)
    shares = (f"{key} {sum(each)} of {len(each)}" for key, each in found.items())
    print(f"\nMistakes and blunders with a reason: {', '.join(shares)}")


def print_time(rules: Rules, seed: str) -> None:
    """Times a random player's review, which takes longest, with the processes' start."""
    record, before, start = play(rules, RANDOM, 0, seed), os.times(), time.perf_counter()
    list(run_batch(review_deal, [(record, n, 0) for n in range(len(record.deals))], 2))
    seconds, cpu = time.perf_counter() - start, sum(os.times()[2:4]) - sum(before[2:4])
    print(f"One seat with {WORLDS} worlds: {seconds:.1f} s on two cores ({cpu:.1f} CPU-seconds)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50, help="for each level; 0 only times")
    parser.add_argument("--worlds", type=int, default=16)
    parser.add_argument("--game", choices=GAMES, default="standard")
    parser.add_argument("--partners", action="store_true")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    # A child imports this file, and so numpy, before it can set its own limit.
    limit_blas_threads()
    if arguments.games == 1:
        parser.error("a standard error takes at least two games")
    rules = Rules.fitted(arguments.game, {"partners": arguments.partners, "kingdoms": 1})
    tasks = [
        (rules, hero, number % len(SEATS), f"{arguments.seed}/{number}", arguments.worlds)
        for number in range(arguments.games)
        for hero in HEROES
    ]
    if tasks:
        results = run_batch(play_and_review, tasks, arguments.jobs)
        reviews = [review for _, review in sorted(tqdm(results, total=len(tasks), disable=None))]
        titles = ["Level", "Points", "Loss a game", "A choice", *(f"{p}%" for p in PERCENTILES)]
        titles += FAULTS
        lines = [line(hero, reviews[n :: len(HEROES)]) for n, hero in enumerate(HEROES)]
        for cells in (titles, ["---"] * len(titles), *lines):
            print(f"| {' | '.join(cells)} |")
        print_explained(reviews)
    print_time(rules, arguments.seed)


if __name__ == "__main__":
    main()
