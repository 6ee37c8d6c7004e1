"""Choices played to the end of the deal in the same worlds, with a note of every move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from trix_desktop.bots import search
from trix_desktop.bots.lockstep.bits import NO_CARD, NUMBERS, Array
from trix_desktop.rules.actions import Action, Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View

NOBODY = -1


@dataclass(frozen=True)
class Playouts:
    """Each array is by action and then by world."""

    view: View
    actions: tuple[Action, ...]
    points: Array
    """By seat, what the deal ends with for its side."""
    seats: Array
    """By move, who made it, or NOBODY once the deal is decided.

    The moves begin with the trick on the table, or in the layout with the action itself.
    """
    cards: Array
    """By move. A pass is NO_CARD."""

    @property
    def side(self) -> tuple[Seat, ...]:
        """Returns the seat that chooses, and then its partner if it has one."""
        seat = self.view.seat
        assert seat is not None
        return seat, *(each for each in self.view.rules.sides.of(seat) if each != seat)

    @property
    def rivals(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in SEATS if seat not in self.side)

    @property
    def scores(self) -> Array:
        """Returns the points of the side that chooses."""
        return self.points[..., self.side[0]]

    def joined(self, more: "Playouts") -> "Playouts":
        """Adds further worlds for the same actions."""
        return replace(
            self,
            points=np.hstack([self.points, more.points]),
            seats=np.hstack([self.seats, more.seats]),
            cards=np.hstack([self.cards, more.cards]),
        )


def play(view: View, actions: Sequence[Action], worlds: int, look: int) -> Playouts:
    """Plays the actions out. Each `look` draws worlds of its own."""
    # In the layout, at worst, three seats pass for each card that is laid.
    shape = len(actions) * worlds, len(DECK) * (len(SEATS) if view.deal.layout else 1)
    seats, cards = np.full(shape, NOBODY, np.int8), np.full(shape, NO_CARD, np.int8)
    moves = 0

    def note(rows: Array, movers: Array, played: Array) -> None:
        nonlocal moves
        seats[rows, moves], cards[rows, moves] = movers, played
        moves += 1

    rows = np.arange(len(seats))
    for seat, card in view.deal.trick.plays():
        note(rows, np.array(seat), np.array(NUMBERS[card]))
    if first := [NUMBERS[each.card] for each in actions if isinstance(each, Play)]:
        note(rows, np.array(view.seat), np.repeat(first, worlds))
    watch = note if view.deal.step in (Step.PLAYING, Step.DOUBLING) else None
    points = search.outcomes(view, actions, worlds, search.seeded(view, look), watch=watch)
    by_action = len(actions), worlds, -1
    return Playouts(
        view, tuple(actions), points, seats.reshape(by_action), cards.reshape(by_action)
    )
