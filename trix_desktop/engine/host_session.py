"""Runs a room: carries out its effects, with one single-shot timer set to its next deadline.

An offline game is hosted like any other, with no server.
"""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal, Slot

from trix_desktop.engine.bot_runner import BotRunner
from trix_desktop.engine.commands import Invite, InviteByRelay, StopInviting
from trix_desktop.engine.config import Timekeeper
from trix_desktop.engine.session import Session
from trix_desktop.lifetimes import discard
from trix_desktop.rules.actions import Action
from trix_desktop.storage.store import Store, Unfinished
from trix_desktop.table.assistance import Assistance
from trix_desktop.table.door import Caller
from trix_desktop.table.effects import AskBot, AskCoach, Dismiss, Keep, RoomEffect, Send, Void
from trix_desktop.table.protocol import Recorded, Refused, Request, Welcome
from trix_desktop.table.room import Room
from trix_desktop.table.saved_room import SavedRoom

if TYPE_CHECKING:
    from trix_desktop.net.afar.way_in import WayIn
    from trix_desktop.net.guest_link import GuestLink
    from trix_desktop.net.server import Server


class HostSession(Session):
    finished = Signal()
    """A game is over and everyone has been sent its end, or all its players have left it."""

    def __init__(
        self,
        room: Room,
        timekeeper: Timekeeper,
        rng: Random,
        server: "Server | None" = None,
        store: Store | None = None,
        parent: QObject | None = None,
        remember: Callable[[SavedRoom], object] | None = None,
    ) -> None:
        """`remember` saves a room that has no host, before anything that has changed is shown."""
        super().__init__(store, parent)
        self._remember, self._abandoned = remember, False
        self._room, self._time, self._server = room, timekeeper, server
        self._bots = BotRunner(rng, self)
        self._bots.chosen.connect(self._answer)
        self._bots.hinted.connect(self.told)
        self._in_play = False
        self._way_in: WayIn | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        if server:
            server.setParent(self)
            server.called.connect(self._admit)
            server.requested.connect(self._request)
            server.quality_changed.connect(self._note_quality)
            server.lost.connect(self._lose)
            server.moved.connect(self._move)
            server.reach_changed.connect(self.told)

    def request(self, request: Request) -> None:
        if self._room.host:
            self._request(self._room.host, request)

    def assist(self, assistance: Assistance) -> None:
        self.carry_out(self._room.assist(assistance, self._time.now()))

    def put_first(self, address: str) -> None:
        if self._server:
            self._server.put_first(address)

    def invite(self, command: Invite) -> None:
        """Closes any way in from outside, and opens the one that is asked for."""
        if self._way_in:
            self._way_in.close()
            discard(self._way_in)
            self._way_in = None
        if self._server is None or isinstance(command, StopInviting):
            return
        from trix_desktop.net.afar.tunnel import Tunnel
        from trix_desktop.net.afar.uplink import Uplink

        if isinstance(command, InviteByRelay):
            self._way_in = Uplink(self._server, command.origin, command.password)
        else:
            self._way_in = Tunnel(self._server)
        self._way_in.changed.connect(self.told)
        self._way_in.open()

    def leave(self, abandoning: bool) -> None:
        self._abandoned = abandoning

    def close(self) -> None:
        self._bots.close()
        self._timer.stop()
        if self._server:
            comes_back = self._room.host is None or not self._room.stage.seating
            self._server.close(final=self._abandoned or not comes_back)
        self.invite(StopInviting())

    def carry_out(self, effects: list[RoomEffect]) -> None:
        room = self._room
        if self._remember and effects:
            self._remember(room.saved)
        for effect in effects:
            match effect:
                case Void(game) if self._store:
                    self._store.void(Unfinished(game, None))
                    self.stored.emit()
                case Keep():
                    if not self._keep(effect):
                        return
                case Send(member, message) if member == self._room.host:
                    if not isinstance(message, Recorded | Welcome):  # These are only for guests.
                        self.told.emit(message)
                case Send(member, message) | Dismiss(member, message) if self._server:
                    self._server.send(member, message)
                case AskBot():
                    self._ask_bot(effect)
                case AskCoach(decision, view):
                    self._bots.advise(decision, view)
        self._bots.think_ahead(room.foreseen)
        if (deadline := self._room.next_deadline) is None:
            self._timer.stop()
        else:
            self._timer.start(self._time.milliseconds_until(deadline))
        before, self._in_play = self._in_play, not (room.stage.seating or room.is_forsaken)
        if before and not self._in_play:
            self.finished.emit()

    def _ask_bot(self, ask: AskBot) -> None:
        if action := self._bots.choose(ask.decision, ask.level, ask.view, ask.steady):
            self._room.answer(ask.decision, action)
        elif ask.view.deal.step.sealed and not ask.steady:
            # It ends at a fixed time, since a wait would tell of the hand. So an answer is put in
            # now, and stands unless Expert's own comes in time.
            self._room.answer(ask.decision, self._bots.instead(ask.view))

    @Slot()
    def _tick(self) -> None:
        self.carry_out(self._room.tick(self._time.now()))

    @Slot(object, object)
    def _answer(self, decision: int, action: Action) -> None:
        self._room.answer(decision, action)
        self.carry_out([])

    @Slot(object, object)
    def _admit(self, link: "GuestLink", caller: Caller) -> None:
        assert self._server is not None
        outcome = self._room.admit(caller, self._time.now())
        if isinstance(outcome, Refused):
            link.end(outcome.reason)
        else:
            self._server.let_in(link, caller.key)
            self.carry_out(outcome)

    @Slot(object, object)
    def _note_quality(self, member: str, poor: bool) -> None:
        self.carry_out(self._room.set_poor(member, poor))

    @Slot(object, object)
    def _request(self, member: str, request: Request) -> None:
        self.carry_out(self._room.request(member, request, self._time.now()))

    @Slot(object)
    def _lose(self, member: str) -> None:
        self.carry_out(self._room.lose(member, self._time.now()))

    @Slot(object)
    def _move(self, addresses: tuple[str, ...]) -> None:
        self.carry_out(self._room.set_addresses(addresses))
