"""Where the other three hands lie when they are open."""

from PySide6.QtCore import QPointF

from trix_desktop.ui.art.cards import ASPECT
from trix_desktop.ui.scene.geometry import Geometry, Pose, Side

_CARD, _STEP = 51, 23
_PER_ROW, _ROW_HEIGHT = 7, 45
"""Of a row, only the indexes and the marks of doubling show above the next, or the plate."""


class OpenGeometry(Geometry):
    def held_cards(self, side: Side, hidden: int, shown: int = 0) -> list[Pose]:
        if hidden or side is Side.BOTTOM:
            return super().held_cards(side, hidden, shown)
        # Beside the trick there is no room for thirteen in a row.
        behind = shown // 2 if shown > _PER_ROW and side is not Side.TOP else 0
        return [*self._row(side, behind, 2), *self._row(side, shown - behind, 1)]

    def captured(self, side: Side, width: float, height: float, shown: int) -> QPointF:
        return super().captured(side, width, height, 0)

    def _row(self, side: Side, count: int, tier: int) -> list[Pose]:
        plate, u = self.plate(side), self.unit
        top = max(plate.top(), 70 * u) - (tier * _ROW_HEIGHT + 3) * u
        y, first = top + _CARD * ASPECT / 2 * u, plate.center().x() - (count - 1) / 2 * _STEP * u
        return [
            Pose(round(first + n * _STEP * u), round(y), round(_CARD * u)) for n in range(count)
        ]
