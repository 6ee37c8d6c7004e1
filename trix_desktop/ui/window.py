"""The window: one page at a time, panels over it, and the language and zoom that they share."""

from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from trix_desktop.ui import keys, theme
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.household import Household
from trix_desktop.ui.language import Translators, other_language, system_language
from trix_desktop.ui.overlay import Overlay
from trix_desktop.ui.preferences import Settings

_FIRST_SIZE = QSize(1200, 780)


class Page(Protocol):
    def rebuild(self) -> None: ...
    def take_focus(self) -> None: ...


class Window(QWidget):
    activated = Signal()
    file_dropped = Signal(object)

    def __init__(self, settings: Settings, household: Household) -> None:
        super().__init__()
        self._settings, self._household = settings, household
        self._translators = Translators(self)
        self._look: object = None
        self._stage = QWidget(self)
        self._pages = QStackedLayout(self._stage)
        self.page: Page | None = None
        self.overlay = Overlay(self, beneath=self._stage)
        self.overlay.changed.connect(self._focus_page)
        self.setMinimumSize(theme.SMALLEST_WINDOW)
        self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))
        self.restoreGeometry(household.window_geometry)
        self.setAcceptDrops(True)
        self._restyle()
        settings.changed.connect(self._restyle)
        keys.bind(self, keys.LANGUAGE, self.switch_language)
        keys.bind(self, keys.FULL_SCREEN, self.toggle_full_screen)

    def show_page(self, page: Page) -> None:
        assert isinstance(page, QWidget)
        self.page = page
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        page.rebuild()
        self._focus_page()

    def switch_language(self) -> None:
        self._settings.change(language=other_language())

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def resizeEvent(self, _: object) -> None:
        self._stage.resize(self.size())
        self._restyle()

    def closeEvent(self, _: object) -> None:
        self._household.window_geometry = self.saveGeometry()

    def dragEnterEvent(self, event: QDropEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        self.file_dropped.emit(Path(files[0]))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.activated.emit()

    def _restyle(self) -> None:
        """Rebuilds what is on screen if anything that it depends on has changed."""
        preferences = self._settings.now
        language = preferences.language or system_language()
        zoom = theme.zoom_for(self.size())
        look = (
            (language, preferences.arabic_digits, zoom, preferences.text_percent),
            (preferences.felt, Deck.of(preferences), preferences.high_cards_first),
            (preferences.speed, preferences.reduced_motion),
        )
        if look == self._look:
            return
        self._look = look
        self._translators.speak(language, preferences.arabic_digits)
        theme.set_zoom(zoom, preferences.text_percent)
        self.setStyleSheet(theme.style_sheet())
        self.setWindowTitle(self.tr("Trix"))
        if self.page:
            self.page.rebuild()
        self.overlay.rebuild()
        self.update()

    def _focus_page(self) -> None:
        if self.page and self.overlay.top is None:
            self.page.take_focus()
