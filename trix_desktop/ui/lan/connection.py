"""What a guest sees when the link to the table, or their game at it, is gone."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from trix_desktop.net.status import Condition, LinkStatus
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Unfinished
from trix_desktop.table.messages import State
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.sheet import totals
from trix_desktop.ui.widgets.basic import Part, button, column, paragraph
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control


class ConnectionPanel(Panel):
    WIDTH = 800

    leaving = Signal()
    reopening = TypedSignal[Unfinished]()
    abandoning = TypedSignal[Unfinished]()

    def __init__(self, connection: LinkStatus, state: State | None) -> None:
        super().__init__()
        self.connection, self._state = connection, state

    @property
    def dismissible(self) -> bool:
        return self.connection.condition.at_table

    def title(self) -> str:
        return self._words()[0]

    def gist(self) -> str:
        choices = self.tr(
            "You can host the rest of your game, from the last finished deal, or end it. Ending it "
            "costs no chips."
        )
        return self._words()[1] + (" " + choices if self.connection.unfinished else "")

    def body(self) -> QLayout:
        layout = column(paragraph(self.gist()))
        if state := self._state:
            layout.addLayout(totals(state))
        layout.setContentsMargins(*[px(8)] * 4)  # The focus ring runs around the body.
        return layout

    def buttons(self) -> Sequence[Part]:
        # The focus goes to none of them: a key meant for a card must not leave the table.
        main_control(self._scroll)
        leave = button("leave", self.tr("Leave"), self.leaving.emit, icon="home")
        if (game := self.connection.unfinished) is None:
            return leave, None
        end, host = self.tr("End the game"), self.tr("Host the rest")
        return (
            leave,
            button("abandon", end, lambda: self.abandoning.emit(game), icon="close"),
            None,
            button("reopen", host, lambda: self.reopening.emit(game), icon="host"),
        )

    def _words(self) -> tuple[str, str]:
        """Returns the title and the text.

        They say only what is known, since silence may be either side's network.
        """
        kept = self.tr("Your seat is kept, and you return to it automatically.")
        match self.connection.condition:
            case Condition.UNREACHABLE:
                cause = self.tr("The cause may be your network, or the host's.")
                return self.tr("The table cannot be reached"), f"{cause} {kept}"
            case Condition.HOST_GONE:
                text = self.tr("If the table opens again, you return to it automatically.")
                return self.tr("The host has gone"), text
            case Condition.OVER:
                return self.tr("This table is over"), self.tr("The host has closed it.")
            case Condition.GAME_GONE:
                text = self.tr("The table has gone on without it.")
                return self.tr("Your game is no longer at this table"), text
            case _:
                return self.tr("Reconnecting…"), kept
