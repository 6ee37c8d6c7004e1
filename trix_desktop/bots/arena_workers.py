"""Plays a match's games in several processes.

Each process starts its own copy of a bot's command, and ends it however the arena ends.
"""

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing

from trix_desktop.bots import arena
from trix_desktop.bots.arena import Entrant, GameResult, Match
from trix_desktop.bots.entrants import BotFailure, enter
from trix_desktop.workers.children import keep_open, run_batch

_GROUP = 6
"""The most games that one process plays side by side."""

_entrants: list[Entrant] = []
"""In a child, the hero and the field, which last from one group of games to the next."""


def play_games(
    match: Match, numbers: Sequence[int], jobs: int, timeout: float
) -> Generator[GameResult, None, None]:
    """Yields games as they end. Closing the generator ends every process. Raises BotFailure."""
    # A command obeys the user's own thread limits, which a child overwrites for itself.
    environment = dict(os.environ)
    calls = ((match, group, timeout, environment) for group in _groups(numbers, jobs))
    try:
        with closing(run_batch(_play, calls, jobs)) as played:
            for _, results in played:
                yield from results
    except BrokenProcessPool:
        raise BotFailure("a process that was playing games has died") from None


def _groups(numbers: Sequence[int], jobs: int) -> Iterator[Sequence[int]]:
    """The first groups are small so that progress shows at once, and the last to end together."""
    done = 0
    while done < len(numbers):
        size = max(1, min(_GROUP, done // jobs, (len(numbers) - done) // (2 * jobs)))
        yield numbers[done : done + size]
        done += size


def _play(
    match: Match, numbers: Sequence[int], timeout: float, environment: Mapping[str, str]
) -> list[GameResult]:
    if not _entrants:
        names = match.hero, match.field
        _entrants[:] = [keep_open(enter(name, timeout, environment)) for name in names]
    return arena.play(match, numbers, *_entrants)
