"""A line over any open panel that says what a shared table wants, or has done, meanwhile."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPushButton, QWidget

from trix_desktop.table.messages import Phase
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.scene.picker import my_decision, my_question
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.widgets.basic import directed
from trix_desktop.ui.wording import words


class TurnReminder(QPushButton):
    def __init__(self, parent: QWidget, view: TableView) -> None:
        super().__init__(parent)
        self._view, self._wanted = view, False
        self.setObjectName("reminder")
        self.setProperty("role", "primary")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # Esc does the same from the keyboard.
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()
        view.countdown.ticked.connect(self._show)
        view.remark_ended.connect(self._show)

    def follow(self, table_is_covered: bool) -> None:
        self._wanted = table_is_covered
        self._show()

    def _show(self) -> None:
        text = self._news() if self._wanted else ""
        self.setVisible(bool(text))
        if text and (parent := self.parentWidget()):
            self.setText(directed(text.replace("&", "&&")))
            self.adjustSize()
            self.move((parent.width() - self.width()) // 2, px(4))
            self.raise_()

    def _news(self) -> str:
        if (state := self._view.state) is None or state.paused:
            return ""
        if my_decision(state) or my_question(state):
            text = self.tr("Your turn")
        elif state.phase is Phase.DEAL_OVER and state.decision_of(state.view.seat):
            text = self.tr("The deal is over: see its result")
        else:
            return self._view.remark
        left = self._view.countdown.seconds_left(state.view.seat)
        return text if left is None else text + words.SEPARATOR + words.number(left)
