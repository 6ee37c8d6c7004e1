"""Fills the screen, with large text, for as long as this computer is a room's screen."""

from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.window import Window

TEXT_PERCENT = 125


class RoomScreen:
    def __init__(self, window: Window, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._on = self._was_windowed = False

    def follow(self, on: bool) -> None:
        """Acts only on a change, so that the host is free to leave full screen meanwhile."""
        if on == self._on:
            return
        self._on, window = on, self._window
        if on:
            self._was_windowed = not window.isFullScreen()
        if self._was_windowed and window.isFullScreen() != on:
            window.toggle_full_screen()
        self._settings.enlarge_text(TEXT_PERCENT if on else 0)
