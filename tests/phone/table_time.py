"""A host whose table's time a test can move on, while its links' time stands still."""

from random import Random

from tests.engine.engines import until
from trix_desktop.engine.config import Timekeeper

GOOD_HAND = 6
"""With this seed the guest in seat 1 has every suit and cards to double, and does not lead."""


class SkippableTime(Timekeeper):
    skipped = 0

    def now(self):
        return super().now() + self.skipped

    def milliseconds_until(self, deadline):
        return min(20, super().milliseconds_until(deadline))


def open_window(window, name, **config):
    time = SkippableTime()
    host = window(name, timekeeper=time, **{"rng": Random(GOOD_HAND)} | config)
    host.time = time
    return host


def skip_until(host, condition):
    def skipped():
        if not (result := condition()):
            host.time.skipped += 1
        return result

    return until(skipped)
