"""What a deal's result is worth to Expert: its points, and late in a game its place too."""

import numpy as np

from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.rules.view import View

_LATE = 0.25
"""The last share of a game's deals, in which places count."""
_SWING = {False: 110, True: 220}
"""Points by which one more deal moves the gap between two sides, without and with partners."""
_A_PLACE, _FIRST_PLACE = 30, 60
"""In points: finishing above another side, and above them all."""


def margin(view: View, points: Array) -> Array:
    """Returns how far the seat is above the table's mean. The seat is the last axis of `points`."""
    above: Array = points[..., view.seat] - points.mean(axis=-1)
    return above


def worth(view: View, points: Array, guessed: float = 0) -> Array:
    """Returns what a result is worth.

    `points` have the seat as their last axis, and `guessed` is the share of the deal that they only
    estimate.
    """
    seat, sides = view.seat, view.rules.sides
    assert seat is not None
    value = margin(view, points)
    to_come = view.deal_count - view.deal.number - 1
    # A position of the bot protocol may give no totals, and is then played for its points.
    if to_come >= _LATE * view.deal_count or not any(view.standing.points):
        return value
    totals = points + view.standing.points
    rivals = [side[0] for side in sides.seats if seat not in side]
    leads = totals[..., [seat]] - totals[..., rivals]
    doubt = max(_SWING[view.rules.partners] * (to_come + guessed / 2) ** 0.5, 1)
    above = 0.5 + 0.5 * np.tanh(0.85 * leads / doubt)  # Close to the normal distribution.
    value += _A_PLACE * above.sum(axis=-1) + _FIRST_PLACE * above.prod(axis=-1)
    return value
