"""Notices that the date has changed, at midnight or after the computer has slept."""

from PySide6.QtCore import QObject, QTimer, Signal

from trix_desktop.contests import daily

_LOOK_EVERY_MS = 20_000
"""A timer that was set for midnight itself would miss a sleep, or a change of time zone."""


class Midnight(QObject):
    passed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.today = daily.today()
        timer = QTimer(self, interval=_LOOK_EVERY_MS)
        timer.timeout.connect(self.look)
        timer.start()

    def look(self) -> None:
        before, self.today = self.today, daily.today()
        if before != self.today:
            self.passed.emit()
