"""Checks the networks' instinct by a search that spends its worlds on the close calls.

The work is fixed by the position alone, never by the time or the caller's seed, so a slow machine
plays the same.
"""

from typing import NamedTuple

import numpy as np

from trix_desktop.bots import result_value, search
from trix_desktop.bots.instinct import Choice, instinct
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.view import View

_CLEARLY = 1.8
"""Standard errors."""
_TRIFLE = 0.15
"""Points. No more worlds are spent on a choice that could gain no more."""
_WORLDS_OF_INSTINCT = 64
"""The fewer worlds there are against this, the more the instinct counts."""
_LAST_TRICKS = 8
"""Cards. A playout that would leave no more than these is played to the end."""


class Effort(NamedTuple):
    rounds: tuple[int, ...]
    """Worlds. After each round, the choices that are clearly behind drop out."""
    sift: int
    """How many worlds are drawn for each that is kept."""
    depth: int
    """Moves, after which the critic's estimate ends a playout."""
    nats: float
    """How far below the instinct's favourite a choice may be, and still be searched."""
    choices: int
    """The most that are searched."""
    for_its_place: bool


def depth_of(view: View, moves: int) -> int | None:
    """Returns `moves`, or None where a playout should go on to the end of the deal."""
    return moves if sum(view.deal.hand_sizes) > moves + _LAST_TRICKS else None


def best(view: View, effort: Effort) -> Choice:
    felt, rng = instinct(view), search.seeded(view)
    prior, depth = felt.sensible_prior, depth_of(view, effort.depth)
    guessed = 0 if depth is None else (sum(view.deal.hand_sizes) - depth) / len(DECK)

    running = (-prior).argsort(kind="stable")[: effort.choices]
    running = running[prior[running] > prior.max() - effort.nats]
    leader, found = running[0], np.empty((len(running), 0))
    for count in effort.rounds:
        if len(running) == 1:
            break
        actions = [felt.choices[n][0] for n in running]
        points = search.outcomes(view, actions, count, rng, depth, sift=effort.sift)
        if effort.for_its_place:
            found = np.hstack([found, result_value.worth(view, points, guessed)])
        else:
            found = np.hstack([found, result_value.margin(view, points)])
        worlds = found.shape[1]
        leaning = felt.points_a_nat * prior[running]
        scores = found.mean(axis=1) + felt.later[running] + leaning
        ahead = (scores + leaning * _WORLDS_OF_INSTINCT / worlds).argmax()
        doubt = (found - found[ahead]).std(axis=1) / np.sqrt(worlds)
        leader = running[ahead]
        kept = (scores - scores[ahead] + _CLEARLY * doubt > _TRIFLE) | (running == leader)
        running, found = running[kept], found[kept]
    return felt.choices[int(leader)]
