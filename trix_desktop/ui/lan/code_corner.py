"""The QR code and the six digits, kept in a corner of the room's screen for latecomers."""

from PySide6.QtWidgets import QWidget

from trix_desktop.table.lobby import Lobby
from trix_desktop.ui.lan.join_code import qr_code
from trix_desktop.ui.widgets.basic import column, frame, label, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import lan_words, words


class CodeCorner(Rebuildable):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.lobby: Lobby | None = None
        self.hide()

    def build(self) -> QWidget:
        lobby = self.lobby
        assert lobby is not None
        addresses = (label(words.left_to_right(each), "small") for each in lobby.addresses[:1])
        typed = column(None, *addresses, label(lan_words.code(lobby.code), "heading"), None, gap=0)
        return frame("tool", row(qr_code(lobby, 74), typed, gap=8), padding=6)

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()
