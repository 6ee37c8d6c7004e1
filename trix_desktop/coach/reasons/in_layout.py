"""Reasons in the layout, where each card laid opens a way for somebody."""

from dataclasses import dataclass

from trix_desktop.coach.reasons.contrast import Fact, Test, when
from trix_desktop.rules.cards import DECK, JACK, Card, Cards
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View


@dataclass(frozen=True)
class Opening:
    """What lies beyond a card that fits."""

    view: View
    card: Card

    @property
    def ways(self) -> tuple[Cards, ...]:
        """Returns the runs that the card opens, nearest card first.

        A jack has two, and an ace or a 2 has none.
        """
        card, suit = self.card, [each for each in DECK if each.suit is self.card.suit]
        up = tuple(each for each in suit if each.rank > card.rank >= JACK)
        down = tuple(each for each in reversed(suit) if each.rank < card.rank <= JACK)
        return tuple(filter(None, (up, down)))

    @property
    def let_in(self) -> Cards:
        """Returns the others' cards that would fit next."""
        return self._others(tuple(way[0] for way in self.ways))

    @property
    def blocked(self) -> int:
        """Returns the cards beyond it on those ways where none is the seat's own."""
        return sum(len(way) for way in self.ways if self._others(way) == way)

    @property
    def farthest(self) -> tuple[int, Card | None]:
        """Returns the own card beyond it that waits for the most cards of others, and how many."""
        waits = [
            (len(self._others(way[:index])), card)
            for way in self.ways
            for index, card in enumerate(way)
            if card in self.view.hand
        ]
        return max(waits, key=lambda wait: (wait[0], abs(wait[1].rank - JACK)), default=(0, None))

    def shown_two(self, ours: bool) -> Fact | None:
        """Returns a partner's or a rival's 2, if it lies face up at the end of the run."""
        view = self.view
        for seat in SEATS:
            two = next((w[-1] for w in self.ways if w[-1] in view.deal.face_up[seat]), None)
            if two and seat != view.seat and self._together(seat) == ours:
                return Fact(two, seat)
        return None

    def _together(self, seat: Seat) -> bool:
        return self.view.seat in self.view.rules.sides.of(seat)

    def _others(self, cards: Cards) -> Cards:
        return tuple(card for card in cards if card not in self.view.hand)


@dataclass(frozen=True)
class Openings:
    better: Opening
    worse: Opening


def partners_two(o: Openings) -> Fact | None:
    return None if o.worse.shown_two(ours=True) else o.better.shown_two(ours=True)


def rivals_two(o: Openings) -> Fact | None:
    return None if o.better.shown_two(ours=False) else o.worse.shown_two(ours=False)


def open_own_way(o: Openings) -> Fact | None:
    needed, card = o.better.farthest
    return when(needed > o.worse.farthest[0], card, needed)


def hold_block(o: Openings) -> Fact | None:
    return when(o.worse.blocked > o.better.blocked, None, o.worse.blocked)


def opens_nothing(o: Openings) -> Fact | None:
    return Fact(o.worse.let_in[-1]) if o.worse.let_in and not o.better.let_in else None


def spare_turn(o: Openings) -> Fact | None:
    return when(not o.worse.ways and o.better.ways)


TESTS: tuple[Test[Openings], ...] = (
    partners_two,
    rivals_two,
    open_own_way,
    hold_block,
    opens_nothing,
    spare_turn,
)
"""The most telling first."""
