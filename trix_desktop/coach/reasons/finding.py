"""Finds the reasons for preferring one choice to another."""

from collections.abc import Iterable, Iterator

from trix_desktop.bots.counting import Count
from trix_desktop.coach.reasons import Reason, Why, calling, ducking, grabbing, laying
from trix_desktop.coach.reasons.contrast import C, Contrast, Fact, Test
from trix_desktop.rules.actions import Action, Double, Name, Play
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.view import View


def reasons(view: View, better: Action, worse: Action) -> Iterator[Reason]:
    """All that are true of the position, the most telling first."""
    for why, fact in _facts(view, better, worse):
        yield Reason(why, better, worse, fact.card, fact.seat, fact.counts)


def reason(view: View, better: Action, worse: Action) -> Reason | None:
    return next(reasons(view, better, worse), None)


def _facts(view: View, better: Action, worse: Action) -> Iterator[tuple[Why, Fact]]:
    contract = view.rules.contract
    match better, worse:
        case Name(good), Name(bad):
            return _passed(calling.NAMING, calling.Names(view.hand, contract(good), contract(bad)))
        case Double(more), Double(fewer):
            added, dropped = sorted({*more} - {*fewer}), sorted({*fewer} - {*more})
            doubles = calling.Doubles(view.hand, tuple(added), tuple(dropped))
            return _passed(calling.DOUBLING, doubles)
        case Play(card), Play(other) if view.deal.layout:
            openings = laying.Openings(laying.Opening(view, card), laying.Opening(view, other))
            return _passed(laying.TESTS, openings)
        case Play(card), Play(other) if view.deal.contract and not view.deal.decided:
            played = contract(view.deal.contract)
            tests = ducking.TESTS if isinstance(played, Avoid) else grabbing.TESTS
            return _passed(tests, Contrast(view, played, Count.of(view), card, other))
    return iter(())


def _passed(tests: Iterable[Test[C]], case: C) -> Iterator[tuple[Why, Fact]]:
    for test in tests:
        if fact := test(case):
            yield Why(test.__name__), fact
