"""A guest's stay at a table: getting in, and getting back in for as long as it takes.

All of a table's addresses are called at once, and the first to greet is kept. Until the guest has
been let in, a failure ends the visit. After that only a refusal or a broken protocol does.
"""

from collections.abc import Iterable
from random import SystemRandom

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Slot

from trix_desktop.engine.session import Session
from trix_desktop.net import limits
from trix_desktop.net.address import Address
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.discovery import Listing, Stop
from trix_desktop.net.invitation import Invitation, find_invitation
from trix_desktop.net.status import Condition, Failed, Failure, LinkStatus, MissedEnd
from trix_desktop.net.table_link import Destination, TableLink
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Store, Unfinished
from trix_desktop.table.door import new_code
from trix_desktop.table.effects import Keep
from trix_desktop.table.guest_state import GuestState
from trix_desktop.table.lobby import Denial, Denied, Quit, Say, Sit
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import (
    Greeting,
    Malformed,
    RefusalReason,
    Refused,
    Request,
    ToMember,
    Welcome,
)
from trix_desktop.table.setup import Code, Id, Player, Venue

_FINAL = {
    RefusalReason.VERSION: Failure.OTHER_VERSION,
    RefusalReason.WRONG_CODE: Failure.WRONG_CODE,
    RefusalReason.THROTTLED: Failure.THROTTLED,
    RefusalReason.CODE_FROM_AFAR: Failure.CODE_FROM_AFAR,
    RefusalReason.STALE_LINK: Failure.STALE_LINK,
    RefusalReason.FULL: Failure.FULL,
    RefusalReason.REMOVED: Failure.REMOVED,
    RefusalReason.REPLACED: Failure.REPLACED,
    RefusalReason.SCORE_PAD: Failure.SCORE_PAD,
}


