from tests.engine.conftest import window
from tests.net.afar.ways_in import site

__all__ = ["site", "window"]
