"""The engine: one QObject in one QThread that owns the store, and at most one stay at a table.

The window reaches it only through `EngineThread`, by queued signals that carry immutable values.
Qt's network modules are imported when the player first hosts or joins, to keep the launch quick.
"""

import logging
from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QThread, Signal, Slot

from trix_desktop import text
from trix_desktop.net.address import BadAddress, parse_address
from trix_desktop.net.discovery import Listing, Stop
from trix_desktop.net.hosting import Hosting
from trix_desktop.net.lifetimes import WindowGarbageCollector, discard, load_network_classes
from trix_desktop.net.news import Failed, Failure, Found
from trix_desktop.net.orders import (
    Abandon,
    Browse,
    Consult,
    Continue,
    Host,
    Join,
    Leave,
    Order,
    PlayOffline,
    Practise,
    Refresh,
    Reopen,
    SetSpeed,
    TopUp,
)
from trix_desktop.net.session import Session
from trix_desktop.net.surroundings import Surroundings
from trix_desktop.storage.store import Role, Store, Unfinished
from trix_desktop.table.assistance import AskHint, CountCards, Undo
from trix_desktop.table.door import new_venue, parse_code
from trix_desktop.table.lobby import Denial, Denied, Lobby, Sit, Start
from trix_desktop.table.messages import Declined, Update
from trix_desktop.table.practice import practice_game
from trix_desktop.table.protocol import Request
from trix_desktop.table.room import Room
from trix_desktop.table.setup import Player, SavedGame, Terms, Venue, with_bots
from trix_desktop.table.table import new_game

if TYPE_CHECKING:
    from trix_desktop.net.server import Server
    from trix_desktop.net.visiting import Visiting

log = logging.getLogger(__name__)


class Engine(QObject):
    received = Signal(object)
    """An Update or a Declined, for the person at this computer."""
    heard = Signal(object)
    """News of the LAN, or a hint."""
    summarised = Signal(object)
    noticed = Signal(object)
    left = Signal()
    """There is no longer a table."""

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__()
        self._pace, self._rng = surroundings.pace, surroundings.rng
        self._time, self._network = surroundings.timekeeper, surroundings.network
        self._store = Store(surroundings.data_dir, self.noticed.emit)
        self._session: Session | None = None
        self._lobby: Lobby | None = None
        self._offline_pace = surroundings.pace
        self._offline_room: Room | None = None
        self._stop_browsing: Stop | None = None

    @Slot(object)
    def obey(self, order: Order) -> None:
        match order:
            case PlayOffline(person, level, terms):
                self._resume(new_game(with_bots(person, level, self._rng), terms, self._rng), 0)
            case Practise():
                self._practise(order)
            case Continue(unfinished) | Reopen(unfinished):
                self._take_up(unfinished, as_host=isinstance(order, Reopen))
            case Host():
                self._host(order)
            case Join():
                self._join(order)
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
            case SetSpeed(stretch):
                self._offline_pace = self._pace.stretched(stretch)
                if self._offline_room:
                    self._offline_room.set_pace(self._offline_pace)
            case AskHint() | Undo() | CountCards():
                if isinstance(self._session, Hosting):
                    self._session.assist(order)
            case _:
                self._pass_on(order)

    @Slot()
    def close(self) -> None:
        try:
            self._browse(False)
            self._get_up()
            self._store.close()
        finally:
            self.thread().quit()  # The window waits for this, above all after an error.
            discard(self)  # Or it would die in whichever thread last refers to it.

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
        server = self._listen(saved.ticket.venue) if saved.ticket else None
        if server or saved.ticket is None:
            if server:
                room = Room(saved.terms, self._pace, self._rng, server.door)
            else:
                room = self._offline_room = Room(saved.terms, self._offline_pace, self._rng)
            self._run(room, server).carry_out(room.resume(saved, seat, self._time.now()))
            self._summarise()

    def _practise(self, order: Practise) -> None:
        self._get_up()
        saved = practice_game(order.position, order.seat, self._rng)
        room = self._offline_room = Room(saved.terms, self._offline_pace, self._rng)
        hosting = self._run(room, None)
        hosting.unsaved_deals = len(saved.record.deals)
        hosting.carry_out(room.resume(saved, order.seat, self._time.now()))

    def _host(self, order: Host) -> None:
        if order.seated and not self._affords(order.terms):
            return
        self._get_up()
        if server := self._listen(new_venue(order.name, self._rng)):
            room = Room(order.terms, self._pace, self._rng, server.door, order.level)
            self._run(room, server).carry_out(room.open(order.person, order.seated))

    def _listen(self, venue: Venue) -> "Server | None":
        from trix_desktop.net.server import Server

        try:
            network = replace(self._network, port=venue.port or self._network.port)
            return Server(lambda _: venue, network, self)
        except OSError:
            log.exception("Cannot listen")
            self._fail(Failure.CANNOT_LISTEN)
            return None

    def _run(self, room: Room, server: "Server | None") -> Hosting:
        hosting = Hosting(room, self._time, self._rng, server, self._store, self)
        self._sit_down(hosting)
        return hosting

    def _join(self, order: Join) -> None:
        self._get_up()
        table = order.table
        try:
            addresses = table.addresses if isinstance(table, Listing) else (parse_address(table),)
        except BadAddress:
            self._fail(Failure.BAD_ADDRESS)
            return
        if code := parse_code(order.code):
            person = Player(text.plain_name(order.person.name), order.person.avatar)
            self._visit(person).join(addresses, code, order.watch)
        else:
            self._fail(Failure.WRONG_CODE)

    def _visit(self, person: Player) -> "Visiting":
        from trix_desktop.net.visiting import Visiting

        visiting = Visiting(person, self._network, self._store, self)
        self._sit_down(visiting)
        return visiting

    def _browse(self, on: bool) -> None:
        if self._stop_browsing:
            self._stop_browsing()
        discovery = self._network.discovery if on else None
        self._stop_browsing = discovery.browse(self._report_tables) if discovery else None

    def _report_tables(self, tables: tuple[Listing, ...]) -> None:
        """Runs on discovery's thread, so it does nothing but emit."""
        self.heard.emit(Found(tables))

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
    def _tell(self, message: object) -> None:
        if isinstance(message, Lobby):
            self._lobby = message
        (self.received if isinstance(message, Update | Declined) else self.heard).emit(message)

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

    _ordered = Signal(object)
    _stopping = Signal()

    def __init__(self, surroundings: Surroundings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = QThread(self)
        self._collector = WindowGarbageCollector(self)
        self.engine = Engine(surroundings)
        self.engine.moveToThread(self._thread)
        self._ordered.connect(self.engine.obey)
        self._stopping.connect(self.engine.close)
        self._thread.start()

    def send(self, order: Order) -> None:
        offline = isinstance(order, Continue) and order.unfinished.role is Role.OFFLINE
        if isinstance(order, Host | Join | Reopen | Continue) and not offline:
            load_network_classes()
        self._ordered.emit(order)

    def stop(self) -> None:
        """Returns once the engine has obeyed every order that was sent, and has closed."""
        if self._thread.isRunning():
            self._stopping.emit()
            self._thread.wait()
            self._collector.stop()
