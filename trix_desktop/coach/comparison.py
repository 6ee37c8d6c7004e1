"""The coach's one door to the search, which is loaded only when it is first needed.

Every sample is seeded by what the seat can see of this deal. So a position always gets the same
figures, whatever lies in the other hands, and a hint is the choice that a review will call best.
"""

from dataclasses import dataclass
from math import sqrt
from random import Random
from statistics import fmean, stdev

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action, Name
from trix_desktop.rules.board import Step
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import View

WORLDS = 160
"""In the first look at a position."""
ERRORS = 2
"""A difference counts only beyond this many standard errors."""

_POINTS_A_NAT = {Step.PLAYING: 0.5, Step.DOUBLING: 1.0, Step.REDEAL: 1.0, Step.NAMING: 1.0}
"""How far Hard's instinct outweighs a small sampled difference."""
_MOST_NATS = 6
"""However sure Hard is, a plain difference overrules it."""


@dataclass(frozen=True)
class Gap:
    """One choice's points less another's, world by world, so that the luck of a world cancels."""

    samples: tuple[float, ...]

    @property
    def mean(self) -> float:
        return fmean(self.samples)

    @property
    def error(self) -> float:
        return stdev(self.samples) / sqrt(len(self.samples))

    @property
    def clear(self) -> bool:
        return self.mean > ERRORS * self.error


@dataclass(frozen=True)
class Choice:
    actions: tuple[Action, ...]
    """These come to the same thing. The natural one is first."""
    points: tuple[float, ...]
    """What the deal ends with, in each world."""
    forgone: float
    """To name a contract is to use it up, and so to give up what it would score later."""
    prior: float
    """Hard's log-probability."""
    sensible: bool
    """An absurd play is never recommended, whatever its figures say."""

    @property
    def action(self) -> Action:
        return self.actions[0]

    @property
    def expected(self) -> float:
        return fmean(self.points)

    def over(self, other: "Choice") -> Gap:
        shift = other.forgone - self.forgone
        return Gap(tuple(a - b + shift for a, b in zip(self.points, other.points, strict=True)))


def weigh(
    view: View, worlds: int, look: int = 0, only: tuple[Action, ...] | None = None
) -> tuple[Choice, ...]:
    """Returns the choices with their figures, the best first.

    Each `look` draws worlds of its own.
    """
    from trix_desktop.bots import search

    found = search.weigh(view, search.seeded(view, look), worlds, only)
    columns = found.points.tolist(), found.prior.tolist(), found.sensible.tolist()
    choices = (
        Choice(actions, tuple(points), _forgone(view, actions[0]), prior, sensible)
        for actions, points, prior, sensible in zip(found.choices, *columns, strict=True)
    )

    def merit(choice: Choice) -> tuple[bool, float]:
        instinct = _POINTS_A_NAT[view.deal.step] * max(choice.prior, -_MOST_NATS)
        return choice.sensible, choice.expected - choice.forgone + instinct

    return tuple(sorted(choices, key=merit, reverse=True))


def is_real_choice(view: View) -> bool:
    from trix_desktop.bots import search

    return len(view.actions) > 1 and not view.deal.decided and len(search.choices(view)) > 1


def natural(view: View) -> Action:
    """Returns the natural choice in a position where nothing hangs on it."""
    return choose(Level.NORMAL, view, Random(0))


def prospects(view: View, worlds: int) -> float:
    from trix_desktop.bots import search

    return search.prospects(view, search.seeded(view), worlds)


def usual(rules: Rules, key: str) -> float:
    """Returns a side's even share of a contract's points."""
    contract = rules.contract(key)
    if isinstance(contract, Avoid):
        whole = sum(contract.penalties.values()) + HAND_SIZE * contract.per_trick
    else:
        whole = sum(contract.bonuses)
    return whole / len(rules.sides.seats)


def _forgone(view: View, action: Action) -> float:
    """Returns what naming a contract gives up, less a sum common to all on offer."""
    from trix_desktop.bots import naming_and_doubling

    if not isinstance(action, Name):
        return 0
    return usual(view.rules, action.contract) - naming_and_doubling.worth_of_keeping(
        view, action.contract
    )
