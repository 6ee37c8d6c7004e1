"""The Us and Them board, which keeps the score for partners in place of their four plates."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from trix_desktop.rules.scores import points_of
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, canvas, draw_box, draw_shadow, draw_text, text_width
from trix_desktop.ui.art.emblems import draw_avatar
from trix_desktop.ui.art.theme import Type
from trix_desktop.ui.scene.signs import BLEED
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.scores import own_side_first
from trix_desktop.ui.wording.words import translate

WIDTH, HEIGHT = 128, 99


@dataclass(frozen=True)
class SideScore:
    name: str
    """Empty for a spectator, who is on neither side and is shown the avatars instead."""
    avatars: tuple[int, ...]
    total: int
    """With this deal's points."""
    in_deal: int
    leads: bool


def side_scores(state: State) -> tuple[SideScore, ...]:
    view = state.view
    places, in_deal = view.running.places, view.rules.sides.pooled(points_of(view.deal.scores))
    return tuple(
        SideScore(
            "" if view.seat is None else words.side_name(state, side),
            tuple(state.players[seat].avatar for seat in side),
            view.running.points[side[0]],
            in_deal[side[0]],
            places[side[0]] < max(places),
        )
        for side in own_side_first(view)
    )


def scoreboard_picture(sides: tuple[SideScore, ...], ratio: float, zoom: float) -> QPixmap:
    """Draws a column for each side, as on a paper score sheet."""
    box, caption = QRectF(0, 0, WIDTH, HEIGHT), translate("signs", "This deal")
    with canvas(WIDTH + 2 * BLEED, HEIGHT + 2 * BLEED, ratio, zoom) as (picture, p):
        p.translate(BLEED, BLEED)
        draw_shadow(p, box, 10, 8)
        draw_box(p, box, 10, theme.PANEL, theme.BRASS_DARK)
        for index, side in enumerate(sides[:: -1 if QApplication.isRightToLeft() else 1]):
            _draw_side(p, side, QRectF(5 + index * (WIDTH / 2 - 3), 6, WIDTH / 2 - 7, 22))
        p.fillRect(QRectF(8, 63, WIDTH - 16, 1), theme.HOVER)
        gap = QRectF(0, 0, text_width(caption, Type.SMALL - 1) + 10, 16)
        gap.moveCenter(QPointF(WIDTH / 2, 63))
        p.fillRect(gap, theme.PANEL)
        draw_text(p, gap, caption, Type.SMALL - 1, theme.MUTED)
    return picture


def _draw_side(p: QPainter, side: SideScore, head: QRectF) -> None:
    draw_box(p, head, 6, theme.BRASS if side.leads else theme.RAISED)
    if side.name:
        draw_text(p, head, side.name, Type.BODY - 1, theme.INK if side.leads else theme.PEARL, True)
    else:
        for avatar, shift in zip(side.avatars, (-10, 10), strict=True):
            draw_avatar(p, avatar, around(head.center() + QPointF(shift, 0), 9.5))
    for points, down, size in ((side.total, 25, Type.HEADING), (side.in_deal, 66, Type.BODY)):
        colour = theme.points_colour(points)
        draw_text(p, head.translated(0, down), words.signed(points), size, colour, True)
