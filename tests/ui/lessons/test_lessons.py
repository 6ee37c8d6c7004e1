"""The lessons, through the real window."""

import re

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel, QScrollArea

from tests.ui.misfits import misfits
from tests.ui.person import Key
from trix_desktop.bots.levels import Level
from trix_desktop.lessons.course import BASICS, KINGDOMS, LESSONS, TACTICS
from trix_desktop.rules.actions import Double, Name, Play
from trix_desktop.rules.cards import Card
from trix_desktop.storage.store import STARTING_CHIPS
from trix_desktop.table.setup import Terms
from trix_desktop.table.timing import FAST
from trix_desktop.ui.lessons import page
from trix_desktop.ui.lessons.course import CoursePanel
from trix_desktop.ui.lessons.guide import Guide

WORDS_A_MINUTE, SECONDS_A_CLICK = 160, 3


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(page, "PACE", FAST)


def begin(person, contract):
    person.press("learn")
    person.press(f"lesson:{contract}")
    wait_for_turn(person)


def sitting(person):
    return person.trix.pages.front.sitting


def wait_for_turn(person):
    person.wait_until(lambda: person.state.decision_of(0))


def give(person, action):
    match action:
        case Name(contract):
            person.press(f"contract:{contract}")
        case Double(cards):
            for card in {*cards} ^ {*person.view.picker.doubling}:
                person.click(card)
            person.press("double")
        case Play(card):
            person.click(card)


def finish(person, at_each_stop=lambda: None):
    while sitting(person).task:
        wait_for_turn(person)
        at_each_stop()
        give(person, sitting(person).right_answers[0])
        person.wait_until(lambda: person.button("next"))
        at_each_stop()
        person.press("next")
    at_each_stop()


def wait_to_read(person, text):
    person.wait_until(lambda: text in person.text)


def test_four_lessons_lead_to_a_first_game_in_five_minutes_and_keep_nothing(launch):
    person, said = launch(stake=50, clock=8), []
    person.press("learn")
    person.press("go_on")
    for lesson in BASICS.lessons:
        assert sitting(person).lesson is lesson
        finish(person, lambda: said.append(person.text))
        if lesson is not BASICS.lessons[-1]:
            person.press("next_lesson")
    assert (person.summary.chips, person.summary.unfinished) == (STARTING_CHIPS, None)
    reading = 60 * len(re.sub("Lesson . of .", "", " ".join(said)).split()) / WORDS_A_MINUTE
    assert reading + SECONDS_A_CLICK * len(said) < 5 * 60

    person.press("first_game")
    assert person.state.terms == Terms(BASICS.game, clock=None, stake=0)
    assert [player.level for player in person.state.players] == [None, *[Level.EASY] * 3]
    assert person.trix.pages.front is person.trix.controller.table
    assert (person.trix.settings.now.stake, person.trix.settings.now.clock) == (50, 8)


def test_a_wrong_card_is_explained_and_stays_in_the_hand(launch):
    person = launch()
    begin(person, "queens")
    person.click(Card("AS"))
    wait_to_read(person, "the ace of spades beats the king of spades")
    assert "Duck: play a spade" in person.text
    person.click(Card("2H"))
    wait_to_read(person, "You must follow spades")
    assert "Try the 3 of spades" in person.text
    assert len(person.state.view.hand) == 13
    person.click(Card("TS"))
    wait_to_read(person, "takes the queen: −25")


def test_the_first_lesson_refuses_a_heart_lead(launch):
    person = launch()
    begin(person, "king")
    person.click(Card("AC"))
    person.press("next")
    person.click(Card("KH"))
    wait_to_read(person, "You may not lead hearts")


def test_naming_and_doubling_are_corrected_too(launch):
    person = launch()
    begin(person, "ltoosh")
    give(person, Name("king"))
    wait_to_read(person, "You may name that one")
    give(person, Name("layout"))
    wait_to_read(person, "Try Ltoosh")
    person.press("lessons")
    person.press("lesson:complex")
    wait_for_turn(person)
    give(person, Double((Card("QD"), Card("KH"))))
    wait_to_read(person, "The queen of diamonds has too few low cards")
    person.click(Card("2S"))
    wait_to_read(person, "Only the king of hearts and the queens can be doubled")
    give(person, Double())
    wait_to_read(person, "You never have to double")
    assert "Try doubling only the king of hearts" in person.text
    finish(person)
    assert person.state.view.running.points[0] == 75


