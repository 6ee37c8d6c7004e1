"""Keeps numpy to one thread.

numpy's BLAS starts a busy thread on every core. The networks are too small to gain by that, and
the window and the other processes need the cores. BLAS reads its limit once, when numpy is first
imported, so every program sets the limit as it starts.
"""

import os

ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)


def limit_blas_threads() -> None:
    """Sets each limit that the user has not set, for this process and those that it starts."""
    for name, value in ONE_THREAD.items():
        os.environ.setdefault(name, value)
