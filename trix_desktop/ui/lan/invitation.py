"""The way in, kept in a corner of the room's screen for whoever has lost it."""

from PySide6.QtWidgets import QWidget

from trix_desktop.table.lobby import Lobby
from trix_desktop.ui import words
from trix_desktop.ui.lan import wording
from trix_desktop.ui.lan.way_in import qr_code
from trix_desktop.ui.surface import Surface
from trix_desktop.ui.widgets import column, frame, label, row


class Invitation(Surface):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lobby: Lobby | None = None
        self.hide()

    def build(self) -> QWidget:
        lobby = self.lobby
        assert lobby is not None
        addresses = (label(words.left_to_right(each), "small") for each in lobby.addresses[:1])
        typed = column(None, *addresses, label(wording.code(lobby.code), "heading"), None, gap=0)
        return frame("tool", row(qr_code(lobby, 74), typed, gap=8), padding=6)

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()
