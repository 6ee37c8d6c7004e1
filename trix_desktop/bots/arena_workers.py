"""Plays a match's games in several processes.

A worker lives exactly as long as its connection. However the arena ends, even killed, the worker
sees the connection close, ends the commands that it started, and exits.
"""

import multiprocessing
import signal
import sys
import traceback
from collections.abc import Generator, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from threading import Thread
from typing import cast

from trix_desktop.bots import arena
from trix_desktop.bots.arena import Entrant, GameResult, Match
from trix_desktop.bots.entrants import BotFailure, enter

_BATCH = 12
"""Games that a worker plays side by side."""


def play_games(
    match: Match, numbers: Sequence[int], jobs: int, timeout: float
) -> Generator[GameResult, None, None]:
    """Yields games as they end. Closing the generator ends every process. Raises BotFailure."""
    # Windows can only spawn. Spawning everywhere leaves one behaviour to test.
    context = multiprocessing.get_context("spawn")
    waiting = list(_batches(numbers, jobs))[::-1]
    with ExitStack() as joins, ExitStack() as connections:
        busy: list[Connection] = []
        for _ in range(min(jobs, len(waiting))):
            ours, theirs = context.Pipe()
            connections.enter_context(ours)
            ours.send(waiting.pop())
            worker = context.Process(target=_serve, args=(theirs, match, timeout))
            with theirs, _deaf_to_ctrl_c():
                worker.start()
                joins.callback(worker.join)
            busy.append(ours)
        while busy:
            for connection in cast(list[Connection], wait(busy)):
                outcomes = _receive(connection)
                if waiting:
                    connection.send(waiting.pop())
                else:
                    busy.remove(connection)
                yield from outcomes


def _batches(numbers: Sequence[int], jobs: int) -> Iterator[Sequence[int]]:
    """Small at first, so that progress shows at once, and at last, so that all end together."""
    done = 0
    while done < len(numbers):
        size = max(1, min(_BATCH, done // jobs, (len(numbers) - done) // (2 * jobs)))
        yield numbers[done : done + size]
        done += size


def _receive(connection: Connection) -> list[GameResult]:
    try:
        reply: list[GameResult] | Exception = connection.recv()
    except (EOFError, OSError):
        raise BotFailure("a process that was playing games has died") from None
    if isinstance(reply, Exception):
        raise reply
    return reply


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A worker inherits this, so Ctrl-C cannot catch it half started."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)


def _serve(connection: Connection, match: Match, timeout: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    with suppress(EOFError, OSError):
        try:
            with enter(match.hero, timeout) as hero, enter(match.field, timeout) as field:
                while True:
                    # Games run in another thread, so that this one sees the connection close.
                    batch = (connection, match, connection.recv(), hero, field)
                    Thread(target=_play, args=batch, daemon=True).start()
        except BotFailure as failure:
            connection.recv()  # To close with a message unread would reset the connection.
            connection.send(failure)


def _play(
    connection: Connection, match: Match, numbers: Sequence[int], hero: Entrant, field: Entrant
) -> None:
    reply: list[GameResult] | Exception
    try:
        reply = arena.play(match, numbers, hero, field)
    except BotFailure as failure:
        reply = failure
    except Exception:
        # A fault of ours. Unreported, it would leave the arena waiting for ever.
        reply = RuntimeError(f"one of games {list(numbers)} failed:\n{traceback.format_exc()}")
    with suppress(OSError):
        connection.send(reply)
