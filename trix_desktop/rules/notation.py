"""Moves as records and positions write them, and the words for a rule that one of them breaks."""

from collections.abc import Iterable

from trix_desktop.rules.actions import Move, Pass, Play, Refusal
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import Suit, parse_card
from trix_desktop.rules.causes import Cause
from trix_desktop.text import translate

PASS = "-"
# Word processors and chat programs lengthen a lone hyphen.
_DASHES = (PASS, "–", "—", "−")
_SUITS = {
    Suit.CLUBS: translate("causes", "clubs"),
    Suit.DIAMONDS: translate("causes", "diamonds"),
    Suit.HEARTS: translate("causes", "hearts"),
    Suit.SPADES: translate("causes", "spades"),
}


def parse_move(word: str) -> Move:
    """Raises NotACard."""
    return Pass() if word in _DASHES else Play(parse_card(word))


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(str(move.card) if isinstance(move, Play) else PASS for move in moves)


def broken_rule(board: Board, move: Move, refusal: Refusal) -> Cause:
    """Returns why the seat on turn may not make `move`."""
    sentence = {
        Refusal.DEAL_OVER: translate("causes", "the deal is already over"),
        Refusal.NOT_IN_HAND: translate(
            "causes", "it is seat {seat}'s turn, and it does not hold that card"
        ),
        Refusal.HEART_LEAD: translate(
            "causes", "seat {seat} may not lead hearts while holding another suit"
        ),
        Refusal.THROW_KING: translate("causes", "seat {seat} cannot follow, and so must throw KH"),
        Refusal.DOES_NOT_FIT: translate(
            "causes", "seat {seat} must play a jack, or a card next to the end of a row"
        ),
        Refusal.MUST_PLAY: translate("causes", "seat {seat} has a card to play"),
        Refusal.FOLLOW_SUIT: translate("causes", "seat {seat} must follow {suit}"),
    }[refusal]
    led = board.trick.suit
    rule = Cause(sentence, seat=board.turn, suit=Cause(_SUITS[led]) if led else "")
    if isinstance(move, Play):
        return Cause(translate("causes", "{card} is illegal: {rule}"), card=move.card, rule=rule)
    return Cause(translate("causes", "a pass is illegal: {rule}"), rule=rule)
