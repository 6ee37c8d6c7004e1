"""A column beside the table, for whatever would cover a seat or a card if it lay on the felt.

The table is given the rest of the page. In a wide, low window its cards stay as large as they were.
The column is on the right in Arabic too, since the table does not mirror.
"""

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.widgets.rebuildable import height_at


class SideColumn(QFrame):
    """It holds a widget until that is hidden. The widget stays a child of the page."""

    changed = Signal()
    """It takes another width from the table."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setProperty("role", "side")
        self._page = page
        self._held: list[QWidget] = []
        self.taken = 0
        self.hide()

    def holds(self, widget: QWidget) -> bool:
        return widget in self._held

    def hold(self, widget: QWidget) -> None:
        if not self.holds(widget):
            self._held.append(widget)
            widget.installEventFilter(self)
        self._arrange()

    def empty(self) -> None:
        """Lets go of every widget, since a new size or look may put it elsewhere."""
        self._held, self.taken = [], 0
        self.hide()

    def eventFilter(self, widget: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.HideToParent and widget in self._held:
            self._held = [each for each in self._held if each is not widget]
            self._arrange()
        return False

    def _arrange(self) -> None:
        """Stacks the widgets from the top down.

        One that can use more height is given all that is left.
        """
        page, gap, before = self._page, px(6), self.taken
        needed = [each.minimumSizeHint().width() + 2 * gap for each in self._held]
        # It does not narrow as what it holds does, or the table would move with every card.
        self.taken = max(px(200) + text_px(80), before, *needed) if needed else 0
        self.setGeometry(page.width() - self.taken, 0, self.taken, page.height())
        self.setVisible(bool(self._held))
        free = self.geometry().adjusted(gap, gap, -gap, -gap)
        for widget in self._held:
            grows = widget.sizePolicy().verticalPolicy() is QSizePolicy.Policy.Expanding
            height = free.height() if grows else height_at(widget, free.width())
            widget.setGeometry(free.left(), free.top(), free.width(), height)
            free.setTop(free.top() + height + gap)
        if self.taken != before:
            self.changed.emit()
