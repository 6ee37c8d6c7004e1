"""A month of daily games. Its days are radio buttons, so the arrow keys move among them."""

from calendar import Calendar
from collections.abc import Callable
from datetime import date, timedelta
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QLocale, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QGridLayout, QLayout, QRadioButton, QSizePolicy, QWidget

from trix_desktop.storage.attempts import Streak
from trix_desktop.storage.daily_results import DailySheet
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import around, canvas, draw_box, draw_star, draw_text, grown, star
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import (
    column,
    holder,
    icon_button,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
    switch_off,
)
from trix_desktop.ui.widgets.stray_presses import allow_repeats
from trix_desktop.ui.wording import dates, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_WEEK, _MOST_WEEKS = 7, 6


class Mark(Enum):
    ON_ITS_DAY = auto()
    LATER = auto()
    UNFINISHED = auto()


class Day(QRadioButton):
    def __init__(
        self, day: date, sheet: DailySheet, mark: Mark | None, choose: Callable[[date], object]
    ) -> None:
        super().__init__()
        self._day, self._today, self._mark, self._choose = day, sheet.today, mark, choose
        self.setObjectName("chosen_day" if day == sheet.daily.day else f"day:{day.day}")
        self.setProperty("role", "day")
        self.setAccessibleName(spoken(dates.in_full(day)))
        self.setAccessibleDescription(_meaning(mark) if mark else "")
        self.setToolTip(self.accessibleDescription())
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setChecked(day == sheet.daily.day)
        self.setEnabled(day <= sheet.today or self.isChecked())
        self.clicked.connect(lambda: choose(day))

    def paintEvent(self, _: object) -> None:
        box, mark = grown(QRectF(self.rect()), -1), self._mark
        colour = theme.PEARL if self._day <= self._today else theme.BRASS_DARK
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.isChecked() or (self.underMouse() and self.isEnabled()):
                edge = theme.PAPER if self.hasFocus() else theme.BRASS if self.isChecked() else None
                draw_box(painter, box, px(8), theme.HOVER, edge, 2)
            elif self._day == self._today:
                draw_box(painter, box, px(8), theme.RAISED, theme.BRASS_DARK)
            if mark:
                _draw_mark(painter, mark, box.center(), min(box.width(), box.height()) / 2 - px(2))
            colour = theme.INK if mark is Mark.ON_ITS_DAY else colour
            size = min(text_px(Type.BODY), round(box.height() * 0.5))
            bold = mark is Mark.ON_ITS_DAY or self._day == self._today
            draw_text(painter, box, words.number(self._day.day), size, colour, bold)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Moves by a day or by a week, into the next month if need be."""
        on, key = -1 if self.isRightToLeft() else 1, Qt.Key
        steps = {key.Key_Right: on, key.Key_Left: -on, key.Key_Down: _WEEK, key.Key_Up: -_WEEK}
        if days := steps.get(key(event.key())):
            self._choose(min(self._day + timedelta(days), self._today))
        else:
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        return QSize(px(40), px(40))

    def minimumSizeHint(self) -> QSize:
        return QSize(px(32), px(28))

    def hitButton(self, _: object) -> bool:
        return True


def month_calendar(sheet: DailySheet, choose: Callable[[date], object], headed: bool) -> QLayout:
    """Builds the chosen day's month. One that is `headed` has the streak above it."""
    shown, grid = sheet.daily.day, QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(1))
    # The week begins where the computer's own calendar begins it.
    month = Calendar(QLocale.system().firstDayOfWeek().value - 1)
    for index, weekday in enumerate(month.iterweekdays()):
        grid.addWidget(label(dates.weekday_letter(weekday), "small", centred=True), 0, index)
        grid.setColumnStretch(index, 1)
    for index, number in enumerate(month.itermonthdays(shown.year, shown.month)):
        if number:
            day = shown.replace(day=number)
            week, weekday = divmod(index, _WEEK)
            grid.addWidget(Day(day, sheet, _mark_of(day, sheet), choose), week + 1, weekday)
    for week in range(_MOST_WEEKS):
        grid.setRowStretch(week + 1, 1)
    days = holder(grid)
    days.setMaximumHeight(text_px(44 * _MOST_WEEKS + 20))
    layout = column(_month_bar(sheet, choose), days, None, _legend(), gap=4)
    layout.setStretchFactor(days, 100)
    if headed:
        layout.insertLayout(0, _streak(sheet.streak))
    return layout


