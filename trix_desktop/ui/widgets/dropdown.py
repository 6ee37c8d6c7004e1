"""One of several options, where there is no room to show them all as `choice` does."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate

from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import directed

T = TypeVar("T")


class _Dropdown(QComboBox):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        size, inset = px(16), px(9)
        x = inset if self.isRightToLeft() else self.width() - inset - size
        arrow = icon_picture("down", size, self.devicePixelRatio())
        with QPainter(self) as painter:
            painter.drawPixmap(x, (self.height() - size) // 2, arrow)

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()  # The wheel turns the page, and must not change whatever it passes over.


def dropdown(
    name: str,
    title: str,
    options: Sequence[tuple[T, str]],
    chosen: T,
    on_choose: Callable[[T], object],
) -> QComboBox:
    values, result = [value for value, _ in options], _Dropdown()
    result.setObjectName(name)
    result.setAccessibleName(title)
    result.setToolTip(title)
    result.setItemDelegate(QStyledItemDelegate(result))  # The usual one ignores the style sheet.
    result.addItems([directed(text) for _, text in options])
    result.setCurrentIndex(values.index(chosen))
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    result.activated.connect(lambda index: on_choose(values[index]))
    return result
