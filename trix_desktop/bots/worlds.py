"""Samples worlds: ways in which the unseen cards may lie, given the play so far.

Every world fits what is certain: hand sizes, voids, passes and shown cards. Among those, a world is
drawn as often as the belief network finds its cards' holders likely, one card at a time. Sifting
then keeps the worlds whose whole hands best explain what their seats have done.
"""

from math import log

import numpy as np

from trix_desktop.bots.likelihood import Likelihood
from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import ONLY, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.from_view import row_of
from trix_desktop.bots.lockstep.layout import TWOS, LayoutDeals
from trix_desktop.bots.lockstep.terms import Term
from trix_desktop.bots.trained_networks import brain_for
from trix_desktop.rules.board import Step
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.view import View

_RULED_OUT = 1e-14
"""Not zero, so that a position written by hand whose clues contradict each other has worlds too."""
_LEAST_ODDS = 1e-3
"""The network's doubts are never taken for certainties."""
_TRUST = 0.7
"""The weight of a likelihood. A player's ways differ from the networks' alike on every turn."""
_COUNTED_TWICE = 0.75
"""The share of the belief network's evidence that the likelihood has too."""


def sample(
    view: View, contract: Contract, count: int, rng: np.random.Generator, sift: int = 1
) -> Deals:
    """Returns `count` rows with the seat's own hand, and the other three filled in.

    With a `sift` above 1 they are chosen from that many times as many.
    """
    assert view.seat is not None
    row, others = row_of(view, contract), (view.seat + ROUND[1:]) & 3
    cards = bits.members(bits.ALL & ~(row.gone | row.hands[:, view.seat]))[1]
    logits = np.zeros((len(cards), len(others)))
    if row.moves and row.turn[0] == view.seat:
        suspected = brain_for(contract).suspect(row)
        logits += np.maximum(suspected - suspected.max(axis=1, keepdims=True), log(_LEAST_ODDS))
    if view.deal.step is Step.NAMING or sift == 1:
        return _drawn(row, others, cards, np.exp(logits), count, rng)
    drawn = _drawn(row, others, cards, np.exp(logits), sift * count, rng)
    likelihood = Likelihood(view, contract, drawn.take(np.zeros(1, np.intp)))
    merit = rng.gumbel(size=len(drawn))
    for seat, suspicion in zip(others.tolist(), logits.T, strict=True):
        hands = drawn.hands[:, seat]
        merit += _TRUST * likelihood.of(seat, hands)
        merit -= _COUNTED_TWICE * bits.flags(hands)[:, cards] @ suspicion
    return drawn.take(np.sort(merit.argsort(kind="stable")[-count:]))


def _drawn(
    row: Deals, others: Array, cards: Array, odds: Array, count: int, rng: np.random.Generator
) -> Deals:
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
