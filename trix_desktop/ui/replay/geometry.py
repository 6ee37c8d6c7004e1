"""Where the other three hands lie when they are open."""

from PySide6.QtCore import QPointF, QSize

from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.ui.art.cards import ASPECT
from trix_desktop.ui.scene.geometry import EDGE, Geometry, Pose, TableSide

_CARD, _STEP = 51, 23
_PER_ROW, _ROW_HEIGHT = 7, 45
"""Of a row, only the indexes and the marks of doubling show above the next, or the plate."""
_WIDE = 1200


class OpenGeometry(Geometry):
    def __init__(self, size: QSize, mirrored: bool) -> None:
        """Signs that outgrew the cards would cover them, unless the table is wide and low."""
        super().__init__(size, mirrored=mirrored)
        self._wide = self.text_unit > self.unit and self.width >= _WIDE * self.unit
        if self._wide:  # Thirteen cards in a row are wider than a plate.
            self._reach = min(self._reach, self.width / 2 - (EDGE + 26) * self.unit)
        else:
            self.text_unit = self.tile_unit = self.plaque_unit = self.opening_unit = self.unit

    @property
    def plaque_bottom(self) -> float:
        return self._top_of_row(TableSide.LEFT, 1 if self._wide else 2) - 3 * self.unit

    @property
    def corner_width(self) -> float:
        if self._wide:
            return super().corner_width
        return self._row(TableSide.TOP, HAND_SIZE, 1)[0].x - _CARD * self.unit / 2

    def held_cards(self, side: TableSide, hidden: int, shown: int = 0) -> list[Pose]:
        if hidden or side is TableSide.BOTTOM:
            return super().held_cards(side, hidden, shown)
        if self._wide and side is TableSide.TOP:
            return self._beside_top_seat(shown)
        # Beside the trick there is no room for thirteen in a row.
        behind = (
            shown // 2 if shown > _PER_ROW and side is not TableSide.TOP and not self._wide else 0
        )
        return [*self._row(side, behind, 2), *self._row(side, shown - behind, 1)]

    def captured(self, side: TableSide, width: float, height: float, shown: int) -> QPointF:
        centre = super().captured(side, width, height, 0)
        if self._wide and side is TableSide.TOP:
            centre.setY((EDGE + _CARD * ASPECT + 6) * self.unit + height / 2)
        return centre

    def call(self, side: TableSide, shown: int) -> QPointF:
        if side is TableSide.TOP and not self._wide:  # Its open cards are above it.
            plate = self.plate(side)
            away = self._outward * (plate.width() / 2 + 70 * self.unit)
            return QPointF(plate.center().x() + away, plate.bottom() - 12 * self.unit)
        return super().call(side, shown)

    def _beside_top_seat(self, count: int) -> list[Pose]:
        u = self.unit
        away = self.plate(TableSide.TOP).width() / 2 + (12 + (_CARD + (count - 1) * _STEP) / 2) * u
        return [
            pose._replace(
                x=pose.x + round(self._outward * away), y=round((EDGE + _CARD * ASPECT / 2) * u)
            )
            for pose in self._row(TableSide.TOP, count, 1)
        ]

    def _top_of_row(self, side: TableSide, tier: int) -> float:
        return max(self.plate(side).top(), 70 * self.unit) - (tier * _ROW_HEIGHT + 3) * self.unit

    def _row(self, side: TableSide, count: int, tier: int) -> list[Pose]:
        plate, u, top = self.plate(side), self.unit, self._top_of_row(side, tier)
        y, first = top + _CARD * ASPECT / 2 * u, plate.center().x() - (count - 1) / 2 * _STEP * u
        return [
            Pose(round(first + n * _STEP * u), round(y), round(_CARD * u)) for n in range(count)
        ]
