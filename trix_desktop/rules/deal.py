"""One deal: the board that everyone sees, and the secrets: four hands and any sealed answers."""

from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from trix_desktop.rules.actions import (
    Action,
    Double,
    IllegalAction,
    Move,
    Name,
    Pass,
    Play,
    Redeal,
    Refusal,
    SealedAction,
)
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import DECK, Cards, Hands
from trix_desktop.rules.doubling import Shown, doublable
from trix_desktop.rules.redeal import grounds
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import DealResult

_NONE_SEALED = tuple(None for _ in SEATS)
_STEPS = {
    Name: Step.NAMING,
    Redeal: Step.REDEAL,
    Double: Step.DOUBLING,
    Play: Step.PLAYING,
    Pass: Step.PLAYING,
}


def shuffled_hands(rng: Random) -> Hands:
    deck = rng.sample(DECK, len(DECK))
    return tuple(tuple(sorted(deck[seat :: len(SEATS)])) for seat in SEATS)


@dataclass(frozen=True)
class Deal:
    number: int
    """Counted from 0."""
    dealt: Hands
    hands: Hands
    """What each seat still holds."""
    board: Board
    sealed: tuple[Cards | None, ...] = _NONE_SEALED
    """By seat, the cards of an answer that is not yet revealed: its doubles, or a hand to show."""

    @property
    def to_act(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.board.to_act if self.sealed[seat] is None)

    @cached_property
    def result(self) -> DealResult:
        board, shares = self.board, points_of(self.board.scores)
        return DealResult(
            contract=board.contract.key,
            dealer=board.dealer,
            hands=self.dealt,
            scores=board.scores,
            points=board.rules.sides.pooled(shares),
            shares=shares,
            doubled=board.doubled,
            kingdom=board.rules.schedule.kingdom(self.number),
        )

    def actions(self, seat: Seat) -> tuple[Action, ...]:
        return self.board.actions(self.hands[seat]) if seat in self.to_act else ()

    def act(self, seat: Seat, action: Action) -> "Deal":
        """Raises IllegalAction. The last of the sealed answers reveals them all."""
        if isinstance(action, SealedAction):
            deal = self.seal(seat, action)
            return deal if deal.to_act else deal.reveal()
        self._check_turn(seat, action)
        if isinstance(action, Name):
            return replace(self, board=self.board.named(action.contract))
        return self._move(seat, action)

    def seal(self, seat: Seat, answer: SealedAction) -> "Deal":
        """Takes an answer, and leaves the board as it is. Raises IllegalAction."""
        self._check_turn(seat, answer)
        cards = self._to_show(self.hands[seat], answer)
        return replace(self, sealed=(*self.sealed[:seat], cards, *self.sealed[seat + 1 :]))

    def reveal(self) -> "Deal":
        """Reveals the sealed answers, once every seat that was to answer has."""
        shown = (Shown(card, seat) for seat in SEATS for card in self.sealed[seat] or ())
        revealing = self.board.with_redeal if self.board.redeal_open else self.board.with_doubles
        return replace(self, board=revealing(shown), sealed=_NONE_SEALED)

    def _to_show(self, hand: Cards, answer: SealedAction) -> Cards:
        if isinstance(answer, Redeal):
            if answer.show and not grounds(self.board.contract, hand):
                raise IllegalAction(Refusal.CANNOT_REDEAL)
            return hand if answer.show else ()
        cards = set(answer.cards)
        if not cards <= set(hand):
            raise IllegalAction(Refusal.NOT_IN_HAND)
        if not cards <= set(doublable(self.board.contract, hand)):
            raise IllegalAction(Refusal.CANNOT_DOUBLE)
        return tuple(sorted(cards))

    def _check_turn(self, seat: Seat, action: Action) -> None:
        if (step := self.board.step) is Step.OVER:
            raise IllegalAction(Refusal.DEAL_OVER)
        if seat not in self.board.to_act or self.sealed[seat] is not None:
            raise IllegalAction(Refusal.NOT_YOUR_TURN)
        if step is not _STEPS[type(action)]:
            raise IllegalAction(Refusal.WRONG_STEP)

    def _move(self, seat: Seat, move: Move) -> "Deal":
        hand = self.hands[seat]
        if refusal := self.board.objection(move, hand):
            raise IllegalAction(refusal)
        if isinstance(move, Play):
            at = hand.index(move.card)
            hand = hand[:at] + hand[at + 1 :]
        hands, board = (*self.hands[:seat], hand, *self.hands[seat + 1 :]), self.board.after(move)
        return Deal(self.number, self.dealt, hands, _showing_twos(board, hands))


def _showing_twos(board: Board, hands: Hands) -> Board:
    if not board.twos_due:
        return board
    # Four turns cannot reach a 2 from a jack, so these are still the twos as dealt.
    twos = [Shown(card, seat) for seat in SEATS for card in hands[seat] if card.rank == 2]
    one_side = len({board.rules.sides.of(each.seat) for each in twos}) == 1
    return board if one_side else board.with_twos(twos)
