"""Measures how long a 13-trick deal takes a player who answers at once. Exits 1 if it is too long.

    .venv/bin/python tools/benchmark_pace.py

This reads the table's own clock, from the first card dealt to the deal's end, over many games. The
player is told every contract's aim, skips nothing and accepts no offer, so each deal is as slow as
it can be. `benchmark_window.py pace` times one deal in the real window.
"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from random import Random

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.rules.variants import Rules
from trix_desktop.table.effects import AskBot
from trix_desktop.table.messages import Act, Linger, Phase, Ready
from trix_desktop.table.setup import Player, Terms, with_bots
from trix_desktop.table.table import Table, new_game
from trix_desktop.table.timing import FOR_PEOPLE, Pace
from trix_desktop.ui.settings.preferences import Preferences, Speed

TARGETS: dict[Speed, float] = {"normal": 30, "fast": 15}
GAMES = (Rules("standard"), Rules("classic"), Rules("complex", partners=True))
SEEDS = range(10)


def deals(rules: Rules, pace: Pace, rng: Random) -> Iterator[tuple[str, float]]:
    """Yields the contract and the seconds of each deal of one game that goes to 13 tricks."""
    players = with_bots(Player("", 0), Level.NORMAL, rng)
    table, now, began = Table(new_game(players, Terms(rules), rng), pace, rng), 0.0, 0.0
    effects = table.start(now)
    while not table.over:
        for ask in (each for each in effects if isinstance(each, AskBot)):
            table.answer(ask.decision, choose(ask.level, ask.view, rng))
        state = table.state(0, now)
        view, mine = state.view, state.decision_of(0)
        if view.deal.contract:
            table.request(0, Linger(), now)
        if mine and state.phase is Phase.DEAL_OVER:
            if view.deal.contract and len(view.deal.tricks) == HAND_SIZE:
                yield view.deal.contract, now - began
            began, effects = now, table.request(0, Ready(mine.id), now)
        elif mine and not state.hurrying:
            effects = table.request(0, Act(mine.id, choose(Level.NORMAL, view, rng)), now)
        else:
            now = max(now, table.next_deadline or now)
            effects = table.tick(now)


def main() -> int:
    missed = False
    for speed, target in TARGETS.items():
        pace, times = FOR_PEOPLE.stretched(Preferences(speed=speed).stretch), defaultdict(list)
        for rules in GAMES:
            for seed in SEEDS:
                for contract, seconds in deals(rules, pace, Random(seed)):
                    times[contract].append(seconds)
        for contract, each in times.items():
            mean, longest = statistics.mean(each), max(each)
            missed |= longest > target
            print(
                f"{speed:7}{contract:9} mean {mean:4.1f} s  longest {longest:4.1f} s  "
                f"target {target} {'MISSED' if longest > target else 'ok'}  {len(each)} deals"
            )
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
