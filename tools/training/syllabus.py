"""Which terms the networks practise on, and how often."""

from collections import defaultdict
from functools import cache
from math import prod

import numpy as np

from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals
from trix_desktop.bots.lockstep.families import Family, family_of
from trix_desktop.bots.lockstep.playing import shuffled
from trix_desktop.bots.lockstep.terms import KNOWN_TO_THE_NETWORKS, terms_of
from trix_desktop.rules.house_rules import HOUSE_RULES, house_rules_of
from trix_desktop.rules.variants import GAMES, Rules, every_house

_GAMES = {"standard": 0.19, "classic": 0.05, "complex": 0.25, "cc": 0}
"""The weight of each of a game's contracts. Complex CC has none of its own."""
_USUAL_SHARE = 0.8
"""How often a house rule has its usual value. Its other values share the rest."""
_OTHER_USUAL_SHARES = {"partners": 0.4, "forced_discard": 0.85}


def deal(family: Family, rows: int, rng: np.random.Generator) -> Deals:
    terms, shares = _shares(family)
    drawn = rng.choice(terms, rows, p=shares)
    return family.deals.dealt(drawn, shuffled(rows, rng), np.zeros(rows, np.intp))


@cache
def _shares(family: Family) -> tuple[Array, Array]:
    weights: dict[int, float] = defaultdict(float)
    for game in GAMES:
        for rules in every_house(game) if _GAMES[game] else ():
            weight = _GAMES[game] * prod(_share(rules, key) for key in house_rules_of(game))
            for contract in rules.schedule.contracts:
                if family_of(contract) is family:
                    # A network cannot learn a rule that it is not shown.
                    weights[terms_of(rules, contract) % 2**KNOWN_TO_THE_NETWORKS] += weight
    shares = np.array(list(weights.values()))
    return np.array(list(weights)), shares / shares.sum()


def _share(rules: Rules, key: str) -> float:
    usual = _OTHER_USUAL_SHARES.get(key, _USUAL_SHARE)
    return (1 - usual) / (len(HOUSE_RULES[key].values) - 1) if key in rules.house_rules else usual
