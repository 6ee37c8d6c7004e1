"""The window itself: its size and place, and the felt that everything else lies on.

It is on screen before the rest of the game is imported, so this module imports little.
"""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent, QPainter
from PySide6.QtWidgets import QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.felt import table_top
from trix_desktop.ui.settings.profiles import Profiles

_FIRST_SIZE = QSize(1200, 780)


class Window(QWidget):
    painted = Signal()
    activated = Signal()
    resized = Signal()
    hidden_or_shown = Signal()
    file_dropped = TypedSignal[Path]()

    def __init__(self, profiles: Profiles) -> None:
        super().__init__()
        self.profiles = profiles
        self.felt = profiles.felt if profiles.felt in theme.FELTS else next(iter(theme.FELTS))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.restoreGeometry(profiles.window_geometry)
        self.own_geometry: QByteArray | None = None
        """The player's size and place, while the window has been given others for a time."""
        self.may_close: Callable[[], bool] = lambda: True

    @property
    def in_view(self) -> bool:
        """Returns whether the window can be seen.

        One that is minimised on Wayland, or hidden on macOS, is only unexposed.
        """
        return self.isVisible() and not self.isMinimized() and self.windowHandle().isExposed()

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def paintEvent(self, _: object) -> None:
        top = table_top(self.felt, self.width(), self.height(), self.devicePixelRatio())
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, top)
        self.painted.emit()

    def resizeEvent(self, _: object) -> None:
        self.resized.emit()

    def showEvent(self, _: object) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Expose:
            self.hidden_or_shown.emit()
        return False

    def closeEvent(self, event: QEvent) -> None:
        event.setAccepted(self.may_close())
        self.profiles.remember_window(self.own_geometry or self.saveGeometry(), self.felt)

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        self.file_dropped.emit(Path(files[0]))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()
        elif event.type() == QEvent.Type.WindowStateChange:
            self.hidden_or_shown.emit()
