"""Measures one bot against another on the same cards from every seat. See docs/reference/bots.md.

A game is played once with the hero in each seat, so the luck of the cards cancels. The edge is over
the field's own bot in those seats, and its points there are known without playing: they are all the
points of the game. Leaving that playing out removes its luck too, and adds no bias.

A game's cards and chances depend only on the match's seed and the game's number. So games can be
played in any order, by any process, on any day, and add up to the same report.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from time import perf_counter

from msgspec import Struct

from trix_desktop.rules.actions import Action
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.game import Game
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import View

Question = tuple[View, Random]
Entrant = Callable[[Sequence[Question]], Sequence[Action]]
"""Answers for several games at once, which halves the time that a command takes."""


class Match(Struct, frozen=True):
    hero: str
    field: str
    rules: Rules
    seed: int


class Thinking(Struct, frozen=True):
    moves: int
    seconds: float


class GameResult(Struct, frozen=True):
    """One game of a match, as the mean of its playings."""

    number: int
    edges: dict[str, float]
    """By contract, the hero's points less those of the field's bot in the same seat."""
    won: float
    """A playing counts 1 for the hero's first place, or its share of a tied one."""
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


class _Table:
    """One playing of a game, which stops at each real choice."""

    def __init__(self, match: Match, number: int, heroes: tuple[Seat, ...]) -> None:
        self._seed, self.heroes = f"{match.seed}/{number}", heroes
        self._shuffler = Random(self._seed)
        self._rngs: list[Random] = []
        self._redeals = Counter[int]()
        self.game = Game(match.rules)
        self.spells: dict[bool, list[float]] = {True: [], False: []}
        """The seconds that each move took the hero, and the field."""
        self._go_on()

    @property
    def heros_turn(self) -> bool:
        return self.game.to_act[0] in self.heroes

    @property
    def question(self) -> Question:
        seat = self.game.to_act[0]
        return self.game.view(seat), self._rngs[seat]

    def answer(self, action: Action, seconds: float) -> None:
        self.spells[self.heros_turn].append(seconds)
        self.game = self.game.act(self.game.to_act[0], action)
        self._go_on()

    def _go_on(self) -> None:
        game = self.game
        while (asked := game.to_act) or not game.finished:
            if not asked:
                game = game.with_shuffled_deal(self._shuffler_for(game))
                # Afresh for each deal, so that the hero's play does not shift the field's luck.
                self._rngs = [Random(f"{self._seed}/{len(game.deals)}/{seat}") for seat in SEATS]
                continue
            action, *others = game.deal.actions(asked[0])
            if others and not game.deal.board.decided:
                break
            game = game.act(asked[0], action)
        self.game = game

    def _shuffler_for(self, game: Game) -> Random:
        """Gives a redeal its own shuffler, so that later deals are the same with it and without."""
        if not game.thrown_in:
            return self._shuffler
        number = game.deal.number
        self._redeals[number] += 1
        return Random(f"{self._seed}/redeal/{number}/{self._redeals[number]}")


def play(match: Match, numbers: Sequence[int], hero: Entrant, field: Entrant) -> list[GameResult]:
    """Plays these games side by side."""
    seatings = match.rules.sides.seats
    if match.rules.own_double is not OwnDouble.OTHER_GAINS:
        # A game's total then depends on the play, so the field must play it alone as well.
        seatings += ((),)
    games = {number: [_Table(match, number, heroes) for heroes in seatings] for number in numbers}
    tables = [table for playings in games.values() for table in playings]
    while tables := [table for table in tables if table.game.to_act]:
        heros = [table for table in tables if table.heros_turn]
        fields = [table for table in tables if not table.heros_turn]
        _ask(hero, heros)
        _ask(field, fields)
    return [_outcome(number, playings) for number, playings in games.items()]


def report(match: Match, outcomes: Sequence[GameResult]) -> Report:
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


def _ask(entrant: Entrant, tables: Sequence[_Table]) -> None:
    if questions := [table.question for table in tables]:
        start = perf_counter()
        actions = entrant(questions)
        seconds = (perf_counter() - start) / len(tables)
        for table, action in zip(tables, actions, strict=True):
            table.answer(action, seconds)


def _outcome(number: int, playings: Sequence[_Table]) -> GameResult:
    trials, last = [table for table in playings if table.heroes], playings[-1].game
    edges = {contract.key: 0.0 for contract in last.rules.schedule.contracts}
    for line in last.sheet:
        edges[line.contract] -= fmean(line.points)
    for trial in trials:
        for line in trial.game.sheet:
            edges[line.contract] += line.points[trial.heroes[0]] / len(trials)
    spells = ([each for table in playings for each in table.spells[who]] for who in (True, False))
    won = fmean(map(_share_of_first, trials))
    return GameResult(number, edges, won, *(Thinking(len(each), sum(each)) for each in spells))


def _share_of_first(trial: _Table) -> float:
    places = trial.game.standing.places
    return len(trial.heroes) / places.count(1) if places[trial.heroes[0]] == 1 else 0


def _estimate(samples: Sequence[float]) -> Estimate:
    error = stdev(samples) / sqrt(len(samples)) if len(samples) > 1 else None
    return Estimate(fmean(samples), error)


def _ms_a_move(spells: Sequence[Thinking]) -> float:
    moves = sum(spell.moves for spell in spells)
    return 1000 * sum(spell.seconds for spell in spells) / max(moves, 1)
