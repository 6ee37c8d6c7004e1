"""Asks for hints in games between Normal bots, and counts those that have a reason.

Only real choices count, since a forced card needs no reason. See docs/reference/coach.md.
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count
from random import Random
from statistics import fmean, quantiles

from tqdm import tqdm

from trix_desktop.bots.levels import Level, choose
from trix_desktop.coach.comparison import is_real_choice
from trix_desktop.coach.findings import Hint
from trix_desktop.coach.hints import hint
from trix_desktop.coach.reasons import Why
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import format_cards
from trix_desktop.rules.game import Game
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import View
from trix_desktop.ui.wording import coaching
from trix_desktop.workers.blas import limit_blas_threads
from trix_desktop.workers.children import cores, run_batch

GAMES = {
    "Standard": Rules.fitted("standard", {}),
    "Classic": Rules.fitted("classic", {}),
    "Complex Partners": Rules.fitted("complex", {"partners": True}),
}
KINDS = {"cards": 1.0, "layout": 0.5, "doubling": 0.25, "naming": 0.25}
"""How many hints each kind of decision gets, against `--hints`."""
SAMPLED = 0.2
"""The share of a game's decisions that is taken, so that they come from many deals."""


def kind_of(view: View) -> str:
    if view.deal.step is Step.PLAYING:
        return "layout" if view.deal.layout else "cards"
    return view.deal.step.name.lower()


def views(rules: Rules, seed: str) -> Iterator[View]:
    game, rng = Game(rules), Random(seed)
    while not game.finished:
        game = game.with_shuffled_deal(rng)
        while game.to_act:
            yield (view := game.view(seat := game.to_act[0]))
            game = game.act(seat, choose(Level.NORMAL, view, rng))


def positions(rules: Rules, hints: int, seed: str) -> list[View]:
    """Draws real choices of each kind that the game has, from as many games as it takes."""
    rng, wanted = Random(seed), {kind: round(share * hints) for kind, share in KINDS.items()}
    found: dict[str, list[View]] = {}
    for number in count():
        for view in views(rules, f"{seed}/{number}"):
            if len(view.actions) > 1 and rng.random() < SAMPLED and is_real_choice(view):
                found.setdefault(kind_of(view), []).append(view)
        if all(len(each) >= wanted[kind] for kind, each in found.items()):
            break
    return [
        view for kind in KINDS if kind in found for view in rng.sample(found[kind], wanted[kind])
    ]


def timed_hint(view: View) -> tuple[Hint, float]:
    start = time.process_time()
    return hint(view), time.process_time() - start


def described(view: View, given: Hint) -> str:
    said = given.reason and coaching.sentence(given.reason, lambda seat: f"Seat {seat}")
    where = f"{view.deal.contract}, seat {view.seat}, [{format_cards(view.deal.trick.cards)}]"
    advice = f"{coaching.advice(given)} ({given.margin:+.1f})"
    return f"{where} {format_cards(view.hand)}: {advice} {said}"


def row(title: str, hints: list[Hint]) -> str:
    whys = [each.reason.why if each.reason else None for each in hints]
    level, none = whys.count(Why.SAME_SCORE), whys.count(None)
    cells = len(hints), len(hints) - level - none, level, none, f"{1 - none / len(hints):.1%}"
    return f"| {title} | {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hints", type=int, default=48, help="on cards, in each game")
    parser.add_argument("--show", action="store_true", help="print every hint")
    parser.add_argument("--seed", default="0")
    parser.add_argument("--jobs", type=int, default=cores())
    arguments = parser.parse_args()
    # A child imports this file, and so numpy, before it can set its own limit.
    limit_blas_threads()
    asked = [
        (name, view)
        for name, rules in GAMES.items()
        for view in positions(rules, arguments.hints, arguments.seed)
    ]
    results = run_batch(timed_hint, [(view,) for _, view in asked], arguments.jobs)
    done = dict(tqdm(results, total=len(asked), disable=None))
    groups: dict[str, list[Hint]] = {}
    for index, (name, view) in enumerate(asked):
        groups.setdefault(f"{name}, {kind_of(view)}", []).append(done[index][0])
        if arguments.show:
            print(described(view, done[index][0]))
    groups["All"] = [given for given, _ in done.values()]
    print("| Decisions | Hints | What differs | The same score | None | With a reason |")
    print("|---" * 6 + "|")
    print("\n".join(row(title, hints) for title, hints in groups.items()))
    kinds = Counter(each.reason.why for each in groups["All"] if each.reason)
    print("\nKinds: " + ", ".join(f"{why} {times}" for why, times in kinds.most_common()))
    seconds = [each for _, each in done.values()]
    slowest = quantiles(seconds, n=20)[-1]
    print(f"CPU-seconds a hint: {fmean(seconds):.2f}, and 95% within {slowest:.2f}")


if __name__ == "__main__":
    main()
