"""Cards, and their notation: a rank (2…9 T J Q K A) and a suit (C D H S), as in `KH`."""

import re
import unicodedata
from collections.abc import Iterable
from enum import Enum, StrEnum
from functools import total_ordering

from trix_desktop.rules.causes import Cause
from trix_desktop.text import translate

RANK_LETTERS = "23456789TJQKA"
JACK, QUEEN, KING, ACE = range(11, 15)


class NotACard(Cause):
    """Text that no spelling of a card matches."""


class Suit(StrEnum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"


@total_ordering
class Card(Enum):
    """One of the 52, as `Card("KH")`. Cards sort by suit, then from the 2 up to the ace."""

    vars().update({rank + suit: rank + suit for suit in Suit for rank in RANK_LETTERS})

    def __init__(self, code: str) -> None:
        self.rank = RANK_LETTERS.index(code[0]) + 2
        """The face value: 2 to 10 as printed, then J 11, Q 12, K 13, A 14."""
        self.suit = Suit(code[1])

    def __lt__(self, other: "Card") -> bool:
        return (self.suit, self.rank) < (other.suit, other.rank)

    def __str__(self) -> str:
        return self._name_

    __repr__ = __str__
    # Cards are singletons, and Enum's own hash is written in Python: too slow for the bots.
    __hash__ = object.__hash__


Cards = tuple[Card, ...]
Hands = tuple[Cards, ...]
"""By seat."""

DECK: Cards = tuple(Card)
KING_OF_HEARTS, SEVEN_OF_HEARTS = Card("KH"), Card("7H")

_BY_CODE = {str(card): card for card in DECK}
_SUIT_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤❤", "CDHSCDHSH")
_SEPARATORS = re.compile(r"[\s,،]+")


def parse_card(word: str) -> Card:
    """Reads a card however people write it: `KH`, `kh`, `K♥`, `10H`."""
    try:
        return _BY_CODE.get(word) or Card(
            _visible(word).upper().translate(_SUIT_SIGNS).replace("10", "T")
        )
    except ValueError:
        raise NotACard(translate("causes", "{word} is not a card"), word=repr(word[:12])) from None


def split_cards(text: str) -> list[str]:
    """Returns the words of a list of cards, which spaces or commas separate."""
    return [word for word in _SEPARATORS.split(_visible(text)) if word]


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in split_cards(text))


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def _visible(text: str) -> str:
    """Drops the direction marks and emoji selectors that chat programs add around suit signs."""
    if text.isascii():
        return text
    return "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Mn"))
