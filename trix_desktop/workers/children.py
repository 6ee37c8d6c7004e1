"""How every child process starts and ends, and a batch of calls shared among several.

A child has one BLAS thread and ignores Ctrl-C, which its parent handles. It ends as soon as its
parent ends, even if the parent is killed in the middle of the child's work.
"""

import atexit
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from itertools import islice
from multiprocessing.connection import Connection
from threading import Lock, Thread
from typing import TypeVar, TypeVarTuple

from trix_desktop.workers.blas import ONE_THREAD

SPAWN = multiprocessing.get_context("spawn")
"""Windows can only spawn, and a fork is not safe beside Qt's threads."""
MOST_CHILDREN = 60 if sys.platform == "win32" else 256
"""Windows waits on at most 63 things at once."""

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

_kept_open, _kept_open_lock = ExitStack(), Lock()


def cores() -> int:
    """Counts the cores that this process may use. A container often has only some of them."""
    count = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count()
    return min(count or 1, MOST_CHILDREN)


def run_batch(
    function: Callable[[*Arguments], T], calls: Iterable[tuple[*Arguments]], children: int
) -> Generator[tuple[int, T], None, None]:
    """Yields each call's index and result as it ends. Closing the generator ends every child.

    A call's exception is raised here, and the death of a child raises BrokenProcessPool.
    """
    waiting = enumerate(calls)
    running: dict[Future[T], int] = {}
    # An executor cannot stop a call that has begun, so the children end when this pipe closes.
    theirs, ours = SPAWN.Pipe(duplex=False)
    pool = ProcessPoolExecutor(children, SPAWN, _prepare_batch_child, (theirs,))
    with theirs, pool, ours:

        def submit(count: int) -> None:
            for index, arguments in islice(waiting, count):
                running[pool.submit(function, *arguments)] = index

        # `pool.map` would queue every call at once, and an arena may have a million.
        with _ignoring_ctrl_c():
            submit(2 * children)
        while running:
            done, _ = wait(running, return_when=FIRST_COMPLETED)
            for future in sorted(done, key=running.__getitem__):
                yield running.pop(future), future.result()
            submit(len(done))


def prepare_child(pipe: Connection | None = None) -> None:
    """Runs first in every child. The child ends with its parent, or when `pipe` is closed."""
    os.environ.update(ONE_THREAD)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_parent, args=(pipe,), daemon=True).start()


def keep_open(resource: AbstractContextManager[T]) -> T:
    """Enters a context in a batch's child, and leaves it when the child ends."""
    with _kept_open_lock:
        return _kept_open.enter_context(resource)


def _prepare_batch_child(pipe: Connection) -> None:
    # When one child ends, the executor terminates the others, which must close what they keep open.
    signal.signal(signal.SIGTERM, lambda *_: Thread(target=_exit).start())
    atexit.register(_exit)  # So must a child that the executor dismisses before it sees the pipe.
    prepare_child(pipe)


def _exit_with_parent(pipe: Connection | None) -> None:
    if pipe:
        with suppress(EOFError, OSError):
            pipe.recv_bytes()
    elif parent := multiprocessing.parent_process():
        parent.join()
    _exit()


def _exit() -> None:
    with _kept_open_lock:
        try:
            _kept_open.close()
        finally:
            os._exit(0)


@contextmanager
def _ignoring_ctrl_c() -> Iterator[None]:
    """Children that start in this block ignore Ctrl-C even before `prepare_child` has run."""
    handler = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
