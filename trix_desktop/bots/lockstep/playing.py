"""Deals cards to rows, and plays rows out."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals

Chooser = Callable[[Deals, Array, Array], Array]
"""From deals, their choices and their rows as play began, one of the choices for each."""
Watcher = Callable[[Array, Array, Array], None]
"""Is told of each move: the rows that are still going, and by row the seat and its card."""


class Horizon(NamedTuple):
    moves: int
    """From here on, a row ends at its next real choice."""
    foresee: Callable[[Deals], Array]
    """By seat, what was still to come."""


def shuffled(rows: int, rng: np.random.Generator) -> Array:
    decks = rng.permuted(np.tile(bits.ONLY[list(bits.CARDS)], (rows, 1)), axis=1)
    hands: Array = np.bitwise_or.reduce(decks.reshape(rows, 4, -1), axis=2)
    return hands


def play_out(
    deals: Deals, choose: Chooser, horizon: Horizon | None = None, watch: Watcher | None = None
) -> Array:
    """Uses `deals` up, and returns each row's final points by seat, pooled among partners."""
    rows, points = np.arange(len(deals)), np.zeros((len(deals), 4))
    while True:
        going, choices = deals.undecided(), deals.choices()
        choosing = going & (bits.count(choices) > 1)
        if horizon and deals.moves >= horizon.moves and choosing.any():
            points[rows[choosing]] = horizon.foresee(deals.take(np.flatnonzero(choosing)))
            going, choosing = going & ~choosing, np.zeros_like(choosing)
        if not going.all():
            points[rows[~going]] += deals.pooled()[~going]
            if not going.any():
                return points
            deals = deals.take(np.flatnonzero(going))
            rows, choices, choosing = rows[going], choices[going], choosing[going]
        cards = bits.lowest(choices)
        if len(some := np.flatnonzero(choosing)):
            cards[some] = choose(deals.take(some), choices[some], rows[some])
        cards = deals.natural(cards)
        if watch:
            watch(rows, deals.turn, cards)
        deals.play(cards)
