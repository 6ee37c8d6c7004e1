"""The controls for preferences that several panels share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLayout, QLineEdit, QWidget

from trix_desktop.table.setup import CLOCKS, Clock
from trix_desktop.text import MAX_NAME_LENGTH
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import label, line_edit
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.words import translate

T = TypeVar("T")
Line = tuple[str, QWidget]
"""A control with its title. With no title, it is a remark on the one above."""


def form(*lines: Line | str) -> QLayout:
    """Titles beside their controls. A string is a heading."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(16))
    grid.setVerticalSpacing(px(8))
    grid.setColumnStretch(0, 1)
    grid.setColumnStretch(1, 4)
    for index, line in enumerate(lines):
        if isinstance(line, str):
            grid.addWidget(label(line, "heading"), index, 0, 1, 2)
        else:
            grid.addWidget(label(line[0], "muted"), index, 0, Qt.AlignmentFlag.AlignVCenter)
            grid.addWidget(line[1], index, 1)
    return grid


def off_and_on() -> list[tuple[bool, str]]:
    return [(False, translate("choices", "Off")), (True, translate("choices", "On"))]


def clock_options() -> list[tuple[Clock, str]]:
    return [(clock, words.clock_name(clock)) for clock in CLOCKS]


class PreferencePanel(Panel):
    """Its controls change the preferences at once: there is nothing to apply."""

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings

    def line(
        self,
        key: str,
        title: str,
        options: Sequence[tuple[T, str]],
        pictures: Callable[[T], QPixmap] | None = None,
    ) -> Line:
        chosen = getattr(self.settings.now, key)
        return title, choice(key, title, options, chosen, lambda v: self.change(key, v), pictures)

    def speed_line(self) -> Line:
        speeds = [
            ("slow", translate("choices", "Slow")),
            ("normal", translate("choices", "Normal")),
            ("fast", translate("choices", "Fast")),
        ]
        return self.line("speed", translate("choices", "Speed"), speeds)

    def forced_line(self) -> Line:
        return self.switch("play_only_card", translate("choices", "Play forced cards"))

    def name_line(self) -> tuple[str, QLineEdit]:
        title = translate("choices", "Your name")
        name = line_edit(
            "name", title, self.settings.now.name, MAX_NAME_LENGTH, self._rename_player
        )
        name.setPlaceholderText(translate("choices", "What should the table call you?"))
        name.returnPressed.connect(self.submit)
        return title, name

    def submit(self) -> None:
        """Acts on Enter in one of the panel's fields."""
        self.dismiss()

    def _rename_player(self, text: str) -> None:
        self.settings.change(name=text)

    def switch(self, key: str, title: str) -> Line:
        return self.line(key, title, off_and_on())

    def change(self, key: str, value: object) -> None:
        self.settings.change(**{key: value})
        self.rebuild()
