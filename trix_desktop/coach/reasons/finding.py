"""Finds the reasons for preferring one choice to another."""

from collections.abc import Iterable, Iterator

from trix_desktop.bots.counting import Count
from trix_desktop.coach.reasons import Reason, Why, before_play, in_avoiding, in_layout, in_winning
from trix_desktop.coach.reasons.contrast import C, Contrast, Fact, Test
from trix_desktop.rules.actions import Action, Double, Name, Play
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.view import View


def reasons(view: View, better: Action, worse: Action) -> Iterator[Reason]:
    """Returns all that are true of the position, the most telling first."""
    for why, fact in _facts(view, better, worse):
        yield Reason(why, better, worse, fact.card, fact.seat, fact.counts)


def reason(view: View, better: Action, worse: Action) -> Reason | None:
    return next(reasons(view, better, worse), None)


def _facts(view: View, better: Action, worse: Action) -> Iterator[tuple[Why, Fact]]:
    contract = view.rules.contract
    match better, worse:
        case Name(good), Name(bad):
            return _passed(
                before_play.NAMING, before_play.Names(view.hand, contract(good), contract(bad))
            )
        case Double(more), Double(fewer):
            added, dropped = sorted({*more} - {*fewer}), sorted({*fewer} - {*more})
            doubles = before_play.Doubles(view.hand, tuple(added), tuple(dropped))
            return _passed(before_play.DOUBLING, doubles)
        case Play(card), Play(other) if view.deal.layout:
            openings = in_layout.Openings(
                in_layout.Opening(view, card), in_layout.Opening(view, other)
            )
            return _passed(in_layout.TESTS, openings)
        case Play(card), Play(other) if view.deal.contract and not view.deal.decided:
            played = contract(view.deal.contract)
            tests = in_avoiding.TESTS if isinstance(played, Avoid) else in_winning.TESTS
            return _passed(tests, Contrast(view, played, Count.of(view), card, other))
    return iter(())


def _passed(tests: Iterable[Test[C]], case: C) -> Iterator[tuple[Why, Fact]]:
    for test in tests:
        if fact := test(case):
            yield Why(test.__name__), fact
