"""Heavy work, done in a child process, so that neither the window nor the engine ever waits.

    job = thinker.ask(choose, level, view, rng, seconds=3)
    job.answered.connect(play)
    job.failed.connect(fall_back)

A thread of the thinker's own does all that can block: starting the child, sending and receiving.
"""

import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue
from threading import Event, Thread

from PySide6.QtCore import QObject, Qt, Signal, Slot

from trix_desktop.lifetimes import discard
from trix_desktop.workers.process import Answer, Cause, Child, Mishap, Progress, Report, pack

log = logging.getLogger(__name__)


@dataclass(frozen=True, eq=False)
class _Errand:
    """All that the courier knows of a job, because a QObject must not be dropped in its thread."""

    packed: bytes
    seconds: float | None
    cancelled: Event = field(default_factory=Event)


class Job(QObject):
    """Ends in one `answered` or one `failed`, unless it is cancelled. It then deletes itself."""

    progressed = Signal(object)
    """With each value that the function yields, if it is a generator."""
    answered = Signal(object)
    """With what the function returned."""
    failed = Signal(object)
    """With a Mishap, which is already in the log."""

    def __init__(self, cancel: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self._cancel = cancel

    def cancel(self) -> None:
        """No signal follows. A child that is at work on it is ended. Harmless once it is over."""
        self._cancel()


class _Courier:
    """The thread that takes errands to the child, one at a time."""

    def __init__(self, tell: Callable[[_Errand, Report], None]) -> None:
        self._tell = tell
        self._errands: SimpleQueue[_Errand | None] = SimpleQueue()
        self._latest: _Errand | None = None
        self._stopping = False
        self._thread = Thread(target=self._run, name="thinker", daemon=True)
        self._thread.start()

    def take(self, errand: _Errand) -> None:
        self._errands.put(errand)

    def stop(self) -> None:
        self._stopping = True
        if self._latest:
            self._latest.cancelled.set()
        self._errands.put(None)
        self._thread.join()

    def _run(self) -> None:
        child = Child()
        for errand in iter(self._errands.get, None):
            self._latest = errand
            if self._stopping or errand.cancelled.is_set():
                continue
            try:
                for report in child.call(errand.packed, errand.seconds, errand.cancelled):
                    self._tell(errand, report)
            except Exception:  # Such as an answer that cannot be unpickled. The asker is waiting.
                child.end()
                self._tell(errand, Mishap(Cause.RAISED, traceback.format_exc()))
        child.end()


class Worker(QObject):
    """One child, doing one job at a time, in the order asked. Use it from the thread it lives in.

    It costs nothing until it is first asked. The child ends at `close`, when the thinker is
    deleted, and when the program ends, however that happens.
    """

    _reported = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: dict[_Errand, Job] = {}
        self._courier: _Courier | None = None
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(
        self, function: Callable[..., object], *arguments: object, seconds: float | None = None
    ) -> Job:
        """Calls a module-level function in the child, on a copy of the arguments as they are now.

        `seconds` counts from when the function is called: not the wait behind earlier jobs, nor the
        child's start. After a death, a late job or a cancelled one, the next job has a new child.
        """
        errand = _Errand(pack(function, arguments), seconds)
        job = self._jobs[errand] = Job(lambda: self._cancel(errand), self)
        if self._courier is None:
            courier = self._courier = _Courier(self._tell)
            self.destroyed.connect(lambda: courier.stop())
        self._courier.take(errand)
        return job

    def close(self) -> None:
        """Cancels every job and ends the child. Asking again starts another."""
        for errand in list(self._jobs):
            self._cancel(errand)
        if self._courier:
            self._courier.stop()
            self._courier = None

    def _cancel(self, errand: _Errand) -> None:
        if job := self._jobs.pop(errand, None):
            errand.cancelled.set()
            with suppress(RuntimeError):  # It was deleted with the thinker.
                discard(job)

    def _tell(self, errand: _Errand, report: Report) -> None:
        """Runs on the courier's thread, so it does nothing but emit."""
        with suppress(RuntimeError):  # The thinker is being deleted.
            self._reported.emit(errand, report)

    @Slot(object, object)
    def _deliver(self, errand: _Errand, report: Report) -> None:
        if (job := self._jobs.get(errand)) is None:
            return
        if isinstance(report, Progress):
            job.progressed.emit(report.value)
            return
        del self._jobs[errand]
        if isinstance(report, Answer):
            job.answered.emit(report.value)
        else:
            log.warning("A job failed (%s): %s", report.cause.name, report.detail)
            job.failed.emit(report)
        discard(job)
