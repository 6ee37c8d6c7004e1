"""What a player can do, and the reasons for which the rules refuse it."""

from enum import StrEnum

from msgspec import Struct

from trix_desktop.rules.cards import Card, Cards


class Name(Struct, frozen=True, tag="name"):
    """The owner of the kingdom chooses what this deal is played for."""

    contract: str


class Redeal(Struct, frozen=True, tag="redeal"):
    """A seat's answer on a redeal: it shows its hand to have new cards dealt, or it keeps it."""

    show: bool


class Double(Struct, frozen=True, tag="double"):
    """A seat's whole answer on doubling: the cards that it shows, which may be none."""

    cards: Cards = ()


class Play(Struct, frozen=True, tag="play"):
    card: Card


class Pass(Struct, frozen=True, tag="pass"):
    """In the layout, with no card that fits."""


Move = Play | Pass
SealedAction = Redeal | Double
"""It stays secret until every seat that is asked with it has answered."""
Action = Name | SealedAction | Move


class Refusal(StrEnum):
    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    WRONG_STEP = "wrong_step"
    """Such as a card while the contract is being named."""
    NOT_ON_OFFER = "not_on_offer"
    """A contract that is used, or that this game does not have."""
    NOT_IN_HAND = "not_in_hand"
    CANNOT_REDEAL = "cannot_redeal"
    CANNOT_DOUBLE = "cannot_double"
    FOLLOW_SUIT = "follow_suit"
    HEART_LEAD = "heart_lead"
    THROW_KING = "throw_king"
    DOES_NOT_FIT = "does_not_fit"
    MUST_PLAY = "must_play"


class IllegalAction(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
