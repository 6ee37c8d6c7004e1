"""A relay: passes sealed messages between hosts and their guests, and serves the phones' page.

It holds no key and no game, and forgets a table when its host's link ends.
"""

import hmac
import os
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count

from PySide6.QtCore import QObject, QTimer, Slot

from trix_desktop.net import limits
from trix_desktop.net.afar.relay_protocol import (
    HOST_PATH,
    Kind,
    OpenTable,
    Parcel,
    TableOpened,
    read_from_host,
    route_of,
)
from trix_desktop.net.connection import Connection
from trix_desktop.net.invitation import TABLES_PATH
from trix_desktop.net.listener import Listener
from trix_desktop.net.pipe import Frame, Pipe, first_to_go
from trix_desktop.table.door import Throttle
from trix_desktop.table.protocol import Malformed, OtherVersion, RefusalReason, Refused, encode

LINKS = 4000
LINKS_A_HOUSE = 64
WRONG_PASSWORDS = 5
WRONG_PASSWORD_SECONDS = 60.0

_SWEEP_MILLISECONDS = 1000


@dataclass(eq=False)
class _Table:
    route: str
    host: Connection
    guests: dict[int, Connection] = field(default_factory=dict)
    numbers: "count[int]" = field(default_factory=count)


@dataclass(eq=False)
class _Link:
    connection: Connection
    heard_at: float
    table: _Table | None = None
    guest: int | None = None
    """None for a host."""


class Relay(QObject):
    def __init__(
        self, bind: str, port: int, password: str, clock: Callable[[], float] = time.monotonic
    ) -> None:
        """Listens. Raises OSError."""
        super().__init__()
        self._password, self._clock = password.encode(), clock
        self._salt = os.urandom(16)
        self._guesses = Throttle(WRONG_PASSWORDS, WRONG_PASSWORD_SECONDS)
        self._tables: dict[str, _Table] = {}
        self._links: dict[Pipe, _Link] = {}
        self._allowances: dict[str, limits.Allowance] = {}
        """By house, or a guest could fill a host's link by calling again each time."""
        self.listener = Listener(bind, (port,), clock, self, proxied=True)
        self.listener.opened.connect(self._take)
        self._sweeper = QTimer(self, interval=_SWEEP_MILLISECONDS)
        self._sweeper.timeout.connect(self.sweep)
        self._sweeper.start()

    def close(self) -> None:
        self._sweeper.stop()
        self.listener.close()

    @Slot()
    def sweep(self) -> None:
        self.listener.sweep()
        now = self._clock()
        for link in list(self._links.values()):
            # A guest's table ends their silence. This is for one whose table fails to.
            allowed = limits.FAR.silence if link.guest is None else 2 * limits.FAR.handshake
            if now - link.heard_at >= allowed:
                link.connection.end()
        self._allowances = {
            house: each for house, each in self._allowances.items() if not each.is_full(now)
        }

    @Slot(object)
    def _take(self, connection: Connection) -> None:
        table = self._tables.get(connection.path.removeprefix(TABLES_PATH))
        links = sum(each.address == connection.address for each in self._links)
        if links >= LINKS_A_HOUSE or (table and not self._may_send(connection, 0)):
            _refuse(connection, RefusalReason.BUSY)
            return
        if table is None and connection.path != HOST_PATH:
            _refuse(connection, RefusalReason.NO_TABLE)
            return
        link = self._links[connection] = _Link(connection, self._clock())
        connection.heard.connect(self._hear)
        connection.ended.connect(self._forget)
        if table:
            link.table, link.guest = table, next(table.numbers) % 2**32
            table.guests[link.guest] = connection
            # The host learns which guests share a house, but not the house's address.
            house = hmac.digest(self._salt, connection.address.encode(), "sha256")
            table.host.send(bytes(Parcel(Kind.ARRIVED, link.guest, house[:8])))
        if len(self._links) > LINKS:
            # Hosts have given the password, and so are the last to go.
            others = [each.connection for each in self._links.values() if not _is_host(each)]
            first_to_go(others).end()

    @Slot(object, object)
    def _hear(self, pipe: Pipe, frame: Frame) -> None:
        link = self._links[pipe]
        link.heard_at = self._clock()
        if link.table and link.guest is not None:
            if self._may_send(pipe, len(frame)):
                link.table.host.send(bytes(Parcel.of(link.guest, frame)))
            else:
                _refuse(pipe, RefusalReason.FLOODING)
            return
        try:
            self._hear_host(link, frame)
        except Malformed as error:
            is_version = isinstance(error, OtherVersion)
            _refuse(pipe, RefusalReason.VERSION if is_version else RefusalReason.MALFORMED)

    def _hear_host(self, link: _Link, frame: Frame) -> None:
        message = read_from_host(frame) if isinstance(frame, str) else Parcel.read(frame)
        if isinstance(message, OpenTable) != (link.table is None):
            raise Malformed("a host opens one table, and does that first")
        if isinstance(message, OpenTable):
            self._open(link, message)
        elif not isinstance(message, Parcel):
            link.connection.send(frame)
        elif link.table and (guest := link.table.guests.get(message.guest)):
            if message.kind is Kind.GONE:
                guest.end(gently=True)
            else:
                guest.send(message.frame)
                if allowance := self._allowances.get(guest.address):
                    allowance.earn(1)

    def _may_send(self, guest: Pipe, size: int) -> bool:
        now = self._clock()
        allowance = self._allowances.setdefault(guest.address, limits.Allowance(now))
        return allowance.spend(max(1, size / limits.BYTES_A_CREDIT), now)

    def _open(self, link: _Link, request: OpenTable) -> None:
        host, now = link.connection, self._clock()
        # This comes first, or a throttled guesser would still learn which guess is right.
        if self._guesses.spent(host.address, now):
            _refuse(host, RefusalReason.THROTTLED)
        elif not hmac.compare_digest(request.password.encode(), self._password):
            self._guesses.note(host.address, now)
            _refuse(host, RefusalReason.WRONG_PASSWORD)
        else:
            route = route_of(request.claim)
            if earlier := self._tables.get(route):
                earlier.host.end()  # The same host, back before its old link has timed out.
            link.table = self._tables[route] = _Table(route, host)
            host.trust()
            host.send(encode(TableOpened()))

    @Slot(object)
    def _forget(self, pipe: Pipe) -> None:
        link = self._links.pop(pipe)
        if link.table and link.guest is not None:
            del link.table.guests[link.guest]
            link.table.host.send(bytes(Parcel(Kind.GONE, link.guest)))
        elif link.table:
            del self._tables[link.table.route]
            for guest in list(link.table.guests.values()):
                guest.end(gently=True)


def _is_host(link: _Link) -> bool:
    return link.table is not None and link.guest is None


def _refuse(pipe: Pipe, reason: RefusalReason) -> None:
    pipe.send(encode(Refused(reason)))
    pipe.end(gently=True)
