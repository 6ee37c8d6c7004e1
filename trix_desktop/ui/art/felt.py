"""The table top: felt under a lamp, in a walnut rim with a mother-of-pearl inlay."""

from functools import lru_cache
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QImage,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, draw_star, grown, star, tint

RIM = 16
"""In units: see `unit`."""

_GRAIN = 128


def unit(size: QSize) -> float:
    """Returns how many logical pixels stand for one of a 960×640 window."""
    usual = theme.DRAWN_FOR
    return max(0.5, min(size.width() / usual.width(), size.height() / usual.height()))


@lru_cache(maxsize=1)
def table_top(felt: str, width: int, height: int, ratio: float) -> QPixmap:
    scale = unit(QSize(width, height))
    image = QImage(QSize(width, height) * ratio, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        _draw_cloth(painter, QRectF(image.rect()), *theme.FELTS[felt])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale * ratio, scale * ratio)
        _draw_rim(painter, QRectF(0, 0, width / scale, height / scale))
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def draw_medallion(painter: QPainter, centre: QPointF, radius: float) -> None:
    """Draws a star pressed into the felt."""
    painter.setPen(QPen(tint(theme.PEARL, 0.09), 1.4))
    painter.setBrush(tint("black", 0.035))
    for share in (1, 0.93):
        painter.drawPolygon(star(centre, radius * share))
    painter.drawEllipse(around(centre, radius * 0.66))
    for share in (0.6, 0.3):
        painter.drawPolygon(star(centre, radius * share))


def _draw_cloth(painter: QPainter, rect: QRectF, lit: str, shaded: str) -> None:
    lamp = QRadialGradient(0.5, 0.44, 0.74)
    lamp.setCoordinateMode(QRadialGradient.CoordinateMode.ObjectMode)
    lamp.setStops([(0.1, QColor(lit)), (1, QColor(shaded))])
    painter.fillRect(rect, lamp)
    painter.fillRect(rect, _grain(strength=17))


def _draw_rim(painter: QPainter, outer: QRectF) -> None:
    inner = grown(outer, -RIM)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for depth in range(7):
        painter.setPen(QPen(tint("black", 0.26 * (1 - depth / 7) ** 2), 1.5))
        painter.drawRoundedRect(grown(inner, -0.75 - depth * 1.5), 9, 9)

    rim = QPainterPath()
    rim.addRect(grown(outer, 1))
    rim.addRoundedRect(inner, 9, 9)
    painter.fillPath(rim, QColor(theme.WALNUT))
    wood = _grain(strength=70)
    wood.setTransform(QTransform.fromScale(70, 0.7))
    for top in (0, inner.bottom()):
        painter.fillRect(QRectF(0, top, outer.width(), RIM), wood)
    wood.setTransform(QTransform.fromScale(0.7, 70))
    for left in (0, inner.right()):
        painter.fillRect(QRectF(left, RIM, RIM, inner.height()), wood)

    painter.setPen(QPen(tint(theme.BRASS, 0.75), 1))
    painter.drawRoundedRect(inner, 9, 9)
    _draw_inlay(painter, grown(outer, -RIM / 2 + 0.25))


def _draw_inlay(painter: QPainter, line: QRectF) -> None:
    """Draws pearl stars, strung on a brass wire between lozenges."""
    painter.setPen(QPen(tint(theme.BRASS, 0.4), 0.7))
    painter.drawRect(line)
    painter.setPen(Qt.PenStyle.NoPen)
    corners = [line.topLeft(), line.topRight(), line.bottomRight(), line.bottomLeft()]
    pearl, brass = QColor(theme.MUTED), QColor(theme.BRASS_DARK)
    shapes = star(QPointF(), 5.6, notch=0.52), star(QPointF(), 3.4, notch=0.707, points=4)
    for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
        steps = 2 * round((end - start).manhattanLength() / 40)
        for step in range(1, steps):
            painter.setBrush(brass if step % 2 else pearl)
            painter.drawPolygon(shapes[step % 2].translated(start + (end - start) * (step / steps)))
        draw_star(painter, start, 7, theme.BRASS)
        draw_star(painter, start, 3.2, theme.WALNUT)


def _grain(strength: int) -> QBrush:
    """Returns black specks, each at most `strength` out of 255 opaque."""
    specks = (
        Random(0).randbytes(_GRAIN**2).translate(bytes(n * strength // 255 for n in range(256)))
    )
    tile = QImage(specks, _GRAIN, _GRAIN, QImage.Format.Format_Alpha8)
    return QBrush(tile.convertToFormat(QImage.Format.Format_ARGB32_Premultiplied))
