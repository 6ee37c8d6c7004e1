"""Plays a batch of deals with one policy in all four seats, and keeps all that it can teach."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from tools.training.networks import Picker
from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import Deals
from trix_desktop.bots.lockstep.families import Family
from trix_desktop.bots.lockstep.net_inputs import Cards, NetInputs
from trix_desktop.bots.lockstep.playing import play_out

_GUESSED_SHARE = (0, 32), (0.01, 0.16)
"""By move, the share of the decisions that teach who holds what. Late ones matter most."""


class Decisions(NamedTuple):
    """Arrays by decision, in order of play."""

    deal: Array
    move: Array
    seat: Array
    margins: Array
    """By seat, before the decision."""
    slot: Array
    """Which of its choices was taken."""
    log_chance: Array


class Guesses(NamedTuple):
    sight: NetInputs
    cards: Cards
    holders: Array


class Experience(NamedTuple):
    decisions: Decisions
    own: NetInputs
    whole: NetInputs
    choices: Cards
    guesses: Guesses
    margins: Array
    """By deal and seat, at the end."""


def log_chances(policy: Picker, sight: NetInputs, choices: Cards) -> Tensor:
    """Returns the logarithm of each choice's chance, by row and slot."""
    logits = policy(sight, choices)[:, 0]
    table = logits.new_full((len(sight.table) * bits.RANKS,), -1e4)
    places = torch.from_numpy(choices.rows * bits.RANKS + choices.slots()).to(logits.device)
    return table.index_copy(0, places, logits).view(-1, bits.RANKS).log_softmax(dim=1)


@torch.no_grad()
def play(family: Family, policy: Picker, deals: Deals, rng: np.random.Generator) -> Experience:
    made: list[tuple[Decisions, NetInputs, NetInputs, Cards]] = []
    guessed: list[Guesses] = []

    def choose(now: Deals, sets: Array, rows: Array) -> Array:
        sight, choices = family.own(now), family.choices(now, sets)
        chances = log_chances(policy, sight, choices).cpu().numpy()
        below = np.exp(chances).cumsum(axis=1) < rng.random((len(now), 1))
        slot, each = np.minimum(below.sum(axis=1), bits.count(sets) - 1), np.arange(len(now))
        move = np.full(len(now), now.moves)
        decisions = Decisions(rows, move, now.turn, now.margins(), slot, chances[each, slot])
        made.append((decisions, sight, family.whole(now), choices))
        share = np.interp(now.moves, *_GUESSED_SHARE)
        if len(some := np.flatnonzero(rng.random(len(now)) < share)):
            guessed.append(_guesses(family, now.take(some), NetInputs(*(x[some] for x in sight))))
        return choices.numbers[np.searchsorted(choices.rows, each) + slot]

    points = play_out(deals, choose)
    decisions, own, whole, choices = zip(*made, strict=True)
    sights, cards, holders = zip(*guessed, strict=True)
    return Experience(
        Decisions(*_joined(decisions)),
        NetInputs(*_joined(own)),
        NetInputs(*_joined(whole)),
        _joined_cards(own, choices),
        Guesses(NetInputs(*_joined(sights)), _joined_cards(sights, cards), np.concatenate(holders)),
        points - points.mean(axis=1, keepdims=True),
    )


def _guesses(family: Family, deals: Deals, sight: NetInputs) -> Guesses:
    cards = family.hidden(deals)
    held = deals.from_mover(deals.hands)[1:, cards.rows] & bits.ONLY[cards.numbers]
    return Guesses(sight, cards, held.argmax(axis=0))


def _joined(parts: Sequence[tuple[Array, ...]]) -> list[Array]:
    return [np.concatenate(arrays) for arrays in zip(*parts, strict=True)]


def _joined_cards(sights: Sequence[NetInputs], parts: Sequence[Cards]) -> Cards:
    starts = np.cumsum([0, *(len(sight.table) for sight in sights[:-1])])
    moved = [cards._replace(rows=cards.rows + n) for cards, n in zip(parts, starts, strict=True)]
    return Cards(*_joined(moved))
