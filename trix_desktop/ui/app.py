"""Puts the window, the settings and the engine together.

The home page is on screen before the engine and the rest of the game are even imported: those
imports take longer than everything else in the launch.
"""

import signal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from trix_desktop import __version__
from trix_desktop.ui import theme
from trix_desktop.ui.art.emblems import app_icon
from trix_desktop.ui.home import HomePage
from trix_desktop.ui.household import Household
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.window import Window

if TYPE_CHECKING:
    from trix_desktop.net.surroundings import Surroundings
    from trix_desktop.ui.director import Director
    from trix_desktop.ui.sounds import Speaker


class _Application(QApplication):
    """macOS gives an application its files by event, perhaps before it is ready for them."""

    def __init__(self, arguments: list[str]) -> None:
        self._waiting: list[Path] = []
        self._open: Callable[[Path], object] = self._waiting.append
        super().__init__(arguments)

    def pass_files_to(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        for file in self._waiting:
            open_file(file)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open(Path(event.file()))
        return super().event(event)


def prepare(application: QApplication) -> None:
    application.setApplicationName("Trix")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("trix")
    application.setStyle("Fusion")
    theme.load_fonts()
    application.setWindowIcon(app_icon())


class Trix:
    """The running game. Tests, benchmarks and screenshots make one just as `run` does."""

    def __init__(self, folder: Path, for_this_run: Mapping[str, object] | None = None) -> None:
        self.household = Household(folder)
        self.settings = Settings(self.household.current, for_this_run)
        self.window = Window(self.settings, self.household)
        self.home = HomePage(self.settings)
        self.window.show_page(self.home)
        self._director: Director | None = None

    @property
    def director(self) -> "Director":
        assert self._director is not None, "the game has not been started"
        return self._director

    def start(self, surroundings: "Surroundings", speaker: "Speaker | None" = None) -> None:
        from trix_desktop.ui.director import Director
        from trix_desktop.ui.front_desk import FrontDesk
        from trix_desktop.ui.sounds import Speaker

        speaker = speaker or Speaker()
        desk = FrontDesk(self.window, self.home, self.household, speaker)
        self._director = Director(self.window, self.home, desk, surroundings, speaker)

    def close(self) -> None:
        self.window.close()
        if self._director:
            self._director.stop()
        self.window.deleteLater()


def run(
    folder: Path,
    for_this_run: Mapping[str, object],
    once_started: Callable[["Director"], object] = lambda _: None,
) -> int:
    # Python's own handler would wait for the next Qt event. Every play is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = _Application(sys.argv[:1])
    prepare(application)
    trix = Trix(folder, for_this_run)

    def start() -> None:
        from trix_desktop.net.surroundings import LAN, Surroundings
        from trix_desktop.ui.errors import ErrorTrap

        trap = ErrorTrap(folder, application)
        trix.start(Surroundings(folder, network=LAN))
        trap.caught.connect(trix.director.report_error, Qt.ConnectionType.QueuedConnection)
        once_started(trix.director)
        application.pass_files_to(trix.director.desk.show_record)

    trix.home.first_painted.connect(lambda: QTimer.singleShot(0, start))
    trix.window.show()
    try:
        return application.exec()
    finally:
        trix.close()
