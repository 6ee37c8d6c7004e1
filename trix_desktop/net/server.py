"""A table's port: accepts links, reads their messages, and knows whose each one is.

It holds no game. A peer who breaks a limit or the protocol loses that link and nothing else.
It also follows this computer's addresses, and notices when no other device gets through.
"""

import math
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
from trix_desktop.net.discovery import Announcement, Listing
from trix_desktop.net.interfaces import own_hosts
from trix_desktop.net.status import Reach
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
LOOK_SECONDS = 2.0
"""How often the system is asked for its addresses."""


class Server(QObject):
    called = TypedSignal[ServerConnection, Hello, str]()
    """A caller, with its Hello and its address. Answer with `let_in` or `turn_away`."""
    requested = TypedSignal[Key, Request]()
    lost = TypedSignal[Key]()
    moved = TypedSignal[tuple[str, ...]]()
    """With this computer's addresses, whenever they change."""
    reach_changed = TypedSignal[Reach]()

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
        self._hosts = network.hosts or (lambda: own_hosts(bound))
        self._port, self._looked = port, self._clock()
        self._chosen: str | None = None
        self._listing = Listing(venue.id, venue.name, self._addresses())
        self.door = Door(replace(venue, host=None, port=port), self._shown)
        self._unreached, self._unreached_at = False, self._looked + network.unreached_seconds
        self._announcement: Announcement | None = None
        if network.discovery and (network.hosts or not bound.isLoopback()):
            instance = f"trix-{os.urandom(6).hex()}"
            self._announcement = network.discovery.announce(self._listing, instance)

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
        """Sends a message to a member.

        A Refused closes the link, which is then not reported as lost.
        """
        if member not in self._members:
            return
        if isinstance(message, Refused):
            self._members.pop(member).end(message.reason)
        else:
            self._members[member].send(message)

    def put_first(self, address: str) -> None:
        """The host's choice holds whenever this computer has that address."""
        self._chosen = address
        self._look()

    def close(self, final: bool = False) -> None:
        """Stops listening and closes every link.

        `final` tells the guests that the host has no game to come back to.
        """
        self._listener.close()
        self._sweeper.stop()
        if self._announcement:
            self._announcement.withdraw()
        links = [*self._callers, *self._members.values()]
        self._members.clear()
        for link in links:
            link.end(RefusalReason.CLOSED, final)

    @Slot()
    def sweep(self) -> None:
        for link in [*self._callers, *self._members.values()]:
            link.sweep()
        now = self._clock()
        if now - self._looked >= LOOK_SECONDS:
            self._look()
        if now >= self._unreached_at:
            self._set_unreached(True)

    @property
    def _shown(self) -> tuple[str, ...]:
        return tuple(map(str, self._listing.addresses))

    def _addresses(self) -> tuple[Address, ...]:
        addresses = (Address(host, self._port) for host in self._hosts())
        return tuple(sorted(addresses, key=lambda address: str(address) != self._chosen))

    def _look(self) -> None:
        self._looked, before = self._clock(), self._listing
        if (addresses := self._addresses()) != before.addresses:
            self._listing = Listing(before.table, before.name, addresses)
            if self._announcement:
                self._announcement.listing = self._listing
            self.moved.emit(self._shown)

    def _set_unreached(self, unreached: bool) -> None:
        self._unreached_at = math.inf
        if unreached != self._unreached:
            self._unreached = unreached
            self.reach_changed.emit(Reach(unreached))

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
            tcp = self._listener.nextPendingConnection()
            # A browser on this computer passes no firewall, so it proves nothing.
            if tcp.peerAddress() != tcp.localAddress():
                self._set_unreached(False)
            link = ServerConnection(tcp, self._clock, self)
            link.opened.connect(self._greet)
            link.heard.connect(self._hear)
            link.ended.connect(self._forget)
            self._callers.append(link)
            if len(self._callers) > limits.CALLERS:
                # Whoever crowds the door loses their oldest link, and others still get in.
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
