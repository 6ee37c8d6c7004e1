"""Both ends of the pipe to a child process that calls functions. `thinker.py` is its Qt side.

The child imports this module, so it must not import Qt.
"""

import multiprocessing
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Event, Thread

from trix_desktop.bots import THREAD_LIMITS

LOADING_SECONDS = 45.0
"""For a child to start and import a job's modules. A slow disk must not make every job late."""

_GLANCE_SECONDS = 0.02
_NICENESS = 10
"""The window and the display server come first, or a search on two cores delays their frames."""


class Cause(Enum):
    DIED = auto()
    """The child ended, or could not be started."""
    LATE = auto()
    RAISED = auto()


@dataclass(frozen=True)
class Mishap:
    """Why a job has no answer."""

    cause: Cause
    detail: str
    """For the log: a traceback, an exit status or a time."""


@dataclass(frozen=True)
class Progress:
    value: object


@dataclass(frozen=True)
class Answer:
    value: object


@dataclass(frozen=True)
class _Loaded:
    pass


Report = Progress | Answer | Mishap


def pack(function: Callable[..., object], arguments: tuple[object, ...]) -> bytes:
    return pickle.dumps((function, arguments))


class Child:
    """A process that is started when there is work and none is alive. Every method blocks."""

    def __init__(self) -> None:
        self._running: tuple[BaseProcess, Connection] | None = None

    def call(self, packed: bytes, seconds: float | None, cancelled: Event) -> Iterator[Report]:
        """Yields any progress, and then one Answer or Mishap unless `cancelled` is set first."""
        try:
            connection = self._connection()
            connection.send_bytes(packed)
            yield from self._listen(connection, seconds, cancelled)
        except (EOFError, OSError) as error:
            yield Mishap(Cause.DIED, f"{error!r}, exit status {self.end()}")

    def end(self) -> int | None:
        """Returns the exit status, if there was a process."""
        if self._running is None:
            return None
        (process, connection), self._running = self._running, None
        process.kill()
        process.join()
        connection.close()
        return process.exitcode

    def _connection(self) -> Connection:
        if self._running is None or not self._running[0].is_alive():
            self.end()
            # Windows can only spawn, and a fork is not safe beside Qt's threads.
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="thinker", daemon=True)
            with theirs:
                process.start()
            self._running = process, ours
        return self._running[1]

    def _listen(
        self, connection: Connection, seconds: float | None, cancelled: Event
    ) -> Iterator[Report]:
        allowed = None if seconds is None else LOADING_SECONDS
        since = time.monotonic()
        while not cancelled.is_set():
            if connection.poll(_GLANCE_SECONDS):
                report = connection.recv()
                if isinstance(report, _Loaded):
                    allowed, since = seconds, time.monotonic()
                    continue
                yield report
                if not isinstance(report, Progress):
                    return
            if allowed is not None and time.monotonic() - since > allowed:
                self.end()
                yield Mishap(Cause.LATE, f"no answer in {allowed:g} s")
                return
        self.end()


def _serve(connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business.
    os.environ.update(dict.fromkeys(THREAD_LIMITS, "1"))  # Before a job imports numpy.
    if sys.platform != "win32":  # Windows favours the window's process by itself.
        os.nice(_NICENESS)
    Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            packed = connection.recv_bytes()
            try:
                _work(connection, packed)
            except Exception:
                connection.send(Mishap(Cause.RAISED, traceback.format_exc()))


def _work(connection: Connection, packed: bytes) -> None:
    function, arguments = pickle.loads(packed)
    connection.send(_Loaded())
    result = function(*arguments)
    if isinstance(steps := result, Generator):
        try:
            while True:
                connection.send(Progress(next(steps)))
        except StopIteration as end:
            result = end.value
    connection.send(Answer(result))


def _end_with_parent() -> None:
    """Even in the middle of a job, and even if the parent was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
