import gc
import multiprocessing
from collections import deque
from random import Random

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QProgressBar
from shiboken6 import isValid

from tests.games import SHORT_GAMES, random_game, random_play
from tests.ui.devices import Devices
from tests.ui.person import LEFT, Key
from trix_desktop.bots.levels import Level
from trix_desktop.coach.seat_turns import before
from trix_desktop.rules.actions import Name, Play
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import Rules
from trix_desktop.table.setup import Player, SavedGame, Terms, with_bots
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.replay.page import ReplayPage
from trix_desktop.ui.review import loader, wording
from trix_desktop.ui.review.answer_panel import AnswerPanel
from trix_desktop.ui.review.decision_card import DecisionPanel
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.widgets.charts import LineChart
from trix_desktop.ui.wording.screen_reader import spoken


@pytest.fixture(autouse=True)
def few_worlds(monkeypatch):
    monkeypatch.setattr(loader, "WORLDS", 8)


def open_review(person, game, seat=0):
    """Opens the review of the reader's own seat."""
    players = deque(with_bots(Player("<b>Salma", 0), Level.NORMAL, Random(1)))
    players.rotate(seat)
    saved = SavedGame("a" * 32, tuple(players), Terms(game.rules), record_of(game))
    person.trix.controller.navigator.review(saved, seat)


def page_of(person):
    person.wait_until(lambda: isinstance(person.trix.pages.front, ReviewPage))
    return person.trix.pages.front


def finished(person):
    page = page_of(person)
    person.wait_until(lambda: page.complete, seconds=120)
    return page


def play_carelessly(person):
    """Always the highest card, so that there are faults to find."""

    def play_high(state):
        if cards := [each.card for each in state.view.actions if isinstance(each, Play)]:
            card = max(cards, key=lambda each: each.rank)
            person.click(card)
            person.wait_until(lambda: card not in person.state.view.hand)
        return bool(cards)

    person.press("play")
    while not person.over:
        person.play_until(play_high)


@pytest.mark.deals(2)
def test_from_the_standings_through_the_review_to_trying_again(launch):
    person = launch()
    play_carelessly(person)
    result = person.state.view.standing.points[0]
    person.press("review")
    page = finished(person)
    review, game, worst = page.review, page.subject.game, page.review.faults[0]
    answer = spoken(wording.better(worst.verdict.best))
    assert review.split.result == result
    assert spoken(wording.made(worst.verdict.made)) in person.text
    assert answer not in person.text

    person.press("back")
    person.press("review")
    kept = page_of(person)
    progress = []
    kept.findChild(loader.ReviewLoader).progressed.connect(progress.append)
    assert finished(person).review == review
    assert progress == []

    position = before(game, 0, worst).view(0)
    person.press("try:1")
    person.wait_until(lambda: person.view.state and person.is_awaited)
    assert (person.state.view, person.state.assisted, person.panel) == (position, True, None)
    person.click(worst.verdict.made.card)
    person.wait_for_panel(AnswerPanel)
    assert answer in person.text

    person.press("review")
    assert page_of(person).review == review
    person.wait_until(lambda: person.view.state is None)
    person.press("try:1")
    person.wait_until(lambda: person.view.state and person.is_awaited)
    person.click(worst.verdict.made.card)
    person.wait_for_panel(AnswerPanel)

    first_try = person.state.game_id
    person.press("try")
    person.wait_until(lambda: person.is_awaited and person.state.game_id != first_try)
    assert person.state.view == position
    person.click(worst.verdict.best.card)
    assert person.wait_for_panel(AnswerPanel).title() == "That is the best choice!"
    person.press("play_on")
    person.wait_until(lambda: len(person.state.view.deal.moves) > len(position.deal.moves) + 1)


