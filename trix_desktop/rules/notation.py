"""Moves as records and positions write them, and the words for a rule that one of them breaks."""

from collections.abc import Iterable

from trix_desktop.rules.actions import Move, Pass, Play, Refusal
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import parse_card

PASS = "-"
# Word processors and chat programs lengthen a lone hyphen.
_DASHES = (PASS, "–", "—", "−")


def parse_move(word: str) -> Move:
    """Raises NotACard."""
    return Pass() if word in _DASHES else Play(parse_card(word))


def format_moves(moves: Iterable[Move]) -> str:
    return " ".join(str(move.card) if isinstance(move, Play) else PASS for move in moves)


def broken_rule(board: Board, move: Move, refusal: Refusal) -> str:
    """Returns why the seat on turn may not make `move`."""
    seat, led = f"seat {board.turn}", board.trick.suit
    rule = {
        Refusal.DEAL_OVER: "the deal is already over",
        Refusal.NOT_IN_HAND: f"it is {seat}'s turn, and it does not hold that card",
        Refusal.FOLLOW_SUIT: f"{seat} must follow {led.name.lower() if led else ''}",
        Refusal.HEART_LEAD: f"{seat} may not lead hearts while holding another suit",
        Refusal.THROW_KING: f"{seat} cannot follow, and so must throw KH",
        Refusal.DOES_NOT_FIT: f"{seat} must play a jack, or a card next to the end of a row",
        Refusal.MUST_PLAY: f"{seat} has a card to play",
    }[refusal]
    return f"{move.card if isinstance(move, Play) else 'a pass'} is illegal: {rule}"
