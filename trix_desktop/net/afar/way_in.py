"""What a relay's uplink and a tunnel have in common, and the invitation that either one yields."""

from PySide6.QtCore import QObject, QTimer, Slot

from trix_desktop.net.afar.relay_protocol import claim_of, route_of
from trix_desktop.net.invitation import Invitation
from trix_desktop.net.server import Server
from trix_desktop.net.status import Failure, InviteStatus
from trix_desktop.signals import TypedSignal


class WayIn(QObject):
    """Brings callers from outside to a server, from `open` until `close`."""

    changed = TypedSignal[InviteStatus]()

    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self._server, self._clock = server, server.network.clock
        self._claim = claim_of(server.door.token)
        self._origin: str | None = None
        self._failure: Failure | None = None
        self._told: InviteStatus | None = None
        self._sweeper = QTimer(self, interval=server.network.sweep_milliseconds)
        self._sweeper.timeout.connect(self.sweep)

    def open(self) -> None:
        self._sweeper.start()
        self._tell()

    def close(self) -> None:
        self._sweeper.stop()

    @Slot()
    def sweep(self) -> None:
        self._tell()  # Removing a guest changes the invitation's secret.

    def _report(self, origin: str | None, failure: Failure | None = None) -> None:
        """Tells how the way stands. With no `origin` a failure is final, and closes it."""
        self._origin, self._failure = origin, failure
        if failure and origin is None:
            self.close()
        self._tell()

    def _tell(self) -> None:
        door, link = self._server.door, None
        if self._origin and door.venue.secret:
            link = Invitation(self._origin, route_of(self._claim), door.key, door.venue.secret).link
        if (status := InviteStatus(link, self._failure)) != self._told:
            self._told = status
            self.changed.emit(status)