def test_a_kingdom_game_in_arabic_from_the_chart_the_list_and_another_seat(launch):
    # The owner takes a doubled king with a duck in hand: a blunder, whatever the weights.
    person, game = launch(language="ar"), random_game(355, SHORT_GAMES[1])
    owner = game.deal.board.dealer
    open_review(person, game, owner)
    page = finished(person)
    worst = page.review.faults[0]

    chart = page.findChild(LineChart, "course")
    first = next(mark for mark in chart.marks if spoken(mark.text) == "1")
    person.wait_until(chart.isVisible)
    QTest.mouseClick(chart, LEFT, pos=chart.place_of(first.index).toPoint())
    person.wait_for_panel(DecisionPanel)
    assert spoken(wording.better(worst.verdict.best)) not in person.text
    person.press("show")
    assert spoken(wording.better(worst.verdict.best)) in person.text
    person.press("show")
    replay = person.trix.pages.front
    assert isinstance(replay, ReplayPage)
    assert replay.state.view.hand == before(game, owner, worst).deal.hands[owner]
    person.key(Key.Key_Escape)

    person.press("deal:0")
    person.wait_until(lambda: person.button("decision:1"))
    person.button("decision:1").setFocus()
    person.key(Key.Key_Return)
    person.wait_for_panel(DecisionPanel)
    person.key(Key.Key_Escape)
    assert person.button("decision:1").hasFocus()
    person.press("decision:0")
    person.press("try")
    person.wait_until(lambda: person.view.state and person.is_awaited)
    assert Name(game.sheet[0].contract) in person.state.view.actions
    person.press(f"contract:{game.sheet[1].contract}")
    panel = person.wait_for_panel(AnswerPanel)
    person.wait_until(lambda: panel.verdict)
    assert panel.verdict.made == Name(game.sheet[1].contract)

    person.press("review")
    page = finished(person)
    page.findChild(QComboBox, "seat").setFocus()
    person.key(Key.Key_Up if owner else Key.Key_Down)
    assert (page.subject.seat, page.review) == (owner - 1 if owner else 1, None)
    person.wait_until(lambda: page.findChild(QProgressBar))


def test_cancelling_ends_the_children_and_goes_back(launch, monkeypatch):
    monkeypatch.setattr(loader, "WORLDS", 4000)
    person, others = launch(), set(multiprocessing.active_children())
    open_review(person, random_game(1))
    person.wait_until(lambda: page_of(person).findChild(QProgressBar))
    person.wait_until(lambda: set(multiprocessing.active_children()) - others)
    person.press("cancel")
    person.wait_until(lambda: not set(multiprocessing.active_children()) - others)
    assert person.trix.pages.front is person.trix.home


def test_a_review_whose_child_dies_says_so_and_can_start_again(launch):
    person, others = launch(), set(multiprocessing.active_children())
    one_deal = next(game for game in random_play(1) if game.sheet)
    open_review(person, one_deal)
    person.wait_until(lambda: set(multiprocessing.active_children()) - others)
    for child in set(multiprocessing.active_children()) - others:
        child.kill()
    person.wait_until(lambda: "could not be finished" in person.text)
    person.press("restart")
    assert len(finished(person).review.deals) == 1


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (random_game(1, Rules("standard", lowest_signed_wins=True)), "the lowest points win"),
        (next(random_play(1)), "No deal of this game"),
    ],
    ids=["lowest wins", "no finished deal"],
)
def test_a_game_that_cannot_be_reviewed_says_why(launch, game, cause):
    person = launch()
    open_review(person, game)
    person.wait_for_panel(MessagePanel)
    assert cause in person.text


@pytest.mark.qt_log_ignore("This plugin does not support")
def test_the_list_of_seats_opens_however_often_the_page_has_been_rebuilt(launch):
    person = launch()
    open_review(person, random_game(0, Rules("cc", kingdoms=1)))
    page, devices = finished(person), Devices(person)
    for _ in range(4):
        seats = page.findChild(QComboBox, "seat")
        for _ in range(2):
            devices.click(devices.middle_of(seats))
            person.wait_until(seats.view().hasFocus)
            seats.hidePopup()
            gc.collect()
        page.rebuild()
        person.wait_until(lambda old=seats: not isValid(old))
