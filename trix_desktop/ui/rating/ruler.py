"""The rating's scale, with the bots under it and the player above.

Like a line chart, it runs from left to right in both languages.
"""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix_desktop.coach.rating.scale import Rating, calibration
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, draw_box, draw_star, draw_text, text_width, tint
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.charts import begin_painting, spread_out
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken

_MARGIN = 100
"""Points of rating that show beyond the outermost mark."""
_LINE = 19


class Ruler(QWidget):
    def __init__(self, rating: Rating | None) -> None:
        """With no `rating`, it shows the bots alone."""
        super().__init__()
        self._rating = rating
        places = ((at.rating, words.level_name(level)) for level, at in calibration().bots.items())
        self._bots = sorted(places)
        marks = [place for place, _ in self._bots]
        if rating:
            marks += rating.rating - rating.error, rating.rating + rating.error
        self._low, self._high = min(marks) - _MARGIN, max(marks) + _MARGIN
        self.setObjectName("ruler")
        self.setAccessibleName(self.tr("Where the bots stand"))
        said = (f"{name}: {words.number(place)}" for place, name in self._bots)
        self.setAccessibleDescription(spoken(". ".join(said)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumWidth(round(len(self._bots) * self._label_width))
        self.setFixedHeight(3 * text_px(_LINE) + px(36))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def paintEvent(self, _: object) -> None:
        line, size, width = text_px(_LINE), text_px(Type.SMALL), self._label_width
        track = QRectF(0, line + px(8), self.width(), px(8))
        middle, below = track.center().y(), track.bottom() + px(16)
        spots = [self._across(place) for place, _ in self._bots]
        centres = spread_out(spots, width, self.width())
        with QPainter(self) as painter:
            begin_painting(painter, self)
            draw_box(painter, track, px(4), tint(theme.PEARL, 0.12))
            if self._rating:
                self._draw_doubt(painter, track, self._rating)
            for (place, name), spot, centre in zip(self._bots, spots, centres, strict=True):
                painter.setPen(QPen(QColor(theme.MUTED), 1))
                painter.drawLine(QPointF(spot, middle), QPointF(centre, below))
                dot = around(QPointF(spot, middle), px(5))
                draw_box(painter, dot, px(5), theme.PEARL, theme.INK, 1.5)
                box = QRectF(centre - width / 2, below, width, line)
                draw_text(painter, box, name, size, theme.PEARL, True)
                draw_text(painter, box.translated(0, line), words.number(place), size, theme.MUTED)
            if self._rating:
                at = QPointF(self._across(self._rating.rating), middle)
                draw_star(painter, at, px(13), theme.INK)
                draw_star(painter, at, px(11), theme.BRASS_LIGHT)
                box = QRectF(at.x() - width / 2, 0, width, line)
                draw_text(painter, box, self.tr("You"), size, theme.BRASS_LIGHT, True)

    def _draw_doubt(self, painter: QPainter, track: QRectF, rating: Rating) -> None:
        band = QRectF(track)
        band.setLeft(self._across(rating.rating - rating.error))
        band.setRight(self._across(rating.rating + rating.error))
        draw_box(painter, band, px(4), theme.BRASS)

    @property
    def _label_width(self) -> float:
        texts = (text for place, name in self._bots for text in (name, words.number(place)))
        return max(text_width(text, text_px(Type.SMALL), True) for text in texts) + px(8)

    def _across(self, rating: float) -> float:
        return self.width() * (rating - self._low) / (self._high - self._low)
