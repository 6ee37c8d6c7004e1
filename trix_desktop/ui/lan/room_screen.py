"""While this computer is a room's screen: full screen, large text, and no going to sleep."""

from trix_desktop.ui.lan.keep_awake import Release, keep_awake
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.window import Window

TEXT_PERCENT = 125


class RoomScreen:
    def __init__(self, window: Window, settings: Settings) -> None:
        self._window, self._settings = window, settings
        self._was_windowed = False
        self._let_sleep: Release | None = None

    def follow(self, on: bool) -> None:
        """Acts only on a change, so that the host is free to leave full screen meanwhile."""
        if on == (self._let_sleep is not None):
            return
        window = self._window
        if self._let_sleep:
            self._let_sleep()
        else:
            self._was_windowed = not window.isFullScreen()
        self._let_sleep = keep_awake() if on else None
        window.own_geometry = window.saveGeometry() if on else None
        if self._was_windowed and window.isFullScreen() != on:
            window.toggle_full_screen()
        self._settings.enlarge_text(TEXT_PERCENT if on else 0)
