"""The menu at the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QLayout

from trix_desktop.table.setup import Clock
from trix_desktop.ui.panels.choices import PreferencePanel, clock_options, form
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import Part, button, column, row
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import main_control


@dataclass(frozen=True)
class MenuActions:
    show_help: Callable[[], object]
    show_settings: Callable[[], object]
    show_lobby: Callable[[], object] | None
    leave: Callable[[], object]
    abandon: Callable[[], object] | None
    set_clock: Callable[[Clock], object] | None
    saved: bool = True
    """False for a spectator, and for a second try that has not gone past its deal."""


class MenuPanel(PreferencePanel):
    WIDTH = 600

    def __init__(
        self, settings: Settings, clock: Clock, actions: MenuActions, pauses: bool
    ) -> None:
        super().__init__(settings)
        self._clock, self._actions, self._pauses = clock, actions, pauses
        keys.bind(self, keys.PAUSE, self.dismiss)

    def title(self) -> str:
        return self.tr("Paused") if self._pauses else self.tr("Menu")

    def header(self) -> Sequence[Part]:
        return (main_control(button("resume", self.tr("Resume"), self.dismiss, "primary", "play")),)

    def body(self) -> QLayout:
        actions = self._actions
        lines = [self.speed_line(), self.forced_line()]
        if actions.set_clock:
            title = self.tr("Clock")
            clock = choice("clock", title, clock_options(), self._clock, self._set_clock)
            lines.insert(0, (title, clock))
        layout = column(form(*lines))
        layout.addLayout(
            row(
                button("help", self.tr("How to play"), actions.show_help, icon="help"),
                button("settings", self.tr("Settings"), actions.show_settings, icon="settings"),
            )
        )
        if actions.show_lobby:
            text = self.tr("Players and code")
            layout.addWidget(button("lobby", text, actions.show_lobby, icon="join"))
        text = self.tr("Save and leave") if actions.saved else self.tr("Leave")
        leaving = row(button("leave", text, actions.leave, icon="home"))
        if actions.abandon:
            leaving.addWidget(
                button("abandon", self.tr("Abandon game"), actions.abandon, icon="close")
            )
        layout.addLayout(leaving)
        return layout

    def _set_clock(self, clock: Clock) -> None:
        self._clock = clock
        if self._actions.set_clock:
            self._actions.set_clock(clock)
