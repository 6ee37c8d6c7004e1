"""Connects the LAN's dialogs to the engine, and opens the one that its news calls for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from trix_desktop.engine.commands import (
    Browse,
    Command,
    Join,
    Reopen,
    StartGame,
)
from trix_desktop.net.firewall import Firewall
from trix_desktop.net.status import (
    Condition,
    Failed,
    InviteStatus,
    LinkStatus,
    MissedEnd,
    News,
    Reach,
    TablesFound,
)
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Summary, Unfinished
from trix_desktop.table.lobby import Denial, Denied, Lobby, NewEvening, Said, Stage
from trix_desktop.table.messages import State
from trix_desktop.ui.lan.advice import Advice
from trix_desktop.ui.lan.chat import Chat
from trix_desktop.ui.lan.connection import ConnectionPanel
from trix_desktop.ui.lan.host import HostPanel
from trix_desktop.ui.lan.join import JoinPanel
from trix_desktop.ui.lan.lobby import LobbyPanel
from trix_desktop.ui.lan.terms import TermsPanel
from trix_desktop.ui.panels.evening import EveningPanel
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.wording import evening, lan_words
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.screen_reader import announce

if TYPE_CHECKING:
    from trix_desktop.ui.lan.inviter import Inviter

_WAITING = (Stage.GATHERING, Stage.RESUMING)


class _Word(MessagePanel):
    """From the table. Only the latest is kept, however many a host sends."""


class LanController(QObject):
    leaving = Signal()
    abandoning = TypedSignal[Unfinished]()
    changing_terms = Signal()

    def __init__(
        self,
        overlay: Overlay,
        settings: Settings,
        send: Callable[[Command], None],
        start_game: Callable[[StartGame], None],
        firewall: Firewall,
    ) -> None:
        super().__init__(overlay)
        self._overlay, self._settings = overlay, settings
        self._send, self._start_game = send, start_game
        self.lobby: Lobby | None = None
        """None offline."""
        self._inviter: Inviter | None = None
        self._advice = Advice(overlay, firewall)
        self.chat = Chat(settings, self)
        self.chat.saying.connect(send)
        self.chat.added.connect(self._read_out)

    def show_host(self, summary: Summary) -> None:
        panel = HostPanel(self._settings, summary)
        panel.ordered.connect(self._start_game)
        self._overlay.open(panel)

    def show_join(self, order: Join | None = None) -> None:
        """Opens the Join dialog. With an order from the command line, it joins at once."""
        typed = (str(order.table), order.code) if order else ()
        panel = JoinPanel(self._settings, *typed)
        panel.ordered.connect(self._start_game)
        panel.closed.connect(lambda: self._stop_joining(panel))
        self._overlay.open(panel)
        if order:
            panel.join()
        else:
            self._send(Browse(True))

    def show_lobby(self) -> None:
        if self.lobby and not self._overlay.panel(LobbyPanel):
            panel = LobbyPanel(self.lobby, self.chat, self._advice)
            panel.invite_status = self._inviter.status if self._inviter else None
            panel.inviting.connect(lambda: self._inviting().show_dialog())
            panel.requested.connect(self._send)
            panel.leaving.connect(self.leaving)
            panel.changing_terms.connect(self.changing_terms)
            panel.wants_evening.connect(self.show_evening)
            self._overlay.open(panel)

    def show_evening(self) -> None:
        if self.lobby and self.lobby.evening and not self._overlay.panel(EveningPanel):
            panel = EveningPanel(self.lobby)
            panel.starting_afresh.connect(self._ask_before_new_evening)
            self._overlay.open(panel)

    def show_terms(self, summary: Summary) -> None:
        if self.lobby:
            panel = TermsPanel(self._settings, summary, self.lobby.me.seat is not None)
            panel.requested.connect(self._send)
            self._overlay.open(panel)

    def hear(self, news: News, state: State | None) -> None:
        joining = self._overlay.panel(JoinPanel)
        match news:
            case Lobby():
                self._enter(news, state)
            case Reach():
                self._advice.hear(news, self.lobby)
                if panel := self._overlay.panel(LobbyPanel):
                    panel.rebuild()
            case InviteStatus() if self._inviter:
                self._inviter.hear(news)
            case Said():
                self.chat.hear(news)
            case TablesFound(tables) if joining:
                joining.list_tables(tables)
            case Failed(failure) if joining:
                joining.fail(failure)
            case Failed(failure):
                self._tell(
                    lambda: Message(self.tr("You are not at a table"), lan_words.failure(failure))
                )
            case Denied(Denial.TOO_FAST):
                self.chat.hush()
            case Denied(denial) if denial is not Denial.NOT_NOW:
                self._tell(lambda: Message(self.tr("Not possible"), lan_words.denial(denial)))
            case MissedEnd():
                self._tell(lambda: lan_words.missed_end(news))
            case LinkStatus():
                self._follow_link(news, state)

    def uncover_table(self) -> None:
        """Closes the lobby once the table is beneath it, so that no key falls between the two."""
        if self.lobby and self.lobby.stage is Stage.PLAYING and not _may_take_a_seat(self.lobby):
            self._overlay.dismiss(LobbyPanel)

    def forget(self) -> None:
        """Clears the lobby and the chat, once the engine has left the table."""
        if self._inviter:
            self._inviter.close()
        self.lobby = self._inviter = None
        self._advice.follow(None)
        self.chat.lines.clear()
        self.chat.typing = False
        self._overlay.dismiss(LobbyPanel, ConnectionPanel, TermsPanel, EveningPanel)

    def _enter(self, lobby: Lobby, state: State | None) -> None:
        before, self.lobby = self.lobby, lobby
        self._advice.follow(lobby)
        self._overlay.dismiss(HostPanel, JoinPanel)
        self._follow_evening(before, lobby)
        if panel := self._overlay.panel(LobbyPanel):
            panel.lobby = lobby
            starting = before and before.stage is not lobby.stage and lobby.stage is Stage.PLAYING
            seated = before and _may_take_a_seat(before) and lobby.me.seat is not None
            if not (starting or (seated and lobby.stage is Stage.PLAYING)):
                panel.rebuild()
            elif state:
                panel.dismiss()
        elif before is None and (lobby.stage is Stage.FINISHED or _may_take_a_seat(lobby)):
            self.show_lobby()
        else:
            self._show_lobby_if_waiting()
        if not lobby.stage.seating:
            self._overlay.dismiss(TermsPanel)
        if before is None and lobby.is_host and any(each.far for each in lobby.members):
            self._inviting().reopen()

    def _follow_evening(self, before: Lobby | None, lobby: Lobby) -> None:
        is_starting = before and before.stage is not lobby.stage and lobby.stage is Stage.PLAYING
        if lobby.evening is None or is_starting:
            self._overlay.dismiss(EveningPanel)
        elif panel := self._overlay.panel(EveningPanel):
            panel.lobby = lobby
            panel.rebuild()

    def _ask_before_new_evening(self) -> None:
        clear = partial(self._send, NewEvening())
        self._overlay.open(MessagePanel(evening.before_starting_afresh, clear))

    def _inviting(self) -> "Inviter":
        if self._inviter is None:
            from trix_desktop.ui.lan.inviter import Inviter  # The launch has no need of it.

            self._inviter = Inviter(self._overlay, self._settings, self._send, self._has_far_guests)
            self._inviter.changed.connect(self._show_invite_status)
        return self._inviter

    def _has_far_guests(self) -> bool:
        return bool(self.lobby and any(each.far and each.present for each in self.lobby.members))

    def _show_invite_status(self) -> None:
        if panel := self._overlay.panel(LobbyPanel):
            panel.invite_status = self._inviting().status
            panel.rebuild()

    def _show_lobby_if_waiting(self) -> None:
        if self.lobby and self.lobby.stage in _WAITING and not self._overlay.panel(ConnectionPanel):
            self.show_lobby()

    def _follow_link(self, connection: LinkStatus, state: State | None) -> None:
        self._overlay.dismiss(ConnectionPanel)
        if connection.condition is not Condition.CONNECTED:
            panel = ConnectionPanel(connection, state)
            panel.leaving.connect(self.leaving)
            panel.abandoning.connect(self.abandoning)
            panel.reopening.connect(self._reopen)
            self._overlay.open(panel)
            if panel.dismissible:
                panel.closed.connect(self._show_lobby_if_waiting)

    def _reopen(self, unfinished: Unfinished) -> None:
        self.lobby = None
        self._overlay.dismiss(ConnectionPanel)
        self._start_game(Reopen(unfinished))

    def _stop_joining(self, panel: JoinPanel) -> None:
        self._send(Browse(False))
        if panel.calling and self.lobby is None:
            self.leaving.emit()

    def _read_out(self, line: Said) -> None:
        announce(
            self._overlay.window(), f"{lan_words.member_name(line.member)}: {lan_words.said(line)}"
        )

    def _tell(self, message: Callable[[], Message]) -> None:
        self._overlay.dismiss(_Word)
        self._overlay.open(_Word(message))


def _may_take_a_seat(lobby: Lobby) -> bool:
    return bool(lobby.open_seats) and lobby.me in lobby.candidates
