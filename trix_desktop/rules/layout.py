"""The play of the layout: a jack opens its suit's row, which grows up to the ace and down to 2."""

from dataclasses import dataclass

from msgspec import Struct

from trix_desktop.rules.actions import Move, Pass, Play, Refusal
from trix_desktop.rules.cards import DECK, JACK, Card, Cards, Suit
from trix_desktop.rules.contracts import FirstOut
from trix_desktop.rules.seats import HAND_SIZE, SEATS, BySeat, Seat, after, round_from

_CARDS = {(card.suit, card.rank): card for card in DECK}


class Row(Struct, frozen=True):
    suit: Suit
    cards: Cards
    """Lowest first."""
    ends: Cards
    """The cards that fit next: the jack, until it has opened the row."""

    def with_card(self, card: Card) -> "Row":
        cards = tuple(sorted((*self.cards, card)))
        ends = (_CARDS.get((self.suit, rank)) for rank in (cards[0].rank - 1, cards[-1].rank + 1))
        return Row(self.suit, cards, tuple(filter(None, ends)))


class Turn(Struct, frozen=True):
    seat: Seat
    move: Move


@dataclass(frozen=True)
class Layout:
    contract: FirstOut
    turn: Seat
    rows: tuple[Row, ...] = tuple(Row(suit, (), (_CARDS[suit, JACK],)) for suit in Suit)
    turns: tuple[Turn, ...] = ()
    hand_sizes: BySeat = tuple(HAND_SIZE for _ in SEATS)
    out: tuple[Seat, ...] = ()
    """First place first. The last seat joins them, cards in hand, as the third goes out."""

    @property
    def finished(self) -> bool:
        return len(self.out) == len(SEATS)

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(turn.move for turn in self.turns)

    @property
    def passed(self) -> tuple[Seat, ...]:
        """Returns the seats that passed on their last turn."""
        latest = {turn.seat: turn.move for turn in self.turns}
        return tuple(seat for seat in SEATS if isinstance(latest.get(seat), Pass))

    def refusals(self, hand: Cards) -> dict[Card, Refusal]:
        """Returns why cards may not be played. If that is all of the hand, its seat passes."""
        ends = {card for row in self.rows for card in row.ends}
        return {card: Refusal.DOES_NOT_FIT for card in hand if card not in ends}

    def after(self, move: Move) -> "Layout":
        seat, rows, sizes, out = self.turn, self.rows, self.hand_sizes, self.out
        if isinstance(move, Play):
            card = move.card
            rows = tuple(row.with_card(card) if row.suit is card.suit else row for row in rows)
            sizes = tuple(size - (each == seat) for each, size in enumerate(sizes))
            out = out if sizes[seat] else (*out, seat)
        left = [each for each in round_from(after(seat)) if sizes[each]]
        out = (*out, *left) if len(left) == 1 else out
        return Layout(self.contract, left[0], rows, (*self.turns, Turn(seat, move)), sizes, out)
