"""Leads among the daily game, its table, its replays, and the sharing of any result."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from trix_desktop.contests.daily import SEAT, Daily
from trix_desktop.contests.lines import Line
from trix_desktop.engine.commands import PlayPreset
from trix_desktop.rules.seats import Seat
from trix_desktop.storage.daily_results import DailySheet
from trix_desktop.table.messages import State
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.art.poster import Poster
from trix_desktop.ui.daily import result
from trix_desktop.ui.daily.bot_lines import BotLines
from trix_desktop.ui.daily.page import DailyPage
from trix_desktop.ui.panels.share import SharePanel, standings_poster
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import words


class ContestFlow(QObject):
    def __init__(
        self,
        pages: PageStack,
        settings: Settings,
        store: StoreClient,
        show_replay: Callable[[SavedGame, Seat | None, tuple[Seat, int]], None],
        start_game: Callable[[PlayPreset], None],
    ) -> None:
        super().__init__(pages)
        self._pages, self._overlay, self._settings = pages, pages.overlay, settings
        self._store, self._show_replay, self._start_game = store, show_replay, start_game
        self._dialogs, self._bot_lines = FileDialogs(pages.frame), BotLines(store, self)

    def follow(self, key: str) -> None:
        """The player has sat down to these preset cards."""
        if daily := Daily.with_key(key):
            self._bot_lines.work_out(daily)

    def show_result(self, key: str) -> None:
        self.show_daily(Daily.with_key(key))

    def show_daily(self, daily: Daily | None = None) -> None:
        page = DailyPage(self._store, self._settings, self._bot_lines, daily)
        page.play.connect(self._play_daily)
        page.share.connect(self._share_daily)
        page.watch.connect(self._watch)
        self._open(page)

    def share_standings(self, state: State, when: float) -> None:
        self._share(partial(standings_poster, state, when))

    def _play_daily(self, daily: Daily) -> None:
        players = daily.players(self._settings.now.person)
        self._start_game(PlayPreset(daily.preset(), daily.rules, players, SEAT))

    def _share_daily(self, sheet: DailySheet) -> None:
        poster = partial(result.shared_poster, sheet, self._settings.now.person)
        self._share(poster, partial(result.shared_text, sheet))

    def _share(self, poster: Callable[[], Poster], text: Callable[[], str] | None = None) -> None:
        self._overlay.open(SharePanel(self._dialogs, self._settings.now.felt, poster, text))

    def _watch(self, line: Line, deal: int, moves: int | None = None, own: bool = True) -> None:
        """Opens a line's replay as a deal is dealt, or with some moves made in it."""
        from trix_desktop.table.timeline import Timeline

        if level := line.person.level:
            line, own = line.played_by(replace(line.person, name=words.level_name(level))), False
        step = Timeline(line.record).step_of(deal, moves)
        self._show_replay(line.saved, line.seat if own else None, (line.seat, step))

    def _open(self, page: FramedPage) -> None:
        page.closed.connect(lambda: self._pages.close_page(page))
        self._pages.open_page(page)
