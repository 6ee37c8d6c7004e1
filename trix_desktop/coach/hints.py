"""A hint: what Expert would choose from one seat's view, and why."""

from trix_desktop.coach import comparison
from trix_desktop.coach.findings import Hint
from trix_desktop.coach.reasons import Reason, Why
from trix_desktop.rules.actions import Action, Double
from trix_desktop.rules.view import View

_WORTH_SAYING = 1.0
"""In points."""
_MOST_TRIED = 3
"""Other choices, in the search for one that differs in a way that can be told."""


def hint(view: View, worlds: int = comparison.WORLDS) -> Hint:
    """Returns a hint for a seat that is to act, under rules that are `coached`."""
    if len(view.actions) == 1:
        return Hint(view.actions[0])
    best, *equals = comparison.best(view, worlds)
    if view.deal.decided:
        return Hint(best, Reason(Why.DECIDED, best, best))
    if not comparison.is_real_choice(view):
        return Hint(best, Reason(Why.EQUAL_CARDS, best, equals[0]))
    tried = []
    for other in _set_against(view, best, worlds)[:_MOST_TRIED]:
        *_, compared = comparison.looks(view, best, other, worlds)
        tried.append(compared)
        if compared.difference():
            break
    else:
        compared = next((each for each in tried if each.reason()), tried[0])
    gap = compared.gap
    close = abs(gap.mean) < max(comparison.ERRORS * gap.error, _WORTH_SAYING)
    return Hint(best, compared.reason(), 0 if close else gap.mean)


def _set_against(view: View, best: Action, worlds: int) -> list[Action]:
    """Returns the choices that a reason might name, the most useful first.

    That is the most tempting of those that are clearly worse. On doubling, the two answers must
    between them cover every card that could be doubled.
    """
    if isinstance(best, Double):
        return [Double(() if best.cards == view.doublable else view.doublable)]
    gaps = comparison.survey(view, best, worlds)
    worse = [other for other, gap in gaps.items() if gap.clear and gap.mean >= _WORTH_SAYING]
    return worse + sorted((each for each in gaps if each not in worse), key=lambda a: -gaps[a].mean)
