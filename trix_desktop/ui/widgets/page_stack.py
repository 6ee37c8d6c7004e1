"""What is in the window: one page at a time, panels over it, and the look that they share.

`page` is the home page or the table. Others, such as the history, are opened on top of it.
"""

from typing import Protocol

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.widgets.window import Window
from trix_desktop.ui.wording.language import Translators, other_language, system_language


class Page(Protocol):
    def rebuild(self) -> None: ...
    def take_focus(self) -> None: ...


class PageStack(QWidget):
    turned = Signal()
    """Another page may be in view."""

    def __init__(self, window: Window, settings: Settings) -> None:
        super().__init__(window)
        self.frame, self._settings = window, settings
        self._translators = Translators(self)
        self._look: object = None
        self._built_for = QSize()
        self._boards = QWidget(self)
        self._floor = QWidget()
        self._pages, self._layers = QStackedLayout(self._floor), QStackedLayout(self._boards)
        self._layers.addWidget(self._floor)
        self._opened: list[Page] = []
        self.page: Page | None = None
        self.overlay = Overlay(self, beneath=self._boards)
        self.overlay.changed.connect(self._focus_page)
        self._fit()
        window.resized.connect(self._fit)
        settings.changed.connect(self._restyle)
        keys.bind(self, keys.LANGUAGE, self.switch_language)
        keys.bind(self, keys.FULL_SCREEN, window.toggle_full_screen)
        self.show()

    def show_page(self, page: Page) -> None:
        """Shows the home page or the table, beneath any pages that are open."""
        assert isinstance(page, QWidget)
        self.page = page
        self._pages.addWidget(page)
        self._pages.setCurrentWidget(page)
        self._keep_open(len(self._opened))

    @property
    def front(self) -> Page | None:
        """Returns the page that is in view."""
        return self._opened[-1] if self._opened else self.page

    def open_page(self, page: Page) -> None:
        assert isinstance(page, QWidget)
        self._opened.append(page)
        page.resize(self.size())  # It is built for the size that it has.
        self._layers.addWidget(page)
        self._keep_open(len(self._opened))

    def is_open(self, page: Page) -> bool:
        return page in self._opened

    def close_page(self, page: Page) -> None:
        """Deletes it, with any that were opened on top of it."""
        if page in self._opened:
            self._keep_open(self._opened.index(page))

    def close_pages(self) -> None:
        if self._opened:
            self._keep_open(0)

    def switch_language(self) -> None:
        self._settings.change(language=other_language())

    def _keep_open(self, count: int) -> None:
        closing, self._opened = self._opened[count:], self._opened[:count]
        # Otherwise a table that goes on beneath would take the focus at each update.
        self._floor.setEnabled(not count)
        self._layers.setCurrentIndex(count)
        for page in closing:
            assert isinstance(page, QWidget)
            self._layers.removeWidget(page)
            page.deleteLater()
        if self.front:
            self.front.rebuild()
        self._focus_page()
        self.turned.emit()

    def _fit(self) -> None:
        for widget in (self, self._boards):
            widget.resize(self.frame.size())
        self._restyle()

    def _restyle(self) -> None:
        """Rebuilds what is on screen if anything that it depends on has changed."""
        preferences = self._settings.now
        language = preferences.language or system_language()
        zoom = theme.zoom_for(self.frame.size())
        look = (
            (language, preferences.arabic_digits, zoom, preferences.text_percent),
            (preferences.felt, Deck.of(preferences), preferences.high_cards_first),
            (preferences.speed, preferences.reduced_motion),
        )
        if (look, self.size()) == (self._look, self._built_for):
            return
        if look != self._look:
            self._translators.speak(language, preferences.arabic_digits)
            theme.set_zoom(zoom, preferences.text_percent)
            self.setStyleSheet(theme.style_sheet())
            self.frame.setWindowTitle(self.tr("Trix"))
            self.frame.felt = preferences.felt
        self._look, self._built_for = look, self.size()
        if self.front:
            self.front.rebuild()
        self.overlay.rebuild()
        self.frame.update()

    def _focus_page(self) -> None:
        if self.front and self.overlay.top is None:
            self.front.take_focus()
