"""Which terms the networks practise on, and how often."""

from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np

from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals, terms_of
from trix_desktop.bots.lockstep.families import Family, family_of
from trix_desktop.bots.lockstep.playing import shuffled
from trix_desktop.rules.doubling import Doubling, OwnDouble
from trix_desktop.rules.variants import Rules

_GAMES = {"standard": 0.19, "classic": 0.05, "complex": 0.17}
"""The weight of each of a game's contracts. Complex CC has none of its own."""
_HOUSE_RULES: dict[str, dict[object, float]] = {
    "partners": {False: 0.5, True: 0.5},
    "doubling": {Doubling.CLOSED: 0.9, Doubling.OFF: 0.1},
    "own_double": {OwnDouble.OTHER_GAINS: 0.8, OwnDouble.NOBODY_GAINS: 0.1, OwnDouble.PLAIN: 0.1},
    "heart_lead_ban": {True: 0.8, False: 0.2},
    "forced_discard": {False: 0.85, True: 0.15},
    "show_twos": {True: 0.8, False: 0.2},
}


def deal(family: Family, rows: int, rng: np.random.Generator) -> Deals:
    terms, shares = _shares(family)
    drawn = rng.choice(terms, rows, p=shares)
    return family.deals.dealt(drawn, shuffled(rows, rng), np.zeros(rows, np.intp))


@cache
def _shares(family: Family) -> tuple[Array, Array]:
    weights: dict[int, float] = defaultdict(float)
    houses = product(*(options.items() for options in _HOUSE_RULES.values()))
    for game, house in product(_GAMES, houses):
        values, chances = zip(*house, strict=True)
        rules = Rules.fitted(game, dict(zip(_HOUSE_RULES, values, strict=True)))
        for contract in rules.schedule.contracts:
            if family_of(contract) is family:
                weights[terms_of(rules, contract)] += _GAMES[game] * np.prod(chances)
    shares = np.array(list(weights.values()))
    return np.array(list(weights)), shares / shares.sum()
