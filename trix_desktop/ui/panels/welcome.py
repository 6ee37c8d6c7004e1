"""The one question of a first launch: the player's name, and which Trix they play."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from trix_desktop.ui.panels.choices import form
from trix_desktop.ui.panels.options import OptionsPanel
from trix_desktop.ui.widgets.basic import Part, button, paragraph
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording.language import NATIVE_NAMES, other_language


class WelcomePanel(OptionsPanel):
    WIDTH = 700

    play = Signal()

    def title(self) -> str:
        return self.tr("Welcome to Trix")

    def body(self) -> QLayout:
        title, name = self.name_line()
        (_, picker), *sides = self.game_lines()
        remark = self.tr("From now on this game is one click away. You can change it at any time.")
        return form(
            (title, main_control(name)),
            (self.tr("Your Trix"), picker),
            *sides,
            ("", paragraph(remark, "small")),
        )

    def buttons(self) -> Sequence[Part]:
        other = other_language()
        return (
            button(
                "welcome_language",
                NATIVE_NAMES[other],
                lambda: self.settings.change(language=other),
                icon="language",
            ),
            None,
            button("done", self.tr("Look around first"), self.dismiss),
            button("welcome_play", self.tr("Play"), self.submit, "primary", "play"),
        )

    def submit(self) -> None:
        self.dismiss()
        self.play.emit()
