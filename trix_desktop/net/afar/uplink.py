"""A host's link to the family's relay, which carries all its far guests.

Once it has opened, it is dialled again whenever it fails, and the invitation stays the same.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, Slot

from trix_desktop.lifetimes import discard
from trix_desktop.net import limits
from trix_desktop.net.afar.relay_protocol import (
    HOST_PATH,
    Kind,
    OpenTable,
    Parcel,
    TableOpened,
    read_from_relay,
)
from trix_desktop.net.afar.way_in import WayIn
from trix_desktop.net.call import Call
from trix_desktop.net.invitation import socket_url
from trix_desktop.net.pipe import Frame, Pipe
from trix_desktop.net.server import Server
from trix_desktop.net.status import Failure
from trix_desktop.table.protocol import (
    VERSION,
    Heartbeat,
    Malformed,
    RefusalReason,
    Refused,
    encode,
)

_LASTING = {
    RefusalReason.WRONG_PASSWORD: Failure.WRONG_PASSWORD,
    RefusalReason.VERSION: Failure.RELAY_VERSION,
}
_PASSING = {
    RefusalReason.THROTTLED: Failure.TOO_MANY_PASSWORDS,
    RefusalReason.BUSY: Failure.RELAY_BUSY,
}


class _RelayedPipe(Pipe):
    def __init__(self, arrival: Parcel, post: Callable[[Parcel], None], parent: QObject) -> None:
        super().__init__(parent)
        self.address, self.far, self.guest = f"relay {arrival.content.hex()}", True, arrival.guest
        self._post, self._over = post, False

    def send(self, frame: Frame) -> None:
        if not self._over:
            self._post(Parcel.of(self.guest, frame))

    def end(self, gently: bool = False) -> None:
        if not self._over:
            self._over = True
            self._post(Parcel(Kind.GONE, self.guest))
            self.ended.emit(self)
            discard(self)


class Uplink(WayIn):
    def __init__(self, server: Server, origin: str, password: str) -> None:
        super().__init__(server)
        self._relay, self._password = origin, password
        self._call: Call | None = None
        self._is_open, self._lost_at = False, 0.0
        self._pipes: dict[int, _RelayedPipe] = {}

    def open(self) -> None:
        super().open()
        self._dial()

    def close(self) -> None:
        super().close()
        self._hang_up()

    @Slot()
    def sweep(self) -> None:
        super().sweep()
        if self._call:
            self._call.sweep()
        elif self._clock() - self._lost_at >= limits.FAR.redial:
            self._dial()

    def _dial(self) -> None:
        call = self._call = Call(far=True, clock=self._clock, parent=self)
        call.connected.connect(self._ask_to_open)
        call.heard.connect(self._hear)
        call.heartbeat_due.connect(self._beat)
        call.failed.connect(self._lose)
        call.dial(socket_url(self._relay, HOST_PATH))

    def _hang_up(self) -> None:
        if self._call:
            self._call.hang_up()
        self._call, self._is_open, self._lost_at = None, False, self._clock()
        for pipe in list(self._pipes.values()):
            pipe.end()

    def _send(self, frame: Frame) -> None:
        if self._call:
            self._call.send(frame)

    def _post(self, parcel: Parcel) -> None:
        if parcel.kind is Kind.GONE:
            del self._pipes[parcel.guest]
        self._send(bytes(parcel))

    @Slot()
    def _ask_to_open(self) -> None:
        self._send(encode(OpenTable(VERSION, self._password, self._claim)))

    @Slot()
    def _beat(self) -> None:
        if self._is_open:
            self._send(encode(Heartbeat()))

    @Slot(object)
    def _hear(self, frame: Frame) -> None:
        try:
            message = read_from_relay(frame) if isinstance(frame, str) else Parcel.read(frame)
        except Malformed:
            self._lose(Failure.NO_RELAY)
            return
        match message:
            case Parcel():
                self._deliver(message)
            case TableOpened():
                self._is_open = True
                self._report(self._relay)
            case Refused(reason) if reason in _LASTING:
                self._report(None, _LASTING[reason])
            case Refused(reason):
                self._lose(_PASSING.get(reason, Failure.NO_RELAY))

    def _deliver(self, parcel: Parcel) -> None:
        pipe = self._pipes.get(parcel.guest)
        if pipe is None:
            if parcel.kind is Kind.ARRIVED:
                self._pipes[parcel.guest] = _RelayedPipe(parcel, self._post, self)
                self._server.take(self._pipes[parcel.guest])
        elif parcel.kind is Kind.GONE:
            pipe.end()
        else:
            pipe.heard.emit(pipe, parcel.frame)

    @Slot(object)
    def _lose(self, failure: Failure) -> None:
        self._hang_up()
        self._report(self._origin, failure)
