"""Why a record is refused, in the reader's language."""

from PySide6.QtCore import QCoreApplication

from trix_desktop.rules.cards import Card
from trix_desktop.rules.causes import Cause
from trix_desktop.text import plain
from trix_desktop.ui.wording import words

_SEATS = ("seat", "written")
"""The placeholders that hold a seat. A file counts seats from 0, and the window from 1."""


def worded(cause: Cause) -> str:
    values = {
        name: _value(value + 1 if name in _SEATS and isinstance(value, int) else value)
        for name, value in cause.values.items()
    }
    return QCoreApplication.translate("causes", cause.sentence).format(**values)


def _value(value: object) -> str:
    """What is quoted from the file stays as it is written there, so that it can be found."""
    match value:
        case Cause():
            return worded(value)
        case Card():
            return f"{words.card_name(value)} ({words.left_to_right(str(value))})"
        case int():
            return words.left_to_right(str(value))
    return words.left_to_right(plain(str(value), 120))
