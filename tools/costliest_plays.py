"""Lets the review list each level's costliest choices, to show where its judgement fails.

Each is printed as a position that `trix bot` reads, so that it can be asked again or made a test.
"""

import argparse
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from random import Random

from trix_desktop.bots.levels import Level, choose
from trix_desktop.bots.protocol import write_answer, write_position
from trix_desktop.coach.findings import Grade, Verdict
from trix_desktop.coach.judging import judge
from trix_desktop.rules.game import Game
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.rules.view import View
from trix_desktop.workers.blas import limit_blas_threads

GAMES = {
    "standard": STANDARD,
    "classic": Rules("classic", kingdoms=1),
    "complex-partners": Rules("complex", kingdoms=1, partners=True),
}
LEVELS = (Level.EASY, Level.NORMAL, Level.HARD)


def judged(level: Level, rules: Rules, seed: int, worlds: int) -> Iterator[tuple[View, Verdict]]:
    """Plays games without end, with the level in every seat, and judges seat 0's real choices."""
    for number in count():
        shuffler, rng, game = Random(f"{seed}/{number}"), Random(number), Game(rules)
        while not game.finished:
            game = game.with_shuffled_deal(shuffler)
            while game.to_act:
                seat = game.to_act[0]
                action = choose(level, view := game.view(seat), rng)
                if seat == 0 and (verdict := judge(view, action, worlds)):
                    yield view, verdict
                game = game.act(seat, action)


def report(title: str, found: list[tuple[View, Verdict]], top: int) -> None:
    grades = Counter(verdict.grade for _, verdict in found)
    lost = sum(verdict.loss for _, verdict in found) / len(found)
    print(
        f"{title}: {lost:.1f} points lost a choice; {grades[Grade.BLUNDER]} blunders and"
        f" {grades[Grade.MISTAKE]} mistakes in {len(found)} choices"
    )
    faults = (each for each in found if each[1].grade.faulty)
    for view, verdict in sorted(faults, key=lambda each: -each[1].loss)[:top]:
        made, best = write_answer(verdict.made), write_answer(verdict.best)
        print(f"  {verdict.loss:4.0f}  {made}, not {best}  {write_position(view).decode()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", type=Level, choices=list(Level), default=LEVELS)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES))
    parser.add_argument("--choices", type=int, default=200, help="to judge, by level and game")
    parser.add_argument("--worlds", type=int, default=32, help="in the review's first look")
    parser.add_argument("--top", type=int, default=5, help="to list, by level and game")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    limit_blas_threads()
    for name in args.games:
        for level in args.levels:
            found = islice(judged(level, GAMES[name], args.seed, args.worlds), args.choices)
            report(f"{level}, {name}", list(found), args.top)


if __name__ == "__main__":
    main()
