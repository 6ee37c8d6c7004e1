"""The layout, in lock step."""

from dataclasses import dataclass

import numpy as np

from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import ALL, NO_CARD, NOTHING, ONLY, OVER, UNDER, Array
from trix_desktop.bots.lockstep.deals import ROUND, Deals
from trix_desktop.bots.lockstep.terms import Term
from trix_desktop.rules.cards import DECK, JACK
from trix_desktop.rules.contracts import LAYOUT

JACKS, TWOS = (bits.set_of(card for card in DECK if card.rank == rank) for rank in (JACK, 2))
LOW = bits.set_of(card for card in DECK if card.rank < JACK)
HIGH = ALL & ~LOW & ~JACKS
BEYOND = np.where(ONLY & JACKS, UNDER | OVER, np.where(ONLY & LOW, UNDER, OVER))
"""For a card, those that must wait for it."""

_BONUSES = np.array(LAYOUT.bonuses)
_ONE = np.uint64(1)


def fitting(laid: Array) -> Array:
    ends: Array = (JACKS | laid << _ONE | laid >> _ONE) & ALL & ~laid
    return ends


@dataclass
class LayoutDeals(Deals):
    """A card's clues are two tallies: turns on which it fitted, and cards laid on the way to it."""

    laid: Array
    """By seat."""

    @staticmethod
    def _own_fields(dealer: Array) -> dict[str, Array]:
        return {"laid": np.zeros((len(dealer), 4), np.uint64)}

    def legal(self) -> Array:
        return self.hand() & fitting(self.gone)

    def sizes(self) -> Array:
        return bits.RANKS - bits.count(self.laid).astype(np.intp)

    def undecided(self) -> Array:
        last_is_unpaid: Array = self.points.min(axis=1) == 0
        return last_is_unpaid

    def scale(self) -> Array:
        return np.full(len(self), 2 * np.sqrt(_BONUSES.sum()))

    def play(self, cards: Array) -> None:
        rows, played = np.arange(len(self)), ONLY[cards]
        self.watch(self.turn[:, None], self.gone[:, None], cards[:, None])
        self.hands &= ~played[:, None]
        self.gone |= played
        self.moves += 1
        playing = self.sizes() > 0
        left = playing.sum(axis=1)
        self.points[rows, self.turn] += ~playing[rows, self.turn] * _BONUSES[3 - left]
        self.points += (playing & (left == 1)[:, None]) * _BONUSES[-1]
        self.turn = (self.turn + 1 + self.from_mover(playing)[(ROUND + 1) & 3].argmax(axis=0)) & 3
        if self.moves == len(ROUND):
            by_side = (self.hands[:, :2] | self.hands[:, 2:]) & TWOS
            due = self.has(Term.SHOW_TWOS) & by_side.all(axis=1)
            self.show(np.where(due[:, None], self.hands & TWOS, NOTHING))

    def watch(self, seats: Array, laid: Array, cards: Array) -> None:
        """Notes what turns tell: by row, seats that played cards or passed, after `laid`."""
        at, fits = (np.arange(len(self))[:, None], seats), fitting(laid)
        np.bitwise_or.at(self.laid, at, ONLY[cards])
        np.bitwise_or.at(self.barred, at, np.where(cards == NO_CARD, fits, NOTHING))
        tallies = bits.flags(fits) + (bits.flags(BEYOND[cards]).astype(np.uint16) << 8)
        if seats.shape[1] == 1:
            self.clues[at] += tallies
        else:  # Far slower, but a seat may be named twice.
            np.add.at(self.clues, at, tallies)
