"""Picks the reason: of all that differs between two choices' playouts, what matters most."""

from collections.abc import Iterator

import numpy as np

from trix_desktop.bots.instinct import contract_of
from trix_desktop.bots.lockstep.bits import Array
from trix_desktop.coach.playouts import Playouts
from trix_desktop.coach.reasons import Reason, Why, before_play, in_layout, in_tricks
from trix_desktop.coach.reasons.measures import Measure, chance, slope
from trix_desktop.rules.actions import Double, Name, Redeal
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.seats import SEATS

_TELLING = {
    Why.NOW_OR_LATER: 1.6,
    Why.CARD_IN_TRICK: 1.6,
    Why.KEPT_CATCHES: 1.3,
    Why.THROWS_CARD: 1.2,
    Why.OPENS_WAY: 1.5,
    Why.THIS_TRICK: 0.75,
    Why.OTHER_WINS: 0.6,
    Why.OTHER_COSTS: 0.6,
    Why.TRICKS: 0.6,
    Why.QUEENS: 0.6,
    Why.DIAMONDS: 0.6,
    Why.FIRST_PLACE: 0.3,
    Why.LAST_PLACE: 0.3,
    Why.WINS_GAME: 0.3,
}
"""A measure's points are weighted by this, because a cause teaches more than a total does."""
_LEAST_SHARE = 0.25
"""A measure that is worth less than this share of the gap in points does not explain it."""
_WINNING = 60
"""What winning the game is worth, in points."""
_MOSTLY = 0.7


def reasons(pair: Playouts) -> Iterator[Reason]:
    """Returns the ways in which the first choice does better, the most telling first."""
    match pair.actions:
        case Name() as better, Name() as worse:
            yield before_play.for_naming(pair, better, worse)
        case Double() as more, Double() as other:
            yield before_play.for_doubling(pair, more, other)
        case Redeal() as answer, Redeal() as opposite:
            yield before_play.for_a_redeal(pair, answer, opposite)
        case _:
            yield from _for_cards(pair)


def fallback(pair: Playouts) -> Reason | None:
    """Returns what can still be said for two cards whose playouts go much alike."""
    if rid := in_tricks.riddance(pair):
        return rid
    (better, worse), gaps = pair.actions, np.subtract(*pair.scores)
    ahead = Measure(Why.SCORES_MORE, np.stack([gaps > 0, gaps < 0]), 1)
    if ahead.is_plain and ahead.gain > 0:
        return ahead.reason(pair)
    if (same := chance(gaps == 0)) >= _MOSTLY:
        return Reason(Why.SAME_SCORE, better, worse, (same,), side=pair.side)
    return None


def _for_cards(pair: Playouts) -> Iterator[Reason]:
    family = in_layout if pair.view.deal.layout else in_tricks
    gap = np.subtract(*pair.scores).mean()
    least = max(_LEAST_SHARE * gap, 0)
    found = [m for m in (*family.measures(pair), *_results(pair)) if m.gain > least and m.is_plain]
    found.sort(key=lambda m: -m.gain * _TELLING.get(m.why, 1))
    if gap < 0:  # Expert may be giving up points for the game.
        found.sort(key=lambda m: m.why is not Why.WINS_GAME)
    for each in found:
        if each.why is not Why.NOW_OR_LATER:
            yield each.reason(pair)
        elif each.card and (told := in_tricks.now_or_later(pair, each.card)):
            yield told


def _results(pair: Playouts) -> Iterator[Measure]:
    view, seat = pair.view, pair.side[0]
    if view.deal.number + 1 == view.deal_count and any(view.standing.points):
        totals = pair.points + view.standing.points
        wins = totals[..., seat] > totals[..., pair.rivals].max(axis=-1)
        yield Measure(Why.WINS_GAME, wins, _WINNING, seats=pair.side)
    if (places := _places(pair)) is not None:
        for why, place, sign in ((Why.FIRST_PLACE, 0, 1), (Why.LAST_PLACE, len(SEATS) - 1, -1)):
            for each in pair.side:
                there = places[..., each] == place
                worth = sign * max(sign * slope(there, pair.scores), 0)
                yield Measure(why, there, worth, seats=(each,))


def _places(pair: Playouts) -> Array | None:
    """Returns each seat's place in the deal, from 0, where the contract pays for places."""
    if pair.view.deal.layout:
        return in_layout.places(pair)
    if isinstance(contract_of(pair.view), Avoid) or pair.view.rules.partners:
        return None
    return np.asarray((pair.points[..., None, :] > pair.points[..., None]).sum(axis=-1))
