"""Functions for a child process to call."""

import os
import sys
import threading
from contextlib import contextmanager

from trix_desktop.workers.children import keep_open


def count_to(last):
    yield from range(last)
    return last


def hang():
    yield os.getpid()
    threading.Event().wait()


def hang_unless(done):
    return done or threading.Event().wait()


def keep_a_file(path):
    @contextmanager
    def existing():
        path.touch()
        yield
        threading.Event().wait(0.05)  # As a bot's program is, it is slower to end than Python.
        path.unlink()

    keep_open(existing())


def config():
    return os.environ["OPENBLAS_NUM_THREADS"], {"PySide6", "numpy"} & set(sys.modules)


class Unreadable:
    def __reduce__(self):
        return int, ("not a number",)
