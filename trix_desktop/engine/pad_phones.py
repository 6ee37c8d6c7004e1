"""Lets phones in to the score pad, by a table's own server, code and encryption.

The pad is not announced on the network, since the app's Join dialog has no use for it.
"""

import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import Random

from PySide6.QtCore import QObject, Slot

from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.guest_link import GuestLink
from trix_desktop.net.server import Server
from trix_desktop.net.status import Phones
from trix_desktop.pad.messages import FromPad, PadRequest, Sheet
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.pads import Pads, PhoneDoor
from trix_desktop.table.door import Caller, Door, new_venue
from trix_desktop.table.lobby import MAX_MEMBERS, Quit
from trix_desktop.table.protocol import RefusalReason, Refused, Request, Welcome
from trix_desktop.table.setup import Key, Player
from trix_desktop.text import plain_name

EVENING_SECONDS = 12 * 3600
"""A code that has not been used for this long is not used again."""
_MOST_KNOWN = 4 * MAX_MEMBERS


class PadPhones(QObject):
    requested = TypedSignal[PadRequest, Callable[[FromPad], object]]()
    """With what sends the reply."""
    changed = TypedSignal[Phones]()

    def __init__(self, pads: Pads, sheet: Sheet, parent: QObject) -> None:
        super().__init__(parent)
        self._pads, self._sheet = pads, sheet
        self._server: Server | None = None
        self._known: tuple[Key, ...] = ()
        self._here: dict[Key, Player] = {}

    def listen(self, network: NetworkConfig, rng: Random) -> None:
        """Opens this evening's door again, or else a new one. Raises OSError."""
        kept = self._pads.door()
        if kept and time.time() - kept.used < EVENING_SECONDS:
            door, self._known = Door(kept.venue, kept.token), kept.known
        else:
            door = Door(new_venue("", rng))
        network = replace(network, port=door.venue.port or network.port, discovery=None)
        self._server = server = Server(lambda _: door, network, self)
        server.called.connect(self._admit)
        server.requested.connect(self._request)
        server.lost.connect(self._lose)
        server.moved.connect(self._move)
        self._keep_door()
        self._report()

    def show(self, sheet: Sheet) -> None:
        self._sheet = sheet
        for key in tuple(self._here):
            self._send(key, sheet)

    def put_first(self, address: str) -> None:
        if self._server:
            self._server.put_first(address)

    def close(self, final: bool) -> None:
        """`final` forgets the code and the phones, and tells those that are here so."""
        if self._server:
            self._server.close(final)
        if final:
            self._pads.keep_door(None)

    @Slot(object, object)
    def _admit(self, link: GuestLink, caller: Caller) -> None:
        assert self._server is not None
        key, hello = caller.key, caller.hello
        if not (caller.is_invited or key in self._known):
            link.end(RefusalReason.STRANGER)
        elif not hello.pad:
            link.end(RefusalReason.SCORE_PAD)
        elif key not in self._here and len(self._here) >= MAX_MEMBERS:
            link.end(RefusalReason.FULL)
        else:
            if key not in self._known:
                self._known = (*self._known, key)[-_MOST_KNOWN:]
                self._keep_door()
            self._server.let_in(link, key)
            self._here[key] = Player(plain_name(hello.name), hello.avatar)
            self._send(key, Welcome())
            self._send(key, self._sheet)
            self._report()

    @Slot(object, object)
    def _request(self, key: Key, request: Request) -> None:
        if isinstance(request, PadRequest):
            self.requested.emit(request, partial(self._send, key))
        elif isinstance(request, Quit):
            self._send(key, Refused(RefusalReason.LEFT))
            self._lose(key)

    @Slot(object)
    def _lose(self, key: Key) -> None:
        self._here.pop(key, None)
        self._report()

    @Slot(object)
    def _move(self, addresses: tuple[str, ...]) -> None:
        assert self._server is not None
        self._server.door.addresses = addresses
        self._report()

    def _send(self, key: Key, message: FromPad | Welcome | Refused) -> None:
        if self._server:
            self._server.send(key, message)

    def _keep_door(self) -> None:
        assert self._server is not None
        door = self._server.door
        self._pads.keep_door(PhoneDoor(door.venue, door.token, time.time(), self._known))

    def _report(self) -> None:
        assert self._server is not None
        door = self._server.door
        self.changed.emit(Phones(door.venue.code, door.addresses, tuple(self._here.values())))
