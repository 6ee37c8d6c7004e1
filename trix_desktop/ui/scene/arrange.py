"""Where each card belongs, as a function of the table's state. The scene only moves towards it."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF

from trix_desktop.rules.actions import Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card, Cards
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.art.cards import Look
from trix_desktop.ui.scene.geometry import SUIT_ORDER, Geometry, Pose, side_of
from trix_desktop.ui.scene.picker import Picker, my_decision, my_question

Key = Card | tuple[Seat, int]
"""A card that the viewer can see, or the nth of those that a seat holds face down."""

HELD_Z, PLATE_Z, TRICK_Z, HAND_Z, NOTICE_Z, DRAGGED_Z = 0, 20, 30, 50, 70, 80
FLYING_Z = HAND_Z - 1
"""A card on its way to the layout passes over the rows, and takes its own layer as it lands."""

_SAME_COLOUR = dict(zip(SUIT_ORDER, SUIT_ORDER[2:] + SUIT_ORDER[:2], strict=True))


@dataclass(frozen=True)
class Placement:
    seat: Seat
    pose: Pose
    z: float
    look: Look = Look.PLAIN
    flies_over: bool = False


Placed = Iterator[tuple[Key, Placement]]


def in_fan_order(hand: Cards, high_first: bool, before: Cards = ()) -> Cards:
    """Sorts a hand so that red and black suits alternate wherever they can.

    `before` is the fan that the hand was played from, whose suits then move only if they must.
    """
    held = {card.suit for card in hand}
    order = dict.fromkeys(card.suit for card in before) if set(hand) <= set(before) else SUIT_ORDER
    suits = [suit for suit in order if suit in held]
    if len(suits) == 3:
        lone = next(suit for suit in suits if _SAME_COLOUR[suit] not in held)
        suits.remove(lone)
        suits.insert(1, lone)
    sign = -1 if high_first else 1
    return tuple(sorted(hand, key=lambda card: (suits.index(card.suit), sign * card.rank)))


def lit_slots(state: State) -> Cards:
    """Returns the cards that the viewer may lay now, each of which has a slot in the layout."""
    asked = state.view.deal.layout is not None and my_decision(state) is not None
    return tuple(each.card for each in state.view.actions if asked and isinstance(each, Play))


def arrange(
    state: State, geometry: Geometry, picker: Picker, dragged: tuple[Card, QPointF] | None
) -> dict[Key, Placement]:
    return {
        **dict(_held(state, geometry)),
        **dict(_trick(state, geometry)),
        **dict(_layout(state, geometry)),
        **dict(_own(state, geometry, picker, dragged)),
    }


def _held(state: State, geometry: Geometry) -> Placed:
    view = state.view
    for seat in SEATS:
        shown = view.deal.face_up[seat]
        if seat != view.seat and shown and view.deal.step is Step.THROWN_IN:
            for index, card in enumerate(in_fan_order(shown, high_first=False)):
                pose = geometry.thrown_in_card(index)
                yield card, Placement(seat, pose, TRICK_Z + index, Look.LARGE_INDEX)
        elif seat != view.seat:
            hidden = view.deal.hand_sizes[seat] - len(shown)
            poses = geometry.held_cards(side_of(seat, view.seat), hidden, len(shown))
            for index, pose in enumerate(poses[:hidden]):
                yield (seat, index), Placement(seat, pose, HELD_Z + index)
            for index, card in enumerate(shown, start=hidden):
                look = Look.LARGE_INDEX | _doubled(card, state)
                yield card, Placement(seat, poses[index], HELD_Z + index, look)


def _trick(state: State, geometry: Geometry) -> Placed:
    trick = state.trick_on_table
    for index, (seat, card) in enumerate(trick.plays()):
        look = (Look.STARRED if seat == trick.winner else Look.PLAIN) | _doubled(card, state)
        pose = geometry.trick_card(side_of(seat, state.view.seat))
        yield card, Placement(seat, pose, TRICK_Z + index, look)


def _layout(state: State, geometry: Geometry) -> Placed:
    layout = state.view.deal.layout
    laid = (
        [(t.seat, t.move.card) for t in layout.turns if isinstance(t.move, Play)] if layout else []
    )
    for seat, card in laid:
        look = Look.LARGE_INDEX | (Look.OUTLINED if card is laid[-1][1] else Look.PLAIN)
        pose = geometry.laid_card(card)
        yield card, Placement(seat, pose, TRICK_Z + card.rank, look, flies_over=True)


def _own(
    state: State, geometry: Geometry, picker: Picker, dragged: tuple[Card, QPointF] | None
) -> Placed:
    for index, card in enumerate(picker.hand):
        if card is picker.sent:
            yield card, _on_its_way(card, state, geometry)
            continue
        lift, look = _standing_out(card, state, picker)
        pose, z = geometry.own_card(index, len(picker.hand), lift), HAND_Z + index
        if dragged and dragged[0] is card:
            pose, z = Pose(dragged[1].x(), dragged[1].y(), pose.width), DRAGGED_Z
        yield card, Placement(state.view.seat or 0, pose, z, look | _doubled(card, state))


def _on_its_way(card: Card, state: State, geometry: Geometry) -> Placement:
    """Places the player's card where it will lie, so that a slow link does not hold it back."""
    seat = state.view.seat or 0
    if state.view.deal.layout:
        look, z = Look.LARGE_INDEX | Look.OUTLINED, TRICK_Z + card.rank
        return Placement(seat, geometry.laid_card(card), z, look, flies_over=True)
    pose = geometry.trick_card(side_of(seat, seat))
    return Placement(seat, pose, TRICK_Z + len(state.trick_on_table.cards), _doubled(card, state))


def _standing_out(card: Card, state: State, picker: Picker) -> tuple[float, Look]:
    """Returns how high a card is lifted.

    Legal cards stand higher, so that it never takes colour to tell.
    """
    view, lift, look = state.view, 0, Look.PLAIN
    if my_decision(state) or (state.phase is Phase.PASSING and view.deal.turn == view.seat):
        lift, look = (-8, Look.DIM) if card in view.refusals else (3, Look.PLAIN)
    elif my_question(state) and card in view.doublable:
        lift = 4
    if card is picker.cursor:
        if state.phase is not Phase.DOUBLING:  # There, a raised card is one that is doubled.
            lift += 6 if Look.DIM in look else 11
        if picker.by_keyboard:
            look |= Look.OUTLINED
    if card in (picker.selected, picker.queued, picker.suggested):
        lift, look = 15, Look.OUTLINED
    if card in (*picker.doubling, *(view.sealed or ())):
        lift, look = 15, Look.OUTLINED | Look.DOUBLED if state.phase is Phase.DOUBLING else look
    return lift, look


def _doubled(card: Card, state: State) -> Look:
    return (
        Look.DOUBLED if any(each.card is card for each in state.view.deal.doubled) else Look.PLAIN
    )
