"""The four seats. Play goes counter-clockwise: seat n+1 sits on seat n's right."""

from typing import Annotated

from msgspec import Meta

Seat = Annotated[int, Meta(ge=0, le=3)]
BySeat = tuple[int, ...]
"""One figure for each seat."""

SEATS = range(4)
HAND_SIZE = 13


def after(seat: Seat, steps: int = 1) -> Seat:
    return (seat + steps) % len(SEATS)


def round_from(seat: Seat) -> tuple[Seat, ...]:
    """Returns all four seats in order of play, starting at `seat`."""
    return tuple(after(seat, steps) for steps in SEATS)
