"""A page that is one large panel on the felt, with a way back."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QWidget

from trix_desktop.ui.art.felt import RIM, unit
from trix_desktop.ui.widgets.basic import Part, button, column, frame, label, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable, is_low
from trix_desktop.ui.wording.words import translate


def back_button(on_click: Callable[[], object]) -> QPushButton:
    icon = "right" if QApplication.isRightToLeft() else "left"
    return button("back", translate("screen", "Back"), on_click, icon=icon)


class FramedPage(Rebuildable):
    closed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)

    def title(self) -> str:
        raise NotImplementedError

    def tools(self) -> Sequence[Part]:
        """Returns the controls that go beside the title."""
        return ()

    def body(self) -> QLayout:
        raise NotImplementedError

    def build(self) -> QWidget:
        self.setAccessibleName(self.title())
        heading = row(back_button(self.closed.emit), label(self.title(), "title"), None, gap=12)
        heading.addLayout(row(*self.tools(), gap=8))
        layout = column(heading, self.body())
        layout.setStretch(1, 1)
        return frame("panel", layout, padding=10 if is_low(self) else 16)

    def resizeEvent(self, _: object) -> None:
        margin = round((RIM + 10) * unit(self.size()))
        self.setContentsMargins(margin, margin, margin, margin)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            event.ignore()
