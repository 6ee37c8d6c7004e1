"""A page that is open on top of a table, while things happen beneath it."""

from pathlib import Path

import pytest

from trix_desktop.coach.findings import DealReview, Review
from trix_desktop.storage.archive import Archive
from trix_desktop.ui.history.page import HistoryPage
from trix_desktop.ui.lan.connection import ConnectionPanel
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.selftest.driver import play_together


@pytest.fixture
def reviewing(launch, monkeypatch):
    """Returns a host at the standings, and a guest who asked for a rematch and is in the review."""
    kept = Review(1, (DealReview(0, "complex", 0, 0, 0, ()),))
    monkeypatch.setattr(Archive, "review", lambda *_: kept)
    host, guest = launch("host", game="cc", kingdoms=1), launch("guest", seed=2)
    guest.join(host.host())
    host.start_with(2)
    play_together(host, guest)
    for name in ("again", "review"):
        guest.press(name)
    guest.wait_until(lambda: isinstance(guest.trix.pages.front, ReviewPage))
    return host, guest


@pytest.mark.deals(1)
def test_a_rematch_closes_the_review_with_the_panel_that_is_over_it(reviewing):
    host, guest = reviewing
    pages, ended = guest.trix.pages, guest.state.game_id
    pages.front.wants_panel.emit(SheetPanel(guest.state))
    host.press("again")
    guest.wait_until(lambda: guest.state.game_id != ended)
    assert (pages.front, guest.panel) == (guest.trix.controller.table, None)


@pytest.mark.deals(1)
def test_a_guests_review_outlasts_the_table(reviewing):
    host, guest = reviewing
    pages, review = guest.trix.pages, guest.trix.pages.front
    host.press("home")
    guest.wait_for_panel(ConnectionPanel)
    guest.press("leave")
    guest.wait_until(lambda: guest.lobby is None)
    assert (pages.front, guest.panel) == (review, None)
    guest.press("back")
    assert pages.front is guest.trix.home


def test_an_offline_game_stands_still_beneath_a_page(launch):
    me = launch()
    me.sit_down()
    me.trix.home.show_statistics.emit()
    me.wait_until(lambda: me.state.paused)
    me.press("back")
    me.wait_until(lambda: not me.state.paused)


def test_an_unexpected_error_leads_home_from_a_page_too(launch):
    me = launch()
    me.press("history")
    assert isinstance(me.trix.pages.front, HistoryPage)
    me.trix.controller.report_error(Path("trix.log"))
    assert me.trix.pages.front is me.trix.home
    assert isinstance(me.panel, MessagePanel)
