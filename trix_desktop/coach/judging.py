"""Judges one choice: what it lost against Expert's, how sure that is, and what to call it."""

from trix_desktop.coach import comparison
from trix_desktop.coach.comparison import ERRORS, Comparison
from trix_desktop.coach.findings import Grade, Verdict
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View

THRESHOLDS = {Grade.BLUNDER: 20, Grade.MISTAKE: 10, Grade.INACCURACY: 3}
"""The least loss of each grade, in points. docs/reference/coach.md says how they were set."""


def judge(view: View, made: Action, worlds: int = comparison.WORLDS) -> Verdict | None:
    """Judges the choice `made`. Returns None if there was no real choice."""
    if not comparison.is_real_choice(view):
        return None
    best, *equals = comparison.best(view, worlds)
    if made == best or made in equals:
        return Verdict(made, best, round(comparison.expected(view, best, worlds), 1))
    for compared in comparison.looks(view, best, made, worlds):
        if _is_settled(compared):
            break
    gap, expected = compared.gap, round(compared.expected, 1)
    if not any(gap.samples):
        return Verdict(made, best, expected)
    loss = max(round(gap.mean, 1), 0.0)
    why = compared.reason() if gap.clear else None
    called = Grade.UNCLEAR if grade(loss).faulty and not gap.clear else grade(loss)
    return Verdict(made, best, expected, loss, round(gap.error, 1), called, why)


def grade(loss: float) -> Grade:
    return next((name for name, least in THRESHOLDS.items() if loss >= least), Grade.SOUND)


def _is_settled(compared: Comparison) -> bool:
    """Returns whether more worlds would be wasted. A fault needs them for its reason's figures."""
    gap = compared.gap
    return not grade(gap.mean + ERRORS * gap.error).faulty
