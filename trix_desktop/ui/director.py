"""Connects the pages to the engine: what each button orders, and where each message is shown."""

from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from PySide6.QtCore import QObject, Slot

from trix_desktop.net.engine import EngineThread
from trix_desktop.net.orders import Abandon, Continue, Leave, PlayOffline, Refresh, TopUp
from trix_desktop.storage.keeper import Notice
from trix_desktop.storage.store import Summary
from trix_desktop.table.messages import Declined, Pause, SetClock, Update
from trix_desktop.table.setup import Clock
from trix_desktop.ui import keys, notices
from trix_desktop.ui.home import HomePage
from trix_desktop.ui.overlay import Panel
from trix_desktop.ui.panels.help import HelpPanel
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.options import OptionsPanel, affordable_terms
from trix_desktop.ui.panels.pause import MenuActions, PausePanel
from trix_desktop.ui.panels.profile import ProfilePanel
from trix_desktop.ui.panels.settings import SettingsPanel
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.table_page import TablePage
from trix_desktop.ui.window import Window


class Director(QObject):
    def __init__(self, window: Window, settings: Settings, link: EngineThread) -> None:
        super().__init__(window)
        self._window, self._settings, self._send = window, settings, link.send
        self._after_leaving: Callable[[], None] | None = None
        self._leaving = False
        self._pause_asked = False

        self.home = home = HomePage(settings)
        home.play.connect(self._play)
        home.resume.connect(self._continue)
        home.top_up.connect(lambda: self._send(TopUp()))
        home.show_options.connect(self._show_options)
        home.show_profile.connect(lambda: self._open(ProfilePanel(settings)))
        home.show_help.connect(self._show_help)
        home.show_settings.connect(self._show_settings)
        home.switch_language.connect(window.switch_language)
        keys.bind(window, keys.HELP, self._show_help)
        keys.bind(window, keys.SETTINGS, self._show_settings)
        window.overlay.changed.connect(self._follow_panels)
        window.activated.connect(lambda: self._send(Refresh()))
        window.show_page(home)

        link.engine.received.connect(self._receive)
        link.engine.summarised.connect(self._summarise)
        link.engine.noticed.connect(self._notice)
        link.engine.left.connect(self._left)
        self._send(Refresh())

    @cached_property
    def table(self) -> TablePage:
        table = TablePage(self._settings)
        table.requested.connect(self._send)
        table.wants_panel.connect(self._open)
        table.wants_menu.connect(self._show_menu)
        table.again.connect(self._play)
        table.home.connect(self._leave)
        table.toolbar.language.connect(self._window.switch_language)
        return table

    @Slot(object)
    def report_error(self, log_file: Path) -> None:
        """Leaves the table, whose state is now in doubt. The record on disk is not."""
        if not any(panel.objectName() == "error" for panel in self._window.overlay.panels):
            panel = MessagePanel(lambda: notices.about_error(log_file))
            panel.setObjectName("error")
            self._open(panel)
            self._leave()

    @property
    def _at_table(self) -> bool:
        return self._window.page is not self.home

    @Slot(object)
    def _receive(self, message: object) -> None:
        if self._leaving:
            return
        if isinstance(message, Update):
            if not self._at_table:
                self._window.show_page(self.table)
                self._follow_panels()
            self.table.show_update(message)
        elif isinstance(message, Declined):
            self.table.view.decline(message)

    @Slot(object)
    def _summarise(self, summary: Summary) -> None:
        if summary != self.home.summary:
            self.home.summary = summary
            if not self._at_table:
                self.home.rebuild()

    @Slot(object)
    def _notice(self, notice: Notice) -> None:
        self._open(MessagePanel(lambda: notices.about_data(notice)))

    @Slot()
    def _left(self) -> None:
        self._leaving = self._pause_asked = False
        if self._at_table:
            self._window.show_page(self.home)
            self.table.clear()
            for panel in self._window.overlay.panels:
                if not isinstance(panel, MessagePanel):
                    panel.dismiss()
        then, self._after_leaving = self._after_leaving, None
        if then:
            then()

    def _play(self) -> None:
        summary, preferences = self.home.summary, self._settings.now
        if summary is None:
            return
        if summary.unfinished:
            self._abandon(then=self._play)
        else:
            terms = affordable_terms(preferences, summary)
            self._send(PlayOffline(preferences.person, preferences.level, terms))

    def _continue(self) -> None:
        if self.home.summary and self.home.summary.unfinished:
            self._send(Continue(self.home.summary.unfinished))

    def _abandon(self, then: Callable[[], None] | None = None) -> None:
        unfinished = self.home.summary.unfinished if self.home.summary else None
        if unfinished is None:
            return

        def confirmed() -> None:
            self._after_leaving, self._leaving = then, True
            self._send(Abandon(unfinished))

        stake = unfinished.game.terms.stake
        self._open(MessagePanel(lambda: notices.before_abandoning(stake), confirmed))

    def _leave(self) -> None:
        self._leaving = True
        self._send(Leave())

    def _show_menu(self) -> None:
        if state := self.table.state:
            actions = MenuActions(
                show_help=self._show_help,
                show_settings=self._show_settings,
                leave=self._leave,
                abandon=None if state.view.finished else self._abandon,
                set_clock=self._set_clock,
            )
            self._open(PausePanel(state.terms.clock, actions))

    def _set_clock(self, clock: Clock) -> None:
        self._settings.change(clock=clock)
        self._send(SetClock(clock))

    def _show_options(self) -> None:
        if self.home.summary:
            self._open(OptionsPanel(self._settings, self.home.summary))

    def _show_help(self) -> None:
        self._open(HelpPanel(self._settings))

    def _show_settings(self) -> None:
        self._open(SettingsPanel(self._settings))

    def _open(self, panel: Panel) -> None:
        overlay = self._window.overlay
        if isinstance(panel, MessagePanel) or type(panel) not in map(type, overlay.panels):
            overlay.open(panel)

    def _follow_panels(self) -> None:
        """A game stands still behind any panel, and Home shows what was chosen in one."""
        covered = self._window.overlay.top is not None
        if not self._at_table:
            if not covered:
                self.home.rebuild()
        elif covered != self._pause_asked:
            self._pause_asked = covered
            self._send(Pause(covered))
