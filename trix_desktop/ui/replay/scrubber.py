"""The slider along a game: a stretch for each deal."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QSlider

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, draw_box
from trix_desktop.ui.art.theme import px


class Scrubber(QSlider):
    def __init__(self, deal_starts: Sequence[int], last: int) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self._bounds = (*deal_starts, last)
        self.setObjectName("scrubber")
        self.setRange(0, last)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, _: object) -> None:
        at, middle = self._x(self.value()), self.height() / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for start, end in pairwise(map(self._x, self._bounds)):
                stretch = QRectF(
                    start + px(1.5), middle - px(3), max(0, end - start - px(3)), px(6)
                )
                draw_box(painter, stretch, px(3), theme.HOVER)
                if at > stretch.left():
                    stretch.setRight(min(at, stretch.right()))
                    draw_box(painter, stretch, px(3), theme.BRASS)
            colour = theme.PAPER if self.hasFocus() else theme.BRASS
            draw_box(painter, around(QPointF(at, middle), px(8)), px(8), colour, theme.INK, 1.5)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        share = (event.position().x() - px(9)) / (self.width() - 2 * px(9))
        self.setValue(round(share * self.maximum()))

    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()  # The page knows where the tricks and the deals begin.

    def _x(self, index: int) -> float:
        return px(9) + (self.width() - 2 * px(9)) * index / max(1, self.maximum())
