"""Dates in the reader's language and time zone. Arabic has the Levant's names for the months."""

from datetime import date

from PySide6.QtCore import QDate, QDateTime, QLocale

from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.language import current_language
from trix_desktop.ui.wording.words import translate


def local(timestamp: float) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(timestamp))


def on(timestamp: float) -> date:
    day = local(timestamp).date()
    return date(day.year(), day.month(), day.day())


def day(timestamp: float) -> str:
    return in_short(on(timestamp))


def in_short(when: date) -> str:
    """Returns the day and the month, with the year unless it is this one."""
    parts = [words.number(when.day), _names().monthName(when.month, QLocale.FormatType.ShortFormat)]
    parts += [] if when.year == QDate.currentDate().year() else [words.number(when.year)]
    return " ".join(parts)


def month(when: date) -> str:
    return f"{_names().monthName(when.month)} {words.number(when.year)}"


def in_full(when: date) -> str:
    return f"{words.number(when.day)} {month(when)}"


def relative(when: date, today: date) -> str:
    recent = {0: translate("dates", "Today"), 1: translate("dates", "Yesterday")}
    return recent.get((today - when).days) or in_full(when)


def weekday_letter(weekday: int) -> str:
    """Monday is 0."""
    return _names().standaloneDayName(weekday + 1, QLocale.FormatType.NarrowFormat)


def hour(timestamp: float) -> str:
    return words.left_to_right(QLocale().toString(local(timestamp).time(), "HH:mm"))


def moment(timestamp: float) -> str:
    recent = {0: translate("dates", "Today"), 1: translate("dates", "Yesterday")}
    ago = local(timestamp).date().daysTo(QDate.currentDate())
    return words.listed([recent.get(ago) or day(timestamp), hour(timestamp)])


def days_ago(days: int) -> float:
    """Returns the midnight at which that day began."""
    return QDate.currentDate().addDays(-days).startOfDay().toSecsSinceEpoch()


def _names() -> QLocale:
    return QLocale("ar_SY" if current_language() == "ar" else "en_GB")
