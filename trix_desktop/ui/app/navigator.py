"""Turns the pages: it makes each one, hands it what it uses, and follows where it leads.

Each page is imported when it is first opened, to keep the launch quick.
"""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from trix_desktop.engine.commands import Leave, StartGame
from trix_desktop.rules.actions import Action
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.app.engine_link import EngineLink
from trix_desktop.ui.app.profile_switcher import ProfileSwitcher
from trix_desktop.ui.app.unsaved_guard import UnsavedGuard
from trix_desktop.ui.art.sounds import Speaker
from trix_desktop.ui.home.page import HomePage
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.options import OptionsPanel
from trix_desktop.ui.panels.welcome import WelcomePanel
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.page_stack import Page, PageStack
from trix_desktop.ui.widgets.store_client import StoreClient

if TYPE_CHECKING:
    from trix_desktop.ui.app.backup_flow import BackupFlow
    from trix_desktop.ui.app.contest_flow import ContestFlow
    from trix_desktop.ui.app.lesson_flow import LessonFlow
    from trix_desktop.ui.app.pad_flow import PadFlow
    from trix_desktop.ui.app.rating_flow import RatingFlow
    from trix_desktop.ui.app.review_flow import ReviewFlow
    from trix_desktop.ui.history.page import HistoryPage
    from trix_desktop.ui.replay.page import ReplayPage
    from trix_desktop.ui.review.ahead import ReviewAhead
    from trix_desktop.ui.widgets.framed_page import FramedPage


