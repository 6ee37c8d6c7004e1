"""Judges cards in the layout: open the way to one's own far cards, and block everyone else's.

Merits are counted in cards that other seats must play.
"""

from math import hypot

from trix_desktop.rules.actions import Action, Play
from trix_desktop.rules.cards import DECK, JACK, Card, Cards
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.view import View

# This is the cost of each card of other seats that the bot could have kept blocked.
_LETTING_OUT = 0.5
_EACH_OWN_CARD = 0.3
_PARTNERS_NEED = 0.8
_RIVALS_NEED = 0.5


def merits(view: View) -> dict[Action, float]:
    return {
        action: sum(_opening(view, way) for way in _ways_on(action.card))
        for action in view.actions
        if isinstance(action, Play)
    }


def distance(hand: Cards) -> float:
    """Returns how far a hand is from going out, by the others' cards that block it."""
    ways = [(jack, *way) for jack in DECK if jack.rank == JACK for way in _ways_on(jack)]
    return hypot(*(_in_the_way(way, hand) for way in ways))


def _ways_on(card: Card) -> tuple[Cards, ...]:
    """Returns the runs that a card leads to, nearest first: a jack has two, an ace or a 2 none."""
    suit = [other for other in DECK if other.suit is card.suit]
    up = tuple(other for other in suit if other.rank > card.rank >= JACK)
    down = tuple(other for other in reversed(suit) if other.rank < card.rank <= JACK)
    return tuple(filter(None, (up, down)))


def _in_the_way(way: Cards, hand: Cards) -> int:
    """Returns how many cards must come from other seats before the hand's last in this run."""
    last = max((index for index, card in enumerate(way) if card in hand), default=0)
    return sum(card not in hand for card in way[:last])


def _opening(view: View, way: Cards) -> float:
    """Returns what it is worth to let a run go on."""
    hand, seat = view.hand, view.seat
    assert seat is not None
    if needed := _in_the_way(way, hand):
        return needed + _EACH_OWN_CARD * sum(card in hand for card in way)
    others = sum(card not in hand for card in way)
    # The run ends in a 2, whose holder may be known, and cannot go out until it is opened.
    holder = next((each for each in SEATS if way[-1] in view.deal.face_up[each]), seat)
    if holder != seat and view.rules.sides.together(seat, holder):
        return _PARTNERS_NEED * others
    if way[0] in hand:
        return 0  # It lets nobody out, since the next card is the bot's too.
    return -(_LETTING_OUT + _RIVALS_NEED * (holder != seat)) * others
