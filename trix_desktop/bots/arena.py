"""Measures one bot against another by playing the same cards twice. See docs/bots.md.

A game's cards and chances depend only on the match's seed and the game's number. So games can be
played in any order, by any process, on any day, and add up to the same report.
"""

from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from msgspec import Struct

from trix_desktop.bots.levels import Bot
from trix_desktop.rules.actions import Action
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import View


class Match(Struct, frozen=True):
    hero: str
    field: str
    rules: Rules
    seed: int


class Thinking(Struct, frozen=True):
    moves: int
    seconds: float


class Outcome(Struct, frozen=True):
    """One game of a match."""

    number: int
    edges: dict[str, int]
    """By contract, the hero's points less those of the field's bot in the same seat."""
    won: float
    """1 for the hero's first place, or its share of a tied one."""
    hero: Thinking
    field: Thinking


class Estimate(Struct, frozen=True):
    mean: float
    standard_error: float | None
    """None after a single game."""


class Report(Struct, frozen=True):
    match: Match
    games: int
    edge: Estimate
    contracts: dict[str, Estimate]
    won: float
    ms_a_move: dict[str, float]


class _Timed:
    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self.thinking = Thinking(moves=0, seconds=0)

    def __call__(self, view: View, rng: Random) -> Action:
        start = perf_counter()
        action = self._bot(view, rng)
        seconds = self.thinking.seconds + perf_counter() - start
        self.thinking = Thinking(self.thinking.moves + 1, seconds)
        return action


def play(match: Match, number: int, hero: Bot, field: Bot) -> Outcome:
    hero, field = _Timed(hero), _Timed(field)
    seat, seed = number % len(SEATS), f"{match.seed}/{number}"
    side = match.rules.sides.of(seat)
    game = _play_out(match.rules, seed, [hero if s in side else field for s in SEATS])
    control = _play_out(match.rules, seed, [field for _ in SEATS])
    edges = {contract.key: 0 for contract in match.rules.schedule.contracts}
    for sign, sheet in ((1, game.sheet), (-1, control.sheet)):
        for line in sheet:
            edges[line.contract] += sign * line.points[seat]
    places = game.standing.places
    won = len(side) / places.count(1) if places[seat] == 1 else 0
    return Outcome(number, edges, won, hero.thinking, field.thinking)


def report(match: Match, outcomes: Sequence[Outcome]) -> Report:
    return Report(
        match=match,
        games=len(outcomes),
        edge=_estimate([sum(outcome.edges.values()) for outcome in outcomes]),
        contracts={
            key: _estimate([outcome.edges[key] for outcome in outcomes])
            for key in outcomes[0].edges
        },
        won=fmean(outcome.won for outcome in outcomes),
        ms_a_move={
            "hero": _ms_a_move([outcome.hero for outcome in outcomes]),
            "field": _ms_a_move([outcome.field for outcome in outcomes]),
        },
    )


def _play_out(rules: Rules, seed: str, bots: Sequence[Bot]) -> Game:
    game, shuffler = Game(rules), Random(seed)
    while not game.finished:
        game = game.with_shuffled_deal(shuffler)
        # Afresh for each seat and deal, so that the hero's play does not shift the field's luck.
        rngs = [Random(f"{seed}/{len(game.deals)}/{seat}") for seat in SEATS]
        while game.to_act:
            seat = game.to_act[0]
            action, *others = game.deal.actions(seat)
            if others and not game.deal.board.decided:
                action = bots[seat](game.view(seat), rngs[seat])
            game = game.act(seat, action)
    return game


def _estimate(samples: Sequence[int]) -> Estimate:
    error = stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None
    return Estimate(fmean(samples), error)


def _ms_a_move(spells: Sequence[Thinking]) -> float:
    moves = sum(spell.moves for spell in spells)
    return 1000 * sum(spell.seconds for spell in spells) / max(moves, 1)
