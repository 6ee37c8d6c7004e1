"""Leads among the daily game, the challenges, their replays, and the sharing of any result."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QObject

from trix_desktop.contests.daily import SEAT, Daily, today
from trix_desktop.contests.lines import Line
from trix_desktop.engine.commands import PlayPreset
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.daily.bot_lines import BotLines
from trix_desktop.ui.panels.share import SharePanel, standings_poster
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import words

if TYPE_CHECKING:
    from trix_desktop.storage.daily_results import DailySheet
    from trix_desktop.storage.store import Store
    from trix_desktop.ui.app.challenge_flow import ChallengeFlow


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

    @cached_property
    def challenges(self) -> "ChallengeFlow":
        from trix_desktop.ui.app.challenge_flow import ChallengeFlow

        return ChallengeFlow(
            self._pages, self._settings, self._store, self._watch, self._start_game
        )

    def follow(self, key: str) -> None:
        """The player has sat down to these preset cards."""
        if daily := Daily.with_key(key):
            self._bot_lines.work_out(daily)

    def show_result(self, key: str) -> None:
        """Opens the page that a game with these cards was begun from, or else belongs to."""
        if (challenge := self.challenges.playing) and challenge.key == key:
            self.challenges.show_duel(key, challenge.sender)
        elif daily := Daily.with_key(key):
            self.show_daily(daily)
        else:
            self.challenges.show_duel(key)

    def show_daily(self, daily: Daily | None = None) -> None:
        from trix_desktop.ui.daily.page import DailyPage

        page = DailyPage(self._store, self._settings, self._bot_lines, daily)
        page.play.connect(self._play_daily)
        page.share.connect(self._share_daily)
        page.watch.connect(self._watch)
        page.closed.connect(lambda: self._pages.close_page(page))
        self._pages.open_page(page)

    def share_standings(self, state: State, when: float) -> None:
        """A daily game is shared as its result, since its standings would give deals away."""
        game, own = (state.game_id, state.view.seat), state.view.seat not in (None, *state.borrowed)

        def read(store: "Store") -> "DailySheet | None":
            saved = store.archive.game(game)
            if saved is None or saved.preset is None or saved.assisted:
                return None
            daily = Daily.with_key(saved.preset.key)
            return store.daily.sheet(daily, today()) if daily else None

        def show(sheet: "DailySheet | None") -> None:
            if sheet and sheet.own:
                self._share_daily(sheet)
                return
            challenge = (lambda: self.challenges.send_game(game)) if own else None
            poster, felt = partial(standings_poster, state, when), self._settings.now.felt
            self._share(SharePanel(self._dialogs, felt, poster, challenge=challenge))

        self._store.consult(read, show)

    def _play_daily(self, daily: Daily) -> None:
        self.challenges.playing = None
        players = daily.players(self._settings.now.person)
        self._start_game(PlayPreset(daily.preset(), daily.rules, players, SEAT))

    def _share_daily(self, sheet: "DailySheet") -> None:
        from trix_desktop.ui.daily.share import DailySharePanel

        assert sheet.own is not None
        challenge = partial(self.challenges.send_line, sheet.own, sheet.daily.key)
        panel = DailySharePanel(self._dialogs, self._settings, self._store, sheet, challenge)
        self._bot_lines.changed.connect(panel.refresh)
        self._bot_lines.work_out(sheet.daily)
        self._share(panel)

    def _share(self, panel: SharePanel) -> None:
        self._overlay.dismiss(SharePanel)
        self._overlay.open(panel)

    def _watch(self, line: Line, deal: int, moves: int | None = None, own: bool = True) -> None:
        """Opens a line's replay as a deal is dealt, or with some moves made in it."""
        from trix_desktop.table.timeline import Timeline

        if level := line.person.level:
            line, own = line.played_by(replace(line.person, name=words.level_name(level))), False
        step = Timeline(line.record).step_of(deal, moves)
        self._show_replay(line.saved, line.seat if own else None, (line.seat, step))
