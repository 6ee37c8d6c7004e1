"""The statistics of a verdict, against a search whose true values are known."""

from statistics import fmean

import pytest

from tests.games import CLASSIC, board, plays, random_play, view_on_turn
from trix_desktop.bots import expert, naming_and_doubling
from trix_desktop.coach.comparison import WORLDS
from trix_desktop.coach.findings import Grade
from trix_desktop.coach.hints import hint
from trix_desktop.coach.judging import THRESHOLDS, judge
from trix_desktop.rules.actions import Name
from trix_desktop.rules.board import Board

VIEW = view_on_turn(board("queens", "9S"), "3S 6S AS")
LOW, MIDDLE, ACE = plays("3S 6S AS")


@pytest.mark.parametrize(("grade", "least"), THRESHOLDS.items())
def test_each_grade_begins_at_its_threshold(truth, grade, least):
    truth({LOW: least})
    assert judge(VIEW, ACE).grade is grade
    truth({LOW: least - 0.2})
    assert judge(VIEW, ACE).grade is not grade


def test_the_best_choice_loses_nothing_and_needs_no_second_look(truth):
    looks = truth({LOW: 5})
    verdict = judge(VIEW, LOW)
    assert (verdict.grade, verdict.best, verdict.loss, looks) == (Grade.BEST, LOW, 0, [WORLDS])


def test_the_luck_of_a_world_cancels(truth):
    truth({LOW: 10}, luck=500)
    verdict = judge(VIEW, ACE, 16)
    assert (verdict.best, verdict.loss, verdict.error) == (LOW, 10, 0)


def test_noise_is_seldom_called_a_fault_and_the_luckiest_choice_is_not_believed(truth):
    truth({}, noise=100)
    views = [game.view(seat) for game in random_play(1) for seat in game.to_act]
    open_ones = [view for view in views if len(view.actions) > 4]
    verdicts = list(filter(None, (judge(view, view.actions[0], 16) for view in open_ones)))
    assert len(verdicts) > 30
    assert sum(verdict.grade.faulty for verdict in verdicts) <= 3
    assert any(verdict.grade is Grade.UNCLEAR for verdict in verdicts)
    assert all(verdict.loss > 2 * verdict.error for verdict in verdicts if verdict.grade.faulty)
    # The best of five or more means, each with an error of 25, is too high by 29 or more.
    assert fmean(verdict.loss for verdict in verdicts) < 12


def test_more_worlds_go_only_to_what_may_be_a_fault(truth):
    slight = truth({LOW: 1}, noise=1)
    judge(VIEW, ACE, 64)
    assert slight == [64]
    doubtful = truth({LOW: THRESHOLDS[Grade.INACCURACY], MIDDLE: -99}, noise=1)
    judge(VIEW, ACE, 64)
    assert doubtful == [64, 192]


def test_experts_choice_stays_the_best_even_if_fresh_worlds_prefer_another(truth, monkeypatch):
    truth({ACE: 2})
    monkeypatch.setattr(expert, "judgement", lambda *_: (LOW,))
    verdict = judge(VIEW, ACE)
    assert (verdict.best, verdict.loss, verdict.grade) == (LOW, 0, Grade.SOUND)
    assert hint(VIEW).action == LOW


def test_a_contract_is_judged_against_what_it_would_score_later(truth, monkeypatch):
    monkeypatch.setattr(
        naming_and_doubling, "worth_of_keeping", lambda _, named: 4 * (named == "layout")
    )
    view = view_on_turn(Board.start(CLASSIC, 0, CLASSIC.schedule.contracts), "2C 3D 4H")
    usual = {"king": -18.75, "queens": -25, "diamonds": -32.5, "ltoosh": -48.75, "layout": 125}
    truth({Name(key): points for key, points in (usual | {"ltoosh": -18.75}).items()})
    monkeypatch.setattr(expert, "judgement", lambda *_: (Name("ltoosh"),))
    verdict = judge(view, Name("layout"))
    assert (verdict.best, verdict.loss, verdict.expected) == (Name("ltoosh"), 26, 125)


def test_a_hint_is_set_against_a_choice_that_is_clearly_worse(truth):
    truth({LOW: 10.2, MIDDLE: 10})
    given = hint(VIEW)
    assert (given.action, given.reason.worse, given.margin) == (LOW, ACE, pytest.approx(10.2))


def test_a_hint_is_a_close_call_where_nothing_is_clearly_worse(truth):
    truth({LOW: 0.2})
    given = hint(VIEW)
    assert (given.action, given.margin) == (LOW, 0)
