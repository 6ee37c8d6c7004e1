"""Turns the losses of many games into a rating, its course, and what lies behind it.

The rating follows the sum of the losses over the sum of the pars. Each game fades the sums of those
before it by its own par, so old form fades with play, and a holiday costs nothing. Games with the
same time do not fade each other, so their order never matters.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from math import sqrt
from typing import NamedTuple

from trix_desktop.coach.rating.losses import DealLoss
from trix_desktop.coach.rating.scale import Calibration, Rating, calibration

LATEST_GAMES = 200
"""Older ones have faded to a thousandth, and are not worth measuring."""

_HALF_LIFE = 1000
"""Points of par: about twenty Standard games."""
_FIRST_GUESS = 12
"""A player starts with one deal of this par, lost exactly, so one lucky deal proves little."""
_FIRST_DOUBT = 20
"""Points by which that deal is in doubt. It stands for the blunder that has not been seen yet."""
_A_BREAK = 6 * 60 * 60
"""Seconds between the starts of two games that put them in different sittings."""
_FADED_OUT = 0.5
"""Deals. A contract that weighs less has not been played lately, and is not reported."""
_A_COST = 0.5
"""Points in a deal. A smaller loss is not worth naming."""


class PlayedGame(NamedTuple):
    when: float
    deals: Sequence[DealLoss]


class RatingPoint(NamedTuple):
    when: float
    games: int
    """How many had counted by then."""
    rating: Rating


class Move(NamedTuple):
    """What the latest sitting did to the rating."""

    games: int
    change: int
    contract: str
    """The one that did most to move it that way."""


@dataclass(frozen=True)
class Form:
    course: tuple[RatingPoint, ...]
    """There is at least one."""
    move: Move | None
    """None until there is an earlier rating to move from."""
    costs: Mapping[str, float]
    """By contract, the points lost in a deal of late. The costliest is first."""

    @property
    def now(self) -> RatingPoint:
        return self.course[-1]

    @property
    def costliest(self) -> str | None:
        return next((key for key, cost in self.costs.items() if cost >= _A_COST), None)


@dataclass
class _Sums:
    """Faded sums over deals. The products give the spread about any ratio, in one pass."""

    loss: float = _FIRST_GUESS
    par: float = _FIRST_GUESS
    loss_loss: float = _FIRST_GUESS**2 + _FIRST_DOUBT**2
    loss_par: float = _FIRST_GUESS**2
    par_par: float = _FIRST_GUESS**2
    lost_in: dict[str, float] = field(default_factory=lambda: defaultdict(float))
    deals_of: dict[str, float] = field(default_factory=lambda: defaultdict(float))

    def add(self, deals: Sequence[DealLoss], scale: Calibration) -> None:
        pars = [scale.par(deal) for deal in deals]
        self._fade(0.5 ** (sum(pars) / _HALF_LIFE))
        for deal, par in zip(deals, pars, strict=True):
            self.loss += deal.loss
            self.par += par
            self.loss_loss += deal.loss**2
            self.loss_par += deal.loss * par
            self.par_par += par**2
            self.lost_in[deal.contract] += deal.loss
            self.deals_of[deal.contract] += 1

    @property
    def ratio(self) -> float:
        return self.loss / self.par

    @property
    def rating(self) -> Rating:
        spread = self.loss_loss - 2 * self.ratio * self.loss_par + self.ratio**2 * self.par_par
        return Rating.of(self.ratio, sqrt(max(spread, 0)) / self.par)

    def _fade(self, kept: float) -> None:
        self.loss *= kept
        self.par *= kept
        self.loss_loss *= kept**2
        self.loss_par *= kept**2
        self.par_par *= kept**2
        for by_contract in (self.lost_in, self.deals_of):
            for contract in by_contract:
                by_contract[contract] *= kept


def form_of(games: Iterable[PlayedGame], scale: Calibration | None = None) -> Form | None:
    """Returns None if no deal counts. Times are taken to the second, as a file has them."""
    scale = scale or calibration()
    played = [PlayedGame(round(game.when), game.deals) for game in games if game.deals]
    played.sort(key=lambda game: game.when)
    if not played:
        return None
    sums, course, ratios, count = _Sums(), [], [], 0
    for when, group in groupby(played, key=lambda game: game.when):
        together = list(group)
        sums.add([deal for game in together for deal in game.deals], scale)
        count += len(together)
        course.append(RatingPoint(when, count, sums.rating))
        ratios.append(sums.ratio)
    costs = {
        contract: sums.lost_in[contract] / deals
        for contract, deals in sums.deals_of.items()
        if deals >= _FADED_OUT
    }
    move = None
    if len(course) > 1:
        index = _before_the_latest_sitting(course)
        before, now = course[index], course[-1]
        change, since = now.rating.rating - before.rating.rating, played[before.games :]
        move = Move(len(since), change, _mover(since, ratios[index], change, scale))
    return Form(tuple(course), move, dict(sorted(costs.items(), key=lambda each: -each[1])))


def _before_the_latest_sitting(course: Sequence[RatingPoint]) -> int:
    """Returns a point's index. In a player's first sitting, it is the one before the last game."""
    breaks = [n for n, (one, two) in enumerate(pairwise(course)) if two.when - one.when > _A_BREAK]
    return breaks[-1] if breaks else len(course) - 2


def _mover(games: Iterable[PlayedGame], ratio: float, change: int, scale: Calibration) -> str:
    """Returns the contract that was played furthest from the earlier `ratio`, the way it moved."""
    saved: dict[str, float] = defaultdict(float)
    for deal in (deal for game in games for deal in game.deals):
        saved[deal.contract] += ratio * scale.par(deal) - deal.loss
    return max(saved, key=lambda contract: saved[contract] * change)
