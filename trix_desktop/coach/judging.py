"""Judges one choice: what it lost against the best, how sure that is, and what to call it.

The best of several noisy figures flatters itself. So the first look only picks the best choice,
and the loss is measured in fresh worlds, with more of them while its grade is in doubt.
"""

from trix_desktop.coach import comparison
from trix_desktop.coach.comparison import ERRORS, Choice, Gap
from trix_desktop.coach.findings import Grade, Verdict
from trix_desktop.coach.reasons.finding import reason
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View

THRESHOLDS = {Grade.BLUNDER: 20, Grade.MISTAKE: 10, Grade.INACCURACY: 3}
"""The least loss of each grade, in points. docs/reference/coach.md says how they were set."""

_FURTHER_LOOKS = (1, 3)
"""Their sizes, against the first. Each has a fixed cost too, so there are few."""


def judge(view: View, made: Action, worlds: int = comparison.WORLDS) -> Verdict | None:
    """Judges the choice `made`. Returns None if there was no real choice."""
    if not comparison.is_real_choice(view):
        return None
    choices = comparison.weigh(view, worlds)
    best, chosen = choices[0], _holding(choices, made)
    gap = None if chosen is best else _measured(view, best.action, made, worlds)
    expected = round(chosen.expected, 1)
    if gap is None or (loss := round(gap.mean, 1)) <= 0:
        return Verdict(made, made, expected)
    why = reason(view, best.action, made) if gap.clear else None
    called = Grade.UNCLEAR if grade(loss).faulty and not gap.clear else grade(loss)
    return Verdict(made, best.action, expected, loss, round(gap.error, 1), called, why)


def grade(loss: float) -> Grade:
    return next((name for name, least in THRESHOLDS.items() if loss >= least), Grade.SOUND)


def _measured(view: View, best: Action, made: Action, worlds: int) -> Gap:
    gap = Gap(())
    for look, size in enumerate(_FURTHER_LOOKS, start=1):
        pair = comparison.weigh(view, size * worlds, look, only=(best, made))
        gap = Gap(gap.samples + _holding(pair, best).over(_holding(pair, made)).samples)
        doubt = ERRORS * gap.error
        if grade(gap.mean - doubt) is grade(gap.mean + doubt):
            break
    return gap


def _holding(choices: tuple[Choice, ...], action: Action) -> Choice:
    return next(choice for choice in choices if action in choice.actions)
