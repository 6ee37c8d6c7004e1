"""Opens the panels and pages that have no need of a table.

Each page is imported when it is first opened, to keep the launch quick.
"""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal

from trix_desktop.rules.seats import Seat
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui import keys
from trix_desktop.ui.home import HomePage
from trix_desktop.ui.librarian import Librarian
from trix_desktop.ui.panels.about import AboutPanel
from trix_desktop.ui.panels.help import HelpPanel
from trix_desktop.ui.panels.options import OptionsPanel
from trix_desktop.ui.panels.settings import SettingsPanel
from trix_desktop.ui.players import Players
from trix_desktop.ui.sounds import Speaker
from trix_desktop.ui.stage import Stage
from trix_desktop.ui.unsaved_guard import UnsavedGuard

if TYPE_CHECKING:
    from trix_desktop.ui.backups import Backups
    from trix_desktop.ui.history.page import HistoryPage
    from trix_desktop.ui.replay.page import ReplayPage
    from trix_desktop.ui.screen import Screen


class FrontDesk(QObject):
    ordered = Signal(object)
    """An order for the engine."""
    acted = Signal(object)
    """The player has chosen this Action at the table."""
    replacing_data = Signal()
    replaced_data = Signal()

    def __init__(self, stage: Stage, home: HomePage, speaker: Speaker) -> None:
        super().__init__(stage)
        self.stage, self.home, self.settings, self.speaker = stage, home, home.settings, speaker
        self._overlay = stage.overlay
        self.librarian = Librarian(self.ordered.emit, self)
        self.unsaved = UnsavedGuard(stage.frame, stage.overlay, self.librarian)
        self.players = Players(stage.overlay, home.settings, stage.frame.household, self.unsaved)
        home.show_options.connect(self._show_options)
        home.show_profile.connect(self.players.show)
        home.show_history.connect(self._show_history)
        home.show_statistics.connect(self._show_statistics)
        home.show_lessons.connect(self._show_lessons)
        home.show_help.connect(self.show_help)
        home.show_settings.connect(self.show_settings)
        home.switch_language.connect(stage.switch_language)
        stage.frame.setAcceptDrops(True)
        stage.frame.file_dropped.connect(self.show_record)
        keys.bind(stage, keys.HELP, self.show_help)
        keys.bind(stage, keys.SETTINGS, self.show_settings)

    def show_help(self, topic: str = "tricks") -> None:
        self._overlay.dismiss(HelpPanel)
        self._overlay.open(HelpPanel(self.settings, topic))

    def show_settings(self) -> None:
        if not self._overlay.panel(SettingsPanel):
            panel = SettingsPanel(self.settings, self.speaker, self._is_idle)
            panel.back_up.connect(lambda: self._backups.choose_where_to_back_up())
            panel.restore.connect(lambda: self._backups.choose_what_to_restore())
            panel.show_keys.connect(lambda: self.show_help("keys"))
            panel.show_about.connect(self._show_about)
            self._overlay.open(panel)

    def show_record(self, file: Path) -> None:
        from trix_desktop.ui.panels.record import RecordPanel, open_record

        if file.suffix == ".trixbackup" and self._is_idle:
            self._backups.restore(file)
            return
        panel = open_record(file, leads_on=self._is_idle)
        if isinstance(panel, RecordPanel):
            copy = panel.copy
            for signal in (panel.replaying, panel.importing):
                signal.connect(self._overlay.clear)
            panel.replaying.connect(lambda: self.show_replay(copy.game, copy.seat))
            panel.importing.connect(lambda: self._show_history().files.bring_in([file]))
        self._overlay.open(panel)

    def show_replay(self, saved: SavedGame, seat: Seat | None, index: int | None = None) -> None:
        from trix_desktop.ui.replay.page import ReplayPage

        page = ReplayPage(self.settings, saved, seat, index)
        page.wants_panel.connect(self._overlay.open)
        page.wants_review.connect(lambda seat: self.review(saved, seat))
        self._open(page)

    def show_review(self, game_id: str, seat: Seat) -> None:
        self.librarian.ask(
            lambda archive: archive.game((game_id, seat)),
            lambda saved: self.review(saved, seat) if saved else None,
        )

    def review(self, saved: SavedGame, seat: Seat) -> None:
        from trix_desktop.ui.review.opening import open_review

        open_review(self, saved, seat)

    @property
    def _is_idle(self) -> bool:
        """At no table and in no lobby, where the home page is switched off."""
        in_lobby = self.home.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled)
        return self.stage.page is self.home and not in_lobby

    @cached_property
    def _backups(self) -> "Backups":
        from trix_desktop.ui.backups import Backups

        backups = Backups(self._overlay, self.settings, self.stage.frame.household, self.librarian)
        backups.replacing.connect(self.stage.close_pages)
        backups.replacing.connect(self.replacing_data)
        backups.replaced.connect(self.replaced_data)
        return backups

    def _show_history(self) -> "HistoryPage":
        from trix_desktop.ui.history.page import HistoryPage

        page = HistoryPage(self)
        self.stage.close_pages()
        self._open(page)
        return page

    def _show_statistics(self) -> None:
        from trix_desktop.ui.history.statistics import StatisticsPage

        self._open(StatisticsPage(self.librarian))

    def _show_lessons(self) -> None:
        from trix_desktop.ui.lessons.course import open_lessons

        open_lessons(self)

    def _open(self, page: "Screen | ReplayPage") -> None:
        page.closed.connect(lambda: self.stage.close_page(page))
        self.stage.open_page(page)

    def _show_options(self) -> None:
        if self.home.summary:
            self._overlay.open(OptionsPanel(self.settings, self.home.summary))

    def _show_about(self) -> None:
        panel = AboutPanel()
        panel.wants_panel.connect(self._overlay.open)
        self._overlay.open(panel)