class Navigator(QObject):
    def __init__(
        self,
        pages: PageStack,
        home: HomePage,
        speaker: Speaker,
        engine: EngineLink,
        start_game: Callable[[StartGame], None],
    ) -> None:
        super().__init__(pages)
        self._pages, self._home, self._speaker, self._engine = pages, home, speaker, engine
        self._overlay, self._window, self._settings = pages.overlay, pages.frame, home.settings
        self._start_game = start_game
        self._reviews: ReviewFlow | None = None
        self._rating: RatingFlow | None = None
        self._ahead: ReviewAhead | None = None
        self._came_with_a_challenge = False
        self.store = StoreClient(engine.send, self)
        self._unsaved = UnsavedGuard(self._window, self._overlay, self.store)
        engine.noticed.connect(self._unsaved.hear)
        players = ProfileSwitcher(
            self._overlay, home.settings, self._window.profiles, self._unsaved
        )
        players.switched.connect(self.stop_reviewing_ahead)
        players.switched.connect(engine.start)
        home.show_options.connect(self._show_options)
        home.show_profile.connect(players.show)
        home.show_history.connect(self._show_history)
        home.show_statistics.connect(self._show_statistics)
        home.show_lessons.connect(lambda: self._lessons.show_list())
        home.show_daily.connect(lambda: self.contests.show_daily())
        home.show_more.connect(self._show_more)
        home.show_help.connect(self.show_help)
        home.show_settings.connect(self.show_settings)
        home.switch_language.connect(pages.switch_language)
        self._window.setAcceptDrops(True)
        self._window.file_dropped.connect(self.open_file)
        keys.bind(pages, keys.HELP, self.show_help)
        keys.bind(pages, keys.SETTINGS, self.show_settings)

    @cached_property
    def contests(self) -> "ContestFlow":
        from trix_desktop.ui.app.contest_flow import ContestFlow

        return ContestFlow(
            self._pages, self._settings, self.store, self.show_replay, self._start_game
        )

    def welcome_a_new_player(self) -> None:
        preferences, summary = self._settings.now, self._home.summary
        if self._came_with_a_challenge:  # Its page opens only once the store has answered.
            return
        if summary and not (preferences.welcomed or preferences.name or summary.has_played):
            panel = WelcomePanel(self._settings, summary)
            panel.closed.connect(lambda: self._settings.change(welcomed=True))
            panel.play.connect(self._home.play)
            self._overlay.open(panel)

    def show_table(self, table: Page) -> None:
        self.close_pages()
        self._pages.show_page(table)

    def show_home(self) -> None:
        if self._ahead:
            self._ahead.wind_down()
        self._pages.show_page(self._home)
        self._dismiss_panels()

    def close_pages(self) -> None:
        """Closes the open pages, and their panels, whose buttons would lead nowhere."""
        if self._pages.front is not self._pages.page:
            self.uncover()

    def uncover(self) -> None:
        """Closes everything over the home page or the table."""
        self._pages.close_pages()
        self._dismiss_panels()

    def show_help(self, topic: str = "tricks") -> None:
        from trix_desktop.ui.panels.help import HelpPanel

        self._overlay.dismiss(HelpPanel)
        self._overlay.open(HelpPanel(self._settings, topic))

    def show_settings(self) -> None:
        from trix_desktop.ui.panels.settings import SettingsPanel

        if not self._overlay.panel(SettingsPanel):
            panel = SettingsPanel(self._settings, self._speaker, self._is_idle)
            panel.back_up.connect(lambda: self._backups.choose_where_to_back_up())
            panel.restore.connect(lambda: self._backups.choose_what_to_restore())
            panel.show_keys.connect(lambda: self.show_help("keys"))
            panel.show_about.connect(self._show_about)
            self._overlay.open(panel)

    def open_file(self, file: Path) -> None:
        """Shows a record's score sheet or a challenge, or offers to restore a backup."""
        from trix_desktop.contests.codes import challenge_text_in
        from trix_desktop.storage.backup_file import SUFFIX
        from trix_desktop.ui.panels.record import RecordPanel, open_record

        if file.suffix == f".{SUFFIX}" and self._is_idle:
            self._backups.restore(file)
            return
        if text := challenge_text_in(file):
            self._came_with_a_challenge = True
            if self._is_idle:
                self._dismiss_panels()
            self.contests.challenges.receive(text)
            return
        panel = open_record(file, leads_on=self._is_idle)
        if isinstance(panel, RecordPanel):
            copy = panel.copy
            for signal in (panel.replaying, panel.importing):
                signal.connect(self._overlay.clear)
            panel.replaying.connect(lambda: self.show_replay(copy.game, copy.seat))
            panel.importing.connect(lambda: self._show_history().files.bring_in([file]))
        self._overlay.open(panel)

    def show_replay(
        self, saved: SavedGame, seat: Seat | None, moment: tuple[Seat, int] | None = None
    ) -> None:
        """`seat` is the reader's own. A `moment` is a seat to look from, and a step."""
        from trix_desktop.ui.replay.page import ReplayPage

        page = ReplayPage(self._settings, saved, seat, moment)
        page.wants_panel.connect(self._overlay.open)
        page.wants_review.connect(lambda shown: self.review(saved, seat, shown))
        self._open(page)

    def show_review(self, game_id: str, seat: Seat) -> None:
        self.store.ask(
            lambda archive: archive.game((game_id, seat)),
            lambda saved: self.review(saved, seat) if saved else None,
        )

    def review(self, saved: SavedGame, reader: Seat | None, seat: Seat | None = None) -> None:
        """Reviews `seat`, or else the reader's own, or the first if the reader had none."""
        from trix_desktop.ui.app.review_flow import ReviewFlow

        self.stop_reviewing_ahead()  # The page takes over, at full speed.
        self._reviews = self._reviews or ReviewFlow(
            self._pages,
            self._settings,
            self.store,
            self.show_replay,
            self._start_game,
            self._leave_table,
        )
        self._reviews.open(saved, (reader or 0) if seat is None else seat, reader)

    def review_ahead(self, state: State) -> None:
        """Takes each state of an offline game, whose finished deals are reviewed meanwhile."""
        if self._ahead is None:
            from trix_desktop.ui.review.ahead import ReviewAhead

            self._ahead = ReviewAhead(self.store, self)
        self._ahead.follow(state)

    def stop_reviewing_ahead(self) -> None:
        if self._ahead:
            self._ahead.stop()

    def follow_move(self, state: State, action: Action) -> None:
        """The player has made this choice at the table, which may be a review's second try."""
        if self._reviews:
            self._reviews.judge_retry(state, action)
        if self._rating:
            self._rating.follow_move(state, action)

    @property
    def _is_idle(self) -> bool:
        """Returns whether the player is at no table and in no lobby."""
        in_lobby = self._home.testAttribute(Qt.WidgetAttribute.WA_ForceDisabled)
        return self._pages.page is self._home and not in_lobby

    @cached_property
    def _backups(self) -> "BackupFlow":
        from trix_desktop.ui.app.backup_flow import BackupFlow

        backups = BackupFlow(self._overlay, self._settings, self._window.profiles, self.store)
        backups.replacing.connect(self._pages.close_pages)
        backups.replacing.connect(self.stop_reviewing_ahead)
        backups.replacing.connect(self._engine.stop)
        backups.replaced.connect(self._engine.start)
        return backups

    @cached_property
    def _lessons(self) -> "LessonFlow":
        from trix_desktop.ui.app.lesson_flow import LessonFlow

        return LessonFlow(self._pages, self._settings, self._speaker, self._start_game)

    @cached_property
    def _pad(self) -> "PadFlow":
        from trix_desktop.ui.app.pad_flow import PadFlow

        return PadFlow(self._pages, self._settings, self.store, self._engine)

    def _leave_table(self) -> None:
        self._engine.send(Leave())

    def _show_history(self) -> "HistoryPage":
        from trix_desktop.ui.history.page import HistoryPage
        from trix_desktop.ui.widgets.file_dialog import FileDialogs

        page = HistoryPage(self.store, FileDialogs(self._window))
        page.wants_panel.connect(self._overlay.open)
        page.wants_replay.connect(self.show_replay)
        page.wants_review.connect(self.review)
        page.wants_to_share.connect(lambda *game: self.contests.share_standings(*game))
        page.wants_family.connect(self._show_family)
        self._pages.close_pages()
        self._open(page)
        return page

    def _show_more(self) -> None:
        from trix_desktop.ui.home.more import MorePanel

        panel = MorePanel()
        panel.show_challenges.connect(lambda: self.contests.challenges.show_list())
        panel.show_rating.connect(self._show_rating)
        panel.show_family.connect(self._show_family)
        panel.show_pad.connect(lambda: self._pad.show_games())
        self._overlay.open(panel)

    def _show_family(self) -> None:
        from trix_desktop.ui.history.family import FamilyPage

        page = FamilyPage(self.store, self._settings.now.person)
        page.wants_panel.connect(self._overlay.open)
        self._open(page)

    def _show_rating(self) -> None:
        from trix_desktop.ui.app.rating_flow import RatingFlow

        self._rating = self._rating or RatingFlow(
            self._pages, self._settings, self.store, self._start_game, self._leave_table
        )
        self._rating.open()

    def _show_statistics(self) -> None:
        from trix_desktop.ui.history.statistics import StatisticsPage

        self._open(StatisticsPage(self.store))

    def _open(self, page: "FramedPage | ReplayPage") -> None:
        page.closed.connect(lambda: self._pages.close_page(page))
        self._pages.open_page(page)

    def _show_options(self) -> None:
        if self._home.summary:
            self._overlay.open(OptionsPanel(self._settings, self._home.summary))

    def _show_about(self) -> None:
        from trix_desktop.ui.panels.about import AboutPanel

        panel = AboutPanel()
        panel.wants_panel.connect(self._overlay.open)
        self._overlay.open(panel)

    def _dismiss_panels(self) -> None:
        """Dismisses every panel but the messages, which stay until they have been read."""
        for panel in self._overlay.panels:
            if not isinstance(panel, MessagePanel):
                panel.dismiss()
