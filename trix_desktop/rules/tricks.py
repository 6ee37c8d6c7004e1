"""A trick: the highest card of the led suit takes it. There are no trumps."""

from collections.abc import Iterator

from msgspec import Struct

from trix_desktop.rules.cards import Card, Cards, Suit
from trix_desktop.rules.seats import SEATS, Seat, after


class Trick(Struct, frozen=True):
    leader: Seat
    cards: Cards = ()
    winner: Seat | None = None
    """Whose card is highest so far: the taker, once the trick is full."""

    @property
    def suit(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def full(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def turn(self) -> Seat:
        return after(self.leader, len(self.cards))

    @property
    def winning_card(self) -> Card | None:
        return None if self.winner is None else self.cards[after(self.winner, -self.leader)]

    def plays(self) -> Iterator[tuple[Seat, Card]]:
        return ((after(self.leader, index), card) for index, card in enumerate(self.cards))

    def with_card(self, card: Card) -> "Trick":
        best = self.winning_card
        wins = best is None or (card.suit is best.suit and card.rank > best.rank)
        return Trick(self.leader, (*self.cards, card), self.turn if wins else self.winner)


Tricks = tuple[Trick, ...]


def taken_by(seat: Seat, tricks: Tricks) -> Tricks:
    return tuple(trick for trick in tricks if trick.winner == seat)
