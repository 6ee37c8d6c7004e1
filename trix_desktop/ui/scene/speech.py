"""The bubbles in which a seat says a line of chat, or a bot its quip."""

from PySide6.QtCore import QObject, QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPixmap, QPolygonF
from PySide6.QtWidgets import QLabel

from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import (
    canvas,
    draw_box,
    draw_shadow,
    draw_text,
    elided,
    text_width,
    wrapped,
)
from trix_desktop.ui.art.theme import Type
from trix_desktop.ui.scene.arrange import NOTICE_Z
from trix_desktop.ui.scene.geometry import EDGE, Pose, TableSide, side_of
from trix_desktop.ui.scene.motion import MOVE, Animator, Sprite
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.wording import words

_SPEECH_MS = 4500
_NARROW, _WIDE = (166, 3), (300, 2)
"""A bubble's greatest width, and its most lines."""
_LINE, _PADDING, _TAIL = 20, 12, 9
_REACTION_BAR = 44
"""The height that the buttons over the viewer's own plate take."""


class Speech(QObject):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table, self._animator = table, Animator(self)
        self.saying: dict[Seat, tuple[str, Sprite]] = {}
        self._covered = False
        self.caption = QLabel(table.parentWidget())
        """Repeats the latest bubble, with its speaker's name, while a result covers the seats."""
        self.caption.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.caption.hide()
        table.laid_out.connect(self._clear)

    def set_covered(self, covered: bool) -> None:
        self._covered = covered
        self._show_caption()

    def say(self, state: State, seat: Seat, text: str) -> None:
        """Shows a bubble over the seat, or under it where it would hide a card that is face up."""
        table, side = self._table, side_of(seat, state.view.seat)
        places, at_top = table.places, side is TableSide.TOP
        plate, zoom = places.plate(side), places.text_unit
        shows_cards = side in (TableSide.LEFT, TableSide.RIGHT) and state.view.deal.face_up[seat]
        under = table.for_the_room if at_top else bool(shows_cards)
        lines = _lines(text, *(_WIDE if at_top else _NARROW))
        picture = _bubble_picture(lines, -1 if under else 1, table.devicePixelRatio(), zoom)
        size = picture.deviceIndependentSize()
        width, height = size.width(), size.height()
        lift = _REACTION_BAR * zoom if side is TableSide.BOTTOM else 0
        y = plate.bottom() + height / 2 if under else plate.top() - lift - height / 2
        x = min(max(plate.center().x(), width / 2), places.width - width / 2)
        pose = Pose(x, max(y, height / 2 - _TAIL * zoom), width)
        self._end(seat)
        sprite = Sprite(table.scene(), pose._replace(y=plate.center().y(), width=1, opacity=0))
        sprite.wear(picture, picture, pose)
        sprite.item.setZValue(NOTICE_Z + 1)
        self.saying[seat] = text, sprite
        self._animator.stretch = table.animator.stretch
        self._animator.move(sprite, pose, MOVE)
        QTimer.singleShot(_SPEECH_MS, self, lambda: self._expire(seat, sprite))
        self._show_caption()

    def _show_caption(self) -> None:
        table, caption = self._table, self.caption
        for _, sprite in self.saying.values():
            sprite.item.setVisible(not self._covered)
        if not (self._covered and self.saying and table.state):
            caption.hide()
            return
        *_, (seat, (text, _)) = self.saying.items()
        lines = _lines(f"{words.seat_name(table.state, seat)}: {text}", *_NARROW)
        places = table.places
        caption.setPixmap(_bubble_picture(lines, 0, table.devicePixelRatio(), places.text_unit))
        caption.adjustSize()
        caption.move(round(places.centre.x() - caption.width() / 2), round(EDGE * places.unit / 2))
        caption.show()
        caption.raise_()

    def _expire(self, seat: Seat, sprite: Sprite) -> None:
        if seat in self.saying and self.saying[seat][1] is sprite:
            self._end(seat)

    def _end(self, seat: Seat) -> None:
        if seat in self.saying:
            self.saying.pop(seat)[1].remove()
            self._show_caption()

    def _clear(self) -> None:
        self._animator.finish()
        for seat in list(self.saying):
            self._end(seat)


def _lines(text: str, width: int, most: int) -> list[str]:
    lines = wrapped(text, Type.BODY + 1, width)  # Bold is about as wide as the next size.
    lines[most - 1 :] = filter(None, [" ".join(lines[most - 1 :])])
    return [elided(line, Type.BODY, width) for line in lines]


def _bubble_picture(lines: list[str], way: int, ratio: float, zoom: float) -> QPixmap:
    """Its tail points down for a `way` of 1 and up for −1. For 0 it has none."""
    width = max(text_width(line, Type.BODY, True) for line in lines)
    box = QRectF(_TAIL, _TAIL, width + 2 * _PADDING, len(lines) * _LINE + 10)
    edge = box.bottom() if way > 0 else box.top()
    tail = ((-7, -1), (7, -1), (-5, _TAIL - 1))
    with canvas(box.width() + 2 * _TAIL, box.height() + 2 * _TAIL, ratio, zoom) as (picture, p):
        draw_shadow(p, box, 12, 6)
        draw_box(p, box, 12, theme.PAPER)
        p.setBrush(QColor(theme.PAPER))
        p.drawPolygon(QPolygonF([QPointF(box.center().x() + x, edge + way * y) for x, y in tail]))
        for index, line in enumerate(lines):
            where = QRectF(
                box.left() + _PADDING - 1, box.top() + 4 + index * _LINE, width + 2, _LINE
            )
            draw_text(p, where, line, Type.BODY, theme.INK, True)
    return picture
