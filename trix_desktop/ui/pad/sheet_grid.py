"""The sheet, as large as the window allows: a row for each side and a column for each deal.

A game of many deals has one kingdom open, and a column for the sum of each of the others.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from trix_desktop.pad.messages import Line, Sheet
from trix_desktop.resources import ASSETS
from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import canvas, draw_svg, elided, text_width
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import button, column, frame, label, picture, row, screen_ratio
from trix_desktop.ui.wording import pad, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.scores import final_place
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_MOST_DEALS = 8
_NAME, _FIGURE, _TOTAL = 21, 10, 18
"""The columns' shares of the width."""
_TOTAL_SCALE = 1.45
_OWNERS, _TITLES, _FIRST_SIDE = range(3)
"""The grid's rows."""


@dataclass(frozen=True)
class _Column:
    lines: Sequence[Line]
    """One deal, or a whole kingdom that is shown as its sum."""

    @property
    def points(self) -> BySeat | None:
        written = [line.points for line in self.lines if line.points]
        return tuple(sum(each[seat] for each in written) for seat in SEATS) if written else None


class SheetGrid(QGridLayout):
    def __init__(
        self,
        sheet: Sheet,
        room: QSize,
        kingdom: int | None,
        correct: Callable[[int], object],
        open_kingdom: Callable[[int | None], object],
    ) -> None:
        """`kingdom` is the one whose deals are shown, if there is no room for all of them."""
        super().__init__()
        self._sheet, self._correct, self._open_kingdom = sheet, correct, open_kingdom
        columns, totals = _columns(sheet, kingdom), _totals(sheet)
        shares = [_NAME, *[_FIGURE] * len(columns), *[_TOTAL] * len(totals)]
        self._width = room.width() * _FIGURE / sum(shares)
        self._small = max(11, int(min(self._width / 5.6, room.height() / 17, text_px(Type.BODY))))
        # The headings take three lines and a little, and a row must hold a total.
        self._height = (room.height() - 5.4 * self._small) / len(sheet.sides) - px(4)
        self._size = int(min(self._width / 3.1, self._height / (1.6 * _TOTAL_SCALE)))
        self.setContentsMargins(0, 0, 0, 0)
        self.setHorizontalSpacing(0)
        self.setVerticalSpacing(px(4))
        for index, share in enumerate(shares):
            self.setColumnStretch(index, share)
        for index, side in enumerate(sheet.sides):
            self._add_side(_FIRST_SIDE + index, side, len(shares))
        for index, each in enumerate(columns, start=1):
            self._add_deals(index, each)
        self._add_owners(columns)
        for index, (title, figures) in enumerate(totals, start=1 + len(columns)):
            self._add_title(index, title, theme.BRASS)
            for line, side in enumerate(sheet.sides, start=_FIRST_SIDE):
                total = _text(figures[side[0]], int(self._size * _TOTAL_SCALE), theme.PAPER)
                self.addWidget(total, line, index)

    def _add_side(self, line: int, side: Sequence[Seat], across: int) -> None:
        sheet, places = self._sheet, self._sheet.standing.places
        is_ranked = max(places) > 1
        self.addWidget(
            frame("own row" if is_ranked and places[side[0]] == 1 else "row"), line, 0, 1, across
        )
        self.setRowStretch(line, 1)
        size = int(min(self._size * 0.95, self._height / (1.6 * len(side))))
        width = self._width * _NAME / _FIGURE - px(22)
        parts = [_fitted(pad.name(sheet.names, seat), size, width) for seat in side]
        is_placed = sheet.due is None or (is_ranked and not sheet.rules.partners)
        if is_placed and 1.55 * (size * len(side) + self._small) <= self._height:
            place = final_place(places, side[0], sheet.rules.partners)
            parts.append(_text(place, self._small, theme.BRASS, bold=False))
        for part in parts:
            part.setAlignment(Qt.AlignmentFlag.AlignLeading | Qt.AlignmentFlag.AlignVCenter)
        names = column(None, *parts, None, gap=0)
        names.setContentsMargins(px(10), 0, px(10), 0)
        self.addLayout(names, line, 0)

    def _add_deals(self, index: int, shown: _Column) -> None:
        sheet, first, points = self._sheet, shown.lines[0], shown.points
        is_sum = len(shown.lines) > 1
        if is_sum:
            title = translate("sheet", "Kingdom {number}")
            title = title.format(number=words.number((first.kingdom or 0) + 1))
        else:
            known = (first.entry.contract,) if first.entry else first.on_offer
            title = present(known[0]).name if len(known) == 1 else ""
        under = self._button(shown, title) if points else None
        if under is None and any(line.number == sheet.due for line in shown.lines):
            under = frame("due")
        elif under is None and is_sum:
            under = frame("chart")
        if under:
            self.addWidget(under, _TITLES, index, 1 + len(sheet.sides), 1)
        self._add_title(index, title, theme.PEARL if points else theme.MUTED)
        for line, side in enumerate(sheet.sides, start=_FIRST_SIDE):
            figure = points[side[0]] if points else None
            if figure is None:
                cell = _text("–", self._size, theme.BRASS_DARK, bold=False)
            else:
                cell = _text(words.signed(figure), self._size, theme.points_colour(figure))
            self.addWidget(cell, line, index)

    def _button(self, shown: _Column, title: str) -> QWidget:
        sheet, first = self._sheet, shown.lines[0]
        if len(shown.lines) > 1:
            press = partial(self._open_kingdom, first.kingdom)
            result = button(f"kingdom:{first.kingdom}", "", press, "column sum")
            result.setAccessibleName(spoken(f"{title}: {pad.figures(sheet, shown.points or ())}"))
            result.setToolTip(translate("pad", "Show its deals"))
        else:
            result = button(
                f"deal:{first.number}", "", partial(self._correct, first.number), "column"
            )
            result.setAccessibleName(spoken(pad.deal(sheet, first)))
            result.setToolTip(translate("pad", "Correct this deal"))
        result.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        return result

    def _add_title(self, index: int, title: str, colour: str) -> None:
        heading = _text(title, self._small, colour, bold=False)
        heading.setWordWrap(True)
        heading.setContentsMargins(px(2), px(3), px(2), 0)
        self.addWidget(heading, _TITLES, index)

    def _add_owners(self, columns: Sequence[_Column]) -> None:
        sheet, index = self._sheet, 1
        now = None if sheet.due is None else sheet.lines[sheet.due].kingdom
        for kingdom, group in groupby(columns, key=lambda each: each.lines[0].kingdom):
            first, *rest = group
            if kingdom is not None:
                span, size = 1 + len(rest), self._small
                room = span * self._width - 2.2 * size
                owner = elided(pad.name(sheet.names, first.lines[0].dealer), size, room)
                name = _text(owner, size, theme.BRASS_LIGHT if kingdom == now else theme.MUTED)
                name.setAccessibleName(spoken(pad.whose(sheet, first.lines[0])))
                over = column(row(None, _crown(size), name, None, gap=3), frame("rule"), gap=2)
                over.setContentsMargins(px(3), 0, px(3), 0)
                self.addLayout(over, _OWNERS, index, 1, span)
                index += span


