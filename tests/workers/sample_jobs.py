"""Functions for a thinker's child to call."""

import os
import sys
import threading


def count_to(last):
    yield from range(last)
    return last


def hang():
    yield os.getpid()
    threading.Event().wait()


def config():
    return os.environ["OPENBLAS_NUM_THREADS"], {"PySide6", "numpy"} & set(sys.modules)


class Unreadable:
    def __reduce__(self):
        return int, ("not a number",)
