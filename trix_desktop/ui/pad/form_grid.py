"""Draws a deal's form: a row for each question, and a column for each seat or side."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QGridLayout, QLayout, QPushButton, QSizePolicy, QWidget

from trix_desktop.pad.messages import Blank, Form, Kind, Question, Sheet
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.cards import Deck, tiles_picture
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.panels.rows import tiles
from trix_desktop.ui.widgets.basic import (
    button,
    frame,
    holder,
    label,
    points_label,
    row,
    screen_ratio,
    set_icon,
)
from trix_desktop.ui.wording import pad, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_NAME_WIDTH = 104


class FormGrid(QGridLayout):
    """Each of its buttons has the key of its blank as the property `blank`."""

    def __init__(
        self,
        sheet: Sheet,
        form: Form,
        deck: Deck,
        cursor: str | None,
        answer: Callable[[str, int | None], object],
        point_at: Callable[[str], object],
    ) -> None:
        """`cursor` is the count that the keypad fills in next, and `point_at` moves it."""
        super().__init__()
        self._sheet, self._deck, self._cursor = sheet, deck, cursor
        self._answer, self._point_at = answer, point_at
        self.setContentsMargins(0, 0, 0, 0)
        self.setSpacing(px(4))
        for seat in SEATS:
            self.setColumnStretch(1 + seat, 1)
        is_headed = False
        for question in form.questions:
            if question.kind is Kind.COUNTS and not is_headed:
                is_headed = True
                self._add(None, [self._heading(side) for side in sheet.sides])
            self._add(self._title(question), self._buttons(question))
        self._add(row(label(translate("sheet", "Points"), "strong")), self._points(form))

    def _add(self, title: QLayout | None, cells: list[QWidget]) -> None:
        line = self.rowCount()
        if title:
            title.setContentsMargins(px(2), 0, px(10), 0)
            self.addLayout(title, line, 0)
        span, is_uneven = divmod(len(SEATS), len(cells))
        if is_uneven:
            self.addLayout(row(*cells, gap=4), line, 1, 1, len(SEATS))
        else:
            for index, cell in enumerate(cells):
                self.addWidget(cell, line, 1 + index * span, 1, span)

    def _heading(self, side: Sequence[Seat]) -> QWidget:
        return label(words.listed([self._name(seat) for seat in side]), "lead", centred=True)

    def _title(self, question: Question) -> QLayout:
        about = question.cards if question.kind is Kind.WHO else ()
        card = [tiles(self._deck, about, 0.8)] if about else []
        return row(*card, label(pad.topic(question.topic), "muted"), None, gap=6)

    def _buttons(self, question: Question) -> list[QWidget]:
        if question.kind is Kind.COUNTS:
            return [self._count(question, side) for side in self._sheet.sides]
        if question.kind is Kind.WHO:
            return [self._option(question, option) for option in question.options]
        # These are kept out of the seats' columns, or four queens would seem to have owners.
        ticks = (self._tick(question, index) for index in range(len(question.cards)))
        return [holder(row(*ticks, None, gap=4))]

    def _count(self, question: Question, side: Sequence[Seat]) -> QWidget:
        blank = question.blanks[side[0]]
        text = "" if blank.value is None else words.number(blank.value)
        role = "cursor" if blank.key == self._cursor else "follows" if blank.follows else "count"
        cell = _cell(blank, blank.key, text, partial(self._point_at, blank.key), role)
        whose = words.listed([pad.asked(question), pad.side_name(self._sheet, side)])
        cell.setAccessibleName(spoken(f"{whose}: {text or translate('pad', 'empty')}"))
        return cell

    def _option(self, question: Question, option: int) -> QWidget:
        [blank] = question.blanks
        is_given = blank.value == option and not blank.follows
        press = partial(self._answer, blank.key, None if is_given else option)
        role = "follows" if blank.follows and blank.value == option else ""
        cell = _cell(blank, f"{blank.key}={option}", self._name(option), press, role)
        cell.setAccessibleName(spoken(f"{pad.asked(question)}: {pad.option(self._sheet, option)}"))
        return _checked(cell, blank.value == option)

    def _tick(self, question: Question, index: int) -> QWidget:
        blank, card = question.blanks[index], question.cards[index]
        press = partial(self._answer, blank.key, None if blank.value else 1)
        cell = _cell(blank, blank.key, "", press, "")
        set_icon(cell, tiles_picture(self._deck, (card,), screen_ratio(), px(72) / 100))
        cell.setText(words.left_to_right(f" ×{words.number(2)}") if blank.value else "")
        cell.setAccessibleName(spoken(f"{pad.topic(question.topic)}: {words.card_name(card)}"))
        cell.setToolTip(words.card_name(card))
        cell.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        cell.setFixedWidth(text_px(66))
        return _checked(cell, bool(blank.value))

    def _points(self, form: Form) -> list[QWidget]:
        cells: list[QWidget] = []
        for side in self._sheet.sides:
            figure = points_label(form.points[side[0]], "figure") if form.points else None
            parts = [figure or label("–", "figure", centred=True)]
            if len(side) > 1:
                names = elided(pad.side_name(self._sheet, side), text_px(Type.SMALL), px(170))
                parts.insert(0, label(names, "small", centred=True))
            cells.append(frame("chart", row(None, *parts, None), padding=3))
        return cells

    def _name(self, option: int) -> str:
        return elided(pad.option(self._sheet, option), text_px(Type.BODY), px(_NAME_WIDTH))


def _cell(
    blank: Blank, name: str, text: str, press: Callable[[], object], role: str
) -> QPushButton:
    cell = button(name, text, press, f"answer {role}")
    cell.setProperty("blank", blank.key)
    cell.setMinimumWidth(px(40))
    # Otherwise the seats' columns would be as uneven as their names.
    cell.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    if blank.follows:
        cell.setAccessibleDescription(translate("pad", "Filled in by the pad"))
    return cell


def _checked(cell: QPushButton, is_checked: bool) -> QPushButton:
    cell.setCheckable(True)
    cell.setChecked(is_checked)
    return cell
