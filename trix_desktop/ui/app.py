"""Puts the window, the settings and the engine together."""

import signal
import sys
from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from trix_desktop import __version__
from trix_desktop.net.engine import EngineThread, Surroundings
from trix_desktop.ui import theme
from trix_desktop.ui.art.emblems import app_icon
from trix_desktop.ui.director import Director
from trix_desktop.ui.errors import ErrorTrap
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.window import Window


def prepare(application: QApplication) -> None:
    application.setApplicationName("Trix")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("trix")
    application.setStyle("Fusion")
    theme.load_fonts()
    application.setWindowIcon(app_icon())


class Trix:
    """The running game. Tests, benchmarks and screenshots make one just as `run` does."""

    def __init__(
        self, surroundings: Surroundings, for_this_run: Mapping[str, object] | None = None
    ) -> None:
        self.settings = Settings(surroundings.data_dir, for_this_run)
        self.window = Window(self.settings)
        self.link = EngineThread(surroundings)
        self.director = Director(self.window, self.settings, self.link)

    def close(self) -> None:
        self.link.stop()
        self.window.close()
        self.window.deleteLater()


def run(surroundings: Surroundings, for_this_run: Mapping[str, object]) -> int:
    # Python's own handler would wait for the next Qt event. Every play is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = QApplication(sys.argv[:1])
    prepare(application)
    trix = Trix(surroundings, for_this_run)
    trap = ErrorTrap(surroundings.data_dir)
    trap.caught.connect(trix.director.report_error, Qt.ConnectionType.QueuedConnection)
    trix.window.show()
    try:
        return application.exec()
    finally:
        trix.close()
        trap.remove()
