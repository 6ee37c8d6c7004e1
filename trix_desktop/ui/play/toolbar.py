"""The buttons in the corner of the table."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from trix_desktop.ui.widgets.basic import button, holder, icon_button, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.language import NATIVE_NAMES, other_language


@dataclass(frozen=True)
class Tools:
    room: int = 0
    has_last_trick: bool = False
    pauses: bool = True
    unread: int | None = None
    """Lines of chat, or None where there is no chat."""


class Toolbar(Rebuildable):
    last_trick = Signal()
    scores = Signal()
    chat = Signal()
    language = Signal()
    menu = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.tools = Tools()

    def build(self) -> QWidget:
        """Builds the buttons, with words on them where they fit beside the top seat."""
        # The language is also in the settings, and on a key.
        ways = (True, True), (True, False), (False, self.tools.unread is None), (False, False)
        room = QSize(self.tools.room, self.window().height())
        return self.first_that_fits(room, (self._buttons(*way) for way in ways))

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()

    def _buttons(self, worded: bool, with_language: bool) -> QWidget:
        def tool(name: str, text: str, emit: Callable[[], None]) -> QPushButton:
            if worded:
                return button(name, text, emit, "tool", name)
            return icon_button(name, text, emit, name)

        tools = self.tools
        last_trick = tool("last_trick", self.tr("Last trick"), self.last_trick.emit)
        last_trick.setEnabled(tools.has_last_trick)
        layout = row(last_trick, tool("scores", self.tr("Scores"), self.scores.emit), gap=6)
        if tools.unread is not None:
            chat = icon_button("chat", self.tr("Chat"), self.chat.emit, "chat")
            chat.setText(words.number(tools.unread) if tools.unread else "")
            layout.addWidget(chat)
        language = NATIVE_NAMES[other_language()]
        if with_language:
            layout.addWidget(icon_button("language", language, self.language.emit, "language"))
        text, icon = (self.tr("Pause"), "pause") if tools.pauses else (self.tr("Menu"), "menu")
        layout.addWidget(icon_button("menu", text, self.menu.emit, icon))
        return holder(layout)
