"""The review is worked out during offline play, is shown deal by deal, and is kept as it grows."""

import multiprocessing
import shutil
from contextlib import closing
from random import Random

import pytest
from PySide6.QtWidgets import QProgressBar

from tests.archives import RELEASED, keep, played, stopped
from tests.ui.review.test_review import finished, page_of
from trix_desktop.bots.levels import Level, choose
from trix_desktop.coach.findings import Review
from trix_desktop.coach.review import review_deal
from trix_desktop.storage.store import Store
from trix_desktop.table.messages import Phase
from trix_desktop.ui.review import loader
from trix_desktop.ui.review.ahead import ReviewAhead
from trix_desktop.ui.review.decision_card import DecisionPanel
from trix_desktop.ui.selftest.driver import play_together
from trix_desktop.workers.jobs import Worker

FEW = 2


@pytest.fixture
def reviewing_ahead():
    """Leaves it switched on, as it is for a player."""


@pytest.fixture(autouse=True)
def judged(monkeypatch):
    """Returns the number of each deal that a child is asked to review."""
    numbers, ask = [], Worker.ask

    def noting(worker, function, *arguments, **options):
        if function is loader.reviewing:
            numbers.append(arguments[1])
        return ask(worker, function, *arguments, **options)

    monkeypatch.setattr(loader, "WORLDS", FEW)
    monkeypatch.setattr(Worker, "ask", noting)
    return numbers


def caught_up(person):
    person.wait_until(lambda: not person.window.findChild(ReviewAhead).busy, seconds=120)


def at_the_end_of(deals):
    return lambda state: state.phase is Phase.DEAL_OVER and len(state.view.sheet) == deals


@pytest.mark.deals(3)
def test_each_deal_is_judged_once_during_play_across_undo_and_resuming(launch, judged):
    person, others = launch(), set(multiprocessing.active_children())
    person.sit_down(at_the_end_of(2))
    caught_up(person)
    assert judged == [0, 1]
    person.quit()

    person = launch()
    person.press("continue")
    person.play_until(at_the_end_of(2))
    caught_up(person)
    person.press("take_back")
    state = person.play_until(lambda state: state.view.actions)
    natural = choose(Level.NORMAL, state.view, Random(0))
    other = next(each for each in state.view.actions if each != natural)
    person.click(other.card)
    person.wait_until(lambda: other.card not in person.state.view.hand)
    person.play_until(at_the_end_of(2))
    person.play_to_the_end()
    caught_up(person)
    assert judged == [0, 1, 1, 2]
    person.wait_until(lambda: not set(multiprocessing.active_children()) - others)

    person.press("review")
    page = finished(person)
    assert judged == [0, 1, 1, 2]
    assert page.review.deals[1] == review_deal(page.subject.saved.record, 1, 0, FEW)


@pytest.mark.deals(1)
def test_nothing_is_judged_at_a_shared_table(launch, judged):
    host, guest = launch("host"), launch("guest", seed=2)
    guest.join(host.host())
    host.start_with(2)
    play_together(host, guest)
    assert judged == []
    assert not any(each.window.findChild(ReviewAhead) for each in (host, guest))


def test_a_deal_can_be_used_while_an_earlier_one_is_judged(launch, judged, tmp_path, monkeypatch):
    saved = stopped(played(1), 2, 0)
    second = review_deal(saved.record, 1, 0, 8)
    with closing(Store(tmp_path / "home", print)) as store:
        keep(store, saved)
        store.archive.keep_review(saved, Review(0, (second,)), whole=False)
    monkeypatch.setattr(loader, "WORLDS", 4000)
    person = launch()
    person.trix.controller.navigator.review(saved, 0)
    page = page_of(person)
    person.press("deal:1")
    assert (page.review.deals, page.complete, judged) == ((second,), False, [0])
    assert "Deals judged: 1 of 2" in person.text
    assert page.findChild(QProgressBar).value() >= 50
    assert not person.button("deal:0")
    person.press("decision:0")
    person.wait_for_panel(DecisionPanel)
    assert "Deal 2: Queens" in person.text


def test_an_earlier_coachs_review_opens_and_is_replaced_only_whole(launch, judged, tmp_path):
    shutil.copytree(RELEASED, tmp_path / "home")
    person = launch()
    navigator = person.trix.controller.navigator
    navigator.show_review("9c37f706d67fe841367e52f05ecf7387", 0)
    old = finished(person).review
    assert "An earlier version of the coach" in person.text
    assert (old.outdated, judged) == (True, [])

    person.press("restart")
    person.wait_until(lambda: judged)
    new = finished(person).review
    assert (new.outdated, sorted(judged)) == (False, [deal.number for deal in old.deals])
    assert "An earlier version of the coach" not in person.text
