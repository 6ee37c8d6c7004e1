"""Challenges in the real window: sent, pasted, played blind, compared and answered."""

from contextlib import closing

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.archives import keep, played
from tests.presets import begin, begin_daily, challenge_from, finish
from tests.tables import ME
from tests.ui.app.test_small_windows import LONG_NAME, inspector  # noqa: F401
from tests.ui.person import Key
from trix_desktop.contests.challenge import Outcome
from trix_desktop.contests.codes import code_of, file_of
from trix_desktop.contests.parting import parting
from trix_desktop.storage.store import Store
from trix_desktop.ui.challenges.duel_page import DuelPage
from trix_desktop.ui.challenges.send import SendPanel
from trix_desktop.ui.history.rows import Facts
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.share import SharePanel
from trix_desktop.ui.widgets.file_dialog import FileDialogs


def press(me, *names):
    for name in names:
        me.press(name)


def duel_of(me):
    me.wait_until(lambda: isinstance(me.trix.pages.front, DuelPage))
    return me.trix.pages.front.duel


@pytest.mark.deals(1)
def test_a_challenge_goes_by_chat_and_its_answer_comes_back_as_a_file(
    launch, tmp_path, monkeypatch
):
    salma = launch("salma", clock=None)
    dealt = salma.sit_down().view.hand
    points = salma.play_to_the_end().view.standing.points[0]
    press(salma, "share", "challenge")
    salma.wait_for_panel(SendPanel)
    salma.type("sender", "Salma")
    press(salma, "copy_challenge", "close", "home")

    samir = launch("samir", seed=2, name="Samir")
    press(samir, "more", "challenges")
    samir.wait_until(lambda: samir.button("paste"))
    QTest.keyClick(QApplication.focusWidget(), Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    assert duel_of(samir).theirs.line.result.total == points
    assert "A challenge from Salma" in samir.text
    assert not samir.button("figure:0:0")
    samir.press("play_challenge")
    assert samir.play_until(lambda _: True).view.hand == dealt
    assert not samir.button("cards_out")
    samir.play_to_the_end()
    samir.press("compare")
    assert duel_of(samir).outcome is Outcome.DRAWN  # Both were played as Normal would.
    assert "Nowhere: the same play" in samir.text
    file = tmp_path / "answer.trix"
    monkeypatch.setattr(FileDialogs, "save", lambda *given: given[-1]([file]))
    press(samir, "answer", "save_challenge")

    salma.window.file_dropped.emit(file)
    assert duel_of(salma).score[1:] == (0, 1, 0)
    monkeypatch.setattr(FileDialogs, "open", lambda *given: given[-1]([file]))
    press(salma, "back", "open_challenge")
    assert duel_of(salma).score[1:] == (0, 1, 0)
    assert "You have opened this one before." in salma.text


def test_a_damaged_code_and_ones_own_are_each_explained(launch, tmp_path):
    with closing(Store(tmp_path / "home", print)) as store:
        keep(store, played(1))
    me = launch()
    me.press("more")
    me.wait_until(lambda: me.button("challenges").hasFocus())
    press(me, "challenges", "latest", "copy_challenge", "close")
    own = QApplication.clipboard().text()
    for text, said in (
        (own, "This is your own challenge"),
        (own[:-12], "cut short"),
        (own.swapcase(), "missing or has been changed"),
        ("see you at eight", "no challenge's code"),
    ):
        QApplication.clipboard().setText(text)
        me.press("paste")
        me.wait_for_panel(MessagePanel)
        assert said in me.text
        me.press("ok")
    [entry] = me.trix.pages.front.overview.entries
    me.press(f"remove:{entry.key}:None")
    me.wait_until(lambda: "Beat my score with my cards" in me.text)


@pytest.fixture
def challenges(tmp_path):
    """One that has been played, one of the player's own, and one that is waiting."""
    met = challenge_from(played(5), sender=1, name="أم سامر")
    with closing(Store(tmp_path / "home", print)) as store:
        keep(store, played(1))
        store.challenges.keep(store.challenges.to_send(challenge_from(played(1)).line))
        store.challenges.keep(met)
        finish(store, begin(store, met.preset(), met.line.record.rules, met.players(ME)), seed=4)
    return met, challenge_from(played(2, guest=LONG_NAME), seat=1)


def test_a_score_opens_its_game_where_the_two_parted(challenges, launch):
    me, (met, _) = launch(), challenges
    press(me, "more", "challenges", f"duel:{met.key}:1")
    parted = parting(duel_of(me).own.record.deals[1], met.line.record.deals[1])
    me.press("figure:1:1")
    state = me.trix.pages.front.state
    assert (state.view.deal.number, state.players[0].name) == (1, "أم سامر")
    assert (len(state.view.deal.moves), state.view.deal.turn) == (parted.moves, parted.seat)


def test_the_challenges_pages_fit(challenges, inspector):  # noqa: F811
    me, (met, waiting) = inspector.open(), challenges
    press(me, "more", "challenges")
    QApplication.clipboard().setText(code_of(waiting))
    me.press("paste")
    duel_of(me)
    inspector.look(me, "challenge-invitation")
    me.press("back")
    me.wait_until(lambda: len(me.trix.pages.front.overview.entries) == 3)
    inspector.look(me, "challenge-list")
    me.button(f"duel:{met.key}:1").click()
    duel_of(me)
    inspector.look(me, "challenge-compared")
    me.press("answer")
    me.wait_for_panel(SendPanel)
    inspector.panel(me, "copy_challenge")
    press(me, "back", "back", "history")
    me.press(f"share:{played(1).id}:0")
    me.wait_for_panel(SharePanel)
    inspector.look(me, "standings-shared")
    inspector.check()


def test_nothing_covers_a_challenge_that_is_opened_as_a_file(launch, tmp_path):
    file = tmp_path / "challenge.trix"
    file.write_bytes(file_of(challenge_from(played(1))))
    me = launch()
    me.press("more")
    me.trix.controller.navigator.open_file(file)
    me.trix.controller.navigator.welcome_a_new_player()
    duel_of(me)
    assert me.panel is None


def test_the_history_says_which_games_were_challenges_or_daily(challenges, launch, tmp_path):
    with closing(Store(tmp_path / "home", print)) as store:
        finish(store, begin_daily(store))
    me = launch()
    me.press("history")
    me.wait_until(lambda: len(me.window.findChildren(Facts)) == 3)
    tags = [row.accessibleName().split(". ")[-1] for row in me.window.findChildren(Facts)]
    assert (tags.count("Daily game"), tags.count("Challenge")) == (1, 1)
