"""Opens the game in two steps: the table top with its main button, and then all the rest.

Imports are most of a launch, so the first step is on screen before the second is imported. The
home page appears only once the engine has opened the store, when every button on it works.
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

from trix_desktop.ui.app.head_start import HeadStart, remember
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.window import Window

if TYPE_CHECKING:
    from trix_desktop.ui.app.controller import Controller
    from trix_desktop.ui.app.main import Trix

_ONCE = Qt.ConnectionType.SingleShotConnection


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
    once_started: Callable[["Controller"], object] | None = None,
) -> int:
    """`once_started` opens whatever the player has come for, in place of the usual way in."""
    # Python's own handler would wait for the next Qt event. Every play is already saved.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application = Application()
    window = Window(Profiles(folder))

    head_start = HeadStart(window)
    if for_this_run or once_started:
        head_start.hide()

    def start() -> None:
        from trix_desktop.engine.config import EngineConfig
        from trix_desktop.net.config import LAN
        from trix_desktop.ui.app.errors import ErrorTrap
        from trix_desktop.ui.app.main import Trix, prepare

        prepare(application)
        trap, trix = ErrorTrap(folder, application), Trix(window, for_this_run)
        application.aboutToQuit.connect(lambda: close(trix))
        trix.stray_presses.at_launch = True
        trix.start(EngineConfig(folder, network=LAN))
        trap.caught.connect(trix.controller.report_error, Qt.ConnectionType.QueuedConnection)
        trix.controller.opened.connect(lambda: hand_over(trix), _ONCE)
        head_start.raise_()
        head_start.setFocus()
        gc.freeze()  # A full collection would walk all that was imported, and drop frames.
        if once_started:
            once_started(trix.controller)
        application.pass_files_to(trix.controller.navigator.open_file)

    def hand_over(trix: "Trix") -> None:
        if head_start.isDown():
            head_start.released.connect(lambda: QTimer.singleShot(0, lambda: hand_over(trix)))
            return
        head_start.deleteLater()
        if head_start.asked:
            (trix.home.resume if head_start.asked == "continue" else trix.home.play).emit()
            return
        if trix.pages.overlay.top is None:
            trix.home.take_focus()
            trix.controller.navigator.welcome_a_new_player()
        _after_painting(window, lambda: note_main_button(trix))

    def note_main_button(trix: "Trix") -> None:
        main_button = None if for_this_run else trix.home.main_button()
        if main_button and main_button.isEnabled():
            remember(window, main_button)

    def close(trix: "Trix") -> None:
        trix.controller.stop()  # Closing a panel must not set the game going again.
        trix.pages.close_pages()
        trix.pages.overlay.clear()
        trix.home.resize(window.size())
        trix.home.rebuild()  # It is not kept up to date behind the table.
        note_main_button(trix)
        trix.close()

    _after_painting(window, start)
    window.show()
    return application.exec()


def _after_painting(window: Window, step: Callable[[], None]) -> None:
    def guarded() -> None:
        try:
            step()
        except BaseException:
            QApplication.exit(1)  # A half-made window must not stay open with nothing behind it.
            raise

    window.painted.connect(lambda: QTimer.singleShot(0, guarded), _ONCE)
    window.update()
