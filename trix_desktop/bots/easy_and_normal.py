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
from trix_desktop.bots.counting import Count
from trix_desktop.bots.situation import Situation
from trix_desktop.rules.actions import Action, Double, Play, Redeal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card
from trix_desktop.rules.tricks import Tricks
from trix_desktop.rules.view import View

T = TypeVar("T")

_EASY_MEMORY = 1
"""In tricks."""
_EASY_SLIP = 0.4
"""The most that Easy will give away with one card, as a share of a trick or a penalty card."""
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
        return _highest(judge_layout.merits(view))
    situation = _situation(view, view.deal.tricks)
    return Play(_best(situation, _merits(situation)))


def easy(view: View, rng: Random) -> Action:
    if view.deal.step is Step.NAMING:
        return _highest(_blurred(judge_naming.merits(view), _EASY_NAMING_SLIP, rng))
    if view.deal.step is Step.REDEAL:
        return Redeal(judge_naming.worth_a_redeal(view))
    if view.deal.step is Step.DOUBLING:
        return Double(judge_doubling.worth_doubling(view, _EASY_CAUTION))
    if view.deal.layout:
        return _highest(_blurred(judge_layout.merits(view), _EASY_LAYOUT_SLIP, rng))
    situation = _situation(view, view.deal.tricks[-_EASY_MEMORY:])
    merits = _merits(situation)
    # Even a careless player attends to the cards that count, so no slip plays or withholds one.
    if not situation.aim.counted([_best(situation, merits)]):
        plain = {card: merit for card, merit in merits.items() if not situation.aim.counted([card])}
        merits = _blurred(plain, _EASY_SLIP, rng)
    return Play(_best(situation, merits))


def _situation(view: View, remembered: Tricks) -> Situation:
    assert view.deal.contract is not None
    return Situation(view, view.rules.contract(view.deal.contract), Count.of(view, remembered))


def _blurred(merits: Mapping[T, float], slip: float, rng: Random) -> dict[T, float]:
    return {choice: merit + rng.uniform(0, slip) for choice, merit in merits.items()}


def _highest(merits: Mapping[Action, float]) -> Action:
    return max(merits, key=merits.__getitem__)


def _merits(situation: Situation) -> dict[Card, float]:
    cards = tuple(action.card for action in situation.view.actions if isinstance(action, Play))
    if situation.aim.take:
        return judge_winning.merits(situation, judge_winning.sensible(situation, cards))
    return judge_avoiding.merits(situation, judge_avoiding.sensible(situation, cards))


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
