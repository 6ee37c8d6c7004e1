"""A table of results as a picture, to send to a chat. It shows no card."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import LEFT, RIGHT, canvas, draw_box, draw_star, draw_text
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.art.felt import table_top
from trix_desktop.ui.art.theme import Type

_WIDTH, _RATIO = 720, 2
_MARGIN, _PADDING = 38, 16
_TOP, _HEADINGS, _ROW, _FOOT = 122, 36, 56, 66
_AVATAR = 36
_NARROWEST_NAME, _WIDEST_CELL = 170, 110


@dataclass(frozen=True)
class PosterRow:
    avatars: Sequence[int]
    name: str
    cells: Sequence[tuple[str, str]]
    """Each one's text and colour."""
    marked: bool = False


@dataclass(frozen=True)
class Poster:
    title: str
    subtitle: str
    headings: Sequence[str]
    """The last two columns are the total and the place, and stand out."""
    rows: Sequence[PosterRow]
    footer: str


def poster_picture(poster: Poster, felt: str) -> QPixmap:
    table = QRectF(_MARGIN, _TOP, _WIDTH - 2 * _MARGIN, _HEADINGS + _ROW * len(poster.rows) + 10)
    height = round(table.bottom()) + _FOOT
    with canvas(_WIDTH, height, _RATIO) as (picture, painter):
        painter.drawPixmap(0, 0, table_top(felt, _WIDTH, height, _RATIO))
        line = QRectF(table.left() + 30, 32, table.width() - 60, 46)
        draw_text(painter, line, poster.title, Type.CODE, theme.BRASS_LIGHT, True)
        draw_text(painter, line.translated(0, 42), poster.subtitle, Type.HEADING, theme.PEARL)
        for x in (table.left() + 12, table.right() - 12):
            draw_star(painter, QPointF(x, line.center().y() + 2), 9, theme.BRASS)
        draw_box(painter, table, 14, theme.PANEL, theme.BRASS_DARK)
        _draw_table(painter, poster, table.adjusted(_PADDING, 0, -_PADDING, 0))
        line.moveTop(table.bottom() + 2)
        draw_text(painter, line, poster.footer, Type.BODY, theme.PEARL)
    picture.setDevicePixelRatio(1)
    return picture


def _draw_table(painter: QPainter, poster: Poster, room: QRectF) -> None:
    mirrored, count = QApplication.isRightToLeft(), len(poster.headings)
    cell = min(_WIDEST_CELL, (room.width() - _NARROWEST_NAME) / count)
    names = room.width() - count * cell

    def box(start: float, width: float, top: float, height: float) -> QRectF:
        left = room.right() - start - width if mirrored else room.left() + start
        return QRectF(left, top, width, height)

    for index, heading in enumerate(poster.headings):
        place = box(names + index * cell, cell, room.top() + 4, _HEADINGS - 4)
        draw_text(painter, place, heading, Type.SMALL, theme.MUTED)
    for number, row in enumerate(poster.rows):
        top, height = room.top() + _HEADINGS + number * _ROW, _ROW - 6
        edge = theme.BRASS if row.marked else None
        draw_box(painter, box(0, room.width(), top, height), 8, theme.RAISED, edge)
        start = 8
        for avatar in row.avatars:
            draw_avatar(painter, avatar, box(start, _AVATAR, top + (height - _AVATAR) / 2, _AVATAR))
            start += _AVATAR + 2
        place, align = box(start + 6, names - start - 6, top, height), RIGHT if mirrored else LEFT
        draw_text(painter, place, row.name, Type.HEADING, theme.PEARL, True, align)
        for index, (text, colour) in enumerate(row.cells):
            strong = index >= count - 2
            place = box(names + index * cell, cell, top, height)
            draw_text(painter, place, text, Type.HEADING if strong else Type.BODY, colour, strong)
