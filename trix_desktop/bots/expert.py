"""Expert: the networks' instinct, checked by a deep search of every close call.

The coach's hints and reviews call `judgement` too, so they always agree with it.
"""

from random import Random

from trix_desktop.bots.close_calls import Effort, best
from trix_desktop.bots.instinct import Choice
from trix_desktop.bots.search import SIFT
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View

_ROUNDS = (40, 72, 128, 200)
"""Worlds. More gain next to nothing, and three Experts may have to double by one fixed moment."""
_DEPTH = 19
"""Moves. Further on, luck adds more noise to a playout than the critic adds error."""


def expert(view: View, _: Random) -> Action:
    return judgement(view)[0]


def judgement(view: View, effort: float = 1) -> Choice:
    """Returns the best choice. `effort` scales the number of worlds, and Expert's is 1."""
    worlds = tuple(max(round(effort * each), 2) for each in _ROUNDS)
    return best(view, Effort(worlds, SIFT, _DEPTH, nats=14, choices=6, for_its_place=True))
