"""One deal: the four secret hands, and the board that everyone sees."""

from dataclasses import dataclass
from random import Random

from trix_desktop.rules.actions import Action, IllegalAction, Play, Refusal
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import DECK, Cards
from trix_desktop.rules.seats import SEATS, Seat

Hands = tuple[Cards, ...]


def shuffled_hands(rng: Random) -> Hands:
    deck = rng.sample(DECK, len(DECK))
    return tuple(tuple(sorted(deck[seat :: len(SEATS)])) for seat in SEATS)


@dataclass(frozen=True)
class Deal:
    dealt: Hands
    hands: Hands
    """What each seat still holds."""
    board: Board

    def actions(self, seat: Seat) -> tuple[Action, ...]:
        if seat != self.board.turn:
            return ()
        refused = self.board.refusals(self.hands[seat])
        return tuple(Play(card) for card in self.hands[seat] if card not in refused)

    def act(self, seat: Seat, action: Action) -> "Deal":
        if refusal := self._refusal(seat, action):
            raise IllegalAction(refusal)
        hands = list(self.hands)
        hands[seat] = tuple(card for card in hands[seat] if card is not action.card)
        return Deal(self.dealt, tuple(hands), self.board.with_card(action.card))

    def _refusal(self, seat: Seat, action: Action) -> Refusal | None:
        if self.board.finished:
            return Refusal.DEAL_OVER
        if seat != self.board.turn:
            return Refusal.NOT_YOUR_TURN
        if action.card not in self.hands[seat]:
            return Refusal.NOT_IN_HAND
        return self.board.refusals(self.hands[seat]).get(action.card)
