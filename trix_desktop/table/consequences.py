"""The events that follow from a move, besides the move itself, and from sealed answers."""

from trix_desktop.rules.board import Board
from trix_desktop.rules.scores import OutBonus
from trix_desktop.table.messages import Doubled, Event, HandsKept, ThrownIn, TwosShown, WentOut


def consequences(before: Board, after: Board) -> list[Event]:
    """Returns what a move in the layout has brought about."""
    shown: list[Event] = [TwosShown(after.twos)] if after.twos != before.twos else []
    earned = after.scores[len(before.scores) :]
    return shown + [WentOut(s.seat, s.place, s.points) for s in earned if isinstance(s, OutBonus)]


def revealed(before: Board, after: Board) -> Event:
    """Returns what the seats that were to act had answered."""
    if before.redeal_open:
        return ThrownIn(after.thrown_in[0].seat) if after.thrown_in else HandsKept()
    seats = before.to_act
    return Doubled(seats, tuple(each for each in after.doubled if each.seat in seats))
