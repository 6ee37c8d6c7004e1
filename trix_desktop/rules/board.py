"""The part of a deal that lies face up. It holds no hand, so anyone may be shown all of it."""

from dataclasses import dataclass
from functools import cached_property

from trix_desktop.rules.actions import Refusal
from trix_desktop.rules.cards import Card, Cards, Suit
from trix_desktop.rules.contracts import Contract, Score
from trix_desktop.rules.seats import HAND_SIZE, SEATS, BySeat, Seat
from trix_desktop.rules.tricks import Trick, Tricks


@dataclass(frozen=True)
class Board:
    contract: Contract
    dealer: Seat
    trick: Trick
    """The trick in progress, which may be empty."""
    tricks: Tricks = ()
    """The full tricks, oldest first."""

    @classmethod
    def start(cls, contract: Contract, dealer: Seat) -> "Board":
        return cls(contract, dealer, Trick(leader=dealer))

    @property
    def finished(self) -> bool:
        return len(self.tricks) == HAND_SIZE

    @property
    def turn(self) -> Seat | None:
        return None if self.finished else self.trick.turn

    @property
    def plays(self) -> Cards:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def hand_sizes(self) -> BySeat:
        in_trick = {seat for seat, _ in self.trick.plays()}
        return tuple(HAND_SIZE - len(self.tricks) - (seat in in_trick) for seat in SEATS)

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        return self.contract.scores(self.tricks)

    def refusals(self, hand: Cards) -> dict[Card, Refusal]:
        """Why cards may not be played from the hand whose turn it is. The others may."""
        if self.trick.cards:
            barred = [card for card in hand if card.suit is not self.trick.cards[0].suit]
            refusal = Refusal.FOLLOW_SUIT
        elif self.contract.heart_lead_ban:
            barred = [card for card in hand if card.suit is Suit.HEARTS]
            refusal = Refusal.HEART_LEAD
        else:
            return {}
        # Either rule gives way when it would leave nothing to play.
        return dict.fromkeys(barred, refusal) if len(barred) < len(hand) else {}

    def with_card(self, card: Card) -> "Board":
        trick = self.trick.with_card(card)
        if trick.full and trick.winner is not None:
            return Board(self.contract, self.dealer, Trick(trick.winner), (*self.tricks, trick))
        return Board(self.contract, self.dealer, trick, self.tricks)
