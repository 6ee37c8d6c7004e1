"""The version, and the licences of what Trix is built with."""

from collections.abc import Sequence
from functools import partial

import msgspec
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout, QTextEdit

from trix_desktop import __version__
from trix_desktop.resources import ASSETS
from trix_desktop.ui import words
from trix_desktop.ui.overlay import Panel
from trix_desktop.ui.theme import px
from trix_desktop.ui.widgets import Part, button, column, label, paragraph, row


class Component(msgspec.Struct, frozen=True):
    name: str
    licence: str
    file: str


def components() -> list[Component]:
    listing = (ASSETS / "licences" / "bundled.json").read_bytes()
    return msgspec.json.decode(listing, type=list[Component])


class AboutPanel(Panel):
    WIDTH = 720

    wants_panel = Signal(object)

    def title(self) -> str:
        return self.tr("About Trix")

    def header(self) -> Sequence[Part]:
        version = self.tr("Version {version}").format(version=words.left_to_right(__version__))
        credit = self.tr(
            "The card faces are Adrian Kennard's, and the typeface is IBM Plex Sans Arabic. "
            "Trix includes the following, each under its own licence."
        )
        return label(version, "heading"), paragraph(credit, "muted")

    def body(self) -> QLayout:
        layout = column(gap=4)
        for index, component in enumerate(components()):
            show = partial(self._show, component)
            read = button(f"licence:{index}", self.tr("Read the licence"), show, "chip")
            read.setAccessibleDescription(component.name)
            name, licence = words.isolated(component.name), words.isolated(component.licence)
            line = row(paragraph(name), paragraph(licence, "small"), read)
            line.setStretch(0, 3)
            line.setStretch(1, 2)
            layout.addLayout(line)
        return layout

    def _show(self, component: Component) -> None:
        self.wants_panel.emit(LicencePanel(component))


class LicencePanel(Panel):
    WIDTH = 760

    def __init__(self, component: Component) -> None:
        super().__init__()
        self._component = component

    def title(self) -> str:
        return words.isolated(self._component.name)

    def body(self) -> QLayout:
        text = QTextEdit(readOnly=True, tabChangesFocus=True)
        text.setAccessibleName(self._component.licence)
        text.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        text.setPlainText((ASSETS / self._component.file).read_text("utf-8", "replace"))
        return column(text)

    def body_height(self, width: int) -> int:
        return px(480)
