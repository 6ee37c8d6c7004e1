"""Heavy work, done in a child process, so that neither the window nor the engine ever waits.

    job = worker.ask(choose, level, view, rng, seconds=3)
    job.answered.connect(play)
    job.failed.connect(fall_back)

Each worker has a thread for all that can block: starting the child, sending and receiving. That
thread holds requests and never jobs, because a QObject must not be dropped outside its own thread.
"""

import logging
import pickle
from collections.abc import Callable, Generator
from contextlib import suppress
from queue import SimpleQueue
from threading import Event, Thread
from typing import Any, Generic, TypeVar, TypeVarTuple, overload

from PySide6.QtCore import QObject, Qt, Slot

from trix_desktop.lifetimes import discard
from trix_desktop.signals import TypedSignal
from trix_desktop.workers.process import (
    Child,
    JobAnswer,
    JobFailure,
    JobProgress,
    JobReport,
    JobRequest,
)

log = logging.getLogger(__name__)

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_END_THE_CHILD = JobRequest(b"", None, Event())


class Job(QObject, Generic[T]):
    """A job emits `answered` or `failed` once, unless it is cancelled. It then deletes itself."""

    progressed = TypedSignal[float]()
    """Carries each share of the work that the function yields, if it is a generator."""
    answered = TypedSignal[T]()
    """Carries what the function returned."""
    failed = TypedSignal[JobFailure]()
    """Carries the failure, which is already in the log."""

    def __init__(self, cancel: Callable[[], None], parent: QObject) -> None:
        super().__init__(parent)
        self._cancel = cancel

    def cancel(self) -> None:
        """Silences the job, and ends the child if it has begun. A job that is over ignores this."""
        self._cancel()


class _RequestThread:
    """The thread that sends requests to the child, one at a time, and passes on its reports."""

    def __init__(self, report: Callable[[JobRequest, JobReport], None], idle: bool) -> None:
        self._report, self._idle = report, idle
        self._requests: SimpleQueue[JobRequest | None] = SimpleQueue()
        self._latest: JobRequest | None = None
        self._stopping = False
        self._thread = Thread(target=self._run, name="worker", daemon=True)
        self._thread.start()

    def submit(self, request: JobRequest) -> None:
        self._requests.put(request)

    def stop(self) -> None:
        self._stopping = True
        if self._latest:
            self._latest.cancelled.set()
        self._requests.put(None)
        self._thread.join()

    def _run(self) -> None:
        child = Child(self._idle)
        for request in iter(self._requests.get, None):
            self._latest = request
            if request is _END_THE_CHILD:
                child.end()
            elif not (self._stopping or request.cancelled.is_set()):
                for report in child.call(request):
                    self._report(request, report)
        child.end()


class Worker(QObject):
    """One child, doing one job at a time, in the order asked. Use it from the thread it lives in.

    It costs nothing until it is first asked. The child ends at `close`, when the worker is
    deleted, and when the program ends, however that happens.
    """

    _reported = TypedSignal[JobRequest, JobReport]()

    def __init__(self, parent: QObject | None = None, idle: bool = False) -> None:
        """An `idle` worker's child gets only the processor time that nothing else wants."""
        super().__init__(parent)
        self._idle = idle
        self._jobs: dict[JobRequest, Job[Any]] = {}
        self._thread: _RequestThread | None = None
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @overload
    def ask(
        self,
        function: Callable[[*Arguments], Generator[float, None, T]],
        *arguments: *Arguments,
        seconds: float | None = None,
    ) -> Job[T]: ...

    @overload
    def ask(
        self,
        function: Callable[[*Arguments], T],
        *arguments: *Arguments,
        seconds: float | None = None,
    ) -> Job[T]: ...

    def ask(
        self, function: Callable[..., object], *arguments: object, seconds: float | None = None
    ) -> Job[Any]:
        """Calls a module-level function in the child, on a copy of the arguments as they are now.

        `seconds` counts from when the function is called: not the wait behind earlier jobs, nor the
        child's start. After a death, a late job or a cancelled one, the next job has a new child.
        """
        request = JobRequest(pickle.dumps((function, arguments)), seconds, Event())
        self._jobs[request] = Job(lambda: self._cancel(request), self)
        if self._thread is None:
            thread = self._thread = _RequestThread(self._report, self._idle)
            self.destroyed.connect(lambda: thread.stop())
        self._thread.submit(request)
        return self._jobs[request]

    def release(self) -> None:
        """Cancels every job, and has the child ended without waiting for that."""
        for request in list(self._jobs):
            self._cancel(request)
        if self._thread:
            self._thread.submit(_END_THE_CHILD)

    def close(self) -> None:
        """Cancels every job and ends the child. Asking again starts another."""
        self.release()
        if self._thread:
            self._thread.stop()
            self._thread = None

    def _cancel(self, request: JobRequest) -> None:
        if job := self._jobs.pop(request, None):
            request.cancelled.set()
            with suppress(RuntimeError):  # The job was deleted with the worker.
                discard(job)

    def _report(self, request: JobRequest, report: JobReport) -> None:
        """This runs in the request thread, so it does nothing but emit."""
        with suppress(RuntimeError):  # The worker is being deleted.
            self._reported.emit(request, report)

    @Slot(object, object)
    def _deliver(self, request: JobRequest, report: JobReport) -> None:
        if (job := self._jobs.get(request)) is None:
            return
        if isinstance(report, JobProgress):
            job.progressed.emit(report.share)
            return
        del self._jobs[request]
        if isinstance(report, JobAnswer):
            job.answered.emit(report.value)
        else:
            log.warning("A job failed: %s", report.detail)
            job.failed.emit(report)
        discard(job)
