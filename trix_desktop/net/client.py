"""A guest's WebSocket to one address. It ends once, with the likeliest cause, and is then mute."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QUrl, Slot
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy
from PySide6.QtWebSockets import QWebSocket

from trix_desktop.lifetimes import discard
from trix_desktop.net import limits
from trix_desktop.net.address import Address
from trix_desktop.net.status import Failure
from trix_desktop.signals import TypedSignal
from trix_desktop.table.protocol import Heartbeat, Hello, Request, encode

_Error = QAbstractSocket.SocketError


class ClientConnection(QObject):
    heard = TypedSignal["ClientConnection", str]()
    failed = TypedSignal["ClientConnection", Failure]()

    def __init__(self, address: Address, clock: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self.address, self._clock = address, clock
        self._last_heard = self._last_pinged = clock()
        self._over = False
        self.heartbeat_seconds: float | None = None
        """Set once the table has asked for heartbeats, which then replace pings."""
        self._socket = socket = QWebSocket(parent=self)
        # A system proxy leads to the internet, not to the next room.
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.setMaxAllowedIncomingFrameSize(limits.REPLY_BYTES)
        socket.setMaxAllowedIncomingMessageSize(limits.REPLY_BYTES)
        socket.textMessageReceived.connect(self._text)
        socket.pong.connect(self._pong)
        socket.errorOccurred.connect(self._error)
        # Queued, because Qt reports the disconnection ahead of the error that explains it.
        socket.disconnected.connect(self._disconnected, Qt.ConnectionType.QueuedConnection)

    def dial(self) -> None:
        url = QUrl(f"ws://{str(self.address).replace('%', '%25')}/")
        if url.isValid():
            self._socket.open(url)
        else:
            self._fail(Failure.BAD_ADDRESS)

    def send(self, message: Hello | Request | Heartbeat) -> None:
        self._socket.sendTextMessage(encode(message))

    def hang_up(self) -> None:
        if not self._over:
            self._over = True
            self._socket.flush()
            self._socket.abort()
            discard(self)

    def sweep(self) -> None:
        now = self._clock()
        if now - self._last_heard >= limits.SILENCE_SECONDS:
            self._fail(Failure.NO_ANSWER)
        elif self._socket.isValid() and now - self._last_pinged >= self._interval:
            self._last_pinged = now
            if self.heartbeat_seconds:
                self.send(Heartbeat())
            else:
                # Qt answers the table's pings without telling us, so we need pongs of our own.
                self._socket.ping()

    @property
    def _interval(self) -> float:
        return self.heartbeat_seconds or limits.PING_SECONDS

    @Slot(str)
    def _text(self, json: str) -> None:
        if not self._over:
            self._last_heard = self._clock()
            self.heard.emit(self, json)

    @Slot()
    def _pong(self) -> None:
        self._last_heard = self._clock()

    @Slot(QAbstractSocket.SocketError)
    def _error(self, error: QAbstractSocket.SocketError) -> None:
        causes = {
            _Error.HostNotFoundError: Failure.UNKNOWN_NAME,
            _Error.ConnectionRefusedError: Failure.REFUSED,
        }
        self._fail(causes.get(error, Failure.NO_ANSWER))

    @Slot()
    def _disconnected(self) -> None:
        self._fail(Failure.NO_ANSWER)

    def _fail(self, failure: Failure) -> None:
        if not self._over:
            self.failed.emit(self, failure)
            self.hang_up()
