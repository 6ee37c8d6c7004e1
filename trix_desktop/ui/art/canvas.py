"""Drawing helpers that every picture shares."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPainterPath, QPen, QPixmap, QPolygonF
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from trix_desktop.ui.art import theme

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
CENTRE = Qt.AlignmentFlag.AlignHCenter


@contextmanager
def canvas(
    width: float, height: float, ratio: float, zoom: float = 1
) -> Iterator[tuple[QPixmap, QPainter]]:
    """Returns a clear picture at a device pixel `ratio`, and a painter scaled by `zoom`."""
    pixmap = QPixmap(math.ceil(width * zoom * ratio), math.ceil(height * zoom * ratio))
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.setLayoutDirection(QApplication.layoutDirection())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.scale(zoom, zoom)
        yield pixmap, painter


def tint(colour: str, alpha: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(alpha)
    return result


def grown(rect: QRectF, margin: float) -> QRectF:
    return rect.adjusted(-margin, -margin, margin, margin)


def around(centre: QPointF, radius: float) -> QRectF:
    return grown(QRectF(centre, centre), radius)


def star(centre: QPointF, radius: float, notch: float = 0.7654, points: int = 8) -> QPolygonF:
    """Returns a star, by default the eight-point one of two squares, one turned by 45 degrees."""
    corners = ((radius * (notch if n % 2 else 1), n * math.pi / points) for n in range(2 * points))
    return QPolygonF([centre + QPointF(math.cos(a), math.sin(a)) * r for r, a in corners])


def draw_star(painter: QPainter, centre: QPointF, radius: float, colour: QColor | str) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(colour))
    painter.drawPolygon(star(centre, radius))


def draw_box(
    painter: QPainter,
    rect: QRectF,
    radius: float,
    fill: QColor | str,
    edge: QColor | str | None = None,
    edge_width: float = 1,
) -> None:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    painter.fillPath(path, QColor(fill))
    if edge is not None:
        painter.strokePath(path, QPen(QColor(edge), edge_width))


def draw_shadow(painter: QPainter, rect: QRectF, radius: float, spread: float) -> None:
    """Draws a shadow into the picture. A live shadow effect costs ten times the rest of a frame."""
    layers = 5
    for layer in range(layers):
        margin = spread * 0.75 * (layer + 1) / layers
        shape = grown(rect, margin).translated(0, spread * 0.25)
        draw_box(painter, shape, radius + margin, tint("black", 0.085 - 0.012 * layer))


def draw_svg(painter: QPainter, file: Path, rect: QRectF) -> None:
    QSvgRenderer(str(file)).render(painter, rect)


@lru_cache(maxsize=512)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return QFontMetricsF(theme.font(size, bold)).horizontalAdvance(text)


@lru_cache(maxsize=512)
def elided(text: str, size: int, width: float, bold: bool = True) -> str:
    metrics = QFontMetricsF(theme.font(size, bold))
    return metrics.elidedText(text, Qt.TextElideMode.ElideRight, width + 1)


def wrapped(text: str, size: int, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and text_width(f"{lines[-1]} {word}", size) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def draw_text(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    colour: str,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
) -> None:
    """Draws one line of plain text. If it does not fit it shrinks a little, and then is elided."""
    smallest = round(size * 0.78)
    while size > smallest and text_width(text, size, bold) > rect.width():
        size -= 1
    fitted = elided(text, size, rect.width(), bold)
    painter.setFont(theme.font(size, bold))
    painter.setPen(QColor(colour))
    painter.drawText(rect, align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, fitted)
    painter.setPen(Qt.PenStyle.NoPen)
