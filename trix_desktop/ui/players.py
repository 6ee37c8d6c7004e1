"""Adds, removes and switches between the people who share this computer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trix_desktop.table.setup import AVATAR_COUNT
from trix_desktop.text import plain_name
from trix_desktop.ui import notices, words
from trix_desktop.ui.household import Household
from trix_desktop.ui.language import current_language
from trix_desktop.ui.overlay import Overlay
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.profile import ProfilePanel
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.unsaved_guard import UnsavedGuard


class Players(QObject):
    switched = Signal()

    def __init__(
        self, overlay: Overlay, settings: Settings, household: Household, unsaved: UnsavedGuard
    ) -> None:
        super().__init__(overlay)
        self._unsaved = unsaved
        self._overlay, self._settings, self._household = overlay, settings, household

    def show(self) -> None:
        panel = ProfilePanel(self._settings, self._household)
        panel.switching.connect(lambda to: self._unsaved.once_safe(lambda: self._switch(to)))
        panel.adding.connect(lambda: self._unsaved.once_safe(lambda: self._attempt(self._add)))
        panel.removing.connect(self._ask_to_remove)
        self._overlay.open(panel)

    def _switch(self, folder: Path) -> None:
        self._overlay.dismiss(ProfilePanel)
        self._household.current = folder
        self._settings.move_to(folder)
        self.switched.emit()

    def _add(self) -> None:
        count = len(self._household.folders)
        name = plain_name(self.tr("Player {number}").format(number=words.number(count + 1)))
        folder = self._household.add()
        Settings(folder).change(language=current_language(), avatar=count % AVATAR_COUNT, name=name)
        self._switch(folder)
        self.show()

    def _ask_to_remove(self, folder: Path) -> None:
        def remove() -> None:
            self._attempt(lambda: self._household.remove(folder))
            self._overlay.rebuild()

        person = Settings(folder).now.person
        question = MessagePanel(lambda: notices.before_removing(words.player_name(person)), remove)
        self._overlay.open(question)

    def _attempt(self, change: Callable[[], None]) -> None:
        try:
            change()
        except OSError:
            self._overlay.open(MessagePanel(lambda: notices.about_folder(self._household.root)))
