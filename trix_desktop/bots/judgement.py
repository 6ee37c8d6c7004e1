"""Easy and Normal. They share one judgement of the cards: Easy remembers less, and slips."""

from random import Random

from trix_desktop.bots import ducking, grabbing
from trix_desktop.bots.aims import Aim
from trix_desktop.bots.counting import Count
from trix_desktop.bots.situation import Situation
from trix_desktop.rules.actions import Action, Play
from trix_desktop.rules.cards import Card
from trix_desktop.rules.view import View

_EASY_MEMORY = 1
"""In tricks."""
_EASY_SLIP = 0.4
"""The most that Easy will give away with one card, as a share of a trick or a penalty card."""


def normal(view: View, _: Random) -> Action:
    """Never draws on chance: the table relies on that when it plays for someone out of time."""
    situation = Situation(view, Aim.of(view), Count.of(view))
    return Play(_best(situation, _merits(situation)))


def easy(view: View, rng: Random) -> Action:
    situation = Situation(view, Aim.of(view), Count.of(view, view.deal.tricks[-_EASY_MEMORY:]))
    merits = _merits(situation)
    # Even a careless player attends to the cards that count, so no slip plays or withholds one.
    if not situation.aim.counted([_best(situation, merits)]):
        merits = {
            card: merit + rng.uniform(0, _EASY_SLIP)
            for card, merit in merits.items()
            if not situation.aim.counted([card])
        }
    return Play(_best(situation, merits))


def _merits(situation: Situation) -> dict[Card, float]:
    cards = tuple(action.card for action in situation.view.actions)
    if situation.aim.take:
        return grabbing.merits(situation, grabbing.sensible(situation, cards))
    return ducking.merits(situation, ducking.sensible(situation, cards))


def _best(situation: Situation, merits: dict[Card, float]) -> Card:
    """Among equals, the natural card: high to be rid of it, and otherwise low."""

    def preference(card: Card) -> tuple[float, int]:
        safe = not situation.tops(card) or not situation.still_to_play
        shedding = safe and not situation.aim.take
        # Rounded, so that the order of a sum cannot decide between equal cards.
        return round(merits[card], 9), card.rank if shedding else -card.rank

    return max(merits, key=preference)
