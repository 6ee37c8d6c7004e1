"""Expert: Hard's instinct, checked by a search that spends its worlds on the close calls.

Its work is fixed by the position alone, never by the time or the caller's seed. So a slow machine
plays the same, and the coach's hints and reviews, which call `judgement`, always agree with it.
"""

from random import Random

import numpy as np

from trix_desktop.bots import result_value, search
from trix_desktop.bots.hard import Choice, instinct
from trix_desktop.rules.actions import Action
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.view import View

_ROUNDS = (48, 80, 160, 256)
"""Worlds. After each round, the choices that are clearly behind drop out."""
_CLEARLY = 1.5
"""Standard errors."""
_TRIFLE = 0.15
"""Points. No more worlds are spent on a choice that could gain no more."""
_UNTHINKABLE = 14
"""Nats below Hard's favourite, past which a choice is not searched."""
_DEPTH = 11
"""Moves. Further on, luck adds more noise to a playout than the critic adds error."""
_ENDGAME = 21
"""Cards left, from which the deal is played to its end."""


def expert(view: View, _: Random) -> Action:
    return judgement(view)[0]


def judgement(view: View, effort: float = 1) -> Choice:
    """Returns the best choice. `effort` scales the number of worlds, and Expert's is 1."""
    felt, rng = instinct(view), search.seeded(view)
    prior = np.where(felt.sensible, felt.prior, -np.inf)
    leaning = felt.points_a_nat * prior + felt.later
    left = sum(view.deal.hand_sizes)
    depth, guessed = (None, 0.0) if left <= _ENDGAME else (_DEPTH, (left - _DEPTH) / len(DECK))

    running = np.flatnonzero(prior > prior.max() - _UNTHINKABLE)
    best, scores = running[0], np.empty((len(running), 0))
    for count in (max(round(effort * each), 2) for each in _ROUNDS):
        if len(running) == 1:
            break
        points = search.outcomes(view, [felt.choices[n][0] for n in running], count, rng, depth)
        scores = np.hstack(
            [scores, result_value.worth(view, points, guessed) + leaning[running, None]]
        )
        leader = scores.mean(axis=1).argmax()
        gaps = scores - scores[leader]
        hope = gaps.mean(axis=1) + _CLEARLY * gaps.std(axis=1) / np.sqrt(gaps.shape[1])
        best = running[leader]
        kept = (hope > _TRIFLE) | (running == best)
        running, scores = running[kept], scores[kept]
    return felt.choices[int(best)]
