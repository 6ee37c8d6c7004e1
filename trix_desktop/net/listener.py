"""A port that serves the phones' page, and hands over each WebSocket that is opened to it."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QObject, Signal, Slot
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer

from trix_desktop.lifetimes import discard
from trix_desktop.net import limits
from trix_desktop.net.connection import Connection
from trix_desktop.net.pipe import Pipe, first_to_go
from trix_desktop.signals import TypedSignal


class Listener(QObject):
    opened = TypedSignal[Connection]()
    reached = Signal()
    """Another device has connected, if only to fetch the page."""

    def __init__(
        self,
        bind: str | None,
        ports: Iterable[int],
        clock: Callable[[], float],
        parent: QObject,
        proxied: bool = False,
    ) -> None:
        """Takes the first of the ports that is free, on `bind` or everywhere. Raises OSError."""
        super().__init__(parent)
        self._clock, self._proxied = clock, proxied
        self._most = limits.PROXIED_REQUESTS if proxied else limits.REQUESTS
        self._requests: list[Connection] = []
        self._sockets: set[Connection] = set()
        self._tcp = QTcpServer(self)
        self._tcp.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._tcp.setListenBacklogSize(self._most)
        address = QHostAddress(QHostAddress.SpecialAddress.Any if bind is None else bind)
        unknown = address.isNull()
        if unknown or not any(self._tcp.listen(address, port) for port in ports):
            discard(self)
            raise OSError("it is not an IP address" if unknown else self._tcp.errorString())
        self._tcp.newConnection.connect(self._accept)
        self.bound, self.port = self._tcp.serverAddress(), self._tcp.serverPort()

    def sweep(self) -> None:
        for connection in [*self._requests, *self._sockets]:
            connection.sweep()

    def close(self) -> None:
        """Stops listening, and closes every connection that is still open."""
        self._tcp.close()
        for connection in [*self._requests, *self._sockets]:
            connection.end()

    @Slot()
    def _accept(self) -> None:
        while self._tcp.hasPendingConnections():
            tcp = self._tcp.nextPendingConnection()
            # A browser on this computer passes no firewall, so it proves nothing.
            if tcp.peerAddress() != tcp.localAddress():
                self.reached.emit()
            connection = Connection(tcp, self._proxied, self._clock, self)
            connection.opened.connect(self._hand_over)
            connection.ended.connect(self._forget)
            self._requests.append(connection)
            if len(self._requests) > self._most:
                first_to_go(self._requests).end()

    @Slot(object)
    def _hand_over(self, connection: Connection) -> None:
        self._requests.remove(connection)
        self._sockets.add(connection)
        self.opened.emit(connection)

    @Slot(object)
    def _forget(self, connection: Pipe) -> None:
        self._requests = [each for each in self._requests if each is not connection]
        self._sockets -= {connection}
