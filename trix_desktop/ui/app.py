"""Puts the window, the settings and the engine together."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from trix_desktop.ui import theme
from trix_desktop.ui.art.emblems import app_icon
from trix_desktop.ui.home import HomePage
from trix_desktop.ui.household import Household
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.stage import Stage
from trix_desktop.ui.stray_presses import StrayPresses
from trix_desktop.ui.window import Window

if TYPE_CHECKING:
    from trix_desktop.net.surroundings import Surroundings
    from trix_desktop.ui.director import Director
    from trix_desktop.ui.sounds import Speaker


def prepare(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.setWindowIcon(app_icon())
    theme.load_fonts()


class Trix:
    """The running game: the home page at once, and the rest at `start`."""

    def __init__(self, window: Window, for_this_run: Mapping[str, object]) -> None:
        self.window = window
        self.stray_presses = StrayPresses(window)
        self.settings = Settings(window.household.current, for_this_run)
        self.stage = Stage(window, self.settings)
        self.home = HomePage(self.settings)
        self.stage.show_page(self.home)
        self._director: Director | None = None

    @classmethod
    def started(
        cls, surroundings: "Surroundings", speaker: "Speaker | None" = None, **for_this_run: object
    ) -> "Trix":
        """All at once, with the window not yet shown: for tests and tools."""
        trix = cls(Window(Household(surroundings.data_dir)), for_this_run)
        trix.start(surroundings, speaker)
        return trix

    @property
    def director(self) -> "Director":
        assert self._director is not None, "the game has not been started"
        return self._director

    def start(self, surroundings: "Surroundings", speaker: "Speaker | None" = None) -> None:
        from trix_desktop.ui.director import Director
        from trix_desktop.ui.front_desk import FrontDesk
        from trix_desktop.ui.sounds import Speaker

        speaker = speaker or Speaker()
        desk = FrontDesk(self.stage, self.home, speaker)
        self._director = Director(self.stage, self.home, desk, surroundings, speaker)

    def close(self) -> None:
        self.window.close()
        if self._director:
            self._director.stop()
        self.window.deleteLater()
