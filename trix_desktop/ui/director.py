"""Connects the pages to the engine: what each button orders, and where each message is shown."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject, Slot

from trix_desktop.net.engine import EngineThread
from trix_desktop.net.news import Connection, News
from trix_desktop.net.orders import (
    Abandon,
    Continue,
    Leave,
    Order,
    PlayOffline,
    Practise,
    Refresh,
    SetSpeed,
    TopUp,
)
from trix_desktop.net.surroundings import Surroundings
from trix_desktop.storage.keeper import Notice
from trix_desktop.storage.store import Role, Summary, Unfinished
from trix_desktop.table.assistance import Hinted
from trix_desktop.table.lobby import Lobby, Sit
from trix_desktop.table.messages import Act, Declined, Pause, SetClock, Update
from trix_desktop.table.setup import Clock
from trix_desktop.ui import notices
from trix_desktop.ui.front_desk import FrontDesk
from trix_desktop.ui.home import HomePage
from trix_desktop.ui.lan import wording
from trix_desktop.ui.lan.director import LanDirector
from trix_desktop.ui.lan.room_screen import RoomScreen
from trix_desktop.ui.lan.turn_reminder import TurnReminder
from trix_desktop.ui.panels.menu import MenuActions, MenuPanel
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.panels.unfinished import UnfinishedPanel
from trix_desktop.ui.sounds import Speaker
from trix_desktop.ui.stage import Stage
from trix_desktop.ui.table_page import TablePage


class Director(QObject):
    def __init__(
        self,
        stage: Stage,
        home: HomePage,
        desk: FrontDesk,
        surroundings: Surroundings,
        speaker: Speaker,
    ) -> None:
        super().__init__(stage)
        self._stage, self._overlay, self._home, self.desk = stage, stage.overlay, home, desk
        self._settings, self._surroundings, self._speaker = home.settings, surroundings, speaker
        self._after_leaving: Callable[[], None] | None = None
        self._leaving = self._dealing = False
        self._pause_asked = False
        self._room_screen = RoomScreen(stage.frame, home.settings)

        self.lan = LanDirector(stage.overlay, home.settings, self._send)
        self.lan.leaving.connect(self._leave)
        self.lan.changing_terms.connect(self._show_terms)
        self.lan.abandoning.connect(self._abandon)
        home.play.connect(self._play)
        home.resume.connect(self._continue)
        home.show_unfinished.connect(self._show_unfinished)
        home.top_up.connect(lambda: self._send(TopUp()))
        home.host.connect(self._show_host)
        home.join.connect(self.lan.show_join)
        home.settings.changed.connect(self._set_speed)
        desk.ordered.connect(self._order)
        desk.players.switched.connect(self._change_player)
        desk.replacing_data.connect(lambda: self._link.stop())
        desk.replaced_data.connect(self._change_player)
        stage.frame.hidden_or_shown.connect(self._follow_pause)
        stage.overlay.changed.connect(self._follow_panels)
        stage.turned.connect(self._follow_pause)
        stage.frame.activated.connect(lambda: self._send(Refresh()))
        self._start_engine()

    @cached_property
    def table(self) -> TablePage:
        table = TablePage(self._settings, self.lan.chat, self._speaker)
        table.requested.connect(self._request)
        table.wants_panel.connect(self._overlay.open)
        table.wants_menu.connect(self._show_menu)
        table.again.connect(self._play_again)
        table.home.connect(self._leave)
        table.review.connect(self._review)
        table.wants_lobby.connect(self.lan.show_lobby)
        self._reminder = TurnReminder(self._stage, table.view)
        self._reminder.clicked.connect(self._uncover_table)
        table.view.shown.connect(self._remind)
        table.toolbar.language.connect(self._stage.switch_language)
        return table

    def stop(self) -> None:
        self._leaving = True
        self._link.stop()

    @Slot(object)
    def report_error(self, log_file: Path) -> None:
        """Leaves the table, whose state is now in doubt. The record on disk is not."""
        if not any(panel.objectName() == "error" for panel in self._overlay.panels):
            panel = MessagePanel(lambda: notices.about_error(log_file))
            panel.setObjectName("error")
            self._overlay.open(panel)
            self._close_pages()
            self._leave()

    def _start_engine(self) -> None:
        self._link = EngineThread(replace(self._surroundings, data_dir=self._settings.folder))
        engine = self._link.engine
        engine.received.connect(self._receive)
        engine.heard.connect(self._hear)
        engine.summarised.connect(self._summarise)
        engine.noticed.connect(self._notice)
        engine.left.connect(self._left)
        self._set_speed()
        self._send(Refresh())

    def _set_speed(self) -> None:
        self._send(SetSpeed(self._settings.now.stretch))

    def _change_player(self) -> None:
        self._link.stop()
        self._home.summary = None
        self._start_engine()

    def _send(self, order: Order) -> None:
        self._link.send(order)

    def _order(self, order: Order) -> None:
        if isinstance(order, Practise):
            self._practise(order)
        else:
            self._send(order)

    def _request(self, request: Order) -> None:
        self._send(request)
        if isinstance(request, Act):
            self.desk.acted.emit(request.action)

    def _review(self) -> None:
        if (state := self.table.state) and state.view.seat is not None:
            self.desk.show_review(state.game_id, state.view.seat)

    @property
    def _at_table(self) -> bool:
        return isinstance(self._stage.page, TablePage)

    @Slot(object)
    def _receive(self, message: Update | Declined) -> None:
        if self._leaving:
            return
        if isinstance(message, Declined):
            self.table.view.decline(message)
            return
        if not self._at_table:
            self._close_pages()
            self.table.show_lobby(self.lan.lobby)
            self._stage.show_page(self.table)
            self.lan.uncover_table()
        elif self.table.state and self.table.state.game_id != message.state.game_id:
            self._pause_asked = False  # A rematch is a new table, and starts unpaused.
            self._close_pages()
            self._follow_pause()
        self._dealing = False
        self.table.show_update(message)
        self._room_screen.follow(self.table.view.for_the_room)
        sheet = self._overlay.panel(SheetPanel)
        if sheet and sheet.state.view.sheet != message.state.view.sheet:
            sheet.state = message.state
            sheet.rebuild()

    @Slot(object)
    def _hear(self, news: News | Hinted) -> None:
        if self._leaving:
            return
        if isinstance(news, Hinted):
            self.table.aids.hear(news)
            return
        if isinstance(news, Lobby | Connection):
            # Or a key meant for a panel that has just closed could start another game.
            self._home.setEnabled(False)
        self.lan.hear(news, self.table.state if self._at_table else None)
        if self._at_table and isinstance(news, Lobby):
            self.table.show_lobby(news)
        elif self._at_table and isinstance(news, Connection):
            self.table.view.forget_pending()

    @Slot(object)
    def _summarise(self, summary: Summary) -> None:
        if summary != self._home.summary:
            self._home.summary = summary
            if not self._at_table:
                self._home.rebuild()

    @Slot(object)
    def _notice(self, notice: Notice) -> None:
        self.desk.unsaved.hear(notice)
        self._overlay.open(MessagePanel(lambda: notices.about_data(notice)))

    @Slot()
    def _left(self) -> None:
        self._leaving = self._dealing = self._pause_asked = False
        self._home.setEnabled(True)
        if self._at_table:
            self._stage.show_page(self._home)
            self.table.clear()
            self._room_screen.follow(False)
            self._dismiss_panels()
        self.lan.forget()
        then, self._after_leaving = self._after_leaving, None
        if then:
            then()

    def _close_pages(self) -> None:
        """With their panels, whose buttons would lead to a page that has gone."""
        if self._stage.front is not self._stage.page:
            self._stage.close_pages()
            self._dismiss_panels()

    def _uncover_table(self) -> None:
        self._stage.close_pages()
        self._dismiss_panels()

    def _remind(self) -> None:
        """A shared game goes on behind whatever the player opens, unless that pauses it."""
        top, stage = self._overlay.top, self._stage
        covered = top.dismissible if top else stage.front is not self.table
        self._reminder.follow(covered and self._at_table and self.lan.lobby is not None)

    def _dismiss_panels(self) -> None:
        """A message stays until it has been read."""
        for panel in self._overlay.panels:
            if not isinstance(panel, MessagePanel):
                panel.dismiss()

    def _play(self) -> None:
        summary, preferences = self._home.summary, self._settings.now
        if summary is None or self._dealing:
            return
        # A LAN game can wait for its people while this player plays alone.
        if offline := [each for each in summary.every_unfinished if each.role is Role.OFFLINE]:
            self._abandon(offline[0], then=self._play)
        else:
            self._dealing = True
            terms = preferences.terms_within(summary)
            self._send(PlayOffline(preferences.person, preferences.levels, terms))

    def _practise(self, order: Practise) -> None:
        """Leaves whatever table or page is open, and sits down at the position."""

        def sit_down() -> None:
            self._overlay.clear()
            self._dealing = True
            self._send(order)

        def leave() -> None:
            self._after_leaving = sit_down
            self._leave()

        if lobby := self.lan.lobby:
            self._overlay.open(MessagePanel(lambda: wording.before_leaving(lobby), leave))
        else:
            leave()

    def _play_again(self) -> None:
        if lobby := self.lan.lobby:
            self._send(Sit(lobby.terms.stake, lobby.terms.rules))
        else:
            self._play()

    def _continue(self) -> None:
        if self._unfinished:
            self._send(Continue(self._unfinished[0]))

    def _show_unfinished(self) -> None:
        panel = UnfinishedPanel(self._unfinished)
        panel.continuing.connect(lambda unfinished: self._send(Continue(unfinished)))
        panel.abandoning.connect(self._abandon)
        self._overlay.open(panel)

    @property
    def _unfinished(self) -> tuple[Unfinished, ...]:
        return self._home.summary.every_unfinished if self._home.summary else ()

    def _abandon(self, unfinished: Unfinished, then: Callable[[], None] | None = None) -> None:
        def confirmed() -> None:
            self._after_leaving, self._leaving = then, True
            self._send(Abandon(unfinished))

        question = partial(notices.before_abandoning, unfinished.game, unfinished.seat is not None)
        self._overlay.open(MessagePanel(question, confirmed))

    def _leave(self) -> None:
        self._leaving = True
        self._send(Leave())

    def _show_menu(self) -> None:
        if state := self.table.state:
            mine = [
                each for each in self._unfinished if each.key == (state.game_id, state.view.seat)
            ]
            actions = MenuActions(
                show_help=self.desk.show_help,
                show_settings=self.desk.show_settings,
                show_lobby=self.lan.show_lobby if self.lan.lobby else None,
                leave=self._leave,
                abandon=partial(self._abandon, mine[0]) if mine else None,
                set_clock=self._set_clock if self._runs_the_table else None,
                saved=bool(mine),
            )
            self._overlay.open(MenuPanel(state.terms.clock, actions, self._runs_the_table))

    @property
    def _runs_the_table(self) -> bool:
        return self.lan.lobby is None or self.lan.lobby.is_host

    def _set_clock(self, clock: Clock) -> None:
        self._settings.change(clock=clock)
        self._send(SetClock(clock))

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
        """An offline game waits whenever it is out of sight; a LAN game behind the host's menu."""
        if not self._at_table:
            return
        self._remind()
        stage = self._stage
        covered = self._overlay.top or stage.front is not self.table or not stage.frame.in_view
        pause = self._runs_the_table and bool(
            self._overlay.panel(MenuPanel) if self.lan.lobby else covered
        )
        if pause != self._pause_asked:
            self._pause_asked = pause
            self._send(Pause(pause))
