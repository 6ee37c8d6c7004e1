"""Teaches one family of contracts its four networks, a round of self-play at a time.

The policy learns by PPO. The critic, which sees all four hands, only judges its moves. The belief
learns who holds each unseen card, and the appraisal what a hand is worth before the first lead.
"""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, mse_loss

from tools.training import self_play, syllabus
from tools.training.learner import Learner
from tools.training.networks import Judge, Picker
from tools.training.self_play import Decisions, Experience
from trix_desktop.bots.lockstep import bits, doubling
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.families import Family
from trix_desktop.bots.lockstep.net_inputs import Cards, NetInputs

DEALS_A_ROUND = 1536
_DEALS_A_STEP = 192
_BELIEF_STEPS = 2
_RATE = 3e-3
_TRACE = 0.85
"""How far a move is judged by the play that followed it rather than by the critic: GAE's lambda."""
_CLIP = 0.2
_SURE = 0.3
"""A move counts as sure if all the others together had less than this chance."""
_CURIOSITY = (0.028, 0.006)
"""The reward for a nat of entropy, as a share of a deal's scale, at the start and at the end."""
_WIDE, _NARROW = 96, 64
_DOUBLING_DOUBT = 5
"""Points. Doubles that look this close go either way, and none is ever certain."""


class Trainer:
    def __init__(self, family: Family, device: torch.device, precision: torch.dtype) -> None:
        self.family, self._device = family, device
        sample = syllabus.deal(family, 1, np.random.default_rng(0))
        own, hidden = family.own(sample), family.hidden(sample)
        choices = family.choices(sample, sample.hand())
        self.policy = Learner(Picker(own, choices, _WIDE, 1).to(device), _RATE, precision)
        self.critic = Learner(Judge(family.whole(sample), _NARROW, 4).to(device), _RATE, precision)
        self.belief = Learner(Picker(own, hidden, _NARROW, 3).to(device), 2 * _RATE, precision)
        self.appraisal = Learner(Judge(own, _NARROW, 1).to(device), 2 * _RATE, precision)

    @property
    def learners(self) -> dict[str, Learner[Any]]:
        return {name: each for name, each in vars(self).items() if isinstance(each, Learner)}

    def round(self, progress: float, rng: np.random.Generator) -> dict[str, float]:
        """`progress` runs from 0 to 1 over the whole course. Returns figures to watch."""
        pace = max(1 - progress, 0.02)
        curiosity = float(np.interp(progress, (0, 1), _CURIOSITY))
        deals = syllabus.deal(self.family, DEALS_A_ROUND, rng)
        self._double(deals, rng)
        rows, seats = np.divmod(np.arange(4 * len(deals)), 4)
        openings = doubling.openings(deals, rows, seats, deals.shown.ravel())
        scale = deals.scale()
        played = self_play.play(self.family, self.policy.working, deals, rng)

        worth = np.zeros_like(played.margins)
        for first in range(0, DEALS_A_ROUND, _DEALS_A_STEP):
            some = slice(first, first + _DEALS_A_STEP)
            worth[some], figures = self._improve(played, some, scale, pace, curiosity, rng)

        sight, cards, holders = played.guesses
        for step in range(_BELIEF_STEPS):
            rows = np.arange(len(sight.table)) % _BELIEF_STEPS == step
            guesses = self.belief.working(_rows(sight, rows), _among(cards, rows))
            guessing = cross_entropy(guesses, self._tensor(holders[rows[cards.rows]]))
            self.belief.step(guessing, pace)
        appraised = self.appraisal.working(self.family.own(openings))[:, 0]
        target = self._tensor(worth.ravel() / openings.scale()).float()
        self.appraisal.step(mse_loss(appraised, target), pace)
        return {**figures, "belief": guessing.item()}

    def _double(self, deals: Deals, rng: np.random.Generator) -> None:
        @torch.no_grad()
        def appraise(openings: Deals) -> Array:
            figures = self.appraisal.working(self.family.own(openings))[:, 0]
            return np.multiply(figures.cpu().numpy(), openings.scale())

        gains = doubling.gains(deals, appraise)
        allowed = ~np.isnan(gains)
        chance = 0.5 + 0.42 * np.tanh(gains[allowed] / _DOUBLING_DOUBT)
        allowed[allowed] = rng.random(len(chance)) < chance
        deals.show(bits.sets_from(allowed))

    def _improve(
        self,
        played: Experience,
        some: slice,
        scales: Array,
        pace: float,
        curiosity: float,
        rng: np.random.Generator,
    ) -> tuple[Array, dict[str, float]]:
        """One step for the critic and one for the policy. Returns what the deals were worth."""
        chosen = (some.start <= played.decisions.deal) & (played.decisions.deal < some.stop)
        made = Decisions(*(array[chosen] for array in played.decisions))
        each, scale = np.arange(len(made.deal))[:, None], scales[made.deal, None]
        from_mover = (made.seat[:, None] + ROUND) & 3

        to_come = self.critic.working(_rows(played.whole, chosen))
        expected = made.margins.copy()
        expected[each, from_mover] += scale * to_come.detach().cpu().numpy()
        returns, worth = _returns(made, made.deal - some.start, expected, played.margins[some])
        target = (returns - made.margins)[each, from_mover] / scale
        error = mse_loss(to_come, self._tensor(target).float())
        self.critic.step(error, pace)

        # A move that the policy was sure of teaches it little. A few stand for all, at more weight.
        odds = np.clip(-np.expm1(made.log_chance) / _SURE, 0.1, 1)
        kept = rng.random(len(odds)) < odds
        chosen[chosen] = kept
        surprise = ((returns - expected)[each, from_mover] / scale)[:, 0]
        advantage, weight, before = (
            self._tensor(each[kept]).float() for each in (surprise, 1 / odds, made.log_chance)
        )
        sight, choices = _rows(played.own, chosen), _among(played.choices, chosen)
        chances = self_play.log_chances(self.policy.working, sight, choices)
        ratio = (chances.gather(1, self._tensor(made.slot[kept, None]))[:, 0] - before).exp()
        gain = torch.minimum(ratio * advantage, ratio.clamp(1 - _CLIP, 1 + _CLIP) * advantage)
        entropy = -(chances.exp() * chances).sum(dim=1)
        self.policy.step(-(weight * (gain + curiosity * entropy)).sum() / len(odds), pace)
        return worth, {"entropy": -made.log_chance.mean(), "critic": error.item() ** 0.5}

    def _tensor(self, array: Array) -> Tensor:
        return torch.from_numpy(array).to(self._device)


def _returns(made: Decisions, deal: Array, expected: Array, final: Array) -> tuple[Array, Array]:
    """Margins by seat, worked back from the end: after each decision, and as each deal began."""
    returns, ahead = np.empty_like(expected), final.copy()
    for step in reversed(np.split(np.arange(len(deal)), np.flatnonzero(np.diff(made.move)) + 1)):
        returns[step] = ahead[deal[step]]
        ahead[deal[step]] = _TRACE * returns[step] + (1 - _TRACE) * expected[step]
    return returns, ahead


def _rows(sight: NetInputs, chosen: Array) -> NetInputs:
    return NetInputs(sight.suits[chosen], sight.table[chosen])


def _among(cards: Cards, chosen: Array) -> Cards:
    kept = chosen[cards.rows]
    return Cards((chosen.cumsum() - 1)[cards.rows[kept]], cards.numbers[kept], cards.marks[kept])
