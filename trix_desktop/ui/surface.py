"""A page or a panel whose widgets are made from its state, and made again when that changes.

One mechanism serves a new language, a new zoom and new data, so nothing can be left stale.
"""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLineEdit, QScrollArea, QWidget

from trix_desktop.ui.widgets import column


class Surface(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._content: QWidget | None = None
        self._slot = column()
        self.setLayout(self._slot)

    def build(self) -> QWidget:
        raise NotImplementedError

    def rebuild(self) -> None:
        """Keeps the focus, the text cursor and the scroll position where the player had them."""
        if held := next((b for b in self.findChildren(QAbstractButton) if b.isDown()), None):
            # Replacing a button between its press and its release would swallow the click.
            later = Qt.ConnectionType.QueuedConnection
            held.released.connect(self.rebuild, later)
            return
        old, focused = self._content, self.window().focusWidget()
        had_focus = old is not None and focused is not None and old.isAncestorOf(focused)
        self._content = new = self.build()
        self._slot.addWidget(new)
        new.show()
        if had_focus and focused is not None:
            self._refocus(focused)
        if old is not None:
            old.hide()
            old.setParent(None)
            old.deleteLater()
        self.arrange()
        if old is not None:
            areas = zip(old.findChildren(QScrollArea), new.findChildren(QScrollArea), strict=False)
            for before, after in areas:
                after.verticalScrollBar().setValue(before.verticalScrollBar().value())

    def arrange(self) -> None:
        """Lays out what was just built."""
        self._slot.activate()

    def take_focus(self) -> None:
        """Focuses the main button, or else the first thing that can be used."""
        usable = [
            widget
            for widget in (self._content or self).findChildren(QWidget)
            if widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        usable.sort(key=lambda widget: not widget.property("main"))
        (usable[0] if usable else self).setFocus()

    def _refocus(self, before: QWidget) -> None:
        name = before.objectName()
        after = self._content.findChild(QWidget, name) if self._content and name else None
        if after is None or not after.isEnabled():
            self.take_focus()
            return
        after.setFocus()
        if isinstance(before, QLineEdit) and isinstance(after, QLineEdit):
            after.setCursorPosition(before.cursorPosition())


def main_control(widget: QWidget) -> QWidget:
    """Marks the widget that has the focus when its surface opens."""
    widget.setProperty("main", True)
    return widget