def streak_line(days: int) -> str:
    return translate("calendar", "%Ln day(s) in a row", None, days)


def _streak(streak: Streak) -> QLayout:
    size = px(62)
    with canvas(size, size, screen_ratio()) as (emblem, painter):
        box = QRectF(0, 0, size, size)
        _draw_mark(painter, Mark.ON_ITS_DAY if streak.today else Mark.LATER, box.center(), size / 2)
        figure = words.number(streak.days) if streak.days else ""
        colour = theme.INK if streak.today else theme.BRASS
        text_size = px(Type.TITLE if streak.days < 100 else Type.HEADING)
        draw_text(painter, grown(box, -px(8)), figure, text_size, colour, True)
    title = streak_line(streak.days) if streak.days else translate("calendar", "No streak yet")
    if streak.today:
        advice = translate("calendar", "New cards come at midnight.")
    else:
        advice = translate("calendar", "Play either of today's games.")
    said = column(None, paragraph(title, "heading"), paragraph(advice, "small"), None, gap=0)
    layout = row(picture(emblem), said, gap=12)
    layout.setContentsMargins(px(6), px(6), px(6), px(12))
    return layout


def _month_bar(sheet: DailySheet, choose: Callable[[date], object]) -> QLayout:
    first = sheet.daily.day.replace(day=1)
    following = (first + timedelta(31)).replace(day=1)
    back, on = ("right", "left") if QApplication.isRightToLeft() else ("left", "right")
    turns: list[QWidget] = []
    for name, text, icon, day in (
        ("earlier", translate("calendar", "Previous month"), back, first - timedelta(1)),
        ("later", translate("calendar", "Next month"), on, following),
    ):
        to_today = (day.year, day.month) == (sheet.today.year, sheet.today.month)
        turn = icon_button(name, text, partial(choose, sheet.today if to_today else day), icon)
        allow_repeats(turn)
        if day > sheet.today:
            switch_off(turn, icon)
        turns.append(turn)
    return row(turns[0], None, label(dates.month(first), "strong"), None, turns[1], gap=0)


def _legend() -> QLayout:
    layout = row(None, gap=4)
    for mark in (Mark.ON_ITS_DAY, Mark.LATER):
        layout.addWidget(picture(_mark_picture(mark, px(16))))
        layout.addWidget(label(_meaning(mark), "small"))
        layout.addStretch(1)
    return layout


def _mark_of(day: date, sheet: DailySheet) -> Mark | None:
    attempts = [attempt for daily, attempt in sheet.month.items() if daily.day == day]
    if finished := [attempt for attempt in attempts if attempt.result]:
        return Mark.ON_ITS_DAY if any(each.on_time for each in finished) else Mark.LATER
    return Mark.UNFINISHED if attempts else None


def _meaning(mark: Mark) -> str:
    return {
        Mark.ON_ITS_DAY: translate("calendar", "On its day"),
        Mark.LATER: translate("calendar", "Played later"),
        Mark.UNFINISHED: translate("calendar", "Begun, but not finished"),
    }[mark]


def _draw_mark(painter: QPainter, mark: Mark, centre: QPointF, radius: float) -> None:
    if mark is Mark.ON_ITS_DAY:
        draw_star(painter, centre, radius, theme.BRASS)
        return
    painter.setBrush(Qt.BrushStyle.NoBrush)
    if mark is Mark.LATER:
        painter.setPen(QPen(QColor(theme.BRASS), px(100) / 80))
        painter.drawPolygon(star(centre, radius - 1))
    else:
        painter.setPen(QPen(QColor(theme.MUTED), px(100) / 80, Qt.PenStyle.DotLine))
        painter.drawEllipse(around(centre, radius * 0.85))


def _mark_picture(mark: Mark, size: int) -> QPixmap:
    with canvas(size, size, screen_ratio()) as (drawn, painter):
        _draw_mark(painter, mark, QPointF(size / 2, size / 2), size / 2)
    return drawn
