"""Judges doubling: show a card that is more likely to fall to a rival than to one's own side.

The chances are rounded from deals in which Normal played against itself.
"""

from trix_desktop.bots.counting import by_suit
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.view import View

_CAUGHT = (0.88, 0.65, 0.36, 0.22, 0.08)
"""The chance of taking one's own card, by the number of lower cards that guard it."""
_WITH_A_SHORT_SUIT = 0.7  # A short suit offers an early chance to throw the card away.
_PARTNER_CAUGHT = 0.33

_ACCEPTABLE = 0.47  # Below a half, because a card that is shown can be hunted.
_ACCEPTABLE_IF_PLAIN = 0.85  # Being caught then costs no more than it would have anyway.


def worth_doubling(view: View, caution: float = 0) -> Cards:
    plain = view.rules.own_double is OwnDouble.PLAIN
    acceptable = (_ACCEPTABLE_IF_PLAIN if plain else _ACCEPTABLE) - caution
    return tuple(card for card in view.doublable if _risk(view, card) < acceptable)


def _risk(view: View, card: Card) -> float:
    """Returns the chance that the bot's own side takes `card`."""
    holdings = by_suit(view.hand)
    guards = holdings.pop(card.suit).index(card)
    risk = _CAUGHT[min(guards, len(_CAUGHT) - 1)]
    if min(map(len, holdings.values())) <= 1:
        risk *= _WITH_A_SHORT_SUIT
    return risk + (1 - risk) * _PARTNER_CAUGHT if view.rules.partners else risk
