"""What a card played to a trick says of the cards that were not. Tables by (best card, card).

A play is a lead, a duck, a win or a discard. Every other card lies under both the card and the best
one, between them, over both, or in another suit. Those 16 pairs are a card's clues.
"""

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import NO_CARD, NOTHING, ONLY, OVER, SUIT, UNDER, Array
from trix_desktop.rules.contracts import EACH_QUEEN, THE_KING

_LEAD, _DUCK, _WIN, _DISCARD = range(4)
_UNDER, _BETWEEN, _OVER, _ELSEWHERE = range(4)

_BEST, _CARD = np.indices((64, 64))
_FOLLOWS = ONLY[_CARD] & SUIT[_BEST] != 0
_KIND = np.select([_BEST == NO_CARD, ~_FOLLOWS, _CARD < _BEST], [_LEAD, _DISCARD, _DUCK], _WIN)
_RIVAL = np.where(_FOLLOWS, _BEST, _CARD)
_LOW, _HIGH = np.minimum(_CARD, _RIVAL), np.maximum(_CARD, _RIVAL)
_ZONES = (UNDER[_LOW], OVER[_LOW] & UNDER[_HIGH], OVER[_HIGH], ~SUIT[_CARD])


def _marked(*pairs: tuple[int, int]) -> Array:
    sets = [np.where(kind == _KIND, _ZONES[zone], NOTHING) for kind, zone in pairs]
    marked: Array = np.bitwise_or.reduce(sets)
    return marked


CLUES = (
    sum(bits.flags(cards).astype(np.uint16) << zone for zone, cards in enumerate(_ZONES))
    << 4 * _KIND[:, :, None]
).astype(np.uint16)
"""With a third axis, for the card that the clue is about."""

DOUBTS_AVOIDING = _marked((_DUCK, _BETWEEN), (_WIN, _UNDER), (_DISCARD, _OVER)) | (
    _marked((_DISCARD, _ELSEWHERE)) & bits.set_of(THE_KING.cards | EACH_QUEEN.cards)
)
DOUBTS_GRABBING = _marked((_DUCK, _UNDER), (_DUCK, _OVER), (_DISCARD, _UNDER))

HABITS = ((_KIND == _LEAD) + 2 * (_KIND == _DISCARD) << _CARD - _CARD % 16).astype(np.uint64)
