"""A hint: the best choice that the search finds from one seat's view, and why."""

from trix_desktop.coach import comparison
from trix_desktop.coach.findings import Hint
from trix_desktop.coach.reasons.finding import reason
from trix_desktop.rules.view import View

_WORTH_SAYING = 1.0
"""In points."""


def hint(view: View, worlds: int = comparison.WORLDS) -> Hint:
    """Returns a hint for a seat that is to act, under rules that are `coached`.

    Its reason sets it against the most tempting of the choices that are clearly worse.
    """
    if not comparison.is_real_choice(view):
        return Hint(comparison.natural(view))
    best, *others = comparison.weigh(view, worlds)
    gaps = ((other, best.over(other)) for other in sorted(others, key=lambda each: -each.prior))
    hints = [
        Hint(best.action, reason(view, best.action, other.action), gap.mean)
        for other, gap in gaps
        if gap.clear and gap.mean >= _WORTH_SAYING
    ]
    return next((each for each in hints if each.reason), hints[0] if hints else Hint(best.action))
