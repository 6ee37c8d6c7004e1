"""Where everything lies on a table of a given size, in logical pixels.

The viewer sits at the bottom and the next player on his right, in Arabic as in English.
"""

import math
from enum import IntEnum
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize

from trix_desktop.rules.seats import HAND_SIZE, Seat, after
from trix_desktop.ui import theme
from trix_desktop.ui.art.cards import ASPECT, card_rect
from trix_desktop.ui.art.felt import RIM, unit

PLATE_WIDTH, PLATE_HEIGHT = 196, 58
EDGE = RIM + 10

_HAND_CARD, _TRICK_CARD, _HELD_CARD = 120, 90, 44
_FAN_DEGREES = 1.05


class Side(IntEnum):
    BOTTOM = 0
    RIGHT = 1
    TOP = 2
    LEFT = 3


def side_of(seat: Seat, viewer: Seat | None) -> Side:
    return Side(after(seat, -(viewer or 0)))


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
        """Whether a card in this pose lies under `point`."""
        turn = math.radians(-self.angle)
        dx, dy = point.x() - self.x, point.y() - self.y
        cos, sin = math.cos(turn), math.sin(turn)
        return card_rect(self.width).contains(dx * cos - dy * sin, dx * sin + dy * cos)


class Geometry:
    def __init__(self, size: QSize, text_percent: int = 100) -> None:
        self.width, self.height = size.width(), size.height()
        self.unit = u = unit(size)
        # Larger text is given all the room there is before plates would meet the cards.
        roomy = 1.3 * self.width / u / theme.SMALLEST_WINDOW.width()
        self.text_unit = u * min(text_percent / 100, roomy)
        self.centre = QPointF(self.width / 2, self.height / 2 - 43 * u)
        self._reach = min(self.width / 2 - (EDGE + 4) * u, 590 * u)
        self._hand_y = self.height - (RIM + 6 + _HAND_CARD * ASPECT / 2) * u

    @property
    def hand_top(self) -> float:
        return self._hand_y - _HAND_CARD * ASPECT / 2 * self.unit

    @property
    def prompt(self) -> QPointF:
        return QPointF(self.centre.x(), self.hand_top - 27 * self.unit)

    def plate(self, side: Side) -> QRectF:
        u, centre = self.unit, self.centre
        rect = QRectF(0, 0, PLATE_WIDTH * self.text_unit, PLATE_HEIGHT * self.text_unit)
        rect.moveCenter(centre)
        match side:
            case Side.BOTTOM:
                rect.moveLeft(centre.x() - self._reach)
                rect.moveBottom(self.height - (EDGE + 12) * u)
            case Side.TOP:
                rect.moveBottom(min(centre.y() - 146 * u, 170 * u))
            case Side.LEFT:
                rect.moveLeft(centre.x() - self._reach)
            case Side.RIGHT:
                rect.moveRight(centre.x() + self._reach)
        return rect

    def avatar(self, side: Side) -> QPointF:
        plate = self.plate(side)
        return QPointF(plate.left() + plate.height() / 2, plate.center().y())

    def captured(self, side: Side, width: float, height: float) -> QPointF:
        """The top left corner of a seat's captured cards."""
        plate, gap = self.plate(side), 12 * self.unit
        x = plate.center().x() - width / 2
        if side is Side.TOP:
            return QPointF(plate.right() + gap, plate.top() + 10 * self.unit)
        return QPointF(
            x, plate.top() - gap - height if side is Side.BOTTOM else plate.bottom() + gap
        )

    def own_card(self, index: int, count: int, lift: float = 0) -> Pose:
        """A card of the viewer's fan, raised by `lift` units."""
        u, width = self.unit, _HAND_CARD * self.unit
        left = self.plate(Side.BOTTOM).right() + 16 * u
        spread = 2 * (self.centre.x() - left) - width
        step = min(max(spread / max(count - 1, 1), 39 * u), 66 * u)
        middle = max(self.centre.x(), left + (width + step * (count - 1)) / 2)
        offset = index - (count - 1) / 2
        angle = offset * _FAN_DEGREES
        drop = abs(offset) ** 2 * step * math.radians(_FAN_DEGREES) / 2 - 9 * u
        x = middle + offset * step + lift * u * math.sin(math.radians(angle))
        return Pose(x, self._hand_y + drop - lift * u, round(width), angle)

    def held_card(self, side: Side, index: int, count: int) -> Pose:
        """A face-down card in the small fan behind a seat's plate."""
        plate, u = self.plate(side), self.unit
        angle = (index - (count - 1) / 2) * (4.2 + 2 * (1 - count / HAND_SIZE))
        radius, turn = 120 * u, math.radians(angle)
        x = plate.center().x() + 8 * u + radius * math.sin(turn)
        if side is Side.BOTTOM:  # Only a spectator sees this seat's cards face down.
            return self.own_card(index, count)._replace(facing=-1)
        y = plate.top() - 17 * u + radius * (1 - math.cos(turn))
        return Pose(x, y, round(_HELD_CARD * u), angle, facing=-1)

    def trick_card(self, side: Side) -> Pose:
        dx, dy, angle = ((0, 67, 1.5), (101, 0, 4), (0, -67, -1.5), (-101, 0, -4))[side]
        u, centre = self.unit, self.centre
        return Pose(centre.x() + dx * u, centre.y() + dy * u, round(_TRICK_CARD * u), angle)

    def pack(self, dealer: Side) -> Pose:
        """Where the cards are dealt from."""
        return self.trick_card(dealer)._replace(width=round(_HELD_CARD * self.unit), facing=-1)

    def gathered(self, taker: Side) -> Pose:
        avatar = self.avatar(taker)
        return Pose(avatar.x(), avatar.y(), 30 * self.unit, opacity=0)
