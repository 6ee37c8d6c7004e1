"""How well a hand explains what its seat has done in this deal: its naming, doubles and cards.

The deal is gone through again with that hand, and the networks say how likely each step was. Nobody
knows how well the seat plays, so that is judged along with the hand.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from trix_desktop.bots import naming_and_doubling
from trix_desktop.bots.lockstep import bits, doubling
from trix_desktop.bots.lockstep.bits import NO_CARD, ONLY, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.from_view import moves_of
from trix_desktop.bots.trained_networks import TrainedNetworks, brain_for
from trix_desktop.rules.board import Step
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View

_SKILLS = np.array([0.45, 0.3, 0.25])
"""The shares of players who choose much as the networks do, roughly so, and hardly so."""
_BLUR = np.array([1.25, 3, 7])
"""By skill, what divides the policy's logits."""
_SLIPS = np.array([0.01, 0.05, 0.3])
"""By skill, the share of choices that are made at random."""
_POINTS_A_NAT = 1.5
"""Turns an appraisal into a logit."""
_MANNERS = np.array([0.6, 0.4])
"""The shares of players who take the natural one of equal cards, and who take any."""
_NATURAL = np.array([0.98, 0])
"""By manner, how often that is done on purpose."""


class _Turn(NamedTuple):
    before: Deals
    """One row."""
    card: int


class Likelihood:
    def __init__(self, view: View, contract: Contract, world: Deals) -> None:
        """`world` is one row that fits the view. No figure depends on which it is."""
        self._view, self._brain = view, brain_for(contract)
        moves, self._gone = moves_of(view.deal), world.gone[0]
        hands = world.hands.copy()
        for seat, card in moves:
            hands[0, seat] |= ONLY[card]
        self._opening = world.dealt(world.terms, hands, np.array([view.deal.dealer]))
        self._doubled = world.shown if contract.doubles else np.zeros_like(world.shown)
        self._turns: dict[Seat, list[_Turn]] = {seat: [] for seat in SEATS}
        row = self._opening.take(np.zeros(1, np.intp))
        row.show(self._doubled)
        for seat, card in moves:
            row.turn = np.array([seat])
            if card != NO_CARD:
                self._turns[seat].append(_Turn(row.take(np.zeros(1, np.intp)), card))
            row.play(np.array([card]))

    def of(self, seat: Seat, hands: Array) -> Array:
        """Returns the log of the chance of all that `seat` did, for each hand that it may hold."""
        hands, places = np.unique(hands, return_inverse=True)
        by_skill = np.tile(np.log(_SKILLS), (len(hands), 1))
        by_manner = np.tile(np.log(_MANNERS), (len(hands), 1))
        by_skill += sum(self._calls(seat, hands))
        for before, card in self._turns[seat]:
            skill, manner = _of_a_card(self._holding(before, seat, hands), card, self._brain)
            by_skill += skill
            by_manner += manner
        found = np.logaddexp.reduce(by_skill, axis=1) + np.logaddexp.reduce(by_manner, axis=1)
        return np.take(found, places)

    def _calls(self, seat: Seat, hands: Array) -> Iterator[Array]:
        """Yields the logs, by hand and skill, for the seat's naming and for its doubles."""
        view, opening = self._view, self._holding(self._opening, seat, hands)
        if seat == view.deal.dealer and view.kingdom and view.kingdom.left:
            worth = naming_and_doubling.worth_of_names(view, opening.hands)
            yield _chances(worth / _POINTS_A_NAT, np.zeros(len(hands), np.intp))
        if view.deal.step is Step.PLAYING:
            gains = doubling.gains(opening, self._brain.appraise)[:, seat]
            rows, cards = np.nonzero(~np.isnan(gains))
            logits = np.outer(gains[rows, cards] / _POINTS_A_NAT, (0, 1))
            doubled = self._doubled[0, seat] & ONLY[cards] != 0
            logs = np.zeros((len(hands), len(_SKILLS)))
            np.add.at(logs, rows, _chances(logits, doubled.astype(np.intp)))
            yield logs

    def _holding(self, row: Deals, seat: Seat, hands: Array) -> Deals:
        """Returns the row once for each hand, with the cards that the seat has played since."""
        deals = row.take(np.zeros(len(hands), np.intp))
        deals.hands = (hands | row.hands[0, seat] & self._gone)[:, None] * (seat == ROUND)
        return deals


def _of_a_card(deals: Deals, card: int, brain: TrainedNetworks) -> tuple[Array, Array]:
    """Returns the logs, by row and skill and by row and manner, for playing `card` in each row."""
    # Where a position written by hand has no world in which the card was legal, it counts as such.
    choices = deals.distinct(deals.legal() | ONLY[card])
    up_to = choices & (ONLY[card] << np.uint64(1)) - np.uint64(1)
    by_skill = np.zeros((len(deals), len(_SKILLS)))
    if len(free := np.flatnonzero(bits.count(choices) > 1)):
        logits = brain.liking(deals.take(free), choices[free])[1]
        by_skill[free] = _chances(logits, bits.count(up_to[free]) - 1)
    chosen = bits.highest(up_to & bits.SUIT[card])
    natural, equals = deals.natural(chosen) == card, bits.count(deals.equals(chosen))
    return by_skill, np.log(np.outer(natural, _NATURAL) + np.outer(1 / equals, 1 - _NATURAL))


def _chances(logits: Array, taken: Array) -> Array:
    """Returns the log of the chance of each row's `taken` choice, by row and skill."""
    liked = np.exp((logits - logits.max(axis=1, keepdims=True))[..., None] / _BLUR)
    meant = liked[np.arange(len(liked)), taken] / liked.sum(axis=1)
    logs: Array = np.log(meant * (1 - _SLIPS) + _SLIPS / np.isfinite(logits).sum(axis=1)[:, None])
    return logs
