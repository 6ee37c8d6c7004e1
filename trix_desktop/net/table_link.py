"""A guest's end of the link to a table: the greeting, the handshake, and then sealed messages."""

import logging
from collections.abc import Callable

from PySide6.QtCore import QObject, Slot

from trix_desktop.lifetimes import discard
from trix_desktop.net.address import Address
from trix_desktop.net.call import Call
from trix_desktop.net.handshake import GuestHandshake
from trix_desktop.net.invitation import Invitation
from trix_desktop.net.pipe import Frame
from trix_desktop.net.status import Failure
from trix_desktop.signals import TypedSignal
from trix_desktop.table import protocol
from trix_desktop.table.guest_state import Approach
from trix_desktop.table.protocol import (
    Greeting,
    Heartbeat,
    Malformed,
    OtherVersion,
    Refused,
    Request,
    ToMember,
)

Destination = Address | Invitation

log = logging.getLogger(__name__)


class TableLink(QObject):
    greeted = TypedSignal["TableLink", Greeting]()
    """Answer with `knock` or `hang_up`."""
    heard = TypedSignal["TableLink", ToMember | Refused]()
    failed = TypedSignal["TableLink", Failure]()

    def __init__(self, address: Destination, clock: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self.address, self._clock = address, clock
        self.is_proven = False
        """The table has sent a sealed message, so what follows is known to be its own."""
        self._greeting = self._hello = ""
        self._handshake: GuestHandshake | None = None
        self._delay = 0.0
        self._over = False
        self._call = Call(isinstance(address, Invitation), clock, self)
        self._call.heard.connect(self._hear)
        self._call.heartbeat_due.connect(self._beat)
        self._call.failed.connect(self._fail)

    def dial(self) -> None:
        self._call.dial(self.address.socket_url)

    def knock(self, approach: Approach) -> None:
        self._hello = protocol.encode(approach.hello)
        self._handshake = GuestHandshake(
            self._greeting, approach.table, approach.token, approach.way, approach.secret
        )
        try:
            self._call.send(self._handshake.knock())
        except Malformed as error:
            self.break_off(error)

    def send(self, message: Request | Heartbeat) -> None:
        if self._handshake and self.is_proven:
            self._call.send(self._handshake.seal(protocol.encode(message)))

    def hang_up(self) -> None:
        if not self._over:
            self._over = True
            self._call.hang_up()
            discard(self)

    def break_off(self, error: Malformed) -> None:
        log.warning("The table at %s broke the protocol: %r", self.address, error)
        self._fail(Failure.OTHER_VERSION if isinstance(error, OtherVersion) else Failure.BAD_HOST)

    def sweep(self) -> None:
        self._call.sweep()

    @Slot()
    def _beat(self) -> None:
        self.send(Heartbeat(round(self._clock(), 3), self._delay))

    @Slot(object)
    def _hear(self, frame: Frame) -> None:
        try:
            message = self._read_plain(frame) if isinstance(frame, str) else self._read(frame)
        except Malformed as error:
            self.break_off(error)
            return
        if isinstance(message, Greeting):
            self.greeted.emit(self, message)
        elif isinstance(message, Heartbeat):
            self._delay = round(self._clock() - message.sent, 3)
        elif message:
            self.heard.emit(self, message)

    def _read_plain(self, json: str) -> Greeting | Refused:
        message = protocol.read_plain(json)
        if self.is_proven or (self._greeting and isinstance(message, Greeting)):
            raise Malformed("plain text out of its place")
        self._greeting = self._greeting or json
        return message

    def _read(self, frame: bytes) -> protocol.FromTable | None:
        if self._handshake is None:
            raise Malformed("no greeting")
        if hello := self._hello:
            self._hello = ""
            self._call.send(self._handshake.introduce(frame, hello))
            return None
        json, self.is_proven = self._handshake.open(frame), True
        return protocol.read_reply(json)

    @Slot(object)
    def _fail(self, failure: Failure) -> None:
        if not self._over:
            self.failed.emit(self, failure)
            self.hang_up()
