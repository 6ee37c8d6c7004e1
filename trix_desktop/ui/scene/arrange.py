"""Where each card belongs, as a function of the table's state. The scene only moves towards it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF

from trix_desktop.rules.cards import Card, Cards, Suit
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.tricks import Trick
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.art.cards import Look
from trix_desktop.ui.scene.geometry import Geometry, Pose, side_of
from trix_desktop.ui.scene.picker import Picker, my_decision

Key = Card | tuple[Seat, int]
"""A card that the viewer can see, or the nth of those that a seat holds face down."""

HELD_Z, PLATE_Z, TRICK_Z, HAND_Z, NOTICE_Z, DRAGGED_Z = 0, 20, 30, 40, 60, 70

_SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)  # Black and red alternate.


@dataclass(frozen=True)
class Placement:
    seat: Seat
    pose: Pose
    z: float
    look: Look = Look.PLAIN


def in_fan_order(hand: Cards, high_first: bool) -> Cards:
    sign = -1 if high_first else 1
    return tuple(sorted(hand, key=lambda card: (_SUIT_ORDER.index(card.suit), sign * card.rank)))


def trick_on_table(state: State) -> Trick:
    deal = state.view.deal
    return deal.tricks[-1] if state.phase is Phase.FULL_TRICK else deal.trick


def arrange(
    state: State, geometry: Geometry, picker: Picker, dragged: tuple[Card, QPointF] | None
) -> dict[Key, Placement]:
    view, placements = state.view, dict[Key, Placement]()
    for seat in SEATS:
        side, count = side_of(seat, view.seat), view.deal.hand_sizes[seat]
        for index in range(0 if seat == view.seat else count):
            pose = geometry.held_card(side, index, count)
            placements[seat, index] = Placement(seat, pose, HELD_Z + index)

    trick = trick_on_table(state)
    for index, (seat, card) in enumerate(trick.plays()):
        look = Look.STARRED if seat == trick.winner else Look.PLAIN
        pose = geometry.trick_card(side_of(seat, view.seat))
        placements[card] = Placement(seat, pose, TRICK_Z + index, look)

    for index, card in enumerate(picker.hand):
        lift, look = _standing_out(card, state, picker)
        pose, z = geometry.own_card(index, len(picker.hand), lift), HAND_Z + index
        if dragged and dragged[0] is card:
            pose, z = Pose(dragged[1].x(), dragged[1].y(), pose.width), DRAGGED_Z
        placements[card] = Placement(view.seat or 0, pose, z, look)
    return placements


def _standing_out(card: Card, state: State, picker: Picker) -> tuple[float, Look]:
    """Legal cards stand higher as well as brighter, so that it never takes colour to tell."""
    lift, look = 0, Look.PLAIN
    if my_decision(state):
        lift, look = (-8, Look.DIM) if card in state.view.refusals else (3, Look.PLAIN)
    if card is picker.cursor:
        lift += 6 if Look.DIM in look else 14
        if picker.by_keyboard:
            look |= Look.OUTLINED
    if card in (picker.selected, picker.queued):
        lift, look = 24, Look.OUTLINED
    return lift, look
