"""A table's end of the link to one guest: the greeting, the handshake, and then sealed messages.

A guest who breaks a limit or the protocol loses this link and nothing else.
"""

import math
from collections.abc import Callable

from PySide6.QtCore import QObject, Slot

from trix_desktop.net import limits
from trix_desktop.net.handshake import TableHandshake
from trix_desktop.net.pipe import Frame, Pipe
from trix_desktop.pad.messages import FromPad
from trix_desktop.signals import TypedSignal
from trix_desktop.table import protocol
from trix_desktop.table.door import Caller, Door
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import (
    FromTable,
    Greeting,
    Heartbeat,
    Malformed,
    RefusalReason,
    Refused,
    Request,
    Way,
)
from trix_desktop.table.setup import Key

_WRONG_SECRET = {Way.CODE: RefusalReason.WRONG_CODE, Way.LINK: RefusalReason.STALE_LINK}


class GuestLink(QObject):
    called = TypedSignal["GuestLink", Caller]()
    requested = TypedSignal[Key, Request]()
    quality_changed = TypedSignal[Key, bool]()
    """With whether the link is now poor."""
    ended = TypedSignal["GuestLink"]()

    def __init__(self, pipe: Pipe, door: Door, clock: Callable[[], float]) -> None:
        super().__init__(pipe)  # It is deleted with the pipe.
        self.address = pipe.address
        self.member: Key | None = None
        self._pipe, self._door, self._clock = pipe, door, clock
        self._patience = limits.FAR if pipe.far else limits.NEAR
        self._began = self._last_heard = clock()
        self._allowance = limits.Allowance(self._began)
        self._is_poor, self._poor_until = False, -math.inf
        self._is_sealed = False
        self._secret = ""
        greeting = protocol.encode(Greeting(protocol.VERSION, door.venue.id, door.key))
        self._handshake = TableHandshake(greeting, door.token)
        pipe.heard.connect(self._hear)
        pipe.ended.connect(self._end)
        pipe.send(greeting)

    def send(self, message: FromTable | FromPad) -> None:
        json = protocol.encode(message)
        self._pipe.send(self._handshake.seal(json) if self._is_sealed else json)
        if isinstance(message, Update):
            self._allowance.earn(limits.CREDITS_AN_UPDATE)

    def end(self, reason: RefusalReason | None = None, final: bool = False) -> None:
        """Closes the link. The guest is told the reason, or is just cut off if there is none."""
        if reason:
            self.send(Refused(reason, final))
        self._pipe.end(gently=reason is not None)

    def sweep(self) -> None:
        now, patience = self._clock(), self._patience
        if self.member is None:
            if now - self._began >= patience.handshake:
                self.end()
        elif (silence := now - self._last_heard) >= patience.silence:
            self.end()
        else:
            self._note_delay(silence - protocol.HEARTBEAT_SECONDS, limits.POOR_LATENESS_SECONDS)
            if self._is_poor != (now < self._poor_until):
                self._is_poor = not self._is_poor
                self.quality_changed.emit(self.member, self._is_poor)

    @Slot(object, object)
    def _hear(self, _: Pipe, frame: Frame) -> None:
        self._last_heard = self._clock()
        if not self._allowance.spend(1, self._last_heard):
            self.end(RefusalReason.FLOODING)
        elif isinstance(frame, str):
            # An older guest begins with a hello in plain text, and can read this answer.
            is_first = self._handshake.way is None
            self.end(RefusalReason.VERSION if is_first else RefusalReason.MALFORMED)
        else:
            try:
                self._read(frame)
            except Malformed:
                self.end(RefusalReason.MALFORMED)

    def _read(self, frame: bytes) -> None:
        if self.member:
            message = protocol.read_request(self._handshake.open(frame))
            if isinstance(message, Heartbeat):
                self._note_delay(message.delay, limits.POOR_DELAY_SECONDS)
                self.send(message)
            else:
                self.requested.emit(self.member, message)
        elif self._handshake.way is None:
            self._answer(self._handshake.hear_knock(frame))
        else:
            self._meet(self._handshake.way, frame)

    def _answer(self, way: Way) -> None:
        if way is Way.CODE and self._pipe.far:
            self.end(RefusalReason.CODE_FROM_AFAR)
        elif way is Way.CODE and not self._door.take_guess(self.address, self._clock()):
            self.end(RefusalReason.THROTTLED)
        else:
            self._secret = self._door.secret_for(way)
            self._pipe.send(self._handshake.answer(self._secret))

    def _meet(self, way: Way, introduction: bytes) -> None:
        try:
            key, hello = self._handshake.hear_hello(introduction)
        except Malformed:
            self.end(_WRONG_SECRET.get(way, RefusalReason.MALFORMED))
            return
        self._is_sealed = True
        if way is Way.CODE:
            self._door.return_guess(self.address)
        # A guest may have been removed since the knock, which changes both secrets.
        is_invited = way is not Way.SEAT and self._secret == self._door.secret_for(way)
        self.called.emit(self, Caller(key, protocol.read_hello(hello), is_invited, self._pipe.far))

    def _note_delay(self, seconds: float, limit: float) -> None:
        if seconds >= limit:
            self._poor_until = self._clock() + limits.POOR_FOR_SECONDS

    @Slot(object)
    def _end(self, _: Pipe) -> None:
        self.ended.emit(self)
