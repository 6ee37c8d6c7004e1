"""The coach's door to the search, which is loaded only when it is first needed.

The best choice is always Expert's own. The coach only measures how far another falls short of it,
and why. Every sample is seeded by what the seat can see of this deal, so a position always gets the
same figures, whatever lies in the other hands.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import TYPE_CHECKING

from trix_desktop.coach.reasons import Reason
from trix_desktop.coach.usual_points import usual
from trix_desktop.rules.actions import Action, Name
from trix_desktop.rules.view import View

if TYPE_CHECKING:
    from trix_desktop.coach.playouts import Playouts

WORLDS = 160
"""In the coach's first look at a position. With any other number, Expert's search is scaled too."""
ERRORS = 2
"""A difference counts only beyond this many standard errors."""

_SURVEY = 1
_LOOKS_AT_A_PAIR = {2: 1, 3: 3}
"""Each look's size, against `WORLDS`. Each has a fixed cost too, so there are few."""
_GLANCE, _GLANCE_WORLDS, _GLANCE_MOVES = 4, 64, 11
"""The rating's look. Its noise is a quarter of the spread between one player's games."""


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
class Comparison:
    """A better choice and a worse one, played out in the same worlds."""

    pair: "Playouts"

    @property
    def gap(self) -> Gap:
        return _gap(self.pair, 1)

    @property
    def expected(self) -> float:
        """Returns what the deal ends with after the worse choice."""
        return float(self.pair.scores[1].mean())

    def difference(self) -> Reason | None:
        """Returns what goes better after the better choice, if the playouts show anything."""
        from trix_desktop.coach.reasons.finding import reasons

        return next(reasons(self.pair), None)

    def reason(self) -> Reason | None:
        from trix_desktop.coach.reasons.finding import fallback

        return self.difference() or fallback(self.pair)


def best(view: View, worlds: int) -> tuple[Action, ...]:
    """Returns Expert's action, and after it any that come to the same thing."""
    from trix_desktop.bots import expert

    return expert.judgement(view, worlds / WORLDS)


def looks(view: View, better: Action, worse: Action, worlds: int) -> Iterator[Comparison]:
    """Compares two choices in more and more worlds, for as long as the caller is in doubt.

    The worlds are fresh, because the best of several noisy figures flatters itself.
    """
    from trix_desktop.coach import playouts

    pair = None
    for look, size in _LOOKS_AT_A_PAIR.items():
        more = playouts.play(view, (better, worse), size * worlds, look)
        pair = pair.joined(more) if pair else more
        yield Comparison(pair)


def survey(view: View, chosen: Action, worlds: int) -> dict[Action, Gap]:
    """Returns how far `chosen` is ahead of each other choice, with Hard's favourites first."""
    from trix_desktop.bots.instinct import instinct
    from trix_desktop.coach import playouts

    felt = instinct(view)
    by_liking = (felt.choices[n] for n in (-felt.prior).argsort(kind="stable"))
    others = [choice[0] for choice in by_liking if chosen not in choice]
    played = playouts.play(view, (chosen, *others), worlds, _SURVEY)
    return {other: _gap(played, index) for index, other in enumerate(others, start=1)}


def expected(view: View, action: Action, worlds: int) -> float:
    """Returns what the deal ends with after `action`."""
    from trix_desktop.coach import playouts

    return float(playouts.play(view, (action,), worlds, _SURVEY).scores.mean())


def behind_instinct(view: View, made: Action) -> Gap | None:
    """Returns how far the networks' instinct is ahead of `made`, or None if that is its choice."""
    from trix_desktop.bots import close_calls, result_value, search
    from trix_desktop.bots.instinct import instinct

    felt = instinct(view)
    favourite = int(felt.sensible_prior.argmax())
    chosen = next(index for index, choice in enumerate(felt.choices) if made in choice)
    if chosen == favourite:
        return None
    pair, depth = (felt.choices[favourite][0], made), close_calls.depth_of(view, _GLANCE_MOVES)
    points = search.outcomes(view, pair, _GLANCE_WORLDS, search.seeded(view, _GLANCE), depth)
    ahead, behind = result_value.margin(view, points) + felt.later[[favourite, chosen], None]
    return Gap(tuple((ahead - behind).tolist()))


def is_real_choice(view: View) -> bool:
    from trix_desktop.bots import search

    return len(view.actions) > 1 and not view.deal.decided and len(search.choices(view)) > 1


def prospects(view: View, worlds: int) -> float:
    from trix_desktop.bots import search

    return search.prospects(view, search.seeded(view), worlds)


def _gap(played: "Playouts", other: int) -> Gap:
    """Returns how far the first action is ahead of another."""
    shift = _forgone(played.view, played.actions[other]) - _forgone(played.view, played.actions[0])
    return Gap(tuple((played.scores[0] - played.scores[other] + shift).tolist()))


def _forgone(view: View, action: Action) -> float:
    """Returns what naming a contract gives up, less a sum common to all on offer."""
    from trix_desktop.bots import naming_and_doubling

    if not isinstance(action, Name):
        return 0
    return usual(view.rules, action.contract) - naming_and_doubling.worth_of_keeping(
        view, action.contract
    )
