"""The strip in which the guide speaks: under the table, or in a low window beside it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import canvas, draw_star
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.widgets.basic import (
    button,
    column,
    frame,
    holder,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
    scrolling,
)
from trix_desktop.ui.widgets.rebuildable import Rebuildable, main_control


class Tone(Enum):
    TEACHING = auto()
    CORRECTING = auto()
    PRAISING = auto()


@dataclass(frozen=True)
class GuideButton:
    name: str
    text: str
    take: Callable[[], object]


@dataclass(frozen=True)
class Speech:
    tone: Tone
    text: str
    request: str = ""
    offers: tuple[GuideButton, ...] = ()
    """The main one first."""


@dataclass(frozen=True)
class Headway:
    lesson: str
    step: str
    done: int
    total: int


_MARKS = {
    Tone.TEACHING: ("learn", theme.BRASS),
    Tone.CORRECTING: ("help", theme.LOSS),
    Tone.PRAISING: ("done", theme.GAIN),
}


class Guide(Rebuildable):
    def __init__(self, saying: Callable[[], tuple[Speech, Headway]], parent: QWidget) -> None:
        """`saying` is asked at each rebuild, so that it can answer in a new language."""
        super().__init__(parent)
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self._saying = saying
        self.beside = False

    def build(self) -> QWidget:
        speech, headway = self._saying()
        icon, colour = _MARKS[speech.tone]
        text = paragraph(speech.text, "problem" if speech.tone is Tone.CORRECTING else "")
        words = column(None, text, gap=2)
        if speech.request:
            words.addWidget(paragraph(speech.request, "heading"))
        words.addStretch(1)
        mark = picture(icon_picture(icon, px(40), screen_ratio(), colour))
        if self.beside:
            words.setSpacing(px(8))
            return self._upright(mark, words, speech, headway)
        layout = row(mark, words, self._corner(speech, headway), gap=18)
        layout.setStretch(1, 1)
        layout.setContentsMargins(px(24), px(8), px(24), px(8))
        return holder(layout)

    def height_at(self, width: int) -> int:
        """Returns one height for all that is said, so that the table does not jump about."""
        return max(usual_height(), self.heightForWidth(width))

    def paintEvent(self, _: object) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.PANEL)

    def _corner(self, speech: Speech, headway: Headway) -> QLayout:
        progress = [_progress(headway)] if len(speech.offers) < 2 else []
        layout = column(None, *progress, *_offers(speech), None, gap=5)
        layout.addStrut(text_px(130))
        return layout

    def _upright(self, mark: QWidget, words: QLayout, speech: Speech, headway: Headway) -> QWidget:
        said = scrolling(words)
        said.setAccessibleName(headway.lesson)
        said.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = column(row(mark, None, _progress(headway)), said, *_offers(speech), gap=6)
        layout.setStretch(1, 1)
        return frame("", layout)


def usual_height() -> int:
    return text_px(88) + px(24)


def _progress(headway: Headway) -> QLayout:
    stars = picture(_stars(headway.done, headway.total), headway.step)
    return column(label(headway.lesson, "small", centred=True), row(None, stars, None), gap=5)


def _offers(speech: Speech) -> Iterator[QWidget]:
    for offer in speech.offers:
        main = offer is speech.offers[0]
        control = button(offer.name, offer.text, offer.take, "primary" if main else "")
        yield main_control(control) if main else control


def _stars(done: int, total: int) -> QPixmap:
    """Draws a star for each task. Those that are won are larger as well as brighter."""
    step = px(20)
    with canvas(step * total, px(16), screen_ratio()) as (stars, painter):
        for index in range(total):
            size, colour = (px(8), theme.BRASS) if index < done else (px(4), theme.BRASS_DARK)
            draw_star(painter, QPointF(step * (index + 0.5), px(8)), size, colour)
    return stars
