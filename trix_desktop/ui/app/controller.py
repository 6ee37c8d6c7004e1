"""Shows each of the engine's messages on its page, and sends the table's requests back."""

import time
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal, Slot

from trix_desktop.engine.commands import Command, Refresh, TopUp
from trix_desktop.net.firewall import Firewall
from trix_desktop.net.status import LinkStatus, News
from trix_desktop.storage.safe_database import Notice
from trix_desktop.storage.store import Summary
from trix_desktop.table.assistance import Hinted
from trix_desktop.table.lobby import Lobby
from trix_desktop.table.messages import Act, Declined, Pause, SetClock, Update
from trix_desktop.table.setup import Clock
from trix_desktop.table.table_talk import Reacted
from trix_desktop.ui.app.engine_link import EngineLink
from trix_desktop.ui.app.game_starter import GameStarter
from trix_desktop.ui.app.navigator import Navigator
from trix_desktop.ui.art.sounds import Speaker
from trix_desktop.ui.home.page import HomePage
from trix_desktop.ui.lan.controller import LanController
from trix_desktop.ui.lan.room_screen import RoomScreen
from trix_desktop.ui.panels.menu import MenuActions, MenuPanel
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.widgets.midnight import Midnight
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.wording import notices

if TYPE_CHECKING:
    from trix_desktop.ui.lan.turn_reminder import TurnReminder
    from trix_desktop.ui.play.page import TablePage


class _ErrorPanel(MessagePanel):
    """Only one is open, however many errors follow the first."""


