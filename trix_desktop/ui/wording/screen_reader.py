"""Says something through the player's screen reader, if one is running."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

_DIRECTION_MARKS = dict.fromkeys(map(ord, "\u200e\u200f\u2066\u2068\u2069"))


def spoken(text: str) -> str:
    """Removes the marks that only the eye needs, which a braille display would show."""
    return text.translate(_DIRECTION_MARKS)


def announce(source: QWidget, text: str) -> None:
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(source, spoken(text)))
