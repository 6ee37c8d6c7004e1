"""Samples worlds: ways in which the unseen cards may lie, given the play so far.

Every world fits what is certain: hand sizes, voids, passes and shown cards. Among those, a world is
as likely as the belief network finds its cards' holders. The draw is exact, with no rejection.
"""

import numpy as np

from trix_desktop.bots.brain import Brain
from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import ONLY, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals, Term
from trix_desktop.bots.lockstep.layout import twos_are_split
from trix_desktop.rules.seats import Seat

_NEXT_TO_IMPOSSIBLE = 1e-7
"""Not zero, so that a position written by hand whose clues contradict each other has worlds too."""
_OVERSAMPLING = 16


def sample(row: Deals, seat: Seat, brain: Brain, count: int, rng: np.random.Generator) -> Deals:
    """`count` copies of a row that has only `seat`'s hand, each with the other three filled in."""
    others = (seat + ROUND[1:]) & 3
    cards = bits.members(bits.ALL & ~(row.gone | row.hands[:, seat]))[1]
    odds = np.ones((len(cards), 3))
    if row.moves and row.turn[0] == seat:
        logits = brain.suspect(row)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True), dtype=np.float64)
    barred = row.barred[0, others] & ONLY[cards, None] != 0
    odds = np.where(barred, _NEXT_TO_IMPOSSIBLE**2, np.maximum(odds, _NEXT_TO_IMPOSSIBLE**0.5))

    # Twos that were due and not shown are all on one side, which no odds by card can say.
    hoarded = row.has(Term.SHOW_TWOS)[0] and row.moves >= len(ROUND) and not row.shown.any()
    hands = row.hands.repeat(count * (_OVERSAMPLING if hoarded else 1), axis=0)
    hands[:, others] = _deal_out(cards, odds, row.sizes()[0, others], len(hands), rng)
    if hoarded:
        hands = hands[np.argsort(twos_are_split(hands), kind="stable")[:count]]
    worlds = row.take(np.zeros(count, np.intp))
    worlds.hands = hands
    return worlds


def _deal_out(
    cards: Array, odds: Array, sizes: Array, count: int, rng: np.random.Generator
) -> Array:
    # ways[n, a, b]: the weight of all ways to give the first n cards out, a - 1 of them to the
    # first seat and b - 1 to the second. The extra row and column of zeros stand for "too few".
    ways = np.zeros((len(cards) + 1, sizes[0] + 2, sizes[1] + 2))
    ways[0, 1, 1] = 1
    for n, (first, second, third) in enumerate(odds):
        before = ways[n]
        after = first * before[:-1, 1:] + second * before[1:, :-1] + third * before[1:, 1:]
        ways[n + 1, 1:, 1:] = after / after.max()
    hands, worlds = np.zeros((count, 3), np.uint64), np.arange(count)
    a, b = np.full(count, sizes[0] + 1), np.full(count, sizes[1] + 1)
    for n in reversed(range(len(cards))):
        first = odds[n, 0] * ways[n, a - 1, b]
        second = first + odds[n, 1] * ways[n, a, b - 1]
        drawn = rng.random(count) * (second + odds[n, 2] * ways[n, a, b])
        holder = (drawn >= first).astype(np.intp) + (drawn >= second)
        hands[worlds, holder] |= ONLY[cards[n]]
        a, b = a - (holder == 0), b - (holder == 1)
    return hands
