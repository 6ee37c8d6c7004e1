"""Marks the actions that a seat's own player did not choose, so that no review blames them."""

from collections.abc import Iterable

from trix_desktop.rules.actions import Pass
from trix_desktop.rules.board import Step
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.record import AutoMark
from trix_desktop.rules.seats import Seat
from trix_desktop.rules.steps import steps


def mark_for(deal: Deal, seat: Seat) -> AutoMark:
    """Returns the mark of the card that the seat is about to play, or of its next call."""
    step = deal.board.step
    return deal.number, len(deal.board.plays) if step is Step.PLAYING else (step.value, seat)


def marks_so_far(marks: Iterable[AutoMark], deal: Deal) -> set[AutoMark]:
    """Returns the marks that still apply when a game has gone back to this point of a deal."""
    taken = {mark_for(before, seat) for before, seat, action in steps(deal) if action != Pass()}
    return {mark for mark in marks if mark[0] < deal.number or mark in taken}
