"""One person's record against each rival, and with each partner.

A row is painted as one widget, since a dozen rows of labels would keep the page from opening.
"""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.storage.family_people import Person
from trix_desktop.storage.family_table import Balance, FamilyLine
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import LEFT, RIGHT, draw_box, draw_text, grown
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.history.family_names import face_of, name_of
from trix_desktop.ui.widgets.basic import column, directed, label, mirrored, row
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_COLOURS = theme.GAIN, theme.MUTED, theme.LOSS
_FACE, _BAR, _MARGIN = 30, 4, 3


def head_to_head(line: FamilyLine, people: Sequence[Person]) -> QLayout:
    """Builds a row for each of `people` that this person has met, the most often met first."""
    layout, drawn = column(gap=2), translate("head to head", "Drawn")
    against = translate("head to head", "Ahead"), drawn, translate("head to head", "Behind")
    beside = translate("head to head", "Won"), drawn, translate("head to head", "Lost")
    for title, headings, balances in (
        (translate("head to head", "Against"), against, line.rivals),
        (translate("head to head", "As partners"), beside, line.partners),
    ):
        met = [(each, balances[each.key]) for each in people if each.key in balances]
        if met:
            layout.addLayout(_heading(title, headings))
            for person, balance in sorted(met, key=lambda pair: -pair[1].games):
                layout.addWidget(BalanceRow(person, balance, title, headings))
            layout.addSpacing(px(8))
    layout.addStretch()
    return layout


def _heading(title: str, headings: Sequence[str]) -> QLayout:
    cells = [label(text, "small", centred=True) for text in headings]
    for cell in cells:
        cell.setFixedWidth(_column_width())
    layout = row(label(title, "lead"), None, *cells, gap=0)
    layout.setContentsMargins(px(_MARGIN), 0, px(_MARGIN), 0)
    return layout


def _column_width() -> int:
    return max(px(52), text_px(46))


class BalanceRow(QWidget):
    """A person and three figures, over a bar that is shared out between them."""

    def __init__(
        self, person: Person, balance: Balance, title: str, headings: Sequence[str]
    ) -> None:
        super().__init__()
        self._person, self._counts = person, (balance.won, balance.drawn, balance.lost)
        said = (
            f"{each}: {words.figure(n)}" for each, n in zip(headings, self._counts, strict=True)
        )
        self.setObjectName(f"{title}:{person.key}")
        self.setAccessibleName(spoken(narration.sentences(f"{title}: {name_of(person)}", *said)))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(max(px(_FACE), text_px(23)) + px(_BAR + 3 * _MARGIN))

    def paintEvent(self, _: object) -> None:
        inside, size = grown(QRectF(self.rect()), -px(_MARGIN)), text_px(Type.BODY)
        top, height, cell = inside.top(), inside.height() - px(_BAR + _MARGIN), _column_width()
        face = QRectF(inside.left(), top + (height - px(_FACE)) / 2, px(_FACE), px(_FACE))
        figures_at, name_at = inside.right() - len(_COLOURS) * cell, face.right() + px(8)
        name = mirrored(self, QRectF(name_at, top, figures_at - name_at, height))
        start, called = RIGHT if self.isRightToLeft() else LEFT, directed(name_of(self._person))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.hasFocus():
                draw_box(painter, grown(QRectF(self.rect()), -1), px(6), "transparent", theme.PAPER)
            painter.drawPixmap(mirrored(self, face).topLeft(), face_of(self._person, _FACE))
            draw_text(painter, name, called, size, theme.PEARL, True, start)
            bar = QRectF(inside.left(), inside.bottom() - px(_BAR), 0, px(_BAR))
            for index, (count, colour) in enumerate(zip(self._counts, _COLOURS, strict=True)):
                place = mirrored(self, QRectF(figures_at + index * cell, top, cell, height))
                draw_text(painter, place, words.figure(count), size, colour, True)
                bar.moveLeft(bar.right())
                bar.setWidth(inside.width() * count / sum(self._counts))
                if count:
                    draw_box(painter, mirrored(self, bar.adjusted(1, 0, -1, 0)), px(2), colour)
