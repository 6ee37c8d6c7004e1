"""Chat at the table. It covers no card that is in play, and the game can be played beside it."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix_desktop.ui.lan.chat import Chat, ChatBox
from trix_desktop.ui.widgets.basic import column, frame
from trix_desktop.ui.widgets.rebuildable import Rebuildable, main_control


class ChatDrawer(Rebuildable):
    closed = Signal()

    def __init__(self, chat: Chat, parent: QWidget) -> None:
        super().__init__(parent)
        self._chat = chat
        self.hide()

    def build(self) -> QWidget:
        box = ChatBox(self._chat)
        main_control(box.field)
        return frame("panel", column(box))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