def _columns(sheet: Sheet, kingdom: int | None) -> list[_Column]:
    columns: list[_Column] = []
    for number, group in groupby(sheet.lines, key=lambda line: line.kingdom):
        lines = list(group)
        is_open = number == kingdom or len(sheet.lines) <= _MOST_DEALS
        columns += [_Column([line]) for line in lines] if is_open else [_Column(lines)]
    return columns


def _totals(sheet: Sheet) -> list[tuple[str, list[str]]]:
    """Returns each sum's title and its figures by seat, as the score sheet of a game has them."""
    points = [words.signed(each) for each in sheet.standing.points]
    if sheet.rules.schedule.kingdoms:
        return [(translate("sheet", "Total") + "\n" + translate("sheet", "(highest wins)"), points)]
    title, wins = translate("sheet", "Points"), "\n" + translate("sheet", "(lowest wins)")
    if sheet.rules.lowest_signed_wins:
        return [(title + wins, points)]
    penalties = [words.number(each) for each in sheet.standing.penalty_totals]
    return [(title, points), (translate("sheet", "Penalty total") + wins, penalties)]


def _text(text: str, size: int, colour: str = theme.PEARL, bold: bool = True) -> QLabel:
    result = label(text, centred=True)
    weight = "bold" if bold else "normal"
    result.setStyleSheet(f"font-size: {size}px; font-weight: {weight}; color: {colour}")
    result.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    return result


def _fitted(name: str, size: int, width: float) -> QLabel:
    """Returns a long name in smaller letters, and cuts short only what is still too long."""
    fitting = int(size * width / text_width(name, size, bold=True))
    size = max(round(size * 0.62), min(size, fitting), 12)
    return _text(elided(name, size, width), size)


def _crown(size: int) -> QLabel:
    with canvas(size, size, screen_ratio()) as (crown, painter):
        draw_svg(painter, ASSETS / "crown.svg", QRectF(0, 0, size, size))
    return picture(crown)
