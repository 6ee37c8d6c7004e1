"""Trix's version, and the version, licence and source of all that it is built with."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QTextEdit

from trix_desktop import __version__
from trix_desktop.resources import ASSETS
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.licences import Component, components
from trix_desktop.ui.widgets.basic import Part, button, column, label, paragraph, row
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import words


class AboutPanel(Panel):
    WIDTH = 720

    wants_panel = TypedSignal[Panel]()

    def title(self) -> str:
        return self.tr("About Trix")

    def header(self) -> Sequence[Part]:
        version = self.tr("Version {version}").format(version=words.left_to_right(__version__))
        return (label(version, "heading"),)

    def body(self) -> QLayout:
        credit = self.tr(
            "The card faces are Adrian Kennard's, and the typeface is IBM Plex Sans Arabic. "
            "Trix includes the following, each under its own licence."
        )
        entries = (self._entry(index, each) for index, each in enumerate(components()))
        return column(paragraph(credit, "muted"), *entries, gap=14)

    def _entry(self, index: int, component: Component) -> QLayout:
        show = partial(self._show, component)
        read = button(f"licence:{index}", self.tr("Read the licence"), show, "chip")
        facts = _full_name(component), component.licence, component.source
        read.setAccessibleDescription(". ".join(facts))
        name, licence, source = map(words.left_to_right, facts)
        lines = paragraph(name, "strong"), paragraph(licence, "small"), paragraph(source, "small")
        line = row(column(*lines, gap=0), read)
        line.setStretch(0, 1)
        return line

    def _show(self, component: Component) -> None:
        self.wants_panel.emit(LicencePanel(component))


class LicencePanel(Panel):
    WIDTH = 760

    def __init__(self, component: Component) -> None:
        super().__init__()
        self._component = component

    def title(self) -> str:
        return words.left_to_right(_full_name(self._component))

    def body(self) -> QLayout:
        text = QTextEdit(readOnly=True, tabChangesFocus=True)
        text.setAccessibleName(self._component.licence)
        text.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        licence = (ASSETS / self._component.file).read_text("utf-8", "replace")
        # The address is repeated here, where it can be selected and copied.
        text.setPlainText(f"{self._component.source}\n\n{licence}")
        return column(text)

    def body_height(self, width: int) -> int:
        return px(480)


def _full_name(component: Component) -> str:
    return f"{component.name} {component.version}".strip()
