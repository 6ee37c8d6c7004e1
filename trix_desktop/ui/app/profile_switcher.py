"""Adds, removes and switches between the people who share this computer."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from trix_desktop.table.setup import AVATAR_COUNT
from trix_desktop.text import plain_name
from trix_desktop.ui.app.unsaved_guard import UnsavedGuard
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.profile import ProfilePanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.wording import notices, words
from trix_desktop.ui.wording.language import current_language


class ProfileSwitcher(QObject):
    switched = Signal()

    def __init__(
        self, overlay: Overlay, settings: Settings, profiles: Profiles, unsaved: UnsavedGuard
    ) -> None:
        super().__init__(overlay)
        self._unsaved = unsaved
        self._overlay, self._settings, self._profiles = overlay, settings, profiles

    def show(self) -> None:
        panel = ProfilePanel(self._settings, self._profiles)
        panel.switching.connect(lambda to: self._unsaved.once_safe(lambda: self._switch(to)))
        panel.adding.connect(lambda: self._unsaved.once_safe(lambda: self._attempt(self._add)))
        panel.removing.connect(self._ask_to_remove)
        self._overlay.open(panel)

    def _switch(self, folder: Path) -> None:
        self._overlay.dismiss(ProfilePanel)
        self._profiles.current = folder
        self._settings.move_to(folder)
        self.switched.emit()

    def _add(self) -> None:
        count = len(self._profiles.folders)
        name = plain_name(self.tr("Player {number}").format(number=words.number(count + 1)))
        folder = self._profiles.add()
        Settings(folder).change(language=current_language(), avatar=count % AVATAR_COUNT, name=name)
        self._switch(folder)
        self.show()

    def _ask_to_remove(self, folder: Path) -> None:
        def remove() -> None:
            self._attempt(lambda: self._profiles.remove(folder))
            self._overlay.rebuild()

        person = Settings(folder).now.person
        question = MessagePanel(lambda: notices.before_removing(words.player_name(person)), remove)
        self._overlay.open(question)

    def _attempt(self, change: Callable[[], None]) -> None:
        try:
            change()
        except OSError:
            self._overlay.open(MessagePanel(lambda: notices.about_folder(self._profiles.root)))
