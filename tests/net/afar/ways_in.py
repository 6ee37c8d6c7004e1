"""A relay in the test's own thread, and the means to invite through it."""

import pytest
from msgspec.structs import replace

from tests.engine.engines import LinkClock, until
from trix_desktop.engine.commands import InviteByRelay
from trix_desktop.net.afar.relay import Relay
from trix_desktop.net.status import InviteStatus

PASSWORD = "كلمة السر"


class Site:
    def __init__(self):
        self.clock, self.port = LinkClock(), 0
        self.start()
        self.port = self.relay.listener.port
        self.origin = f"http://127.0.0.1:{self.port}"
        self.way = InviteByRelay(self.origin, PASSWORD)

    def start(self):
        self.relay = Relay("127.0.0.1", self.port, PASSWORD, self.clock)

    def wait(self, seconds):
        self.clock.now += seconds
        self.relay.sweep()


@pytest.fixture
def site(qapp):
    running = Site()
    yield running
    running.relay.close()


def status_of(host):
    return next(reversed(host.all(InviteStatus)), InviteStatus())


def invite(host, way):
    """Returns the link, or the failure."""
    host.messages.clear()
    host.send(way)
    return until(lambda: status_of(host).link or status_of(host).failure)


def by_link(host, link):
    """Returns what `Window.join` takes."""
    return replace(host.lobby, addresses=(link,), code="")
