"""Expert in its child process, and Hard in its place."""

import logging
import multiprocessing
from random import Random

import pytest
from msgspec.structs import replace

from tests.engine import searches
from tests.engine.engines import until
from tests.tables import Driver
from trix_desktop.bots.levels import Level, choose
from trix_desktop.engine import bot_runner
from trix_desktop.engine.bot_runner import BotRunner
from trix_desktop.engine.commands import Leave, PlayOffline
from trix_desktop.rules.variants import Rules
from trix_desktop.table.messages import Acted, Actor, Update
from trix_desktop.table.setup import Terms

ONE_EXPERT = (Level.EASY, Level.EXPERT, Level.HARD)


@pytest.fixture
def bots(qapp):
    bots = BotRunner(Random(1))
    bots.answers = []
    bots.chosen.connect(lambda *answer: bots.answers.append(answer))
    yield bots
    bots.close()


@pytest.fixture(scope="module")
def view():
    return Driver().run_until(lambda d: d.my_turn and d.state.view.actions[2:]).state.view


def children():
    return {each.pid for each in multiprocessing.active_children()}


def test_only_expert_starts_a_child_and_is_asked_once_for_a_decision(bots, view, monkeypatch):
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 60)
    before = children()
    assert bots.choose(1, Level.HARD, view) in view.actions
    assert children() == before
    assert bots.choose(2, Level.EXPERT, view) is bots.choose(2, Level.EXPERT, view) is None
    [(decision, action)] = until(lambda: bots.answers)
    assert (decision, action in view.actions, len(children() - before)) == (2, True, 1)
    bots.close()
    assert children() == before


@pytest.mark.parametrize("search", ["dies", "raises", "hangs", "talks_nonsense"])
def test_hard_answers_for_a_search_that_goes_wrong_and_the_next_is_experts_again(
    bots, view, search, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr(bot_runner, "SEARCH", getattr(searches, search))
        patch.setattr(bot_runner, "EXPERT_SECONDS", 0.01 if search == "hangs" else 60)
        bots.choose(1, Level.EXPERT, view)
        assert until(lambda: bots.answers) == [(1, choose(Level.HARD, view, Random(1)))]
    monkeypatch.setattr(bot_runner, "SEARCH", searches.plays_last)
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 60)
    bots.choose(2, Level.EXPERT, view)
    assert until(lambda: bots.answers[1:]) == [(2, view.actions[-1])]


def test_a_child_that_is_slow_to_start_is_not_ended_for_it(bots, view, monkeypatch):
    monkeypatch.setattr(bot_runner, "SEARCH", searches.plays_last)
    before = children()
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 0)
    bots.choose(1, Level.EXPERT, view)
    first = until(lambda: bots.answers and children() - before)
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 60)
    bots.choose(2, Level.EXPERT, view)
    assert until(lambda: bots.answers[1:]) == [(2, view.actions[-1])]
    assert children() - before == first


def test_a_search_that_an_undo_has_overtaken_holds_up_no_other(bots, view, monkeypatch):
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 600)
    for decision, search in enumerate((searches.hangs, searches.plays_last)):
        monkeypatch.setattr(bot_runner, "SEARCH", search)
        bots.choose(decision, Level.EXPERT, view)
    assert until(lambda: bots.answers) == [(1, view.actions[-1])]


def test_a_position_that_was_thought_about_ahead_is_answered_at_once(bots, view, monkeypatch):
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 60)
    monkeypatch.setattr(bot_runner, "SEARCH", searches.plays_last)
    other = replace(view, actions=view.actions[:-1])
    bots.think_ahead([other, view])
    # The search that is under way becomes the real one, and no second one is begun.
    monkeypatch.setattr(bot_runner, "SEARCH", searches.hangs)
    assert bots.choose(1, Level.EXPERT, other) is None
    assert until(lambda: bots.answers) == [(1, other.actions[-1])]

    monkeypatch.setattr(bot_runner, "SEARCH", searches.plays_last)
    bots.think_ahead([view])
    until(lambda: not bots._pondering)
    assert bots.choose(2, Level.EXPERT, view) == view.actions[-1]


def test_a_table_whose_expert_never_answers_plays_to_its_end(window, monkeypatch, caplog):
    monkeypatch.setattr(bot_runner, "SEARCH", searches.hangs)
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 0.002)
    before, me = children(), window("me")
    me.play(lambda state: not state.hurrying)  # It must not race the table for its last card.
    me.send(PlayOffline(me.person, ONE_EXPERT, Terms(Rules.fitted("cc", {"kingdoms": 1}), None)))
    until(lambda: me.game_over)
    assert [player.level for player in me.state.players] == [None, *ONE_EXPERT]
    events = (event for update in me.all(Update) for event in update.events)
    assert {each.by for each in events if isinstance(each, Acted)} == {Actor.PLAYER, Actor.TABLE}
    me.send(Leave())
    until(lambda: me.lefts)
    assert children() == before
    assert not [each for each in caplog.records if each.levelno >= logging.ERROR]


def test_a_steady_choice_is_experts_own_even_if_the_child_dies(bots, view, monkeypatch):
    monkeypatch.setattr(bot_runner, "SEARCH", searches.dies)
    monkeypatch.setattr("trix_desktop.bots.expert.expert", lambda view, _: view.actions[-2])
    monkeypatch.setattr(bot_runner, "EXPERT_SECONDS", 0)
    bots.choose(1, Level.EXPERT, view, steady=True)
    assert until(lambda: bots.answers) == [(1, view.actions[-2])]
