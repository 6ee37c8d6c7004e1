"""Every game that can be continued, for a player who has more than one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Unfinished
from trix_desktop.ui.widgets.basic import button, column, frame, icon_button, paragraph, row
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import dates, games, narration


class UnfinishedPanel(Panel):
    WIDTH = 620

    continuing = TypedSignal[Unfinished]()
    abandoning = TypedSignal[Unfinished]()

    def __init__(self, unfinished: Sequence[Unfinished]) -> None:
        super().__init__()
        self._unfinished = unfinished

    def title(self) -> str:
        return self.tr("Unfinished games")

    def body(self) -> QLayout:
        return column(*map(self._line, self._unfinished), gap=6)

    def _line(self, unfinished: Unfinished) -> QWidget:
        key, text = unfinished.game.id, games.saved_line(unfinished.game)
        when = dates.moment(unfinished.saved_at) if unfinished.saved_at else ""
        take_up = partial(self._continue, unfinished)
        go_on = button(f"continue:{key}", self.tr("Continue"), take_up, "primary")
        if unfinished is self._unfinished[0]:
            main_control(go_on)
        give_up = partial(self._abandon, unfinished)
        abandon = icon_button(f"abandon:{key}", self.tr("Abandon game"), give_up, "close")
        for each in (go_on, abandon):
            each.setAccessibleDescription(narration.sentences(text, when))
        layout = row(
            column(paragraph(text), paragraph(when, "small"), gap=0), go_on, abandon, gap=6
        )
        layout.setStretch(0, 1)
        return frame("row", layout)

    def _continue(self, unfinished: Unfinished) -> None:
        self.dismiss()
        self.continuing.emit(unfinished)

    def _abandon(self, unfinished: Unfinished) -> None:
        self.dismiss()
        self.abandoning.emit(unfinished)
