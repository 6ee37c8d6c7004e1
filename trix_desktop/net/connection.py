"""One connection to a server, from TCP through HTTP to a WebSocket, held to net/limits.py.

A request for anything else gets one response, and nothing more is read from it.
A link that has ended says nothing more, and deletes itself once its last words have left.
"""

from collections.abc import Callable
from http import HTTPStatus

from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer

from trix_desktop.lifetimes import discard
from trix_desktop.net import http, limits
from trix_desktop.signals import TypedSignal
from trix_desktop.table.messages import Update
from trix_desktop.table.protocol import RefusalReason, Refused, ToGuest, encode

_READ_BUFFER_BYTES = 4 * limits.HTTP_HEAD_BYTES
_LINGER_MILLISECONDS = 1000


class ServerConnection(QObject):
    opened = TypedSignal["ServerConnection"]()
    heard = TypedSignal["ServerConnection", str]()
    ended = TypedSignal["ServerConnection"]()

    def __init__(self, tcp: QTcpSocket, clock: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self.address = tcp.peerAddress().toString()
        self.member: str | None = None
        self.has_heartbeat = False
        """Then only a message shows that the peer is there: a frozen page still answers pings."""
        self._clock = clock
        self._began = self._last_heard = self._pinged = clock()
        self._allowance = limits.Allowance(self._began)
        self._upgrader: QWebSocketServer | None = None
        self._socket: QWebSocket | None = None
        self._answered = self._over = False
        self._tcp = tcp
        tcp.setParent(self)
        tcp.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        tcp.setReadBufferSize(_READ_BUFFER_BYTES)
        tcp.readyRead.connect(self._arrived)
        tcp.disconnected.connect(self._disconnected)

    def send(self, message: ToGuest) -> None:
        if self._socket and not self._over:
            self._socket.sendTextMessage(encode(message))
            if isinstance(message, Update):
                self._allowance.earn(limits.CREDITS_AN_UPDATE)

    def end(self, reason: RefusalReason | None = None, final: bool = False) -> None:
        """Closes the connection.

        The peer is told the reason, or is just cut off if there is none.
        """
        if self._over:
            return
        if reason:
            self.send(Refused(reason, final))
        self._over = True
        if reason and self._socket:
            self._socket.close()
        else:
            self._tcp.abort()
        QTimer.singleShot(_LINGER_MILLISECONDS if reason else 0, self, lambda: discard(self))
        self.ended.emit(self)

    def sweep(self) -> None:
        now = self._clock()
        if self._answered:
            if now - self._began >= limits.DOWNLOAD_SECONDS:
                self.end()
            return
        late = self.member is None and now - self._began >= limits.HANDSHAKE_SECONDS
        silent = now - self._last_heard >= limits.SILENCE_SECONDS
        if late or silent or self._tcp.bytesToWrite() > limits.BACKLOG_BYTES:
            self.end()
        elif self._socket and not self.has_heartbeat and now - self._pinged >= limits.PING_SECONDS:
            self._pinged = now
            self._socket.ping()

    @Slot()
    def _arrived(self) -> None:
        """Runs before Qt reads, so it also counts the pings and fragments that Qt keeps quiet."""
        if self._over or self._answered:
            return
        if not self.has_heartbeat:
            self._last_heard = self._clock()
        if self._upgrader is None:
            self._read_head()
        elif not self._spend(self._tcp.bytesAvailable() / limits.BYTES_A_CREDIT):
            self.end(RefusalReason.FLOODING)

    def _read_head(self) -> None:
        waiting = bytes(self._tcp.peek(limits.HTTP_HEAD_BYTES).data())
        head, complete, _ = waiting.partition(http.END_OF_HEAD)
        if not complete and len(waiting) < limits.HTTP_HEAD_BYTES:
            return
        too_long = HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE
        if response := http.answer(head) if complete else http.response(too_long):
            self._answered = True
            self._tcp.readAll()
            self._tcp.write(response)
            self._tcp.disconnectFromHost()
            return
        self._upgrader = QWebSocketServer("Trix", QWebSocketServer.SslMode.NonSecureMode, self)
        self._upgrader.setHandshakeTimeout(-1)  # `sweep` times the whole handshake.
        self._upgrader.newConnection.connect(self._upgraded)
        self._upgrader.handleConnection(self._tcp)

    @Slot()
    def _upgraded(self) -> None:
        assert self._upgrader is not None
        self._socket = socket = self._upgrader.nextPendingConnection()
        # A QWebSocket uses its TCP socket as it is destroyed, so it must be the one to go first.
        socket.setParent(self)
        self._tcp.setParent(socket)
        socket.setMaxAllowedIncomingFrameSize(limits.REQUEST_BYTES)
        socket.setMaxAllowedIncomingMessageSize(limits.REQUEST_BYTES)
        socket.textMessageReceived.connect(self._text)
        socket.binaryMessageReceived.connect(self._binary)
        self.opened.emit(self)

    @Slot(str)
    def _text(self, json: str) -> None:
        if not self._spend(1):
            self.end(RefusalReason.FLOODING)
        elif not self._over:
            self._last_heard = self._clock()
            self.heard.emit(self, json)

    @Slot()
    def _binary(self) -> None:
        self.end(RefusalReason.MALFORMED)

    @Slot()
    def _disconnected(self) -> None:
        self.end()

    def _spend(self, credits: float) -> bool:
        return self._allowance.spend(credits, self._clock())
