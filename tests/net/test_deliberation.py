"""Expert in its child process, and Hard in its place."""

import logging
import multiprocessing
from random import Random

import pytest

from tests.net import searches
from tests.net.engines import until
from tests.tables import Driver
from trix_desktop.bots.levels import Level, choose
from trix_desktop.net import deliberation
from trix_desktop.net.deliberation import Deliberation
from trix_desktop.net.orders import Leave, PlayOffline
from trix_desktop.rules.variants import Rules
from trix_desktop.table.messages import Acted, Actor, Update
from trix_desktop.table.setup import Terms

ONE_EXPERT = (Level.EASY, Level.EXPERT, Level.HARD)


@pytest.fixture
def minds(qapp):
    minds = Deliberation(Random(1))
    minds.answers = []
    minds.chosen.connect(lambda *answer: minds.answers.append(answer))
    yield minds
    minds.close()


@pytest.fixture(scope="module")
def view():
    return Driver().run_until(lambda d: d.my_turn and d.state.view.actions[2:]).state.view


def children():
    return {each.pid for each in multiprocessing.active_children()}


def test_only_expert_starts_a_child_and_is_asked_once_for_a_decision(minds, view, monkeypatch):
    monkeypatch.setattr(deliberation, "EXPERT_SECONDS", 60)
    before = children()
    assert minds.choose(1, Level.HARD, view) in view.actions
    assert children() == before
    assert minds.choose(2, Level.EXPERT, view) is minds.choose(2, Level.EXPERT, view) is None
    [(decision, action)] = until(lambda: minds.answers)
    assert (decision, action in view.actions, len(children() - before)) == (2, True, 1)
    minds.close()
    assert children() == before


@pytest.mark.parametrize("search", ["dies", "raises", "hangs", "talks_nonsense"])
def test_hard_answers_for_a_search_that_goes_wrong_and_the_next_is_experts_again(
    minds, view, search, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(deliberation, "SEARCH", getattr(searches, search))
        patch.setattr(deliberation, "EXPERT_SECONDS", 0.01 if search == "hangs" else 60)
        minds.choose(1, Level.EXPERT, view)
        assert until(lambda: minds.answers) == [(1, choose(Level.HARD, view, Random(1)))]
    monkeypatch.setattr(deliberation, "SEARCH", searches.plays_last)
    monkeypatch.setattr(deliberation, "EXPERT_SECONDS", 60)
    minds.choose(2, Level.EXPERT, view)
    assert until(lambda: minds.answers[1:]) == [(2, view.actions[-1])]


def test_a_child_that_is_slow_to_start_is_not_ended_for_it(minds, view, monkeypatch):
    monkeypatch.setattr(deliberation, "SEARCH", searches.plays_last)
    before = children()
    monkeypatch.setattr(deliberation, "EXPERT_SECONDS", 0)
    minds.choose(1, Level.EXPERT, view)
    first = until(lambda: minds.answers and children() - before)
    monkeypatch.setattr(deliberation, "EXPERT_SECONDS", 60)
    minds.choose(2, Level.EXPERT, view)
    assert until(lambda: minds.answers[1:]) == [(2, view.actions[-1])]
    assert children() - before == first


def test_a_search_that_an_undo_has_overtaken_holds_up_no_other(minds, view, monkeypatch):
    monkeypatch.setattr(deliberation, "EXPERT_SECONDS", 600)
    for decision, search in enumerate((searches.hangs, searches.plays_last)):
        monkeypatch.setattr(deliberation, "SEARCH", search)
        minds.choose(decision, Level.EXPERT, view)
    assert until(lambda: minds.answers) == [(1, view.actions[-1])]


def test_a_table_whose_expert_never_answers_plays_to_its_end(window, monkeypatch, caplog):
    monkeypatch.setattr(deliberation, "SEARCH", searches.hangs)
    monkeypatch.setattr(deliberation, "EXPERT_SECONDS", 0.002)
    before, me = children(), window("me")
    me.play()
    me.send(PlayOffline(me.person, ONE_EXPERT, Terms(Rules.fitted("cc", {"kingdoms": 1}), None)))
    until(lambda: me.game_over)
    assert [player.level for player in me.state.players] == [None, *ONE_EXPERT]
    events = (event for update in me.all(Update) for event in update.events)
    assert {each.by for each in events if isinstance(each, Acted)} == {Actor.PLAYER}
    me.send(Leave())
    until(lambda: me.lefts)
    assert children() == before
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]
