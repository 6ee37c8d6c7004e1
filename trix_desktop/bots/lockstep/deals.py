"""What all deals in lock step have: one row each, and one move made in every row at a time."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

import numpy as np

from trix_desktop.bots.lockstep.bits import ALL, Array
from trix_desktop.bots.lockstep.terms import Term

ROUND = np.arange(4)


@dataclass
class Deals(ABC):
    """Arrays by row, and then by seat where the field says so. `play` changes them in place."""

    moves: int
    """How many have been made, which is the same in every row."""
    terms: Array
    turn: Array
    hands: Array
    """By seat. The only secret here: a row made from a view has just one."""
    gone: Array
    """The cards that have been played."""
    points: Array
    """By seat, each one's own share so far."""
    shown: Array
    """By seat, its doubled cards or shown twos, played since or not."""
    barred: Array
    """By seat, the cards that everyone can tell it does not hold."""
    clues: Array
    """By seat and card, 16 flags for the ways in which its play has passed that card over."""

    @classmethod
    def dealt(cls, terms: Array, hands: Array, dealer: Array) -> Self:
        rows = len(terms)
        return cls(
            moves=0,
            terms=terms,
            turn=dealer,
            hands=hands.copy(),
            gone=np.zeros(rows, np.uint64),
            points=np.zeros((rows, 4), np.intp),
            shown=np.zeros((rows, 4), np.uint64),
            barred=np.zeros((rows, 4), np.uint64),
            clues=np.zeros((rows, 4, 64), np.uint16),
            **cls._own_fields(dealer),
        )

    @staticmethod
    @abstractmethod
    def _own_fields(dealer: Array) -> dict[str, Array]: ...

    @abstractmethod
    def legal(self) -> Array:
        """Returns the cards that the seat to move may play. With none, it passes."""

    @abstractmethod
    def play(self, cards: Array) -> None: ...

    @abstractmethod
    def undecided(self) -> Array:
        """Returns the rows whose points can still change. Only those may be played on."""

    @abstractmethod
    def sizes(self) -> Array:
        """Returns how many cards each seat holds."""

    @abstractmethod
    def scale(self) -> Array:
        """Points, of the order by which a deal on these terms swings."""

    def choices(self) -> Array:
        return self.distinct(self.legal())

    def distinct(self, cards: Array) -> Array:
        """Returns the cards, keeping only the lowest of any that are as good as each other."""
        return cards

    def equals(self, choices: Array) -> Array:
        """Returns the legal cards that each choice stands for."""
        return np.uint64(1) << choices.astype(np.uint64)

    def natural(self, choices: Array) -> Array:
        """Returns which of its equals a person would play."""
        return choices

    def __len__(self) -> int:
        return len(self.terms)

    def take(self, rows: Array) -> Self:
        """Returns a copy of some rows, which may repeat."""
        arrays = {k: v.take(rows, axis=0) for k, v in vars(self).items() if k != "moves"}
        return type(self)(moves=self.moves, **arrays)

    def has(self, term: Term) -> Array:
        return (self.terms & term.value).astype(bool)

    def hand(self) -> Array:
        """Returns the hand of the seat to move."""
        return self.hands.take(4 * np.arange(len(self)) + self.turn)

    def unseen(self) -> Array:
        """Returns the cards in the other three hands."""
        unseen: Array = ALL & ~self.gone & ~self.hand()
        return unseen

    def from_mover(self, by_seat: Array) -> Array:
        """Makes the seat the first axis, counted round the table from the seat to move."""
        return by_seat.take(4 * np.arange(len(self)) + ((self.turn + ROUND[:, None]) & 3))

    def show(self, shown: Array) -> None:
        """Cards by seat become public."""
        self.shown |= shown
        self.barred |= np.bitwise_or.reduce(shown, axis=1, keepdims=True) & ~shown

    def pooled(self) -> Array:
        """Returns the points of each seat's side."""
        pooled: Array = self.points + self.has(Term.PARTNERS)[:, None] * self.points[:, ROUND ^ 2]
        return pooled

    def margins(self) -> Array:
        """Returns how far each seat's side is above the table's mean."""
        pooled = self.pooled()
        margins: Array = pooled - pooled.mean(axis=1, keepdims=True)
        return margins
