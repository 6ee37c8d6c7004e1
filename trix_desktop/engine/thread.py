"""The engine: one QObject in one QThread that owns the store, and at most one stay at a table.

The window reaches it only through `EngineThread`, by queued signals that carry immutable values.
Qt's network modules are imported when the player first hosts or joins, to keep the launch quick.
"""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QThread, Signal, Slot

from trix_desktop import text
from trix_desktop.engine.commands import (
    Abandon,
    Browse,
    Command,
    Consult,
    Continue,
    Host,
    InviteByRelay,
    InviteByTunnel,
    Join,
    Leave,
    PlayOffline,
    PlayPreset,
    Practise,
    PutFirst,
    Refresh,
    Reopen,
    SetSpeed,
    StopInviting,
    ToPad,
    TopUp,
)
from trix_desktop.engine.config import EngineConfig
from trix_desktop.engine.host_session import HostSession
from trix_desktop.engine.session import Session
from trix_desktop.lifetimes import WindowGarbageCollector, discard, load_network_classes
from trix_desktop.net.address import BadAddress, parse_address
from trix_desktop.net.discovery import Listing, Stop
from trix_desktop.net.invitation import BadInvitation, find_invitation
from trix_desktop.net.status import Failed, Failure, News, TablesFound
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.safe_database import Notice
from trix_desktop.storage.store import Role, Store, Summary, Unfinished
from trix_desktop.table.assistance import AskHint, CountCards, Hinted, Undo
from trix_desktop.table.door import Door, new_venue, parse_code
from trix_desktop.table.lobby import Denial, Denied, Lobby, Sit, Start
from trix_desktop.table.messages import Declined, Update
from trix_desktop.table.practice import practice_game
from trix_desktop.table.protocol import Request
from trix_desktop.table.room import Room
from trix_desktop.table.setup import Player, SavedGame, Terms, with_bots
from trix_desktop.table.table import new_game

if TYPE_CHECKING:
    from trix_desktop.engine.guest_session import GuestSession
    from trix_desktop.engine.pad_session import PadNews, PadSession  # noqa: F401
    from trix_desktop.net.server import Server

log = logging.getLogger(__name__)


