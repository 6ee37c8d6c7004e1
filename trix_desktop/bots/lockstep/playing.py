"""Deals cards to rows, and plays rows out."""

from collections.abc import Callable

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals

Chooser = Callable[[Deals, Array, Array], Array]
"""From deals, their choices and their rows as play began, one of the choices for each."""


def shuffled(rows: int, rng: np.random.Generator) -> Array:
    decks = rng.permuted(np.tile(bits.ONLY[list(bits.CARDS)], (rows, 1)), axis=1)
    return np.bitwise_or.reduce(decks.reshape(rows, 4, -1), axis=2)  # type: ignore[no-any-return]


def play_out(deals: Deals, choose: Chooser) -> Array:
    """Uses `deals` up, and returns each row's final points by seat, pooled among partners."""
    rows, points = np.arange(len(deals)), deals.pooled()
    while True:
        if not (undecided := deals.undecided()).all():
            points[rows] = deals.pooled()
            if not undecided.any():
                return points
            rows, deals = rows[undecided], deals.take(np.flatnonzero(undecided))
        choices = deals.choices()
        cards = bits.lowest(choices)
        if len(open_ := np.flatnonzero(bits.count(choices) > 1)):
            cards[open_] = choose(deals.take(open_), choices[open_], rows[open_])
        deals.play(deals.natural(cards))
