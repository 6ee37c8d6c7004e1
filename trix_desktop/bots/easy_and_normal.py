"""Easy and Normal. They share one judgement of the cards: Easy remembers less, and slips."""

from collections.abc import Mapping
from random import Random
from typing import TypeVar

from trix_desktop.bots import (
    judge_avoiding,
    judge_doubling,
    judge_layout,
    judge_naming,
    judge_winning,
)
from trix_desktop.bots.absurd_plays import playable
from trix_desktop.bots.counting import Count
from trix_desktop.bots.situation import Situation
from trix_desktop.rules.actions import Action, Double, Play, Redeal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.tricks import Tricks
from trix_desktop.rules.view import View

T = TypeVar("T")

_EASY_MEMORY = 1
"""In tricks."""
_EASY_SLIP = 15.0
"""The most that Easy gives away with one card, in points by Normal's reckoning."""
_EASY_HABIT = 0.2
"""A beginner plays low to lose a trick and high to win one. This is its pull a rank, in slips."""
_EASY_ATTENDS = 10
"""With fewer cards than this in its hand, a mistake is plain to see, so Easy's slips shrink."""
_EASY_NAMING_SLIP = 25.0
"""In points."""
_EASY_LAYOUT_SLIP = 5.0
"""In cards that other seats must play."""
_EASY_CAUTION = 0.1
"""Easy doubles only a card that is safer, by this chance, than Normal needs it to be."""


def normal(view: View, _: Random) -> Action:
    """Chooses Normal's action.

    It uses no chance, which the table relies on when it plays for someone out of time.
    """
    if view.deal.step is Step.NAMING:
        return _highest(judge_naming.merits(view))
    if view.deal.step is Step.REDEAL:
        return Redeal(judge_naming.worth_a_redeal(view))
    if view.deal.step is Step.DOUBLING:
        return Double(judge_doubling.worth_doubling(view))
    if view.deal.layout:
        return _highest(_layout_merits(view))
    situation = _situation(view, view.deal.tricks)
    return Play(_best(situation, _merits(situation, _sensible(situation))))


def easy(view: View, rng: Random) -> Action:
    if view.deal.step is Step.NAMING:
        return _highest(_blurred(judge_naming.merits(view), _EASY_NAMING_SLIP, rng))
    if view.deal.step is Step.REDEAL:
        return Redeal(judge_naming.worth_a_redeal(view))
    if view.deal.step is Step.DOUBLING:
        return Double(judge_doubling.worth_doubling(view, _EASY_CAUTION))
    if view.deal.layout:
        return _highest(_blurred(_layout_merits(view), _EASY_LAYOUT_SLIP * _laxity(view), rng))
    return Play(_careless_card(view, rng))


def _careless_card(view: View, rng: Random) -> Card:
    """Chooses by habit and a short memory, but only among the cards that lose little."""
    known = _situation(view, view.deal.tricks)
    merits, slip = _merits(known, _sensible(known)), _EASY_SLIP * _laxity(view) / known.aim.unit
    best = _best(known, merits)
    # Even a careless player attends to the cards that count, so no slip plays or withholds one.
    if known.aim.counted([best]):
        return best
    plain = (card for card in merits if not known.aim.counted([card]))
    near = tuple(card for card in plain if merits[card] >= merits[best] - slip)
    if len(near) == 1:
        return best
    hazy = _situation(view, view.deal.tricks[-_EASY_MEMORY:])
    habit = _EASY_HABIT * slip * (1 if known.aim.take else -1)
    felt = {card: merit + habit * card.rank for card, merit in _merits(hazy, near).items()}
    return _best(hazy, _blurred(felt, slip, rng))


def _laxity(view: View) -> float:
    return min(len(view.hand) / _EASY_ATTENDS, 1) ** 2


def _layout_merits(view: View) -> dict[Action, float]:
    merits = judge_layout.merits(view)
    return {Play(card): merits[Play(card)] for card in playable(_situation(view, ()))}


def _situation(view: View, remembered: Tricks) -> Situation:
    assert view.deal.contract is not None
    return Situation(view, view.rules.contract(view.deal.contract), Count.of(view, remembered))


def _blurred(merits: Mapping[T, float], slip: float, rng: Random) -> dict[T, float]:
    return {choice: merit + rng.uniform(0, slip) for choice, merit in merits.items()}


def _highest(merits: Mapping[Action, float]) -> Action:
    return max(merits, key=merits.__getitem__)


def _sensible(situation: Situation) -> Cards:
    if situation.aim.take:
        return judge_winning.sensible(situation, playable(situation))
    return judge_avoiding.sensible(situation, playable(situation))


def _merits(situation: Situation, cards: Cards) -> dict[Card, float]:
    if situation.aim.take:
        return judge_winning.merits(situation, cards)
    return judge_avoiding.merits(situation, cards)


def _best(situation: Situation, merits: dict[Card, float]) -> Card:
    """Returns the card of highest merit.

    Among equals it sheds the highest, and otherwise plays the lowest.
    """

    def preference(card: Card) -> tuple[float, int]:
        safe = not situation.tops(card) or not situation.still_to_play
        shedding = safe and not situation.aim.take
        # Rounded, so that the order of a sum cannot decide between equal cards.
        return round(merits[card], 9), card.rank if shedding else -card.rank

    return max(merits, key=preference)
