"""The play of a contract with tricks: whose turn it is, and which cards may be played."""

from dataclasses import dataclass
from functools import cached_property

from trix_desktop.rules.actions import Move, Play, Refusal
from trix_desktop.rules.cards import KING_OF_HEARTS, Card, Cards
from trix_desktop.rules.contracts import Avoid, MostTricks
from trix_desktop.rules.seats import HAND_SIZE, SEATS, BySeat, Seat
from trix_desktop.rules.tricks import Trick, Tricks


@dataclass(frozen=True)
class TrickPlay:
    contract: Avoid | MostTricks
    trick: Trick
    """The trick in progress, which may be empty."""
    tricks: Tricks = ()
    """The full tricks, oldest first."""

    @cached_property
    def decided(self) -> bool:
        return self.contract.decided(self.tricks)

    @property
    def finished(self) -> bool:
        if self.trick.cards:
            return False
        return len(self.tricks) == HAND_SIZE or (self.contract.ends_early and self.decided)

    @property
    def turn(self) -> Seat:
        return self.trick.turn

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(Play(card) for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def hand_sizes(self) -> BySeat:
        in_trick = {seat for seat, _ in self.trick.plays()}
        return tuple(HAND_SIZE - len(self.tricks) - (seat in in_trick) for seat in SEATS)

    def refusals(self, hand: Cards) -> dict[Card, Refusal]:
        """Returns why cards may not be played from the hand whose turn it is. The others may."""
        if (led := self.trick.suit) is None:
            banned = self.contract.banned_lead(self.tricks)
            return _only(
                [card for card in hand if card.suit is not banned], hand, Refusal.HEART_LEAD
            )
        if following := [card for card in hand if card.suit is led]:
            return _only(following, hand, Refusal.FOLLOW_SUIT)
        if self.contract.forced_discard and KING_OF_HEARTS in hand:
            return _only([KING_OF_HEARTS], hand, Refusal.THROW_KING)
        return {}

    def after(self, move: Move) -> "TrickPlay":
        assert isinstance(move, Play), "some card may always be played to a trick"
        trick = self.trick.with_card(move.card)
        if trick.full and trick.winner is not None:
            return TrickPlay(self.contract, Trick(trick.winner), (*self.tricks, trick))
        return TrickPlay(self.contract, trick, self.tricks)


def _only(allowed: list[Card], hand: Cards, refusal: Refusal) -> dict[Card, Refusal]:
    """Refuses the cards that are not `allowed`.

    A rule gives way when it would leave nothing to play.
    """
    return {card: refusal for card in hand if card not in allowed} if allowed else {}
