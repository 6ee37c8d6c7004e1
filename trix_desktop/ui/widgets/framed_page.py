"""A page that is one large panel on the felt, with a way back."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QWidget

from trix_desktop.ui.art.felt import RIM, unit
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import Part, button, column, frame, label, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable, is_low
from trix_desktop.ui.wording.words import translate


def back_button(on_click: Callable[[], object]) -> QPushButton:
    icon = "right" if QApplication.isRightToLeft() else "left"
    return button("back", translate("screen", "Back"), on_click, icon=icon)


def _margin(page: QSize) -> int:
    return round((RIM + 10) * unit(page))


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

    def body_size(self) -> QSize:
        """Returns about how much room the body has, for one that is drawn to fill it."""
        size = self.window().size()
        edges = 2 * (_margin(size) + px(self._padding) + 1)
        return size - QSize(edges, edges + text_px(Type.TITLE * 1.6) + px(10))

    @property
    def _padding(self) -> int:
        return 10 if is_low(self) else 16

    def build(self) -> QWidget:
        self.setAccessibleName(self.title())
        heading = row(back_button(self.closed.emit), label(self.title(), "title"), None, gap=12)
        heading.addLayout(row(*self.tools(), gap=8))
        layout = column(heading, self.body())
        layout.setStretch(1, 1)
        return frame("panel", layout, padding=self._padding)

    def resizeEvent(self, _: object) -> None:
        margin = _margin(self.size())
        self.setContentsMargins(margin, margin, margin, margin)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.closed.emit()
        else:
            event.ignore()
