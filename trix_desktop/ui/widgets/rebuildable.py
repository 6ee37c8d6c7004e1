"""A page or a panel whose widgets are made from its state, and made again when that changes.

One mechanism serves a new language, a new zoom and new data, so nothing can be left stale.
"""

from collections.abc import Iterable

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QLineEdit, QScrollArea, QWidget

from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import column


class Rebuildable(QWidget):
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

    def adopt(self, widget: QWidget) -> None:
        """Gives a new widget its style sheet, without which it cannot be measured."""
        widget.setParent(self)
        for each in (widget, *widget.findChildren(QWidget)):
            each.ensurePolished()
            each.updateGeometry()
        for layout in widget.findChildren(QLayout):
            layout.invalidate()  # It may have been measured without the style sheet.

    def first_that_fits(self, room: QSize, candidates: Iterable[QWidget]) -> QWidget:
        """Returns the first candidate that needs no more than `room`, or else the last.

        Given a generator, it builds no more of them than it has to.
        """
        for candidate in candidates:
            self.adopt(candidate)
            width = min(room.width(), candidate.maximumWidth())
            fits = candidate.minimumSizeHint().width() <= width
            if fits and height_at(candidate, width) <= room.height():
                return candidate
            candidate.setParent(None)
        return candidate

    def take_focus(self) -> None:
        """Focuses the main button, or else the first thing that can be used."""
        usable = [
            widget
            for widget in (self._content or self).findChildren(QWidget)
            if widget.isEnabled() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        ]
        # A tile's button lies inside the widget that is marked.
        usable.sort(
            key=lambda each: not any(w and w.property("main") for w in (each, each.parent()))
        )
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


def is_low(widget: QWidget) -> bool:
    """Returns whether its window is too low to spend height on margins and ornaments."""
    return widget.window().height() < px(600)


def height_at(widget: QWidget, width: int) -> int:
    if widget.hasHeightForWidth():
        return widget.heightForWidth(width)
    return widget.sizeHint().height()


def main_control(widget: QWidget) -> QWidget:
    """Marks the widget that has the focus when its surface opens."""
    widget.setProperty("main", True)
    return widget
