"""What a player can do, and the reasons for which the rules refuse it."""

from enum import StrEnum

from msgspec import Struct

from trix_desktop.rules.cards import Card


class Play(Struct, frozen=True, tag="play"):
    card: Card


Action = Play
"""Everything a seat can decide. It is tagged in JSON, so that other kinds can join it."""


class Refusal(StrEnum):
    DEAL_OVER = "deal_over"
    NOT_YOUR_TURN = "not_your_turn"
    NOT_IN_HAND = "not_in_hand"
    FOLLOW_SUIT = "follow_suit"
    HEART_LEAD = "heart_lead"


class IllegalAction(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
