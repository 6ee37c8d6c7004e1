"""A mouse and a keyboard whose presses enter by the native window, at times that a test chooses.

A `Person` sends events straight to a widget, and so is never taken for someone who slipped.
"""

import time
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QInputEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.person import LEFT

QUICKLY, LATER = 150, 3000
"""In milliseconds."""

_PRESSES = (
    QEvent.Type.MouseButtonPress,
    QEvent.Type.MouseButtonDblClick,
    QEvent.Type.KeyPress,
    QEvent.Type.Shortcut,
)


class Devices(QObject):
    """Each press returns the names of the widgets and shortcuts that it reached."""

    def __init__(self, person):
        super().__init__()
        self._window, self._milliseconds, self._reached = person.window, 0, []
        person.trix.stray_presses.clock = lambda: self._milliseconds / 1000
        self.wait(round(1000 * time.monotonic()))  # It goes on from the clock that it replaces.

    def wait(self, milliseconds):
        self._milliseconds += milliseconds

    def middle_of(self, widget):
        return widget.mapTo(self._window, widget.rect().center())

    def click(self, spot, after=LATER):
        with self._pressing(after) as reached:
            # Qt makes its own double clicks from this delay, and does not sleep for it.
            QTest.mouseClick(self._window.windowHandle(), LEFT, pos=spot, delay=after)
        return reached

    def key(self, key, after=LATER):
        with self._pressing(after) as reached:
            QTest.keyClick(self._window.windowHandle(), key)
        return reached

    def type(self, text):
        for letter in text:
            self.key(letter, QUICKLY)

    @contextmanager
    def _pressing(self, after):
        self.wait(after)
        self._reached = []
        QApplication.instance().installEventFilter(self)
        try:
            yield self._reached
        finally:
            QApplication.instance().removeEventFilter(self)
        QApplication.processEvents()

    def eventFilter(self, receiver, event):
        if isinstance(event, QInputEvent):
            event.setTimestamp(self._milliseconds)
        if event.type() in _PRESSES and not receiver.isWindowType():
            self._reached.append(receiver.objectName())
        return False
