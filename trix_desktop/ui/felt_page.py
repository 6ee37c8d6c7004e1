"""A page whose widgets lie on the table's felt."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from trix_desktop.ui.art.felt import RIM, table_top, unit
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.surface import Surface


class FeltPage(Surface):
    first_painted = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._painted = False
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def resizeEvent(self, _: object) -> None:
        margin = round((RIM + 12) * unit(self.size()))
        self.setContentsMargins(margin, margin, margin, margin)

    def paintEvent(self, _: object) -> None:
        top = table_top(
            self.settings.now.felt, self.width(), self.height(), self.devicePixelRatio()
        )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, top)
        if not self._painted:
            self._painted = True
            self.first_painted.emit()
