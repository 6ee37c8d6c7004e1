"""A table's port: accepts links, reads their messages, and knows whose each one is.

It holds no game. A peer who breaks a limit or the protocol loses his own link and nothing else.
"""

import os
from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Slot
from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkProxy, QTcpServer

from trix_desktop.lifetimes import discard
from trix_desktop.net import limits
from trix_desktop.net.address import MAX_PORT, Address
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.connection import ServerConnection
from trix_desktop.net.discovery import Listing, Stop
from trix_desktop.net.interfaces import own_hosts
from trix_desktop.signals import TypedSignal
from trix_desktop.table import protocol
from trix_desktop.table.door import Door
from trix_desktop.table.protocol import (
    Greeting,
    Heartbeat,
    Hello,
    Malformed,
    OtherVersion,
    RefusalReason,
    Refused,
    Request,
    ToMember,
)
from trix_desktop.table.setup import Key, Venue

_NEARBY_PORTS = 10
"""Tried before a random one, since people have to read the port out."""


class Server(QObject):
    called = TypedSignal[ServerConnection, Hello, str]()
    """A caller, his Hello and his address. Answer with `let_in` or `turn_away`."""
    requested = TypedSignal[Key, Request]()
    lost = TypedSignal[Key]()
    moved = TypedSignal[tuple[str, ...]]()
    """With this computer's addresses, whenever they change."""

    def __init__(
        self,
        venue_at: Callable[[int], Venue],
        network: NetworkConfig,
        parent: QObject | None = None,
    ) -> None:
        """Listens, and then asks which table to open at the port that it got. Raises OSError."""
        super().__init__(parent)
        self._clock = network.clock
        self._callers: list[ServerConnection] = []
        self._members: dict[Key, ServerConnection] = {}
        self._listener = QTcpServer(self)
        try:
            self._listen(network.bind, network.port)
        except OSError:
            discard(self)
            raise
        self._listener.newConnection.connect(self._accept)
        self._sweeper = QTimer(self, interval=network.sweep_milliseconds)
        self._sweeper.timeout.connect(self.sweep)
        self._sweeper.start()

        port, bound = self._listener.serverPort(), self._listener.serverAddress()
        venue = venue_at(port)
        addresses = tuple(Address(host, port) for host in own_hosts(bound))
        self.door = Door(replace(venue, host=None, port=port), tuple(map(str, addresses)))
        self._withdraw: Stop | None = None
        if network.discovery and not bound.isLoopback():
            instance = f"trix-{os.urandom(6).hex()}"
            listing = Listing(venue.id, venue.name, addresses)
            self._withdraw = network.discovery.announce(listing, instance)

    @property
    def empty(self) -> bool:
        return not self._members

    def let_in(self, caller: ServerConnection, member: Key) -> None:
        self.send(member, Refused(RefusalReason.REPLACED))
        self._callers.remove(caller)
        caller.member, self._members[member] = member, caller

    def turn_away(self, caller: ServerConnection, refused: Refused) -> None:
        caller.end(refused.reason)

    def send(self, member: Key, message: ToMember | Refused) -> None:
        """A Refused closes the link, which is then not reported as lost."""
        if member not in self._members:
            return
        if isinstance(message, Refused):
            self._members.pop(member).end(message.reason)
        else:
            self._members[member].send(message)

    def close(self, final: bool = False) -> None:
        """`final` tells the guests that there is no game for the host to come back to."""
        self._listener.close()
        self._sweeper.stop()
        if self._withdraw:
            self._withdraw()
        links = [*self._callers, *self._members.values()]
        self._members.clear()
        for link in links:
            link.end(RefusalReason.CLOSED, final)

    @Slot()
    def sweep(self) -> None:
        for link in [*self._callers, *self._members.values()]:
            link.sweep()

    def _listen(self, bind: str | None, first: int) -> None:
        everywhere = QHostAddress(QHostAddress.SpecialAddress.Any)
        address = everywhere if bind is None else QHostAddress(bind)
        nearby = range(first, min(first + _NEARBY_PORTS, MAX_PORT + 1)) if first else ()
        self._listener.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        if address.protocol() == QAbstractSocket.NetworkLayerProtocol.UnknownNetworkLayerProtocol:
            raise OSError("it is not an IP address")
        if not any(self._listener.listen(address, port) for port in (*nearby, 0)):
            raise OSError(self._listener.errorString())

    @Slot()
    def _accept(self) -> None:
        while self._listener.hasPendingConnections():
            link = ServerConnection(self._listener.nextPendingConnection(), self._clock, self)
            link.opened.connect(self._greet)
            link.heard.connect(self._hear)
            link.ended.connect(self._forget)
            self._callers.append(link)
            if len(self._callers) > limits.CALLERS:
                # Whoever crowds the door loses his own oldest link, and others still get in.
                [(greediest, _)] = Counter(each.address for each in self._callers).most_common(1)
                next(each for each in self._callers if each.address == greediest).end()

    @Slot(object)
    def _greet(self, link: ServerConnection) -> None:
        link.send(Greeting(protocol.VERSION, self.door.venue.id))

    @Slot(object, object)
    def _hear(self, link: ServerConnection, json: str) -> None:
        try:
            message = protocol.read_request(json) if link.member else protocol.read_hello(json)
        except Malformed as error:
            link.end(
                RefusalReason.VERSION
                if isinstance(error, OtherVersion)
                else RefusalReason.MALFORMED
            )
            return
        if isinstance(message, Heartbeat):
            link.send(message)
        elif isinstance(message, Hello):
            link.has_heartbeat = message.heartbeat
            self.called.emit(link, message, link.address)
        elif link.member:
            self.requested.emit(link.member, message)

    @Slot(object)
    def _forget(self, link: ServerConnection) -> None:
        if link.member is None:
            self._callers.remove(link)
        elif self._members.get(link.member) is link:
            del self._members[link.member]
            self.lost.emit(link.member)
