"""A review blames a player only for their own choices, and calls only its reader "you"."""

import re
from functools import cache

import pytest
from msgspec.structs import replace
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.archives import played, stopped
from tests.ui.person import LEFT
from tests.ui.review.test_review import finished
from trix_desktop.coach.findings import Review
from trix_desktop.coach.review import review_deal
from trix_desktop.storage.archive import Archive
from trix_desktop.ui.review.decision_card import DecisionPanel
from trix_desktop.ui.review.diagram import PositionDiagram
from trix_desktop.ui.wording.screen_reader import spoken

TWO_DEALS = stopped(played(1), 2, 0)
SECOND_PERSON = {
    "en": r"(?i)\byour?\b",
    "ar": r"\b[وف]?(أنت|لك|عليك|معك|لصالحك|قراراتك|ورقك|أوراقك|شريكك|فريقك|لعبت|أخذت)\b",
}


@cache
def reviewed(saved, seat):
    return Review(seat, tuple(review_deal(saved.record, number, seat, 8) for number in (0, 1)))


@pytest.fixture(autouse=True)
def already_reviewed(monkeypatch):
    monkeypatch.setattr(Archive, "review", lambda _, saved, seat: reviewed(saved, seat))


def all_that_is_said(person):
    widgets = person.trix.pages.front.findChildren(QWidget)
    read = (f"{each.accessibleName()} {each.accessibleDescription()}" for each in widgets)
    return "\n".join([person.text, *read])


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize(("reader", "seat"), [(0, 0), (0, 1), (None, 0)])
def test_only_the_readers_own_seat_is_you(launch, language, reader, seat):
    person = launch(language=language)
    person.trix.controller.navigator.review(TWO_DEALS, reader, seat)
    finished(person)
    for name in ("reveal", "deal:0"):
        person.press(name)
    assert bool(re.search(SECOND_PERSON[language], all_that_is_said(person))) == (reader == seat)


def test_another_seat_keeps_its_name_on_the_table_and_in_an_enlarged_diagram(launch):
    person = launch()
    person.trix.controller.navigator.review(TWO_DEALS, 0, 1)
    page = finished(person)
    name = page.subject.name(1)
    QTest.mouseClick(page.findChild(PositionDiagram), LEFT)
    person.wait_for_panel(DecisionPanel)
    assert f"{name} played the" in person.text
    for _ in ("the answer", "the table"):
        person.press("show")
    state = person.trix.pages.front.state
    assert (state.view.seat, spoken(state.players[1].name)) == (1, name)


def test_a_deal_that_a_stand_in_played_says_so_and_has_no_fault(launch):
    first, *others = TWO_DEALS.record.deals
    deals = (replace(first, auto=tuple(range(52))), *others)
    person = launch()
    saved = replace(TWO_DEALS, record=replace(TWO_DEALS.record, deals=deals))
    person.trix.controller.navigator.review(saved, 0)
    assert {each.deal for each in finished(person).review.decisions} == {1}
    person.press("deal:0")
    assert "by a stand-in, is not judged" in person.text
    person.press("deal:1")
    assert "is not judged" not in person.text
