"""A guest's stay at a table: getting in, and getting back in for as long as it takes.

All of a table's addresses are called at once, and the first to greet is kept. Until the guest has
been let in, a failure ends the visit. After that only a refusal or a broken protocol does.
"""

import logging
from collections.abc import Iterable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Slot

from trix_desktop.engine.session import Session
from trix_desktop.net import limits
from trix_desktop.net.address import Address
from trix_desktop.net.client import ClientConnection
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.discovery import Listing, Stop
from trix_desktop.net.status import Condition, Failed, Failure, LinkStatus, MissedEnd
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Store, Unfinished
from trix_desktop.table import protocol
from trix_desktop.table.effects import Keep
from trix_desktop.table.guest_state import GuestState
from trix_desktop.table.lobby import Denial, Denied, Quit, Say, Sit
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import (
    Heartbeat,
    OtherVersion,
    RefusalReason,
    Refused,
    Request,
    Welcome,
)
from trix_desktop.table.setup import Code, Player, Venue

_FINAL = {
    RefusalReason.VERSION: Failure.OTHER_VERSION,
    RefusalReason.WRONG_CODE: Failure.WRONG_CODE,
    RefusalReason.THROTTLED: Failure.THROTTLED,
    RefusalReason.FULL: Failure.FULL,
    RefusalReason.REMOVED: Failure.REMOVED,
    RefusalReason.REPLACED: Failure.REPLACED,
}

log = logging.getLogger(__name__)