class Controller(QObject):
    opened = Signal()
    """The engine has opened a player's store, and the home page is ready."""

    def __init__(
        self,
        engine: EngineLink,
        pages: PageStack,
        home: HomePage,
        speaker: Speaker,
        firewall: Firewall,
    ) -> None:
        super().__init__(pages)
        self._engine, self._pages, self._home, self._speaker = engine, pages, home, speaker
        self._overlay, self._window, self._settings = pages.overlay, pages.frame, home.settings
        self._pause_asked = False
        self._room_screen = RoomScreen(self._window, self._settings)
        self.games = games = GameStarter(engine, self._overlay, self._settings)
        self.navigator = Navigator(pages, home, speaker, engine, games.start)
        self.lan = LanController(self._overlay, self._settings, engine.send, games.start, firewall)

        self.lan.leaving.connect(games.leave)
        self.lan.abandoning.connect(games.abandon)
        self.lan.changing_terms.connect(self._show_terms)
        home.play.connect(games.play)
        self.opened.connect(self._focus_home)
        home.resume.connect(games.continue_latest)
        home.show_unfinished.connect(games.show_unfinished)
        home.top_up.connect(lambda: engine.send(TopUp()))
        home.host.connect(self._show_host)
        home.join.connect(self.lan.show_join)
        self._window.hidden_or_shown.connect(self._follow_pause)
        self._window.activated.connect(lambda: engine.send(Refresh()))
        self.midnight = Midnight(self)
        self.midnight.passed.connect(lambda: engine.send(Refresh()))
        self._overlay.changed.connect(self._follow_panels)
        pages.turned.connect(self._follow_pause)
        engine.received.connect(self._receive)
        engine.heard.connect(self._hear)
        engine.summarised.connect(self._summarise)
        engine.noticed.connect(self._notice)
        engine.left.connect(self._left)

    @cached_property
    def table(self) -> "TablePage":
        from trix_desktop.ui.play.page import TablePage

        table = TablePage(self._settings, self.lan.chat, self._speaker)
        table.requested.connect(self._request)
        table.wants_panel.connect(self._overlay.open)
        table.wants_menu.connect(self._show_menu)
        table.wants_lobby.connect(self.lan.show_lobby)
        table.wants_evening.connect(self.lan.show_evening)
        table.wants_language.connect(self._pages.switch_language)
        table.again.connect(self.games.play)
        table.home.connect(self.games.leave)
        table.review.connect(self._review)
        table.share.connect(self._share)
        table.compare.connect(self._compare)
        table.view.shown.connect(self._remind)
        return table

    def stop(self) -> None:
        self.games.leaving = True
        self._engine.stop()

    @Slot(object)
    def report_error(self, log_file: Path) -> None:
        """Leaves the table, whose state is now in doubt. The record on disk is not."""
        if not self._overlay.panel(_ErrorPanel):
            self._overlay.open(_ErrorPanel(lambda: notices.about_error(log_file)))
            self.navigator.close_pages()
            self.games.leave()

    @property
    def _at_table(self) -> bool:
        return self._pages.page is not self._home

    @property
    def _runs_the_table(self) -> bool:
        return self.lan.lobby is None or self.lan.lobby.is_host

    @cached_property
    def _reminder(self) -> "TurnReminder":
        from trix_desktop.ui.lan.turn_reminder import TurnReminder

        reminder = TurnReminder(self._pages, self.table.view)
        reminder.clicked.connect(self.navigator.uncover)
        return reminder

    def _request(self, request: Command) -> None:
        self._engine.send(request)
        if isinstance(request, Act) and self.table.state:
            self.navigator.follow_move(self.table.state, request.action)

    def _review(self) -> None:
        if (state := self.table.state) and state.view.seat is not None:
            self.navigator.show_review(state.game_id, state.view.seat)

    def _share(self) -> None:
        if state := self.table.state:
            self.navigator.contests.share_standings(state, time.time())

    def _compare(self) -> None:
        if key := self.table.preset_key:
            self.games.leave(partial(self.navigator.contests.show_result, key))

    @Slot(object)
    def _receive(self, message: Update | Declined) -> None:
        from trix_desktop.ui.panels.contract import ContractPanel
        from trix_desktop.ui.panels.sheet import SheetPanel

        if self.games.leaving:
            return
        if isinstance(message, Declined):
            self.table.view.decline(message)
            return
        if not self._at_table:
            self.table.show_lobby(self.lan.lobby)
            self.navigator.show_table(self.table)
            self.lan.uncover_table()
        elif self.table.state and self.table.state.game_id != message.state.game_id:
            self._pause_asked = False  # A rematch is a new table, and starts unpaused.
            self.navigator.close_pages()
            self._follow_pause()
        self.games.note_dealt()
        if (key := self.games.preset_keys.get(message.state.game_id)) != self.table.preset_key:
            self.table.preset_key = key
            if key:
                self.navigator.contests.follow(key)
        if self.lan.lobby is None:  # This comes first, so that its loading delays no animation.
            self.navigator.review_ahead(message.state)
        self.table.show_update(message)
        self._room_screen.follow(self.table.view.for_the_room)
        sheet = self._overlay.panel(SheetPanel)
        if sheet and sheet.state.view.sheet != message.state.view.sheet:
            sheet.state = message.state
            sheet.rebuild()
        if contract := self._overlay.panel(ContractPanel):
            contract.follow(message.state)

    @Slot(object)
    def _hear(self, news: News | Hinted) -> None:
        if self.games.leaving:
            return
        if isinstance(news, Hinted):
            self.table.assist.hear(news)
            return
        if isinstance(news, Lobby | LinkStatus):
            # A key that was meant for a panel that has just closed must not start another game.
            self._home.setEnabled(False)
            self.navigator.stop_reviewing_ahead()
        self.lan.hear(news, self.table.state if self._at_table else None)
        self.games.lobby = self.lan.lobby
        if self._at_table and isinstance(news, Lobby):
            self.table.show_lobby(news)
        elif self._at_table and isinstance(news, LinkStatus):
            self.table.view.forget_pending()
        elif self._at_table and isinstance(news, Reacted):
            self.table.cues.show_reaction(news)

    @Slot(object)
    def _summarise(self, summary: Summary | None) -> None:
        if summary != self._home.summary:
            before, self._home.summary = self._home.summary, summary
            if summary and not self._at_table:
                self._home.rebuild()
            if before is None:
                self.opened.emit()

    @Slot(object)
    def _notice(self, notice: Notice) -> None:
        self._overlay.open(MessagePanel(lambda: notices.about_data(notice)))

    @Slot()
    def _left(self) -> None:
        self._pause_asked = False
        self._home.setEnabled(True)
        if self._at_table:
            self.navigator.show_home()
            self.table.clear()
            self._room_screen.follow(False)
        self.lan.forget()
        self.games.note_left()

    def _focus_home(self) -> None:
        if self._home.hasFocus():  # It had no button to give the focus to.
            self._home.take_focus()

    def _show_menu(self) -> None:
        if state := self.table.state:
            key = state.game_id, state.view.seat
            mine = next((each for each in self.games.unfinished if each.key == key), None)
            # When time runs out a bot plays the card, which would be help.
            has_clock = self._runs_the_table and not self.table.preset_key
            actions = MenuActions(
                show_help=self.navigator.show_help,
                show_settings=self.navigator.show_settings,
                show_lobby=self.lan.show_lobby if self.lan.lobby else None,
                leave=self.games.leave,
                abandon=partial(self.games.abandon, mine) if mine else None,
                set_clock=self._set_clock if has_clock else None,
                saved=mine is not None,
            )
            self._overlay.open(
                MenuPanel(self._settings, state.terms.clock, actions, self._runs_the_table)
            )

    def _set_clock(self, clock: Clock) -> None:
        self._settings.change(clock=clock)
        self._engine.send(SetClock(clock))

    def _show_host(self) -> None:
        if self._home.summary:
            self.lan.show_host(self._home.summary)

    def _show_terms(self) -> None:
        if self._home.summary:
            self.lan.show_terms(self._home.summary)

    def _follow_panels(self) -> None:
        if not self._at_table and self._overlay.top is None:
            self._home.rebuild()
        self._follow_pause()

    def _follow_pause(self) -> None:
        """Pauses an offline game that is out of sight, and a shared one at the host's menu."""
        if not self._at_table:
            return
        self._remind()
        hidden = self._pages.front is not self.table or not self._window.in_view
        pause = self._runs_the_table and bool(
            self._overlay.panel(MenuPanel) if self.lan.lobby else self._overlay.top or hidden
        )
        if pause != self._pause_asked:
            self._pause_asked = pause
            self._engine.send(Pause(pause))

    def _remind(self) -> None:
        """Shows the reminder while a shared game goes on behind whatever the player has opened."""
        top = self._overlay.top
        covered = top.dismissible if top else self._pages.front is not self.table
        self._reminder.follow(covered and self._at_table and self.lan.lobby is not None)
