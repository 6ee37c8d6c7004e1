"""Samples worlds: ways in which the unseen cards may lie, given the play so far.

Every world fits what is certain: hand sizes, voids, passes and shown cards. Among those, a world is
as likely as the belief network finds its cards' holders. The draw is exact, with no rejection.
"""

from math import log

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import ONLY, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.layout import TWOS, LayoutDeals
from trix_desktop.bots.lockstep.terms import Term
from trix_desktop.bots.trained_networks import TrainedNetworks
from trix_desktop.rules.seats import Seat

_RULED_OUT = 1e-14
"""Not zero, so that a position written by hand whose clues contradict each other has worlds too."""
_LEAST_ODDS = 1e-3
"""The network's doubts are never taken for certainties."""


def sample(
    row: Deals, seat: Seat, brain: TrainedNetworks, count: int, rng: np.random.Generator
) -> Deals:
    """Returns `count` copies of a row with only `seat`'s hand, with the others filled in."""
    others = (seat + ROUND[1:]) & 3
    cards = bits.members(bits.ALL & ~(row.gone | row.hands[:, seat]))[1]
    odds = np.ones((len(cards), 3))
    if row.moves and row.turn[0] == seat:
        logits = brain.suspect(row)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=np.float64).clip(
            _LEAST_ODDS
        )
    sizes, cases = row.sizes()[0, others], []
    for barred in _ways_to_be_barred(row):
        ruled_out = barred[others] & ONLY[cards, None] != 0
        cases.append(deal_out(cards, np.where(ruled_out, _RULED_OUT, odds), sizes, count, rng))
    hands, log_weights = zip(*cases, strict=True)
    case = (log_weights + rng.gumbel(size=(count, len(cases)))).argmax(axis=1)
    worlds = row.take(np.zeros(count, np.intp))
    worlds.hands[:, others] = np.stack(hands)[case, np.arange(count)]
    return worlds


def deal_out(
    cards: Array, odds: Array, sizes: Array, count: int, rng: np.random.Generator
) -> tuple[Array, float]:
    """Deals three hands of `sizes`, `count` times.

    Also returns the log of the weight of all such hands.
    """
    # ways[n, a, b]: the weight of all ways to give the first n cards out, a - 1 of them to the
    # first seat and b - 1 to the second. The extra row and column of zeros stand for "too few".
    ways, log_scale = np.zeros((len(cards) + 1, sizes[0] + 2, sizes[1] + 2)), 0.0
    ways[0, 1, 1] = 1
    for n, (first, second, third) in enumerate(odds):
        before = ways[n]
        after = first * before[:-1, 1:] + second * before[1:, :-1] + third * before[1:, 1:]
        ways[n + 1, 1:, 1:] = after / (most := after.max())
        log_scale += log(most)
    hands, worlds = np.zeros((count, 3), np.uint64), np.arange(count)
    a, b = np.full(count, sizes[0] + 1), np.full(count, sizes[1] + 1)
    for n in reversed(range(len(cards))):
        first = odds[n, 0] * ways[n, a - 1, b]
        second = first + odds[n, 1] * ways[n, a, b - 1]
        drawn = rng.random(count) * (second + odds[n, 2] * ways[n, a, b])
        holder = (drawn >= first).astype(np.intp) + (drawn >= second)
        hands[worlds, holder] |= ONLY[cards[n]]
        a, b = a - (holder == 0), b - (holder == 1)
    return hands, log_scale + log(ways[-1, -1, -1])


def _ways_to_be_barred(row: Deals) -> list[Array]:
    """Twos that were due and not shown are all on one side, which may be either."""
    barred = row.barred[0]
    if not isinstance(row, LayoutDeals) or not row.has(Term.SHOW_TWOS)[0]:
        return [barred]
    if row.moves < len(ROUND) or row.shown.any():
        return [barred]
    known = (row.hands[0] | row.laid[0]) & TWOS
    sides = [side for side in (ROUND % 2 == 0, ROUND % 2 == 1) if not known[side].any()]
    return [barred | TWOS * side for side in sides] or [barred]
