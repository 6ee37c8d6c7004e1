"""Computer players. A bot is given its own seat's view and nothing else, so it cannot peek."""

import os

THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")

# Before numpy loads, which would start a busy thread on every core. The networks are too small to
# gain by that, and the window and the arena need the cores. Commands in the arena inherit it.
os.environ.update({limit: os.environ.get(limit, "1") for limit in THREAD_LIMITS})
