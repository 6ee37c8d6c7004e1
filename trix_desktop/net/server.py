"""A table's port and its guests' links. It knows whose each link is, and holds no game.

It also follows this computer's addresses, and notices when no other device gets through.
"""

import math
import os
from collections.abc import Callable

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Slot

from trix_desktop.lifetimes import discard
from trix_desktop.net import limits
from trix_desktop.net.address import MAX_PORT, Address
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.discovery import Announcement, Listing
from trix_desktop.net.guest_link import GuestLink
from trix_desktop.net.interfaces import own_hosts
from trix_desktop.net.listener import Listener
from trix_desktop.net.pipe import Pipe, first_to_go
from trix_desktop.net.status import Reach
from trix_desktop.pad.messages import FromPad
from trix_desktop.signals import TypedSignal
from trix_desktop.table.door import Caller, Door
from trix_desktop.table.protocol import RefusalReason, Refused, Request, ToMember
from trix_desktop.table.setup import Key

_NEARBY_PORTS = 10
"""Tried before a random one, since people have to read the port out."""
LOOK_SECONDS = 2.0
"""How often the system is asked for its addresses."""


class Server(QObject):
    called = TypedSignal[GuestLink, Caller]()
    """Answer with `let_in`, or end the link."""
    requested = TypedSignal[Key, Request]()
    quality_changed = TypedSignal[Key, bool]()
    lost = TypedSignal[Key]()
    moved = TypedSignal[tuple[str, ...]]()
    """With this computer's addresses, whenever they change."""
    reach_changed = TypedSignal[Reach]()

    def __init__(
        self,
        door_at: Callable[[int], Door],
        network: NetworkConfig,
        parent: QObject | None = None,
    ) -> None:
        """Listens, and then asks which table to open at the port that it got. Raises OSError."""
        super().__init__(parent)
        self.network, self._clock = network, network.clock
        self._callers: list[GuestLink] = []
        self._members: dict[Key, GuestLink] = {}
        first = network.port
        nearby = range(first, min(first + _NEARBY_PORTS, MAX_PORT + 1)) if first else ()
        try:
            self._listener = Listener(network.bind, (*nearby, 0), self._clock, self)
        except OSError:
            discard(self)
            raise
        self._listener.opened.connect(self.take)
        self._listener.reached.connect(self._reached)
        self._sweeper = QTimer(self, interval=network.sweep_milliseconds)
        self._sweeper.timeout.connect(self.sweep)
        self._sweeper.start()

        port, bound = self._listener.port, self._listener.bound
        self.door = door_at(port)
        venue = self.door.venue = replace(self.door.venue, port=port)
        self._hosts = network.hosts or (lambda: own_hosts(bound))
        self._port, self._looked = port, self._clock()
        self._chosen: str | None = None
        self._listing = Listing(venue.id, venue.name, self._addresses())
        self.door.addresses = self._shown
        self._unreached, self._unreached_at = False, self._looked + network.unreached_seconds
        self._announcement: Announcement | None = None
        if network.discovery and (network.hosts or not bound.isLoopback()):
            instance = f"trix-{os.urandom(6).hex()}"
            self._announcement = network.discovery.announce(self._listing, instance)

    @property
    def empty(self) -> bool:
        return not self._members

    @Slot(object)
    def take(self, pipe: Pipe) -> None:
        """Greets a caller, who has come to this port or by a way in from outside."""
        link = GuestLink(pipe, self.door, self._clock)
        link.called.connect(self.called)
        link.requested.connect(self.requested)
        link.quality_changed.connect(self.quality_changed)
        link.ended.connect(self._forget)
        self._callers.append(link)
        if len(self._callers) > limits.CALLERS:
            first_to_go(self._callers).end()

    def let_in(self, caller: GuestLink, member: Key) -> None:
        self.send(member, Refused(RefusalReason.REPLACED))
        self._callers.remove(caller)
        caller.member, self._members[member] = member, caller

    def send(self, member: Key, message: ToMember | FromPad | Refused) -> None:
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
        self._sweeper.stop()
        if self._announcement:
            self._announcement.withdraw()
        links = [*self._callers, *self._members.values()]
        self._members.clear()
        for link in links:
            link.end(RefusalReason.CLOSED, final and link.member is not None)
        self._listener.close()

    @Slot()
    def sweep(self) -> None:
        self._listener.sweep()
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

    @Slot()
    def _reached(self) -> None:
        self._set_unreached(False)

    @Slot(object)
    def _forget(self, link: GuestLink) -> None:
        if link.member is None:
            self._callers.remove(link)
        elif self._members.get(link.member) is link:
            del self._members[link.member]
            self.lost.emit(link.member)
