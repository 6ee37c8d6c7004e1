"""One connection to a listener, from TCP through HTTP to a WebSocket, held to net/limits.py.

A request for anything else gets one response, and nothing more is read from it.
"""

from collections.abc import Callable
from http import HTTPStatus

from PySide6.QtCore import QByteArray, QObject, QTimer, Slot
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer

from trix_desktop.lifetimes import discard
from trix_desktop.net import http, limits
from trix_desktop.net.address import house_of
from trix_desktop.net.interfaces import is_near
from trix_desktop.net.pipe import Frame, Pipe
from trix_desktop.signals import TypedSignal

_READ_BUFFER_BYTES = 4 * limits.HTTP_HEAD_BYTES
_LINGER_MILLISECONDS = 1000


class Connection(Pipe):
    opened = TypedSignal["Connection"]()

    def __init__(
        self, tcp: QTcpSocket, proxied: bool, clock: Callable[[], float], parent: QObject
    ) -> None:
        """`proxied` says that callers come through a proxy, such as Caddy or a tunnel."""
        super().__init__(parent)
        self.address, self.far, self.path = house_of(tcp.peerAddress().toString()), proxied, ""
        self._proxied, self._clock, self._began = proxied, clock, clock()
        self._allowance: limits.Allowance | None = limits.Allowance(self._began)
        self._upgrader: QWebSocketServer | None = None
        self._socket: QWebSocket | None = None
        self._answered = self._over = False
        self._tcp = tcp
        tcp.setParent(self)
        tcp.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        tcp.setReadBufferSize(_READ_BUFFER_BYTES)
        tcp.readyRead.connect(self._arrived)
        tcp.disconnected.connect(self._disconnected)

    def send(self, frame: Frame) -> None:
        if self._socket and not self._over:
            send_frame(self._socket, frame)
            if self._allowance:
                self._allowance.earn(1)

    def end(self, gently: bool = False) -> None:
        if self._over:
            return
        self._over = True
        if gently and self._socket:
            self._socket.close()
        else:
            self._tcp.abort()
        QTimer.singleShot(_LINGER_MILLISECONDS if gently else 0, self, lambda: discard(self))
        self.ended.emit(self)

    def trust(self) -> None:
        """Lets a host that has given the relay's password send a table's messages, at any rate."""
        assert self._socket is not None
        self._allowance = None
        self._tcp.setReadBufferSize(2 * limits.REPLY_BYTES)
        limit_frames(self._socket, limits.RELAYED_BYTES)

    def sweep(self) -> None:
        allowed = limits.DOWNLOAD_SECONDS if self._answered else limits.HTTP_HEAD_SECONDS
        late = self._socket is None and self._clock() - self._began >= allowed
        if late or (self._socket and self._tcp.bytesToWrite() > limits.BACKLOG_BYTES):
            self.end()

    @Slot()
    def _arrived(self) -> None:
        """Runs before Qt reads, so it also counts the pings and fragments that Qt keeps quiet."""
        if self._over or self._answered:
            return
        if self._upgrader is None:
            self._read_head()
        elif self._allowance:
            credits = self._tcp.bytesAvailable() / limits.BYTES_A_CREDIT
            if not self._allowance.spend(credits, self._clock()):
                self.end()

    def _read_head(self) -> None:
        waiting = bytes(self._tcp.peek(limits.HTTP_HEAD_BYTES).data())
        head, complete, _ = waiting.partition(http.END_OF_HEAD)
        if not complete:
            if len(waiting) >= limits.HTTP_HEAD_BYTES:
                self._answer(http.response(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE))
        elif (request := http.read_request(head)) is None:
            self._answer(http.response(HTTPStatus.BAD_REQUEST))
        elif response := http.answer(request, self._proxied):
            self._answer(response)
        else:
            self._upgrade(request)

    def _answer(self, response: bytes) -> None:
        self._answered = True
        self._tcp.readAll()
        self._tcp.write(response)
        self._tcp.disconnectFromHost()

    def _upgrade(self, request: http.Request) -> None:
        peer, self.path = self._tcp.peerAddress(), request.path
        self.far = self.far or bool(request.forwarded_for) or not is_near(peer)
        # Anyone can send the header, so only a proxy on this computer is believed.
        if self._proxied and request.forwarded_for and peer.isLoopback():
            self.address = house_of(request.forwarded_for)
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
        limit_frames(socket, limits.REQUEST_BYTES)
        socket.textMessageReceived.connect(self._text)
        socket.binaryMessageReceived.connect(self._binary)
        if not self._over:
            self.opened.emit(self)

    @Slot(str)
    def _text(self, text: str) -> None:
        if not self._over:
            self.heard.emit(self, text)

    @Slot(QByteArray)
    def _binary(self, data: QByteArray) -> None:
        if not self._over:
            self.heard.emit(self, bytes(data.data()))

    @Slot()
    def _disconnected(self) -> None:
        self.end()


def send_frame(socket: QWebSocket, frame: Frame) -> None:
    if isinstance(frame, str):
        socket.sendTextMessage(frame)
    else:
        socket.sendBinaryMessage(frame)


def limit_frames(socket: QWebSocket, size: int) -> None:
    socket.setMaxAllowedIncomingFrameSize(size)
    socket.setMaxAllowedIncomingMessageSize(size)
