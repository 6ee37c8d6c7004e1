"""Sets of cards as bits.

A set is 64 bits: 16 for each suit, of which the lowest 13 are its ranks from the 2 up. A card is
the number of its bit. A holding is one suit's 16 bits.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trix_desktop.rules.cards import DECK, Card, Suit

Array = NDArray[Any]

SUIT_BITS, RANKS = 16, 13
NO_CARD = 63
"""A pass, or the best card of a trick that has none. It belongs to no set."""

NUMBERS = {card: SUIT_BITS * list(Suit).index(card.suit) + card.rank - 2 for card in DECK}
CARDS = {number: card for card, number in NUMBERS.items()}


def set_of(cards: Iterable[Card]) -> np.uint64:
    return np.uint64(sum(1 << NUMBERS[card] for card in cards))


def _for_each_card(sets: Iterable[int]) -> Array:
    table = np.zeros(64, np.uint64)
    table[list(CARDS)] = np.fromiter(sets, np.uint64)
    return table


NOTHING, ALL = set_of(()), set_of(DECK)
ONLY = _for_each_card(1 << card for card in CARDS)
SUIT = _for_each_card((2**RANKS - 1) << (card - card % SUIT_BITS) for card in CARDS)
UNDER = SUIT & (ONLY - np.uint64(1))
OVER = SUIT & ~UNDER & ~ONLY
"""Each of these gives, for a card, a set within its suit."""

count = np.bitwise_count


def holdings(sets: Array) -> Array:
    """Adds an axis: the four suits."""
    return np.ascontiguousarray(sets)[..., None].view(np.uint16)


def flags(sets: Array) -> Array:
    """Adds an axis: whether each of the 64 numbers is in the set."""
    octets = np.ascontiguousarray(sets)[..., None].view(np.uint8)
    return np.unpackbits(octets, axis=-1, bitorder="little").view(np.bool_)


def sets_from(marks: Array) -> Array:
    """Turns rows of flags into sets of cards, which is the reverse of `flags`."""
    return np.packbits(marks, axis=-1, bitorder="little").view(np.uint64)[..., 0]


def members(sets: Array) -> tuple[Array, Array]:
    """Returns every card of every set in order, each with the index of its set."""
    found = np.flatnonzero(flags(sets))
    return found >> 6, found & 63


def lowest(sets: Array) -> Array:
    """Returns the lowest card of each set, or NO_CARD for an empty one."""
    cards: Array = np.minimum(count(~sets & (sets - np.uint64(1))), NO_CARD).astype(np.intp)
    return cards


def highest(sets: Array) -> Array:
    """Returns the highest card of each set.

    Each must lie within one suit, so that it converts to a float exactly.
    """
    return np.frexp(sets.astype(np.float64))[1].astype(np.intp) - 1


def _squeezing() -> tuple[Array, Array]:
    """Builds the table for every holding.

    A rank is absent, another's or ours, which makes it a digit in base 3.
    """
    in_base_3, squeezed = np.zeros(1, np.intp), np.zeros(1, np.uint16)
    for rank in range(RANKS):
        in_base_3 = np.concatenate([in_base_3, in_base_3 + 3**rank])
        squeezed = np.stack([squeezed, squeezed << 1, squeezed << 1 | 1], axis=1).ravel()
    return in_base_3, squeezed


_UPWARDS, _SQUEEZED = _squeezing()
_DOWNWARDS = _UPWARDS.reshape((2,) * RANKS).T.ravel()


def from_bottom(ours: Array, among: Array) -> Array:
    """Returns holdings in which bit n says whether the nth lowest of `among` is one of `ours`."""
    return np.take(_SQUEEZED, _UPWARDS.take(among) + _UPWARDS.take(ours & among))


def from_top(ours: Array, among: Array) -> Array:
    """Returns holdings in which bit n says whether the nth highest of `among` is one of `ours`."""
    return np.take(_SQUEEZED, _DOWNWARDS.take(among) + _DOWNWARDS.take(ours & among))