class Engine(QObject):
    received = TypedSignal[Update | Declined]()
    """An Update or a Declined, for the person at this computer."""
    heard = TypedSignal[News | Hinted]()
    """News of the LAN, or a hint."""
    heard_from_pad = TypedSignal["PadNews"]()
    summarised = TypedSignal[Summary]()
    noticed = TypedSignal[Notice]()
    left = Signal()
    """There is no longer a table."""

    def __init__(self, config: EngineConfig) -> None:
        super().__init__()
        self._pace, self._rng = config.pace, config.rng
        self._time, self._network = config.timekeeper, config.network
        self._store = Store(config.data_dir, self.noticed.emit)
        self._session: Session | None = None
        self._lobby: Lobby | None = None
        self._pad: PadSession | None = None
        self._offline_pace = config.pace
        self._offline_room: Room | None = None
        self._stop_browsing: Stop | None = None

    @Slot(object)
    def obey(self, command: Command) -> None:
        match command:
            case PlayOffline(person, level, terms):
                self._resume(new_game(with_bots(person, level, self._rng), terms, self._rng), 0)
            case Practise():
                self._practise(command)
            case PlayPreset(preset, rules, players, seat):
                game = new_game(players, Terms(rules, clock=None), self._rng)
                self._resume(self._store.attempt(game, preset, seat), seat)
            case Continue(unfinished) | Reopen(unfinished):
                self._take_up(unfinished, as_host=isinstance(command, Reopen))
            case Host():
                self._host(command)
            case Join():
                self._join(command)
            case Browse(on):
                self._browse(on)
            case Abandon(unfinished):
                self._store.abandon(unfinished)
                self._choose_to_leave(abandoning=True)
            case Leave():
                self._choose_to_leave(abandoning=False)
            case TopUp():
                self._store.top_up()
                self._summarise()
            case Refresh():
                self._summarise()
            case Consult(job):
                job(self._store)
            case ToPad(order):
                self._open_pad().obey(order)
            case SetSpeed(stretch):
                self._offline_pace = self._pace.stretched(stretch)
                if self._offline_room:
                    self._offline_room.set_pace(self._offline_pace)
            case AskHint() | Undo() | CountCards():
                if isinstance(self._session, HostSession):
                    self._session.assist(command)
            case PutFirst(address):
                if isinstance(self._session, HostSession):
                    self._session.put_first(address)
            case InviteByTunnel() | InviteByRelay() | StopInviting():
                if isinstance(self._session, HostSession):
                    self._session.invite(command)
            case _:
                self._pass_on(command)

    @Slot()
    def close(self) -> None:
        try:
            self._browse(False)
            self._get_up()
            if self._pad:
                self._pad.close()
            self._store.close()
        finally:
            self.thread().quit()  # The window waits for this, above all after an error.
            discard(self)  # Otherwise it would die in whichever thread last refers to it.

    def _open_pad(self) -> "PadSession":
        from trix_desktop.engine.pad_session import PadSession

        if self._pad is None:
            self._pad = PadSession(self._store.pads, self._network, self._rng, self)
            self._pad.told.connect(self.heard_from_pad)
        return self._pad

    def _pass_on(self, request: Request) -> None:
        lobby = self._lobby
        seated = lobby is not None and lobby.me.seat is not None
        staking = isinstance(request, Sit) or (isinstance(request, Start) and seated)
        if lobby and lobby.stage.seating and staking and not self._affords(lobby.terms):
            return
        if self._session:
            self._session.request(request)

    def _affords(self, terms: Terms) -> bool:
        if terms.stake and not self._store.summary().can_afford(terms):
            self.heard.emit(Denied(Denial.CANNOT_AFFORD))
            return False
        return True

    def _take_up(self, unfinished: Unfinished, as_host: bool) -> None:
        self._get_up()
        if (saved := self._store.take_up(unfinished)) is None:
            self._leave()
        elif (current := Unfinished(saved, unfinished.seat)).role is Role.GUEST and not as_host:
            assert current.seat is not None
            self._visit(saved.players[current.seat]).rejoin(current)
        else:
            self._resume(saved, current.seat)

    def _resume(self, saved: SavedGame, seat: int | None) -> None:
        self._get_up()
        ticket = saved.ticket
        server = self._listen(Door(ticket.venue, ticket.token)) if ticket else None
        if server or ticket is None:
            if server:
                room = Room(saved.terms, self._pace, self._rng, server.door)
            else:
                room = self._offline_room = Room(saved.terms, self._offline_pace, self._rng)
            self._run(room, server).carry_out(room.resume(saved, seat, self._time.now()))
            self._summarise()

    def _practise(self, command: Practise) -> None:
        self._get_up()
        saved = practice_game(command.position, command.seat, self._rng)
        room = self._offline_room = Room(saved.terms, self._offline_pace, self._rng)
        hosting = self._run(room, None)
        hosting.unsaved_deals = len(saved.record.deals)
        hosting.carry_out(room.resume(saved, command.seat, self._time.now()))

    def _host(self, command: Host) -> None:
        if command.seated and not self._affords(command.terms):
            return
        self._get_up()
        if server := self._listen(Door(new_venue(command.name, self._rng))):
            room = Room(command.terms, self._pace, self._rng, server.door, command.level)
            opening = room.open(command.person, command.seated, self._store.latest_evening())
            self._run(room, server).carry_out(opening)

    def _listen(self, door: Door) -> "Server | None":
        from trix_desktop.net.server import Server

        try:
            network = replace(self._network, port=door.venue.port or self._network.port)
            return Server(lambda _: door, network, self)
        except OSError:
            log.exception("Cannot listen")
            self._fail(Failure.CANNOT_LISTEN)
            return None

    def _run(self, room: Room, server: "Server | None") -> HostSession:
        hosting = HostSession(room, self._time, self._rng, server, self._store, self)
        self._sit_down(hosting)
        return hosting

    def _join(self, command: Join) -> None:
        self._get_up()
        table, person = command.table, command.person
        person = Player(text.plain_name(person.name), person.avatar)
        try:
            if isinstance(table, str) and (invitation := find_invitation(table)):
                self._visit(person).accept(invitation, command.watch)
                return
            addresses = table.addresses if isinstance(table, Listing) else (parse_address(table),)
        except BadAddress as error:
            is_link = isinstance(error, BadInvitation)
            self._fail(Failure.BAD_INVITATION if is_link else Failure.BAD_ADDRESS)
            return
        if code := parse_code(command.code):
            self._visit(person).join(addresses, code, command.watch)
        else:
            self._fail(Failure.WRONG_CODE)

    def _visit(self, person: Player) -> "GuestSession":
        from trix_desktop.engine.guest_session import GuestSession

        visiting = GuestSession(person, self._network, self._store, self)
        self._sit_down(visiting)
        return visiting

    def _browse(self, on: bool) -> None:
        if self._stop_browsing:
            self._stop_browsing()
        discovery = self._network.discovery if on else None
        self._stop_browsing = discovery.browse(self._report_tables) if discovery else None

    def _report_tables(self, tables: tuple[Listing, ...]) -> None:
        """Runs on discovery's thread, so it does nothing but emit."""
        self.heard.emit(TablesFound(tables))

    def _sit_down(self, session: Session) -> None:
        self._session = session
        session.told.connect(self._tell)
        session.stored.connect(self._summarise)
        session.ended.connect(self._leave)

    def _get_up(self) -> None:
        if self._session:
            self._session.close()
            discard(self._session)
        self._session = self._lobby = self._offline_room = None

    def _choose_to_leave(self, abandoning: bool) -> None:
        if self._session:
            self._session.leave(abandoning)
        self._leave()

    def _fail(self, failure: Failure) -> None:
        self.heard.emit(Failed(failure))
        self._leave()

    @Slot(object)
    def _tell(self, message: Update | Declined | News | Hinted) -> None:
        if isinstance(message, Lobby):
            before, self._lobby = self._lobby, message
            # Standings also go when their people do, but that evening is only waiting for them.
            if (
                before
                and before.evening
                and not message.evening
                and before.members == message.members
            ):
                self._store.end_evening()
        if isinstance(message, Update | Declined):
            self.received.emit(message)
        else:
            self.heard.emit(message)

    @Slot()
    def _leave(self) -> None:
        try:
            self._get_up()
            self._summarise()
        finally:
            self.left.emit()  # The window waits for this, above all after an error.

    @Slot()
    def _summarise(self) -> None:
        self.summarised.emit(self._store.summary())


class EngineThread(QObject):
    """The window's end of the engine. Connect to `engine`'s signals; never call its methods."""

    _commanded = TypedSignal[Command]()
    _stopping = Signal()

    def __init__(self, config: EngineConfig, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = QThread(self)
        self._collector = WindowGarbageCollector(self)
        self.engine = Engine(config)
        self.engine.moveToThread(self._thread)
        self._commanded.connect(self.engine.obey)
        self._stopping.connect(self.engine.close)
        self._thread.start()

    def send(self, command: Command) -> None:
        offline = isinstance(command, Continue) and command.unfinished.role is Role.OFFLINE
        if isinstance(command, Host | Join | Reopen | Continue) and not offline:
            load_network_classes()
        self._commanded.emit(command)

    def stop(self) -> None:
        """Returns once the engine has obeyed every order that was sent, and has closed."""
        if self._thread.isRunning():
            self._stopping.emit()
            self._thread.wait()
            self._collector.stop()
