import gc
import os
import sys

import pytest

from trix_desktop.rules.schedules import FixedOrder, Kingdoms
from trix_desktop.workers.blas import limit_blas_threads

limit_blas_threads()
os.environ["QT_QPA_PLATFORM"] = "offscreen"

# Without bytecode, each of the tests' many child processes would compile the game afresh.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False


def pytest_configure():
    from hypothesis import settings  # Only now, so that pytest can keep its rewritten bytecode.

    seeded = {"derandomize": True, "max_examples": 20, "deadline": None, "database": None}
    settings.register_profile("seeded", **seeded)
    settings.load_profile("seeded")


def pytest_collection_finish():
    """Spares the garbage collector from going through all that is imported, again and again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def _short_games(request):
    """Under `@pytest.mark.deals(n)`, every game in this process ends after its first `n` deals."""
    if marker := request.node.get_closest_marker("deals"):
        for schedule in (FixedOrder, Kingdoms):
            request.getfixturevalue("monkeypatch").setattr(schedule, "deal_count", *marker.args)
