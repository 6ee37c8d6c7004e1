import os
import re

import pytest

from tests.engine.conftest import window
from tests.engine.engines import until
from tests.phone.handset import Handset, chromium
from tests.phone.table_time import open_window
from tests.ui.conftest import bots_playing_along, launch, prepared, reviewing_ahead
from tools.run import find_chromium
from trix_desktop.rules.variants import STANDARD
from trix_desktop.table.lobby import Start

__all__ = ["bots_playing_along", "launch", "prepared", "reviewing_ahead", "window"]


@pytest.fixture(scope="package")
def browser():
    if not find_chromium():
        give_up = pytest.fail if os.environ.get("TRIX_NEEDS_CHROMIUM") else pytest.skip
        give_up("the phones' page needs Chromium: put it on PATH, or name it in TRIX_CHROMIUM")
    with chromium() as running:
        yield running


@pytest.fixture
def handset(browser, qapp):
    """Takes out a phone. An error in its page, or anything in its console, fails the test."""
    phones = []

    def take_out(*arguments, **options):
        phones.append(Handset(browser, *arguments, **options))
        return phones[-1]

    yield take_out
    for phone in phones:
        phone.context.close()
    # The browser itself notes each call to a host that has gone, or that the page gives up.
    faults = [line for phone in phones for line in phone.faults]
    assert [line for line in faults if not re.search("net::ERR|is closed before", line)] == []


@pytest.fixture
def host(window):
    return open_window(window, "Hala")


@pytest.fixture
def seated(host, handset):
    """Returns a phone in seat 1 of a staked game, at its first decision."""

    def sit_down(rules=STANDARD, clock=None, **options):
        lobby = host.host(clock, stake=50, rules=rules)
        phone = handset(**options).join(lobby.addresses[0], lobby.code, "Lina")
        phone.press("sit")
        until(lambda: host.lobby.member_at(1))
        host.send(Start())
        host.play()
        until(lambda: phone.question and host.state.decision_of(1))
        return phone

    return sit_down
