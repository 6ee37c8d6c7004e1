"""Puts the window, the settings and the engine together."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import app_icon
from trix_desktop.ui.home.page import HomePage
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.stray_presses import StrayPresses
from trix_desktop.ui.widgets.window import Window

if TYPE_CHECKING:
    from trix_desktop.engine.config import EngineConfig
    from trix_desktop.ui.app.controller import Controller
    from trix_desktop.ui.art.sounds import Speaker


def prepare(application: QApplication) -> None:
    application.setStyle("Fusion")
    application.setWindowIcon(app_icon())
    theme.load_fonts()


class Trix:
    """The running game: its pages and settings at once, and the engine at `start`."""

    def __init__(self, window: Window, for_this_run: Mapping[str, object]) -> None:
        self.window = window
        self.stray_presses = StrayPresses(window)
        self.settings = Settings(window.profiles.current, for_this_run)
        self.pages = PageStack(window, self.settings)
        self.home = HomePage(self.settings)
        self.pages.show_page(self.home)
        self._controller: Controller | None = None

    @classmethod
    def started(
        cls, config: "EngineConfig", speaker: "Speaker | None" = None, **for_this_run: object
    ) -> "Trix":
        """Builds the whole game at once, with the window not yet shown, for tests and tools."""
        trix = cls(Window(Profiles(config.data_dir)), for_this_run)
        trix.start(config, speaker)
        return trix

    @property
    def controller(self) -> "Controller":
        assert self._controller is not None, "the game has not been started"
        return self._controller

    def start(self, config: "EngineConfig", speaker: "Speaker | None" = None) -> None:
        from trix_desktop.ui.app.controller import Controller
        from trix_desktop.ui.app.engine_link import EngineLink
        from trix_desktop.ui.art.sounds import Speaker

        engine = EngineLink(config, self.settings, self.pages)
        self._controller = Controller(
            engine, self.pages, self.home, speaker or Speaker(), config.firewall
        )
        engine.start()

    def close(self) -> None:
        self.window.close()
        if self._controller:
            self._controller.stop()
        self.window.deleteLater()
