"""A hint and its reason, beside the hand."""

from collections.abc import Callable

from PySide6.QtCore import QRect, Signal
from PySide6.QtWidgets import QWidget

from trix_desktop.ui.widgets.basic import column, frame, paragraph
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import narration
from trix_desktop.ui.wording.screen_reader import announce

Words = Callable[[], tuple[str, str]]
"""The advice and its reason. A function, so that they follow a change of language."""


class HintBubble(Rebuildable):
    clicked = Signal()
    placed = Signal()
    """It lies in its `room`, from which the page moves it if it covers something."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._words: Words = lambda: ("", "")
        self.room = QRect()
        """It takes this width, and grows upwards from this bottom."""
        self.hide()

    def say(self, words: Words) -> None:
        self._words = words
        self.show()
        self.rebuild()
        announce(self, narration.sentences(*words()))

    def build(self) -> QWidget:
        advice, reason = self._words()
        self.setAccessibleName(narration.sentences(advice, reason))
        layout = column(paragraph(advice, "strong"), gap=2)
        if reason:
            layout.addWidget(paragraph(reason, "small"))
        return frame("own row", layout, padding=9)

    def arrange(self) -> None:
        super().arrange()
        room, height = self.room, self.heightForWidth(self.room.width())
        self.setGeometry(room.left(), room.bottom() - height, room.width(), height)
        self.placed.emit()

    def mousePressEvent(self, _: object) -> None:
        self.clicked.emit()
