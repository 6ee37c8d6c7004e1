"""Where everything lies on a table of a given size, in logical pixels.

The viewer sits at the bottom and the next player on the right, in Arabic as in English.
"""

import math
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize

from trix_desktop.rules.cards import Card, Suit
from trix_desktop.rules.seats import HAND_SIZE, Seat, after
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.cards import ASPECT, card_rect
from trix_desktop.ui.art.felt import RIM, unit

PLATE_WIDTH, PLATE_HEIGHT = 196, 58
EDGE = RIM + 10

SUIT_ORDER = (Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)  # Black and red alternate.

_HAND_CARD, _TRICK_CARD, _HELD_CARD, _SHOWN_CARD = 116, 90, 44, 48
_SHOWN_STEP = 19
_FAN_DEGREES = 1.05
_LARGEST_TEXT = 1.5


class TableSide(IntEnum):
    BOTTOM = 0
    RIGHT = 1
    TOP = 2
    LEFT = 3


def side_of(seat: Seat, viewer: Seat | None) -> TableSide:
    return TableSide(after(seat, -(viewer or 0)))


class Pose(NamedTuple):
    """Of an item's centre. Every field can be interpolated."""

    x: float
    y: float
    width: float
    angle: float = 0
    facing: float = 1
    """From 1, face up, through 0, edge on, to −1, face down."""
    opacity: float = 1

    def covers(self, point: QPointF) -> bool:
        """Returns whether a card in this pose lies under `point`."""
        turn = math.radians(-self.angle)
        dx, dy = point.x() - self.x, point.y() - self.y
        cos, sin = math.cos(turn), math.sin(turn)
        return card_rect(self.width).contains(dx * cos - dy * sin, dx * sin + dy * cos)


