"""A WebSocket that this computer dials. It ends once, with the likeliest cause."""

import os
from collections.abc import Callable

from PySide6.QtCore import QByteArray, QObject, Qt, QUrl, Signal, Slot
from PySide6.QtNetwork import QAbstractSocket, QNetworkProxy, QSslConfiguration, QSslSocket
from PySide6.QtWebSockets import QWebSocket

from trix_desktop.lifetimes import discard
from trix_desktop.net import limits
from trix_desktop.net.connection import limit_frames, send_frame
from trix_desktop.net.pipe import Frame
from trix_desktop.net.status import Failure
from trix_desktop.signals import TypedSignal
from trix_desktop.table.protocol import HEARTBEAT_SECONDS

_Error = QAbstractSocket.SocketError
_NEAR_CAUSES = {
    _Error.HostNotFoundError: Failure.UNKNOWN_NAME,
    _Error.ConnectionRefusedError: Failure.REFUSED,
}
_FAR_CAUSES = {_Error.SslHandshakeFailedError: Failure.UNTRUSTED}


class Call(QObject):
    connected = Signal()
    heard = TypedSignal[Frame]()
    heartbeat_due = Signal()
    failed = TypedSignal[Failure]()

    def __init__(self, far: bool, clock: Callable[[], float], parent: QObject) -> None:
        super().__init__(parent)
        self._far, self._clock = far, clock
        self._last_heard = self._last_beat = clock()
        self._over = False
        self._socket = socket = QWebSocket(parent=self)
        if not far:
            # A system proxy leads to the internet, not to the next room.
            socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        limit_frames(socket, limits.REPLY_BYTES)
        socket.connected.connect(self.connected)
        socket.textMessageReceived.connect(self._hear)
        socket.binaryMessageReceived.connect(self._binary)
        socket.errorOccurred.connect(self._error)
        # Queued, because Qt reports the disconnection ahead of the error that explains it.
        socket.disconnected.connect(self._disconnected, Qt.ConnectionType.QueuedConnection)

    def dial(self, socket_url: str) -> None:
        url = QUrl(socket_url)
        is_secure = url.scheme() == "wss"
        if not url.isValid():
            self._fail(Failure.BAD_ADDRESS)
        elif is_secure and not QSslSocket.supportsSsl():
            self._fail(Failure.NO_TLS)
        else:
            if is_secure and (authorities := os.environ.get("SSL_CERT_FILE")):
                tls = QSslConfiguration.defaultConfiguration()
                tls.addCaCertificates(authorities)
                self._socket.setSslConfiguration(tls)
            self._socket.open(url)

    def send(self, frame: Frame) -> None:
        if not self._over:
            send_frame(self._socket, frame)

    def hang_up(self) -> None:
        if not self._over:
            self._over = True
            self._socket.flush()
            self._socket.abort()
            discard(self)

    def sweep(self) -> None:
        now = self._clock()
        if now - self._last_heard >= (limits.FAR if self._far else limits.NEAR).silence:
            self._disconnected()
        elif now - self._last_beat >= HEARTBEAT_SECONDS:
            self._last_beat = now
            self.heartbeat_due.emit()

    @Slot(str)
    def _hear(self, frame: Frame) -> None:
        if not self._over:
            self._last_heard = self._clock()
            self.heard.emit(frame)

    @Slot(QByteArray)
    def _binary(self, data: QByteArray) -> None:
        self._hear(bytes(data.data()))

    @Slot(QAbstractSocket.SocketError)
    def _error(self, error: QAbstractSocket.SocketError) -> None:
        self._fail((_FAR_CAUSES if self._far else _NEAR_CAUSES).get(error))

    @Slot()
    def _disconnected(self) -> None:
        self._fail(None)

    def _fail(self, failure: Failure | None) -> None:
        if not self._over:
            self.failed.emit(failure or (Failure.NO_RELAY if self._far else Failure.NO_ANSWER))
            self.hang_up()
