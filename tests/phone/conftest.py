import os

import pytest

from tests.net.conftest import window
from tests.phone.handset import Handset, chromium
from tests.ui.conftest import launch, prepared
from tools.run import find_chromium

__all__ = ["launch", "prepared", "window"]


@pytest.fixture(scope="module")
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
    # The browser itself notes each call to a host that has gone.
    assert [line for phone in phones for line in phone.faults if "net::ERR" not in line] == []
