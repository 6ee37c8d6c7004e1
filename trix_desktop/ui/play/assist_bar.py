"""The buttons for help, in the corner beside the hand."""

from dataclasses import dataclass

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.widgets.basic import (
    button,
    column,
    holder,
    icon_button,
    screen_ratio,
    set_icon,
)
from trix_desktop.ui.widgets.rebuildable import Rebuildable


@dataclass(frozen=True)
class OfferedHelp:
    room: int
    hint: bool
    undo: bool
    assisted: bool


class AssistBar(Rebuildable):
    hint = Signal()
    undo = Signal()
    cards_out = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.offer: OfferedHelp | None = None
        self.hide()

    def build(self) -> QWidget:
        """Builds the buttons, with words on them where they fit beside the hand."""
        assert self.offer is not None
        offer, room = self.offer, QSize(self.offer.room, self.window().height())
        return self.first_that_fits(room, (self._buttons(offer, each) for each in (True, False)))

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()

    def _buttons(self, offer: OfferedHelp, worded: bool) -> QWidget:
        layout = column(gap=5)
        warning = "" if offer.assisted else self.tr("Marks this game as assisted")
        for name, text, signal, enabled in (
            ("hint", self.tr("Hint"), self.hint, offer.hint),
            ("undo", self.tr("Undo"), self.undo, offer.undo),
            ("cards_out", self.tr("Still out"), self.cards_out, True),
        ):
            tool = (
                button(name, text, signal.emit, "tool", name)
                if worded
                else icon_button(name, text, signal.emit, name)
            )
            tool.setEnabled(enabled)
            if not enabled:
                set_icon(tool, icon_picture(name, px(20), screen_ratio(), theme.BRASS_DARK))
            tool.setToolTip(f"{text}\n{warning}".strip())
            tool.setAccessibleDescription(warning)
            layout.addWidget(tool)
        return holder(layout)
