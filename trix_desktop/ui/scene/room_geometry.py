"""The table as a room's screen: no hand lies on it, so all else is large enough for a sofa."""

from PySide6.QtCore import QPointF, QRectF, QSize

from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.ui.art.cards import ASPECT
from trix_desktop.ui.scene.geometry import (
    EDGE,
    PLATE_HEIGHT,
    PLATE_WIDTH,
    SUIT_ORDER,
    Geometry,
    Pose,
    TableSide,
)

_LARGEST_TEXT = 1.45
_WIDTH_FOR_TEXT = 790
"""In units of text: a seat's plate between the plaque and a corner of the same width."""
_TRICK_CARD, _SHOWN_CARD, _SHOWN_STEP = 126, 58, 24
_TRICK_WIDTH = 446


class RoomGeometry(Geometry):
    def __init__(self, size: QSize, mirrored: bool = False) -> None:
        super().__init__(size, mirrored=mirrored)
        self.text_unit = min(_LARGEST_TEXT * self.unit, self.width / _WIDTH_FOR_TEXT)
        self.tile_unit, self.plaque_unit = self.text_unit, min(self.text_unit, 1.25 * self.unit)
        self.opening_unit = 1.1 * self.unit
        self._reach = min(self._reach, 590 * self.unit)
        self.centre = QPointF(self.width / 2, self.height / 2)

    @property
    def hand_top(self) -> float:
        return self.plate(TableSide.BOTTOM).top()

    @property
    def prompt(self) -> QPointF:
        return QPointF(self.centre.x(), self.hand_top - 28 * self.text_unit)

    @property
    def plaque_bottom(self) -> float:
        return self.plate(TableSide.LEFT).top() - 92 * self.unit

    def plate(self, side: TableSide) -> QRectF:
        rect = QRectF(0, 0, PLATE_WIDTH * self.text_unit, PLATE_HEIGHT * self.text_unit)
        rect.moveCenter(self.centre)
        margin = (EDGE + 10) * self.unit
        match side:
            case TableSide.BOTTOM:
                rect.moveBottom(min(self.height - margin, self.centre.y() + 330 * self.unit))
            case TableSide.TOP:
                rect.moveTop(max(margin, self.centre.y() - 330 * self.unit))
            case TableSide.LEFT:
                rect.moveLeft(self.centre.x() - self._reach)
            case TableSide.RIGHT:
                rect.moveRight(self.centre.x() + self._reach)
        return rect

    def captured(self, side: TableSide, width: float, height: float, shown: int) -> QPointF:
        plate, gap = self.plate(side), 14 * self.unit
        if side in (TableSide.LEFT, TableSide.RIGHT):
            return QPointF(plate.center().x(), plate.bottom() + 1.5 * gap + height / 2)
        beyond = plate.width() / 2 + gap + width / 2
        beyond += self._spread(shown) + gap if shown else 0
        under_toolbar = plate.center().y() + 4 * self.unit
        top = under_toolbar if side is TableSide.TOP else plate.bottom() - height
        return QPointF(self.centre.x() + self._outward * beyond, top + height / 2)

    def call(self, side: TableSide, shown: int) -> QPointF:
        plate, text = self.plate(side), self.text_unit
        if side is TableSide.BOTTOM:  # The table's own note is above it.
            away = plate.width() / 2 + 66 * text + (self._spread(shown) if shown else 0)
            return plate.center() + QPointF(self._outward * away, 0)
        return QPointF(plate.center().x(), plate.bottom() + 30 * text)

    def held_cards(self, side: TableSide, hidden: int, shown: int = 0) -> list[Pose]:
        """Returns poses inside the seat's plate, where hidden cards vanish as they are dealt."""
        plate, u = self.plate(side), self.unit
        inside = Pose(plate.center().x(), plate.center().y(), round(40 * u), facing=-1, opacity=0)
        middle = QPointF(plate.right() - self._spread(shown) / 2, plate.top() - 48 * u)
        if side in (TableSide.TOP, TableSide.BOTTOM):
            away = self._outward * (plate.width() / 2 + 14 * u + self._spread(shown) / 2)
            middle = plate.center() + QPointF(away, 44 * u if side is TableSide.TOP else 0)
        xs = (middle.x() + (n - (shown - 1) / 2) * _SHOWN_STEP * u for n in range(shown))
        face_up = (Pose(round(x), round(middle.y()), round(_SHOWN_CARD * u)) for x in xs)
        return [*[inside] * hidden, *face_up]

    def laid_card(self, card: Card) -> Pose:
        u = self.unit
        top, bottom = self.plate(TableSide.TOP).bottom() + 26 * u, self.hand_top - 26 * u
        room = self._between_seats - 28 * u
        # No larger than leaves half of each card in view.
        pitch = min((bottom - top) / len(SUIT_ORDER), 2 * room / (HAND_SIZE + 1) * ASPECT + 4 * u)
        width = round((pitch - 4 * u) / ASPECT)
        x = self.centre.x() + (card.rank - 8) * min((room - width) / (HAND_SIZE - 1), width)
        y = self.centre.y() + (SUIT_ORDER.index(card.suit) - 1.5) * pitch
        return Pose(round(x), round(y), width)

    def trick_card(self, side: TableSide) -> Pose:
        dx, dy, angle = ((0, 92, 1.5), (139, 0, 4), (0, -92, -1.5), (-139, 0, -4))[side]
        u, centre = min(self.unit, self._between_seats / _TRICK_WIDTH), self.centre
        return Pose(centre.x() + dx * u, centre.y() + dy * u, round(_TRICK_CARD * u), angle)

    @property
    def _between_seats(self) -> float:
        return self.plate(TableSide.RIGHT).left() - self.plate(TableSide.LEFT).right()

    def _spread(self, shown: int) -> float:
        return (_SHOWN_CARD + _SHOWN_STEP * (shown - 1)) * self.unit