class GuestSession(Session):
    """Begin with `join` or `rejoin`."""

    _found = TypedSignal[tuple[Listing, ...]]()

    def __init__(
        self,
        person: Player,
        network: NetworkConfig,
        store: Store | None = None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(store, parent)
        self._person, self._network = person, network
        self._code, self._watch = "", True
        self._visit: GuestState | None = None
        self._condition: Condition | None = None
        """None until the guest has been let in."""
        self._calls: list[ClientConnection] = []
        self._line: ClientConnection | None = None
        """The call that was greeted."""
        self._addresses: tuple[Address, ...] = ()
        self._discovered: tuple[Address, ...] = ()
        self._stop_browsing: Stop | None = None
        self._failure = Failure.NO_ANSWER
        self._unshown_end: Keep | None = None
        self._lost_at = self._dialled_at = network.clock()
        self._found.connect(self._note_tables)
        self._sweeper = QTimer(self, interval=network.sweep_milliseconds)
        self._sweeper.timeout.connect(self.sweep)
        self._sweeper.start()

    def join(self, addresses: Iterable[Address], code: Code, watch: bool = False) -> None:
        self._addresses, self._code, self._watch = tuple(addresses), code, watch
        self._dial()

    def rejoin(self, unfinished: Unfinished) -> None:
        assert unfinished.game.ticket is not None
        venue = unfinished.game.ticket.venue
        self._visit = GuestState(venue, Keep(unfinished.game, unfinished.seat, None))
        self._addresses = (Address(venue.host, venue.port),) if venue.host else ()
        self._search(Condition.RECONNECTING)

    def request(self, request: Request) -> None:
        if self._visit and isinstance(request, Say):
            request = self._visit.say(request)  # It is sent again until the table repeats it.
        if not (self._at_table and self._line and self._visit):
            # No other request waits: by the time the link is back, the table will have moved on.
            self.told.emit(Denied(Denial.NOT_NOW))
            return
        outcome = self._visit.agree(request) if isinstance(request, Sit) else request
        if isinstance(outcome, Denied):
            self.told.emit(outcome)
        else:
            self._line.send(outcome)

    def leave(self, abandoning: bool = False) -> None:
        if self._line and self._at_table:
            self._line.send(Quit())
            self._hang_up()

    def close(self) -> None:
        """Hangs up.

        During a game that leaves the guest away, and between games it frees the seat.
        """
        if self._visit and self._visit.lobby and self._visit.lobby.stage.seating:
            self.leave()
        self._sweeper.stop()
        self._stop_searching()
        self._hang_up()

    @Slot()
    def sweep(self) -> None:
        for call in list(self._calls):
            call.sweep()
        if self._condition is None or self._at_table or not self._sweeper.isActive():
            return
        now = self._network.clock()
        if self._condition is Condition.RECONNECTING and now - self._lost_at >= limits.GONE_SECONDS:
            self._report(Condition.UNREACHABLE)
        if self._line is None and now - self._dialled_at >= limits.REDIAL_SECONDS:
            self._dial()

    def _dial(self) -> None:
        self._dialled_at, busy = self._network.clock(), {call.address for call in self._calls}
        addresses = dict.fromkeys((*self._addresses, *self._discovered))
        calls = [
            ClientConnection(each, self._network.clock, self)
            for each in addresses
            if each not in busy
        ]
        self._calls += calls
        for call in calls:
            call.heard.connect(self._hear)
            call.failed.connect(self._lose)
            call.dial()

    def _hang_up(self, but: ClientConnection | None = None) -> None:
        for call in self._calls:
            if call is not but:
                call.hang_up()
        self._calls, self._line = [but] if but else [], but

    def _search(self, condition: Condition) -> None:
        self._lost_at, self._watch = self._network.clock(), True
        self._report(condition)
        if self._network.discovery and self._stop_browsing is None:
            self._stop_browsing = self._network.discovery.browse(self._found.emit)
        self._dial()

    def _stop_searching(self) -> None:
        if self._stop_browsing:
            self._stop_browsing()
        self._stop_browsing, self._discovered = None, ()

    @Slot(object)
    def _note_tables(self, tables: tuple[Listing, ...]) -> None:
        if self._visit and self._stop_browsing:
            ours = [table for table in tables if table.table == self._visit.venue.id]
            self._discovered = tuple(address for table in ours for address in table.addresses)

    @Slot(object, object)
    def _lose(self, call: ClientConnection, failure: Failure) -> None:
        call.hang_up()
        self._calls.remove(call)
        was_line, self._line = call is self._line, None
        if self._condition is None:
            # Of several addresses, one that answered says more than those that did not.
            if failure is not Failure.NO_ANSWER:
                self._failure = failure
            if not self._calls:
                self._fail(self._failure)
        elif was_line and self._at_table:
            self._search(Condition.RECONNECTING)
        elif failure is Failure.REFUSED and self._condition is not Condition.OVER:
            self._report(Condition.HOST_GONE)

    @Slot(object, object)
    def _hear(self, call: ClientConnection, json: str) -> None:
        try:
            if call is self._line:
                self._take(call, protocol.read_reply(json))
            else:
                self._greeted(call, protocol.read_greeting(json).table)
        except protocol.Malformed as error:
            log.warning("The table at %s broke the protocol: %r", call.address, error)
            failure = Failure.OTHER_VERSION if isinstance(error, OtherVersion) else Failure.BAD_HOST
            if call is self._line:
                self._fail(failure)
            else:
                self._lose(call, failure)

    def _greeted(self, call: ClientConnection, table: str) -> None:
        if self._visit is None:
            known = self._store.unfinished_at(table) if self._store else None
            kept = Keep(known.game, known.seat, None) if known else None
            self._visit = GuestState(Venue(table, "", self._code), kept)
        visit = self._visit
        if table != visit.venue.id:
            self._lose(call, Failure.REFUSED)
            return
        self._hang_up(but=call)
        visit.venue = replace(visit.venue, host=call.address.host, port=call.address.port)
        call.send(visit.hello(self._person, self._watch))

    def _take(self, call: ClientConnection, message: protocol.FromTable) -> None:
        assert self._visit is not None
        if isinstance(message, Refused):
            self._refused(call, message)
        elif isinstance(message, Welcome):
            self._welcomed(self._visit, call, message)
        elif isinstance(message, Heartbeat):
            return
        elif isinstance(outcome := self._visit.hear(message), Keep):
            self._keep(outcome)
            self._unshown_end = outcome if outcome.places else self._unshown_end
        elif outcome is not None:
            self.told.emit(outcome)
            if isinstance(outcome, Update):
                self._tell_of_missed_end(outcome.state.game_id)

    def _tell_of_missed_end(self, shown_game: str) -> None:
        ended, self._unshown_end = self._unshown_end, None
        if ended and ended.places and ended.seat is not None and ended.game.id != shown_game:
            terms = ended.game.terms
            chips = terms.settlement(ended.places)[ended.seat] if terms.stake else None
            self.told.emit(MissedEnd(ended.places, ended.seat, terms.rules.partners, chips))

    def _welcomed(self, visit: GuestState, call: ClientConnection, welcome: Welcome) -> None:
        # A token that the table does not know may be another copy's, and so may its game.
        gone = self._cut_off() if welcome.forgotten and self._condition else None
        visit.hear(welcome)
        if self._store and (unfinished := self._unfinished):
            self._store.take_up(unfinished)
        self._addresses = tuple(dict.fromkeys((call.address, *self._addresses)))
        self._stop_searching()
        call.heartbeat_seconds = welcome.heartbeat
        self._condition = Condition.GAME_GONE if gone else Condition.CONNECTED
        self.told.emit(LinkStatus(self._condition, gone))
        for said in welcome.chat:
            self._take(call, said)
        for say in visit.unsaid:
            call.send(say)

    def _refused(self, call: ClientConnection, refused: Refused) -> None:
        reason = refused.reason
        if reason is RefusalReason.REMOVED and self._store and (unfinished := self._unfinished):
            self._store.void(unfinished)
        if reason in _FINAL:
            self._fail(_FINAL[reason])
        elif reason is RefusalReason.CLOSED and self._condition:
            self._hang_up()
            self._search(Condition.OVER if refused.final else Condition.HOST_GONE)
        else:
            self._lose(call, Failure.REFUSED if self._condition is None else Failure.NO_ANSWER)

    def _fail(self, failure: Failure) -> None:
        self.told.emit(Failed(failure))
        self._end()

    def _report(self, condition: Condition) -> None:
        if condition is not self._condition:
            self._condition = condition
            waiting = condition is Condition.RECONNECTING
            self.told.emit(LinkStatus(condition, None if waiting else self._cut_off()))

    def _cut_off(self) -> Unfinished | None:
        """Notes in the store that giving this game up now costs nothing."""
        if self._visit and self._visit.cut_off() and self._store and (cut := self._unfinished):
            self._store.note_cut_off(cut)
            self.stored.emit()
        return self._unfinished

    @property
    def _at_table(self) -> bool:
        return self._condition is not None and self._condition.at_table

    @property
    def _unfinished(self) -> Unfinished | None:
        kept = self._visit.unfinished if self._visit else None
        return Unfinished(kept.game, kept.seat) if kept else None
