"""Bar and line charts. Every figure is also written out, so none is told by colour or length alone.

Bars mirror in Arabic, as rows of text do. A line runs from left to right in both languages.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import (
    LEFT,
    RIGHT,
    around,
    draw_box,
    draw_text,
    grown,
    text_width,
    tint,
)
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import directed, mirrored
from trix_desktop.ui.wording import dates, words
from trix_desktop.ui.wording.screen_reader import announce, spoken

_ROW, _TALLEST_ROW = 20, 34
_DAY_TICKS = 5
_GRID = tint(theme.PEARL, 0.12)


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    text: str
    """The value, as it is written beside the bar."""
    colour: str = theme.BRASS


@dataclass(frozen=True)
class Point:
    x: float
    y: float
    text: str = ""
    """Shown when it is pointed at."""
    error: float = 0
    """If any point has one, a band this far above and below follows the line."""


@dataclass(frozen=True)
class Tick:
    x: float
    text: str


@dataclass(frozen=True)
class Guide:
    """A named height, drawn as a dashed line."""

    y: float
    text: str


@dataclass(frozen=True)
class Mark:
    """A dot on one of the points, which may hold a character or two."""

    index: int
    colour: str = theme.LOSS
    text: str = ""


class BarChart(QWidget):
    def __init__(self, title: str, bars: Sequence[Bar], full: float = 0) -> None:
        """A bar of `full`, or else the longest, takes the whole width."""
        super().__init__()
        self.bars = tuple(bars)
        values = [0, full, *(bar.value for bar in bars)]
        self._low, self._span = min(values), max(values) - min(values) or 1
        self.setAccessibleName(spoken(title))
        self.setAccessibleDescription(spoken(". ".join(f"{b.label}: {b.text}" for b in bars)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumSize(px(160), len(bars) * text_px(_ROW))

    def sizeHint(self) -> QSize:
        return QSize(px(260), len(self.bars) * text_px(_ROW + 4))

    def paintEvent(self, _: object) -> None:
        if not self.bars:
            return
        size, gap = text_px(Type.SMALL), px(8)
        pitch = min(self.height() / len(self.bars), text_px(_TALLEST_ROW))
        labels = min(max(text_width(bar.label, size) for bar in self.bars), self.width() * 0.4)
        figures = min(max(text_width(b.text, size, True) for b in self.bars), self.width() * 0.4)
        track = QRectF(labels + gap, 0, self.width() - labels - figures - 2 * gap, pitch * 0.56)
        zero, *ends = (
            track.left() + track.width() * (value - self._low) / self._span
            for value in (0, *(bar.value for bar in self.bars))
        )
        start, end = (RIGHT, LEFT) if self.isRightToLeft() else (LEFT, RIGHT)
        with QPainter(self) as painter:
            begin_painting(painter, self)
            for index, (bar, tip) in enumerate(zip(self.bars, ends, strict=True)):
                top = index * pitch
                track.moveTop(top + (pitch - track.height()) / 2)
                filled = QRectF(min(zero, tip), track.top(), abs(tip - zero), track.height())
                draw_box(painter, mirrored(self, track), px(3), tint(theme.PEARL, 0.07))
                draw_box(painter, mirrored(self, filled), px(3), bar.colour)
                name = mirrored(self, QRectF(0, top, labels, pitch))
                draw_text(painter, name, directed(bar.label), size, theme.PEARL, align=start)
                figure = mirrored(self, QRectF(self.width() - figures, top, figures, pitch))
                draw_text(painter, figure, directed(bar.text), size, theme.PEARL, True, end)
            if self._low:
                axis = QRectF(zero - 0.5, 0, 1, pitch * len(self.bars))
                painter.fillRect(mirrored(self, axis), QColor(theme.MUTED))


class LineChart(QWidget):
    chosen = TypedSignal[int]()
    """A point was clicked, or Enter was pressed on it."""

    def __init__(
        self,
        title: str,
        points: Sequence[Point],
        ticks: Sequence[Tick] = (),
        marks: Sequence[Mark] = (),
        signed: bool = True,
        until: float | None = None,
        guides: Sequence[Guide] = (),
    ) -> None:
        """Takes at least one point, in order of `x`. A `signed` scale includes zero.

        The axis runs `until` that `x`, or else to the last point. The scale takes in the nearest
        of the `guides` on each side of the last point, and the others show if they fall on it.
        """
        super().__init__()
        self._until = points[-1].x if until is None else until
        self.points, self._ticks, self.marks = tuple(points), tuple(ticks), tuple(marks)
        heights = [point.y for point in points] + ([0] if signed else [])
        heights += sorted(guide.y for guide in guides if guide.y <= points[-1].y)[-1:]
        heights += sorted(guide.y for guide in guides if guide.y >= points[-1].y)[:1]
        self._scale = round_steps(min(heights), max(heights))
        self._guides = [guide for guide in guides if self._scale[0] <= guide.y <= self._scale[-1]]
        self._figures = [(words.signed if signed and y else words.number)(y) for y in self._scale]
        self._base = 0 if signed else self._scale[0]
        self._pointed: int | None = None
        self.setAccessibleName(spoken(title))
        self.setAccessibleDescription(spoken(points[-1].text))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.setMinimumSize(px(200), text_px(96))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def place_of(self, index: int) -> QPointF:
        return self._places(self._plot(), [self.points[index]])[0]

    def sizeHint(self) -> QSize:
        return QSize(px(400), text_px(150))

    def paintEvent(self, _: object) -> None:
        plot = self._plot()
        places = self._places(plot, self.points)
        with QPainter(self) as painter:
            begin_painting(painter, self)
            self._draw_scale(painter, plot)
            self._draw_ticks(painter, plot)
            painter.setBrush(tint(theme.BRASS, 0.16))
            painter.drawPolygon(QPolygonF(self._places(plot, self._shaded())))
            self._draw_guides(painter, plot)
            painter.setPen(QPen(QColor(theme.BRASS), px(2), j=Qt.PenJoinStyle.RoundJoin))
            painter.drawPolyline(QPolygonF(places))
            for mark in self.marks:
                radius = text_px(9) if mark.text else px(4.5)
                dot = around(places[mark.index], radius)
                draw_box(painter, dot, radius, mark.colour, theme.INK, 1.5)
                draw_text(painter, dot, mark.text, text_px(Type.SMALL - 1), theme.INK, True)
            if self._pointed is not None:
                _draw_rule(painter, plot, places[self._pointed])
                self._draw_caption(painter, places[self._pointed], self.points[self._pointed].text)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._nearest(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self.chosen.emit(self._nearest(event.position()))

    def leaveEvent(self, _: object) -> None:
        self._point_at(None)

    def focusOutEvent(self, _: object) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, last = Qt.Key, len(self.points) - 1
        at = last if self._pointed is None else self._pointed
        moves = {key.Key_Left: at - 1, key.Key_Right: at + 1, key.Key_Home: 0, key.Key_End: last}
        if event.key() in moves:
            to = max(0, min(moves[key(event.key())], last))
            self._point_at(to)
            announce(self, self.points[to].text)
        elif event.key() in (key.Key_Return, key.Key_Enter, key.Key_Space):
            self.chosen.emit(at)
        else:
            event.ignore()

    def _point_at(self, index: int | None) -> None:
        self._pointed = index
        self.update()

    def _nearest(self, to: QPointF) -> int:
        """Returns a mark under the pointer, or else the nearest point along the line."""
        places = self._places(self._plot(), self.points)
        marked = [m.index for m in self.marks if around(places[m.index], px(11)).contains(to)]
        return min(marked or range(len(places)), key=lambda n: abs(places[n].x() - to.x()))

    def _plot(self) -> QRectF:
        left = max(text_width(each, text_px(Type.SMALL - 1)) for each in self._figures) + px(10)
        below = text_px(24 if self._ticks else 10)
        names = (text_width(guide.text, text_px(Type.SMALL - 1)) + px(2) for guide in self._guides)
        right = max(names, default=0) + text_px(10)
        return QRectF(self.rect()).adjusted(left, text_px(10), -right, -below)

    def _shaded(self) -> list[Point]:
        """Returns the outline of the band of errors, or else of the area under the line."""
        points, low, high = self.points, self._scale[0], self._scale[-1]
        if not any(point.error for point in points):
            return [*points, Point(points[-1].x, self._base), Point(points[0].x, self._base)]
        upper = [Point(point.x, min(point.y + point.error, high)) for point in points]
        return upper + [Point(point.x, max(point.y - point.error, low)) for point in points[::-1]]

    def _places(self, plot: QRectF, points: Sequence[Point]) -> list[QPointF]:
        first, low = self.points[0].x, self._scale[0]
        across = plot.width() / (self._until - first or 1)
        up = plot.height() / (self._scale[-1] - low)
        left, bottom = plot.left(), plot.bottom()
        return [QPointF(left + (p.x - first) * across, bottom - (p.y - low) * up) for p in points]

    def _draw_scale(self, painter: QPainter, plot: QRectF) -> None:
        size = text_px(Type.SMALL - 1)
        places = self._places(plot, [Point(0, y) for y in self._scale])
        for value, figure, place in zip(self._scale, self._figures, places, strict=True):
            line = QRectF(plot.left(), round(place.y()), plot.width(), 1)
            painter.fillRect(line, QColor(theme.BRASS_DARK) if value == self._base else _GRID)
            beside = QRectF(0, place.y() - size, plot.left() - px(6), 2 * size)
            draw_text(painter, beside, figure, size, theme.MUTED, align=RIGHT)

    def _draw_guides(self, painter: QPainter, plot: QRectF) -> None:
        size, pitch = text_px(Type.SMALL - 1), text_px(Type.SMALL + 1)
        guides = sorted(self._guides, key=lambda guide: -guide.y)
        heights = [place.y() for place in self._places(plot, [Point(0, g.y) for g in guides])]
        middles = spread_out(heights, pitch, self.height())
        for guide, y, middle in zip(guides, heights, middles, strict=True):
            painter.setPen(QPen(tint(theme.PEARL, 0.5), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
            beside = QRectF(plot.right() + text_px(9), middle - size, self.width(), 2 * size)
            draw_text(painter, beside, guide.text, size, theme.PEARL, align=LEFT)

    def _draw_ticks(self, painter: QPainter, plot: QRectF) -> None:
        """Draws each tick's text from its line.

        One that would run into the one before it is left out.
        """
        size, free = text_px(Type.SMALL - 1), 0.0
        places = self._places(plot, [Point(tick.x, 0) for tick in self._ticks])
        for tick, place in zip(self._ticks, places, strict=True):
            painter.fillRect(QRectF(round(place.x()), plot.top(), 1, plot.height() + px(4)), _GRID)
            width = text_width(tick.text, size)
            below = QRectF(min(place.x(), self.width() - width), plot.bottom(), width, 2.2 * size)
            if below.left() >= free:
                draw_text(painter, below, directed(tick.text), size, theme.MUTED)
                free = below.right() + px(6)

    def _draw_caption(self, painter: QPainter, at: QPointF, text: str) -> None:
        if not text:
            return
        size = text_px(Type.SMALL)
        box = QRectF(0, 0, min(text_width(text, size) + px(16), self.width() - 2), size * 1.9)
        box.moveLeft(max(1, min(at.x() - box.width() / 2, self.width() - box.width() - 1)))
        above = at.y() - px(12) - box.height()
        box.moveTop(above if above > 0 else at.y() + px(12))
        draw_box(painter, box, px(6), theme.INK, theme.BRASS_DARK)
        draw_text(painter, box, directed(text), size, theme.PEARL)


def day_ticks(times: Sequence[float]) -> list[Tick]:
    """Returns a few dates, for points that are a step apart however far apart their times are."""
    days: dict[str, int] = {}
    for index in range(0, len(times), len(times) // _DAY_TICKS + 1):
        days.setdefault(dates.day(times[index]), index)
    return [Tick(index, day) for day, index in days.items()]


def spread_out(spots: Sequence[float], width: float, room: float) -> list[float]:
    """Returns centres near the `spots`, in order, for labels that must not meet or leave `room`."""
    rightwards, leftwards = [-width / 2], [room + width / 2]
    for spot in spots:
        rightwards.append(max(spot, rightwards[-1] + width))
    for spot in reversed(rightwards[1:]):
        leftwards.append(min(spot, leftwards[-1] - width))
    return leftwards[:0:-1]


def round_steps(low: float, high: float) -> range:
    """Returns two to six round figures, evenly spaced, from `low` or below to `high` or above."""
    least = max(1, (high - low) / 4)
    power = 10 ** math.floor(math.log10(least))
    step = next(each * power for each in (1, 2, 5, 10) if each * power >= least)
    first = math.floor(low / step)
    return range(first * step, max(math.ceil(high / step), first + 1) * step + 1, step)


def begin_painting(painter: QPainter, chart: QWidget) -> None:
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    if chart.hasFocus() and chart.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        draw_box(painter, grown(QRectF(chart.rect()), -0.5), px(4), tint("black", 0), theme.MUTED)


def _draw_rule(painter: QPainter, plot: QRectF, at: QPointF) -> None:
    painter.fillRect(QRectF(at.x() - 0.5, plot.top(), 1, plot.height()), QColor(theme.MUTED))
    draw_box(painter, around(at, px(3.5)), px(3.5), theme.PAPER)
