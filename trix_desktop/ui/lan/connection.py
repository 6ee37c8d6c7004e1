"""What a guest sees while he has no link to the host."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from trix_desktop.net.news import Condition, Connection
from trix_desktop.table.messages import State
from trix_desktop.ui.overlay import Panel
from trix_desktop.ui.panels.sheet import totals
from trix_desktop.ui.surface import main_control
from trix_desktop.ui.widgets import Part, button, column, paragraph


class ConnectionPanel(Panel):
    WIDTH = 800
    dismissible = False

    leaving = Signal()
    reopening = Signal(object)
    abandoning = Signal(object)

    def __init__(self, connection: Connection, state: State | None) -> None:
        super().__init__()
        self.connection, self._state = connection, state

    def title(self) -> str:
        return self.tr("The host has gone") if self._gone else self.tr("Reconnecting…")

    def gist(self) -> str:
        if self.connection.unfinished:
            text = self.tr(
                "If the host comes back, you return to your seat by yourself. Or one of you can "
                "host the rest of the game, from the last finished deal."
            )
        elif self._gone:
            text = self.tr("The table is closed. If it opens again, you return to it by yourself.")
        else:
            text = self.tr("The link to the host is lost. A bot holds your seat until it is back.")
        return text

    def body(self) -> QLayout:
        layout = column(paragraph(self.gist()))
        if state := self._state:
            layout.addLayout(totals(state))
        return layout

    def buttons(self) -> Sequence[Part]:
        # The focus goes to none of them: a key meant for a card must not leave the table.
        main_control(self._scroll)
        leave = button("leave", self.tr("Leave"), self.leaving.emit, icon="home")
        if (unfinished := self.connection.unfinished) is None:
            return leave, None
        return (
            leave,
            button(
                "abandon",
                self.tr("Abandon game"),
                lambda: self.abandoning.emit(unfinished),
                icon="close",
            ),
            None,
            button(
                "reopen",
                self.tr("Host the rest"),
                lambda: self.reopening.emit(unfinished),
                icon="host",
            ),
        )

    @property
    def _gone(self) -> bool:
        return self.connection.condition is Condition.HOST_GONE
