"""Both ends of the pipe to the child process behind a `jobs.Worker`.

The window needs three things that ProcessPoolExecutor lacks: progress, a deadline, and cancelling
a call that has begun. The child imports this module, so it must not import Qt.
"""

import os
import pickle
import sys
import time
import traceback
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Event

from trix_desktop.workers.children import SPAWN, prepare_child

LOADING_SECONDS = 45.0
"""The time that a child has to start and to import a job's modules, before the job's own time."""

_POLL_SECONDS = 0.02
_NICENESS = 10
"""The window and the display server come first, or a search on two cores delays their frames."""
_WINDOWS_IDLE_CLASS = 0x40


@dataclass(frozen=True, eq=False)
class JobRequest:
    call: bytes
    """The function and its arguments, pickled."""
    seconds: float | None
    cancelled: Event


@dataclass(frozen=True)
class JobProgress:
    share: float


@dataclass(frozen=True)
class JobAnswer:
    value: object


@dataclass(frozen=True)
class JobFailure:
    """The job raised an exception or was late, or its child died."""

    detail: str
    """A traceback, a time or an exit status, for the log."""


JobReport = JobProgress | JobAnswer | JobFailure


class Child:
    """A process that is started when there is work and none is alive. Every method blocks."""

    def __init__(self, idle: bool = False) -> None:
        self._idle = idle
        self._running: tuple[BaseProcess, Connection] | None = None

    def call(self, request: JobRequest) -> Iterator[JobReport]:
        """Yields any progress, and then one answer or failure unless the request is cancelled."""
        try:
            connection = self._connection()
            connection.send_bytes(request.call)
            yield from self._listen(connection, request)
        except (EOFError, OSError) as error:
            yield JobFailure(f"the child died: {error!r}, exit status {self.end()}")
        except Exception:  # An answer may fail to unpickle, and the job must still end.
            self.end()
            yield JobFailure(traceback.format_exc())

    def end(self) -> int | None:
        """Kills the process, if there is one, and returns its exit status."""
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
            ours, theirs = SPAWN.Pipe()
            process = SPAWN.Process(target=_serve, args=(theirs,), name="worker", daemon=True)
            with theirs:
                process.start()
            if self._idle:
                _put_last(process)
            self._running = process, ours
        return self._running[1]

    def _listen(self, connection: Connection, request: JobRequest) -> Iterator[JobReport]:
        allowed = None if request.seconds is None else LOADING_SECONDS
        since = time.monotonic()
        while not request.cancelled.is_set():
            if connection.poll(_POLL_SECONDS):
                if (report := connection.recv()) is None:
                    allowed, since = request.seconds, time.monotonic()
                    continue
                yield report
                if not isinstance(report, JobProgress):
                    return
            if allowed is not None and time.monotonic() - since > allowed:
                self.end()
                yield JobFailure(f"no answer in {allowed:g} s")
                return
        self.end()


def _put_last(process: BaseProcess) -> None:
    """Gives a process the lowest priority. Its parent does it, so that its imports wait too."""
    assert process.pid is not None
    if sys.platform == "win32":
        from ctypes import c_void_p, windll

        windll.kernel32.SetPriorityClass(c_void_p(process.sentinel), _WINDOWS_IDLE_CLASS)
        return
    with suppress(OSError):  # A sandbox may forbid it.
        os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        if sys.platform == "linux":
            os.sched_setscheduler(process.pid, os.SCHED_IDLE, os.sched_param(0))


def _serve(connection: Connection) -> None:
    prepare_child()
    if sys.platform != "win32":  # Windows favours the window's process by itself.
        os.nice(_NICENESS)
    with suppress(EOFError, OSError):
        while True:
            call = connection.recv_bytes()
            try:
                _work(connection, call)
            except Exception:
                connection.send(JobFailure(traceback.format_exc()))


def _work(connection: Connection, call: bytes) -> None:
    function, arguments = pickle.loads(call)
    connection.send(None)  # The job's modules are loaded, so its own time starts now.
    result = function(*arguments)
    if isinstance(steps := result, Generator):
        try:
            while True:
                connection.send(JobProgress(next(steps)))
        except StopIteration as end:
            result = end.value
    connection.send(JobAnswer(result))
