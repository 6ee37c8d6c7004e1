"""Plays one set of weights against another in lock step, far faster than the arena.

It is for choosing between weights. It knows cards and doubles, but not naming or absurd plays.
"""

from math import sqrt

import numpy as np

from trix_desktop.bots.lockstep import bits, doubling
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.families import family_of
from trix_desktop.bots.lockstep.playing import play_out, shuffled
from trix_desktop.bots.lockstep.terms import terms_of
from trix_desktop.bots.trained_networks import TrainedNetworks
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.variants import Rules

_AT_ONCE = 500


def duel(
    hero: TrainedNetworks,
    field: TrainedNetworks,
    rules: Rules,
    contract: Contract,
    deals: int,
    seed: int,
) -> tuple[float, float]:
    """Returns the hero's edge in points a deal, and its standard error.

    The hero plays every deal once from each side, so that the luck of the cards cancels.
    """
    rng, sides = np.random.default_rng(seed), np.array(rules.sides.seats)
    edges = []
    for first in range(0, deals, _AT_ONCE):
        count = min(_AT_ONCE, deals - first)
        hands = shuffled(count, rng).repeat(len(sides), axis=0)
        terms = np.full(len(hands), terms_of(rules, contract))
        dealt = family_of(contract).deals.dealt(terms, hands, np.zeros(len(hands), np.intp))
        heroes = np.tile((sides[:, :, None] == ROUND).any(axis=1), (count, 1))
        points = _played(dealt, heroes, hero, field)
        margins = points - points.mean(axis=1, keepdims=True)
        edges.append(margins[heroes].reshape(count, -1).mean(axis=1))
    edge = np.concatenate(edges)
    return float(edge.mean()), float(edge.std(ddof=1)) / sqrt(deals)


def _played(deals: Deals, heroes: Array, hero: TrainedNetworks, field: TrainedNetworks) -> Array:
    """`heroes` marks the hero's seats in each row."""

    def choose(now: Deals, sets: Array, rows: Array) -> Array:
        cards, heros_turn = bits.lowest(sets), heroes[rows, now.turn]
        for brain, turns in ((hero, heros_turn), (field, ~heros_turn)):
            if len(some := np.flatnonzero(turns)):
                cards[some] = brain.choose(now.take(some), sets[some])
        return cards

    doubles = (bits.sets_from(doubling.gains(deals, each.appraise) > 0) for each in (hero, field))
    deals.show(np.where(heroes, *doubles))
    return play_out(deals, choose)