def test_a_lesson_can_be_played_by_the_keyboard_alone(launch):
    person = launch()
    person.press("learn")
    person.key(Key.Key_Return)
    wait_for_turn(person)
    person.key(Key.Key_Up, Key.Key_Return)
    person.wait_until(lambda: person.button("next"))
    person.key(Key.Key_Return)
    assert sitting(person).number == 1
    assert QApplication.focusWidget() is person.view
    person.key(Key.Key_Escape)
    person.wait_for_panel(CoursePanel)


def test_the_tactics_are_corrected_and_lead_to_a_game_with_a_partner(launch):
    person = launch()
    begin(person, "partners")
    person.click(Card("KH"))
    wait_to_read(person, "your own side would pay for the king of hearts")
    finish(person)
    person.press("next_lesson")
    wait_for_turn(person)
    person.click(Card("8D"))
    wait_to_read(person, "would let out a long run")
    finish(person)
    assert person.trix.settings.now.lessons_done == ("partners", "blocking")
    person.press("first_game")
    assert person.state.terms == Terms(TACTICS.game, clock=None, stake=0)
    assert [player.level for player in person.state.players] == [None, *[Level.NORMAL] * 3]


def test_a_card_clicked_while_the_guide_speaks_is_not_played_later(launch):
    person = launch()
    begin(person, "king")
    person.click(Card("AC"))
    person.wait_until(lambda: person.button("next"))
    person.click(Card("5D"))
    person.press("next")
    wait_to_read(person, "Lead your only diamond")
    QApplication.processEvents()
    assert Card("5D") in sitting(person).view.hand


def test_progress_is_remembered_but_only_for_a_finished_lesson(launch):
    person = launch()
    begin(person, "king")
    finish(person)
    person.press("next_lesson")
    wait_for_turn(person)
    person.press("home")
    assert person.trix.pages.front is person.trix.home
    person.quit()

    person = launch()
    person.press("learn")
    assert person.button("lesson:king").accessibleName() == "King of Hearts, Finished"
    assert person.button("lesson:queens").accessibleName() == "Queens"
    assert person.button("go_on").accessibleName() == "Continue: Queens"
    assert not person.button("play_game")


def test_the_last_game_on_offer_leaves_an_unfinished_one_to_be_continued(launch):
    person = launch(lessons_done=tuple(each.key for each in LESSONS if not each.tactic))
    left = person.sit_down().game_id
    person.press("menu")
    person.press("leave")
    person.press("learn")
    assert person.button("go_on").accessibleName() == "Continue: Doubling"
    person.press("play_game")
    assert person.state.terms.rules == KINGDOMS.game
    person.wait_until(lambda: person.summary.older)
    assert person.summary.older[0].game.id == left


def test_a_new_language_retells_the_same_correction(launch):
    person = launch()
    begin(person, "trex")
    person.click(Card("3S"))
    wait_to_read(person, "would go to someone else")
    person.press("language")
    assert "فستذهب الأكلة إلى غيرك" in person.text
    finish(person)


@pytest.mark.parametrize(("language", "text_percent"), [("en", 100), ("ar", 150)])
def test_all_that_is_said_fits_the_smallest_window(launch, language, text_percent):
    person = launch(language=language, text_percent=text_percent)

    def check():
        guide = person.window.findChild(Guide)
        for label in guide.findChildren(QLabel):
            assert "{" not in label.text()
            assert label.heightForWidth(label.width()) <= label.height()
            assert guide.rect().contains(label.mapTo(guide, QPoint(0, label.height() - 1)))

    begin(person, "king")
    for lesson in LESSONS:
        finish(person, check)
        if lesson is not LESSONS[-1]:
            person.press("next_lesson")
    assert person.trix.settings.now.lessons_done == tuple(each.key for each in LESSONS)
    assert person.button("first_game")


def test_every_lesson_is_in_view_without_scrolling(launch):
    person = launch()
    person.press("learn")
    assert list(misfits(person.trix)) == []
    assert not any(a.verticalScrollBar().maximum() for a in person.panel.findChildren(QScrollArea))