class Geometry:
    def __init__(self, size: QSize, text_percent: int = 100, mirrored: bool = False) -> None:
        """`mirrored` moves only what makes way for the plaque, which changes corners in Arabic."""
        self._outward = -1 if mirrored else 1
        self.width, self.height = size.width(), size.height()
        self.unit = u = unit(size)
        # Larger text is given all the room there is before plates would meet the cards.
        roomy = min(1.3 * self.width / theme.DRAWN_FOR.width(), _LARGEST_TEXT * u)
        legible = max(u, theme.SMALLEST_ZOOM)
        self.text_unit = min(legible * text_percent / 100, roomy)
        self.tile_unit, self.plaque_unit = min(legible, self.text_unit, 1.15 * u), self.text_unit
        self.opening_unit = min(self.text_unit, 1.1 * u)
        self._under_toolbar = EDGE * u + (14 + 26 * text_percent / 100) * legible
        self.centre = QPointF(self.width / 2, self.height / 2 - 43 * u)
        self._reach = min(self.width / 2 - (EDGE + 4) * u, 590 * legible)
        self._hand_y = self.height - (RIM + 6 + _HAND_CARD * ASPECT / 2) * u

    @property
    def hand_top(self) -> float:
        return self._hand_y - _HAND_CARD * ASPECT / 2 * self.unit

    @property
    def prompt(self) -> QPointF:
        """Returns the note's place, above the rank of the most highly lifted card."""
        return QPointF(self.centre.x(), self.hand_top - 20 * self.unit - 13.5 * self.text_unit)

    def plate(self, side: TableSide) -> QRectF:
        u, centre = self.unit, self.centre
        rect = QRectF(0, 0, PLATE_WIDTH * self.text_unit, PLATE_HEIGHT * self.text_unit)
        rect.moveCenter(centre)
        match side:
            case TableSide.BOTTOM:
                rect.moveLeft(centre.x() - self._reach)
                rect.moveBottom(self.height - (EDGE + 12) * u)
            case TableSide.TOP:
                rect.moveBottom(min(centre.y() - 146 * u, 170 * u))
            case TableSide.LEFT:
                rect.moveLeft(centre.x() - self._reach)
            case TableSide.RIGHT:
                rect.moveRight(centre.x() + self._reach)
        return rect

    def tagged_plate(self, side: TableSide) -> QRectF:
        """Returns a plate with the tags that hang from it."""
        return self.plate(side).adjusted(0, 0, 0, 14 * self.text_unit)

    @property
    def clearing(self) -> QRectF:
        """Returns the felt between the three other seats and the hand, with its cards lifted."""
        top, gap = self.tagged_plate(TableSide.TOP).bottom(), 8 * self.unit
        return QRectF(
            QPointF(self.plate(TableSide.LEFT).right() + gap, top),
            QPointF(self.plate(TableSide.RIGHT).left() - gap, self.hand_top - 26 * self.unit),
        )

    @property
    def plaque_bottom(self) -> float:
        """Returns where the plaque must end, above the cards of the seat that is beneath it."""
        return self.plate(TableSide.LEFT).top() - 74 * self.unit

    @property
    def corner_width(self) -> float:
        """Returns how far the plaque and the scoreboard may reach towards the seat at the top."""
        return self.plate(TableSide.TOP).left() - 5 * self.text_unit

    def avatar(self, side: TableSide) -> QPointF:
        plate = self.plate(side)
        return QPointF(plate.left() + plate.height() / 2, plate.center().y())

    def call(self, side: TableSide, shown: int) -> QPointF:
        """Returns where a seat's answer goes, which leaves its doubled cards in view."""
        plate, gap = self.plate(side), 28 * self.text_unit
        y = plate.bottom() + gap if side in (TableSide.LEFT, TableSide.RIGHT) else plate.top() - gap
        return QPointF(plate.center().x(), max(y, gap / 2))

    def captured(self, side: TableSide, width: float, height: float, shown: int) -> QPointF:
        """Returns the centre of a seat's captured cards, while it has `shown` cards face up."""
        plate, gap = self.plate(side), 12 * self.unit
        if side is TableSide.TOP:
            beyond = plate.width() / 2 + gap + (self._shown_width(shown) + gap if shown else 0)
            x = plate.center().x() + self._outward * (beyond + width / 2)
            top = max(max(plate.top(), 70 * self.unit) + gap, self._under_toolbar)
            return QPointF(x, top + height / 2)
        y = (
            plate.top() - gap - height / 2
            if side is TableSide.BOTTOM
            else plate.bottom() + gap + height / 2
        )
        return QPointF(plate.center().x(), y)

    def own_card(self, index: int, count: int, lift: float = 0) -> Pose:
        """Returns a card of the viewer's fan, raised by `lift` units."""
        u, width = self.unit, _HAND_CARD * self.unit
        left = self.plate(TableSide.BOTTOM).right() + 16 * u
        spread = 2 * (self.centre.x() - left) - width
        closest = 36 if self.text_unit > 1.2 * u else 39  # Larger buttons stand beside the hand.
        step = min(max(spread / max(count - 1, 1), closest * u), 66 * u)
        middle = max(self.centre.x(), left + (width + step * (count - 1)) / 2)
        offset = index - (count - 1) / 2
        angle = offset * _FAN_DEGREES
        drop = abs(offset) ** 2 * step * math.radians(_FAN_DEGREES) / 2 - 9 * u
        x = middle + offset * step + lift * u * math.sin(math.radians(angle))
        return Pose(x, self._hand_y + drop - lift * u, round(width), angle)

    def held_cards(self, side: TableSide, hidden: int, shown: int = 0) -> list[Pose]:
        """Returns a seat's hidden cards, fanned behind its plate, and then those face up."""
        if side is TableSide.BOTTOM:  # Only a spectator sees this seat's cards face down.
            fan = (self.own_card(index, hidden + shown) for index in range(hidden + shown))
            return [pose._replace(facing=-1 if n < hidden else 1) for n, pose in enumerate(fan)]
        return [*self._fan(side, hidden), *self._face_up(side, shown)]

    def _fan(self, side: TableSide, count: int) -> Iterator[Pose]:
        plate, u = self.plate(side), self.unit
        pivot = QPointF(plate.center().x() + 8 * u, max(plate.top(), 70 * u) + 103 * u)
        for index in range(count):
            angle = (index - (count - 1) / 2) * 4.4
            turn = math.radians(angle)
            at = pivot + QPointF(math.sin(turn), -math.cos(turn)) * 120 * u
            yield Pose(at.x(), at.y(), round(_HELD_CARD * u), angle, facing=-1)

    def _face_up(self, side: TableSide, count: int) -> Iterator[Pose]:
        plate, u, width = self.plate(side), self.unit, self._shown_width(count)
        middle = QPointF(plate.right() - width / 2, plate.top() - 38 * u)
        if side is TableSide.TOP:
            x = plate.center().x() + self._outward * (plate.width() / 2 + 12 * u + width / 2)
            clear = self._under_toolbar + _SHOWN_CARD * ASPECT / 2 * u
            middle = QPointF(x, max(plate.bottom() - 22 * u, clear))
        for index in range(count):
            x = middle.x() + (index - (count - 1) / 2) * _SHOWN_STEP * u
            yield Pose(round(x), round(middle.y()), round(_SHOWN_CARD * u))

    def _shown_width(self, count: int) -> float:
        return (_SHOWN_CARD + _SHOWN_STEP * (count - 1)) * self.unit

    def laid_card(self, card: Card) -> Pose:
        """Returns a card's place in the layout, where each suit runs from its 2 to its ace."""
        u = self.unit
        top, bottom = (
            self.plate(TableSide.TOP).bottom() + 16 * u,
            self.prompt.y() - 16 * self.text_unit,
        )
        pitch = min((bottom - top) / len(SUIT_ORDER), 84 * u)
        width = round((pitch - 3 * u) / ASPECT)
        room = self.plate(TableSide.RIGHT).left() - self.plate(TableSide.LEFT).right() - 24 * u
        step = min((room - width) / (HAND_SIZE - 1), width + 3 * u)
        x = self.centre.x() + (card.rank - 8) * step
        y = (top + bottom) / 2 + (SUIT_ORDER.index(card.suit) - 1.5) * pitch
        return Pose(round(x), round(y), width)

    def thrown_in_card(self, index: int) -> Pose:
        """A hand that is shown for a redeal is spread across the middle of the table."""
        room, width = self.clearing.width() - 16 * self.unit, _TRICK_CARD * self.unit
        step = min((room - width) / (HAND_SIZE - 1), width / 2)
        x = self.centre.x() + (index - (HAND_SIZE - 1) / 2) * step
        return Pose(round(x), round(self.centre.y()), round(width))

    def trick_card(self, side: TableSide) -> Pose:
        dx, dy, angle = ((0, 67, 1.5), (101, 0, 4), (0, -67, -1.5), (-101, 0, -4))[side]
        u, centre = self.unit, self.centre
        return Pose(centre.x() + dx * u, centre.y() + dy * u, round(_TRICK_CARD * u), angle)

    def pack(self, dealer: TableSide) -> Pose:
        """Returns where the cards are dealt from."""
        return self.trick_card(dealer)._replace(width=round(_HELD_CARD * self.unit), facing=-1)

    def gathered(self, taker: TableSide) -> Pose:
        avatar = self.avatar(taker)
        return Pose(avatar.x(), avatar.y(), 30 * self.unit, opacity=0)
