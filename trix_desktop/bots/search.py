"""Plays choices out in the same sampled worlds, with the policy in every seat. It reads a view."""

from collections.abc import Sequence
from random import Random

import numpy as np

from trix_desktop.bots import worlds
from trix_desktop.bots.instinct import Choice, contract_of, instinct
from trix_desktop.bots.lockstep import bits, doubling
from trix_desktop.bots.lockstep.bits import NO_CARD, NUMBERS, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.playing import Horizon, Watcher, play_out
from trix_desktop.bots.naming_and_doubling import worth_of_new_cards
from trix_desktop.bots.trained_networks import TrainedNetworks, brain_for
from trix_desktop.rules.actions import Action, Double, Name, Play, Redeal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import format_cards
from trix_desktop.rules.contracts import Contract
from trix_desktop.rules.notation import format_moves
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.view import View

SIFT = 5
"""How many worlds are drawn for each that is kept."""


def seeded(view: View, look: int = 0) -> Random:
    """Returns random numbers that depend only on what the seat can see of this deal.

    Expert draws its worlds from look 0. The coach takes further looks, whose worlds are fresh.
    """
    deal = view.deal
    seen = view.seat, deal.contract, deal.step, format_cards(view.hand), format_moves(deal.moves)
    return Random("/".join(map(str, (*seen, look))))


def choices(view: View) -> tuple[Choice, ...]:
    return instinct(view).choices


def prospects(view: View, rng: Random, count: int) -> float:
    """Returns the points that the seat's side can expect of a named deal, whoever is to act."""
    contract = contract_of(view)
    deals = _worlds(view, contract, count, rng.getrandbits(64))
    return float(_played_out(deals, brain_for(contract))[:, view.seat].mean())


def outcomes(
    view: View,
    actions: Sequence[Action],
    count: int,
    rng: Random,
    depth: int | None = None,
    watch: Watcher | None = None,
    sift: int = SIFT,
) -> Array:
    """The deal's pooled points, by action, world and seat.

    After `depth` more moves the critic's guess ends the play. It knows only how the seats will fare
    against each other, so then only the differences between seats mean anything.

    `watch` is told of each move after the action, in rows that run by action and then by world. The
    coach takes its reasons from these. Contracts are played one at a time, each from row 0.
    """
    seed = rng.getrandbits(64)
    if view.deal.step is Step.NAMING:
        named = [view.rules.contract(each.contract) for each in actions if isinstance(each, Name)]
        return np.stack(
            [_played_out(_worlds(view, c, count, seed), brain_for(c), depth, watch) for c in named]
        )
    contract = contract_of(view)
    if view.deal.step is Step.REDEAL:
        kept = _played_out(_worlds(view, contract, count, seed, sift), brain_for(contract), depth)
        # New cards owe nothing to these worlds, so they are appraised and not played out.
        again = kept.mean(axis=1, keepdims=True) + worth_of_new_cards(view)
        return np.stack([again if each == Redeal(True) else kept for each in actions])
    deals = _worlds(view, contract, count, seed, sift, undoubled=view.seat).take(
        np.tile(np.arange(count), len(actions))
    )
    if view.deal.step is Step.DOUBLING:
        answers = [bits.set_of(each.cards) for each in actions if isinstance(each, Double)]
        deals.show(np.repeat(answers, count)[:, None] * (view.seat == ROUND))
    else:
        cards = [NUMBERS[each.card] if isinstance(each, Play) else NO_CARD for each in actions]
        deals.play(np.repeat(cards, count))
    return _played_out(deals, brain_for(contract), depth, watch).reshape(len(actions), count, -1)


def _worlds(
    view: View,
    contract: Contract,
    count: int,
    seed: int,
    sift: int = 1,
    undoubled: Seat | None = None,
) -> Deals:
    """Samples worlds, in which Hard doubles for each seat yet to answer but `undoubled`."""
    brain = brain_for(contract)
    deals = worlds.sample(view, contract, count, np.random.default_rng(seed), sift)
    if contract.doubles and view.deal.step is not Step.PLAYING:
        to_answer = np.isin(ROUND, view.deal.asked or ROUND) & (undoubled != ROUND)
        doubled = bits.sets_from(doubling.gains(deals, brain.appraise) > 0)
        deals.show(doubled * to_answer)
    return deals


def _played_out(
    deals: Deals, brain: TrainedNetworks, depth: int | None = None, watch: Watcher | None = None
) -> Array:
    horizon = None if depth is None else Horizon(deals.moves + depth, brain.foresee)
    return play_out(deals, lambda now, sets, _: brain.choose(now, sets), horizon, watch)
