"""Doubling in lock step, by a network's appraisal of a hand before the first lead."""

from collections.abc import Callable

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import NOTHING, ONLY, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.terms import HONOURS, Term

Appraiser = Callable[[Deals], Array]
"""The margin that the seat to move can expect from each opening."""


def openings(deals: Deals, rows: Array, seats: Array, doubled: Array) -> Deals:
    """Deals before the first lead, each as one seat sees it that has doubled some cards.

    The others' answers are left out, since closed doubling hides them.
    """
    seen = deals.take(rows)
    seen.turn = seats
    seen.shown, seen.barred = np.zeros_like(seen.shown), np.zeros_like(seen.barred)
    seen.show(np.where(seats[:, None] == ROUND, doubled[:, None], NOTHING))
    return seen


def gains(deals: Deals, appraise: Appraiser) -> Array:
    """Returns what doubling each card alone would gain, by row, seat and card.

    It is NaN where that is not allowed.
    """
    allowed = np.where(deals.has(Term.DOUBLING), HONOURS[deals.terms], NOTHING)
    table = np.full((4 * len(deals), 64), np.nan)
    holders, cards = bits.members((deals.hands & allowed[:, None]).ravel())
    if len(cards):
        doubled, plain = (
            appraise(openings(deals, holders // 4, holders % 4, shown))
            for shown in (ONLY[cards], np.zeros(len(cards), np.uint64))
        )
        table[holders, cards] = doubled - plain
    return table.reshape(len(deals), 4, 64)
