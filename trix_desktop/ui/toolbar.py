"""The buttons in the corner of the table."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from trix_desktop.ui.language import NATIVE_NAMES, other_language
from trix_desktop.ui.surface import Surface
from trix_desktop.ui.widgets import button, holder, icon_button, row


class Toolbar(Surface):
    last_trick = Signal()
    scores = Signal()
    language = Signal()
    menu = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.room = 0
        self.has_last_trick = False

    def build(self) -> QWidget:
        """With words on the buttons where they fit beside the top seat."""
        worded = self._buttons(worded=True)
        worded.setParent(self)
        worded.ensurePolished()
        if worded.sizeHint().width() <= self.room:
            return worded
        worded.setParent(None)
        return self._buttons(worded=False)

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()

    def _buttons(self, worded: bool) -> QWidget:
        def tool(name: str, text: str, emit: Callable[[], None]) -> QPushButton:
            return (
                button(name, text, emit, "tool", name)
                if worded
                else icon_button(name, text, emit, name)
            )

        last_trick = tool("last_trick", self.tr("Last trick"), self.last_trick.emit)
        last_trick.setEnabled(self.has_last_trick)
        return holder(
            row(
                last_trick,
                tool("scores", self.tr("Scores"), self.scores.emit),
                icon_button(
                    "language", NATIVE_NAMES[other_language()], self.language.emit, "language"
                ),
                icon_button("menu", self.tr("Pause"), self.menu.emit, "pause"),
                gap=6,
            )
        )