class GuestSession(Session):
    """Begin with `join`, `accept` or `rejoin`."""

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
        self._invitation: Invitation | None = None
        self._visit: GuestState | None = None
        self._condition: Condition | None = None
        """None until the guest has been let in."""
        self._calls: list[TableLink] = []
        self._line: TableLink | None = None
        """The call that was greeted."""
        self._addresses: tuple[Destination, ...] = ()
        self._discovered: tuple[Address, ...] = ()
        self._stop_browsing: Stop | None = None
        self._failure = Failure.NO_ANSWER
        self._unshown_end: Keep | None = None
        self._lost_at = self._dialled_at = network.clock()
        self._found.connect(self._note_tables)
        self._sweeper = QTimer(self, interval=network.sweep_milliseconds)
        self._sweeper.timeout.connect(self.sweep)
        self._sweeper.start()

    def join(self, addresses: Iterable[Destination], code: Code, watch: bool = False) -> None:
        self._addresses, self._code, self._watch = tuple(addresses), code, watch
        self._dial()

    def accept(self, invitation: Invitation, watch: bool = False) -> None:
        self._invitation = invitation
        # A far guest is not told the table's code, and needs one of their own to host the rest.
        self.join([invitation], new_code(SystemRandom()), watch)

    def rejoin(self, unfinished: Unfinished) -> None:
        assert unfinished.game.ticket is not None
        venue = unfinished.game.ticket.venue
        self._invitation = find_invitation(venue.link or "")
        self._visit = GuestState(venue, Keep(unfinished.game, unfinished.seat, None), self._secret)
        self._addresses = (self._invitation or Address(venue.host or "", venue.port),)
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
        now, patience = self._network.clock(), limits.FAR if self._invitation else limits.NEAR
        if self._condition is Condition.RECONNECTING and now - self._lost_at >= patience.gone:
            self._report(Condition.UNREACHABLE)
        if self._line is None and now - self._dialled_at >= patience.redial:
            self._dial()

    def _dial(self) -> None:
        self._dialled_at, busy = self._network.clock(), {call.address for call in self._calls}
        addresses = dict.fromkeys((*self._addresses, *self._discovered))
        calls = [
            TableLink(each, self._network.clock, self) for each in addresses if each not in busy
        ]
        self._calls += calls
        for call in calls:
            call.greeted.connect(self._greeted)
            call.heard.connect(self._hear)
            call.failed.connect(self._lose)
            call.dial()

    def _hang_up(self, but: TableLink | None = None) -> None:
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
    def _lose(self, call: TableLink, failure: Failure) -> None:
        call.hang_up()
        self._calls.remove(call)
        was_line, self._line = call is self._line, None
        if call.is_proven and failure is Failure.BAD_HOST:
            self._fail(failure)
        elif self._condition is None:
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
    def _greeted(self, call: TableLink, greeting: Greeting) -> None:
        if self._visit is None:
            if self._invitation and self._invitation.key != greeting.key:
                self._lose(call, Failure.STALE_LINK)
                return
            known = self._store.unfinished_at(greeting.table) if self._store else None
            kept = Keep(known.game, known.seat, None) if known else None
            venue = Venue(greeting.table, "", self._code)
            self._visit = GuestState.meeting(greeting, venue, kept, self._secret)
        if approach := self._visit.approach(greeting, self._person, self._watch):
            self._hang_up(but=call)
            call.knock(approach)
        else:
            self._lose(call, Failure.REFUSED)

    @Slot(object, object)
    def _hear(self, call: TableLink, message: ToMember | Refused) -> None:
        try:
            self._take(call, message)
        except Malformed as error:
            call.break_off(error)

    def _take(self, call: TableLink, message: ToMember | Refused) -> None:
        if isinstance(message, Refused):
            self._refused(call, message)
            return
        assert self._visit is not None
        if isinstance(message, Welcome):
            self._welcomed(self._visit, call, message)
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

    def _welcomed(self, visit: GuestState, call: TableLink, welcome: Welcome) -> None:
        # A game that is found while joining afresh may be another copy's.
        gone = self._cut_off() if welcome.forgotten and self._condition else None
        if isinstance(where := call.address, Invitation):
            visit.venue = replace(visit.venue, host=where.origin, port=0, link=where.link)
        else:
            visit.venue = replace(visit.venue, host=where.host, port=where.port, link=None)
        if isinstance(kept := visit.hear(welcome), Keep):
            if self._store:
                self._store.take_up(Unfinished(kept.game, kept.seat))
            if not self._keep(kept):
                return
        self._addresses = tuple(dict.fromkeys((call.address, *self._addresses)))
        self._stop_searching()
        self._condition = Condition.GAME_GONE if gone else Condition.CONNECTED
        self.told.emit(LinkStatus(self._condition, gone))
        for said in welcome.chat:
            self._take(call, said)
        for say in visit.unsaid:
            call.send(say)

    def _refused(self, call: TableLink, refused: Refused) -> None:
        reason = refused.reason
        if reason is RefusalReason.REMOVED and self._store and (unfinished := self._unfinished):
            self._store.void(unfinished)
        # Anyone can refuse in plain text, and that must not end the stay of someone who has a seat.
        is_stranger = self._condition is None or (self._visit and self._visit.is_stranger)
        if reason in _FINAL and (call.is_proven or is_stranger):
            self._fail(_FINAL[reason])
        elif reason is RefusalReason.STRANGER and self._visit and not self._visit.is_stranger:
            self._visit.is_stranger = True
            self._hang_up()
            self._dial()
        elif reason is RefusalReason.CLOSED and self._condition and call is self._line:
            self._hang_up()
            self._search(Condition.OVER if refused.final else Condition.HOST_GONE)
        elif self._condition:
            self._lose(call, Failure.NO_ANSWER)
        else:
            closed = Failure.NO_TABLE if self._invitation else Failure.REFUSED
            self._lose(call, Failure.RELAY_BUSY if reason is RefusalReason.BUSY else closed)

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
    def _secret(self) -> Id | None:
        return self._invitation.secret if self._invitation else None

    @property
    def _at_table(self) -> bool:
        return self._condition is not None and self._condition.at_table

    @property
    def _unfinished(self) -> Unfinished | None:
        kept = self._visit.unfinished if self._visit else None
        return Unfinished(kept.game, kept.seat) if kept else None
