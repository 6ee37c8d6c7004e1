"""Dates in the reader's language and time zone. Arabic has the Levant's names for the months."""

from PySide6.QtCore import QDate, QDateTime, QLocale

from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.language import current_language
from trix_desktop.ui.wording.words import translate


def local(timestamp: float) -> QDateTime:
    return QDateTime.fromSecsSinceEpoch(int(timestamp))


def day(timestamp: float) -> str:
    """Returns the day and the month, with the year unless it is this one."""
    date = local(timestamp).date()
    names = QLocale("ar_SY" if current_language() == "ar" else "en_GB")
    parts = [
        words.number(date.day()),
        names.monthName(date.month(), QLocale.FormatType.ShortFormat),
    ]
    parts += [] if date.year() == QDate.currentDate().year() else [words.number(date.year())]
    return " ".join(parts)


def hour(timestamp: float) -> str:
    return words.left_to_right(QLocale().toString(local(timestamp).time(), "HH:mm"))


def moment(timestamp: float) -> str:
    recent = {0: translate("dates", "Today"), 1: translate("dates", "Yesterday")}
    ago = local(timestamp).date().daysTo(QDate.currentDate())
    return words.listed([recent.get(ago) or day(timestamp), hour(timestamp)])


def days_ago(days: int) -> float:
    """Returns the midnight at which that day began."""
    return QDate.currentDate().addDays(-days).startOfDay().toSecsSinceEpoch()
