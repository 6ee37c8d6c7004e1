"""Somebody at the real window, with a mouse and a keyboard."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from trix_desktop.ui.selftest.driver import WindowDriver
from trix_desktop.ui.wording.screen_reader import spoken

Key = Qt.Key
LEFT = Qt.MouseButton.LeftButton
OWNS_FIRST = 7
"""With this seed the player owns the first kingdom, and so names a contract at once."""


class Ear:
    """Stands in for the speaker."""

    def __init__(self):
        self.heard = []

    def play(self, sound, percent):
        self.heard.append((sound, percent))


class Person(WindowDriver):
    def __init__(self, trix, ear, time):
        super().__init__(trix)
        self.window, self.ear, self.time, self._open = trix.window, ear, time, True

    def quit(self):
        if self._open:
            self._open = False
            self.trix.close()

    def face_the_window(self):
        self.window.activateWindow()
        self.wait_until(self.window.isActiveWindow)

    def press(self, name):
        self.wait_until(lambda: self.button(name))
        QTest.mouseClick(self.button(name), LEFT)

    def click(self, card):
        QTest.mouseClick(self.view.viewport(), LEFT, pos=self.index_of(card).toPoint())

    def drag(self, card, to):
        viewport = self.view.viewport()
        QTest.mousePress(viewport, LEFT, pos=self.index_of(card).toPoint())
        QTest.mouseMove(viewport, to.toPoint())
        QTest.mouseRelease(viewport, LEFT, pos=to.toPoint())

    def key(self, *keys):
        for key in keys:
            QTest.keyClick(QApplication.focusWidget() or self.window, key)

    def type(self, name, text):
        field = next(f for f in self.window.findChildren(QLineEdit, name) if f.isVisible())
        field.setFocus()
        super().type(name, text)

    def sit_down(self, until=lambda state: state.view.actions):
        self.press("play")
        return self.play_until(until)

    def wait_for_panel(self, kind):
        self.wait_until(lambda: isinstance(self.panel, kind))
        return self.panel

    @property
    def panel(self):
        return self.trix.pages.overlay.top

    @property
    def summary(self):
        return self.trix.home.summary

    @property
    def note(self):
        """Returns the line above the hand."""
        note = self.view.signs.showing.get("note")
        return spoken(note.text) if note else ""

    @property
    def text(self):
        """Returns every label that can be read now."""
        labels = (self.panel or self.window).findChildren(QLabel)
        return "\n".join(spoken(label.text()) for label in labels if label.isVisible())

    @property
    def played(self):
        """Returns the viewer's cards in this deal."""
        view = self.state.view
        tricks = (*view.deal.tricks, view.deal.trick)
        return [card for trick in tricks for seat, card in trick.plays() if seat == view.seat]
