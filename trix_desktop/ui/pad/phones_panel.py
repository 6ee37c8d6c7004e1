"""How phones get in to the pad, and whose are in."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from trix_desktop.net.status import Phones
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.lan.join_code import join_code
from trix_desktop.ui.widgets.basic import Part, button, column, paragraph
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import lan_words, words


class PhonesPanel(Panel):
    WIDTH = 620

    address_chosen = TypedSignal[str]()
    wants_advice = Signal()
    stopping = Signal()

    def __init__(self, phones: Phones) -> None:
        super().__init__()
        self.phones = phones

    def title(self) -> str:
        return self.tr("Write deals from a phone")

    def gist(self) -> str:
        return words.listed([*self.phones.addresses[:1], lan_words.code(self.phones.code)])

    def body(self) -> QLayout:
        about = self.tr(
            "Any phone on this Wi-Fi can write and correct deals while the sheet is open. "
            "It needs no app, and no internet."
        )
        layout = column(paragraph(about), join_code(self.phones, 170, self.address_chosen.emit))
        if names := [words.player_name(each) for each in self.phones.people]:
            here = self.tr("Connected: {names}").format(names=words.listed(names))
            layout.addWidget(paragraph(here, "lead"))
        else:
            advice = self.tr("Nobody yet? See what to try")
            layout.addWidget(button("advice", advice, self.wants_advice.emit, icon="help"))
        return layout

    def buttons(self) -> Sequence[Part]:
        stop = button("stop", self.tr("Disconnect the phones"), self.stopping.emit)
        return stop, None, main_control(button("done", self.tr("Done"), self.dismiss, "primary"))
