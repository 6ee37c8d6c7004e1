"""The events that follow from a move, besides the move itself."""

from trix_desktop.rules.board import Board
from trix_desktop.rules.scores import OutBonus
from trix_desktop.table.messages import Event, TwosShown, WentOut


def consequences(before: Board, after: Board) -> list[Event]:
    """What a move in the layout has brought about."""
    shown: list[Event] = [TwosShown(after.twos)] if after.twos != before.twos else []
    earned = after.scores[len(before.scores) :]
    return shown + [WentOut(s.seat, s.place, s.points) for s in earned if isinstance(s, OutBonus)]
