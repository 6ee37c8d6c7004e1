"""Opens the game in three steps, each of them on screen before the next is imported.

The table top comes first, then the home page, then the engine. Imports are most of a launch.
"""

import gc
import signal
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.window import Window

if TYPE_CHECKING:
    from trix_desktop.ui.app.controller import Controller
    from trix_desktop.ui.app.main import Trix


class Application(QApplication):
    """macOS gives an application its files by event, perhaps before it is ready for them."""

    def __init__(self) -> None:
        self._waiting: list[Path] = []
        self._open: Callable[[Path], object] = self._waiting.append
        super().__init__(sys.argv[:1])
        self.setApplicationName("Trix")
        self.setDesktopFileName("trix")

    def pass_files_to(self, open_file: Callable[[Path], object]) -> None:
        self._open = open_file
        for file in self._waiting:
            open_file(file)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open(Path(event.file()))
        return super().event(event)


def run(
    folder: Path,
    for_this_run: Mapping[str, object],
    once_started: Callable[["Controller"], object] = lambda _: None,
) -> int:
    # Python's own handler would wait for the next Qt event. Every play is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = Application()
    window = Window(Profiles(folder))

    def furnish() -> None:
        from trix_desktop.ui.app.main import Trix, prepare

        prepare(application)
        trix = Trix(window, for_this_run)
        application.aboutToQuit.connect(lambda: trix.close())
        _after_painting(window, lambda: start(trix))

    def start(trix: "Trix") -> None:
        from trix_desktop.engine.config import EngineConfig
        from trix_desktop.net.config import LAN
        from trix_desktop.ui.app.errors import ErrorTrap

        trap = ErrorTrap(folder, application)
        trix.start(EngineConfig(folder, network=LAN))
        trap.caught.connect(trix.controller.report_error, Qt.ConnectionType.QueuedConnection)
        gc.freeze()  # A full collection would walk all that was imported, and drop frames.
        once_started(trix.controller)
        application.pass_files_to(trix.controller.navigator.open_file)

    _after_painting(window, furnish)
    window.show()
    return application.exec()


def _after_painting(window: Window, step: Callable[[], None]) -> None:
    def guarded() -> None:
        try:
            step()
        except BaseException:
            QApplication.exit(1)  # A half-made window must not stay open with nothing behind it.
            raise

    once = Qt.ConnectionType.SingleShotConnection
    window.painted.connect(lambda: QTimer.singleShot(0, guarded), once)
    window.update()
