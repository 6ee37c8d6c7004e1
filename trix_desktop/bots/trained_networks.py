"""The trained networks of one family of contracts, and the questions that they answer."""

from collections.abc import Mapping
from functools import cache

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals
from trix_desktop.bots.lockstep.families import Family, family_of
from trix_desktop.bots.neural_net import NeuralNet
from trix_desktop.resources import ASSETS
from trix_desktop.rules.contracts import Contract

WEIGHTS = ASSETS / "bots"


class TrainedNetworks:
    def __init__(self, family: Family, weights: Mapping[str, Array]) -> None:
        self._family = family
        self._policy, self._critic, self._belief, self._appraisal = (
            NeuralNet(weights, name) for name in ("policy", "critic", "belief", "appraisal")
        )

    def liking(self, deals: Deals, choices: Array) -> tuple[Array, Array]:
        """Returns every choice of every row, in order, and the policy's logits by row and slot."""
        cards = self._family.choices(deals, choices)
        logits = np.full((len(deals), bits.RANKS), -np.inf, np.float32)
        logits[cards.rows, cards.slots()] = self._policy.pick(self._family.own(deals), cards)[:, 0]
        return cards.numbers, logits

    def choose(self, deals: Deals, choices: Array) -> Array:
        """Returns the policy's favourite for each row."""
        cards, logits = self.liking(deals, choices)
        counts = bits.count(choices).astype(np.intp)
        chosen: Array = cards[counts.cumsum() - counts + logits.argmax(axis=1)]
        return chosen

    def foresee(self, deals: Deals) -> Array:
        """Returns each seat's margin still to come, in rows whose four hands are given."""
        from_mover = self._critic.judge(self._family.whole(deals)) * deals.scale()[:, None]
        return np.take_along_axis(from_mover, (np.arange(4) - deals.turn[:, None]) & 3, axis=1)

    def suspect(self, row: Deals) -> Array:
        """Logits for who holds each unseen card, by card and by seat after the one to move."""
        return self._belief.pick(self._family.own(row), self._family.hidden(row))

    def appraise(self, openings: Deals) -> Array:
        """Returns the margin that the seat to move can expect, before the first lead."""
        figures = self._appraisal.judge(self._family.own(openings))[:, 0]
        return np.multiply(figures, openings.scale())


def brain_for(contract: Contract) -> TrainedNetworks:
    return _loaded(family_of(contract))


@cache
def _loaded(family: Family) -> TrainedNetworks:
    with np.load(WEIGHTS / f"{family.name}.npz", allow_pickle=False) as weights:
        return TrainedNetworks(family, weights)
