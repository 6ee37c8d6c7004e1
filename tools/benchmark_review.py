"""Reviews games of each level, to show that the review ranks them as the arena does.

Each level plays the same cards in the same seat against three Normal bots. Then one more game is
played in the real window, which is timed from the press on Review. See docs/reference/coach.md.
"""

import argparse
import os
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev

from tqdm import tqdm

from trix_desktop.bots.levels import Level, choose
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
PATIENCE_SECONDS = 600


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


def print_waits(rules: Rules, seed: str) -> None:
    """Plays a game at full speed, and presses Review the moment that the standings appear.

    A person takes a minute or more over a deal. So each deal's result but the last is left on the
    screen until the coach has caught up, and the longest of those waits is printed too.
    """
    # Every child imports this file, and none of them should load Qt.
    from PySide6.QtWidgets import QApplication, QComboBox

    from trix_desktop.engine.config import EngineConfig
    from trix_desktop.table.messages import Phase
    from trix_desktop.table.timing import FAST, FOR_PEOPLE
    from trix_desktop.ui.app.main import Trix, prepare
    from trix_desktop.ui.review.ahead import ReviewAhead
    from trix_desktop.ui.review.page import ReviewPage
    from trix_desktop.ui.selftest.driver import WindowDriver

    def seconds_until(done: Callable[[], object], start: float) -> float:
        WindowDriver.wait_until(done, PATIENCE_SECONDS)
        trix.window.repaint()
        return time.perf_counter() - start

    def caught_up() -> bool:
        return not any(each.busy for each in trix.window.findChildren(ReviewAhead))

    def print_page(whose: str, start: float) -> None:
        player.wait_until(lambda: isinstance(trix.pages.front, ReviewPage))
        page = trix.pages.front
        assert isinstance(page, ReviewPage)
        first = seconds_until(lambda: page.review, start)
        whole = seconds_until(lambda: page.complete, start)
        print(f"{whose}: the first findings in {first:.2f} s, and all in {whole:.1f} s")

    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    prepare(QApplication([]))
    with tempfile.TemporaryDirectory() as folder:
        config = EngineConfig(Path(folder), replace(FAST, result=FOR_PEOPLE.result), Random(seed))
        choices = {"game": rules.game, "partners": rules.partners, "kingdoms": 1, "clock": None}
        trix = Trix.started(config, None, name="Salma", muted=True, **choices)
        trix.window.show()
        try:
            player, waits = WindowDriver(trix), []
            player.press("play")
            while not player.play_until(lambda state: state.phase is Phase.DEAL_OVER).view.finished:
                waits.append(seconds_until(caught_up, time.perf_counter()))
                player.answer()
            player.play_to_the_end()
            print(f"During play, a deal is judged in at most {max(waits):.1f} s")
            player.wait_until(lambda: player.button("review"))
            start = time.perf_counter()
            player.press("review")
            print_page("The player's own seat", start)
            start, [seats] = time.perf_counter(), trix.window.findChildren(QComboBox, "seat")
            seats.activated.emit(1)
            print_page("Another seat, with nothing judged ahead", start)
        finally:
            trix.close()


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
    print_waits(rules, arguments.seed)


if __name__ == "__main__":
    main()
