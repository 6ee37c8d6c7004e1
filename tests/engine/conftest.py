import pytest
import shiboken6

from tests.engine.engines import Window


@pytest.fixture
def window(qapp, tmp_path):
    """Starts the app of the person with that name. Started again, it finds the same data."""
    windows = []

    def start(name, **config):
        windows.append(Window(tmp_path / name, len(windows) + 1, **config))
        return windows[-1]

    yield start
    for each in windows:
        each.quit()
        shiboken6.delete(each)  # Here, and not in whichever thread next collects garbage.
