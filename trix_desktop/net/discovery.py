"""Announcing and finding tables by multicast DNS.

zeroconf is slow to import and its calls block, so each job has a thread of its own that does both.
Either job outlasts a change of network, and may begin when there is none.
"""

import ipaddress
import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from typing import Protocol

from trix_desktop import text
from trix_desktop.net.address import Address
from trix_desktop.table.lobby import MAX_ADDRESSES, MAX_TABLE_NAME_LENGTH
from trix_desktop.table.protocol import VERSION

SERVICE = "_trix._tcp.local."
MAX_LISTINGS = 32
LOOK_SECONDS = 0.5
LOOKS_TO_A_RESTART = 6
RETRY_SECONDS = 2.0
RESOLVE_MILLISECONDS = 1500
RECORD_SECONDS = 10
"""Short, so that the table of a host that has crashed drops off the list."""

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Listing:
    """A table on the network."""

    table: str
    name: str
    addresses: tuple[Address, ...]
    """The first is the one that the host's screen shows."""
    version: int = VERSION

    @property
    def compatible(self) -> bool:
        return self.version == VERSION


Stop = Callable[[], None]
Report = Callable[[tuple[Listing, ...]], None]


@dataclass
class Announcement:
    listing: Listing
    """Set it to announce another in its place."""
    withdraw: Stop = lambda: None


class Discovery(Protocol):
    """Neither call blocks, and nor does stopping what it began."""

    def announce(self, listing: Listing, instance: str) -> Announcement: ...

    def browse(self, report: Report) -> Stop:
        """Reports all the tables whenever they change, from any thread."""


class MulticastDns:
    def announce(self, listing: Listing, instance: str) -> Announcement:
        announcement = Announcement(listing)
        announcement.withdraw = _in_thread(lambda stop: _announce(announcement, instance, stop))
        return announcement

    def browse(self, report: Report) -> Stop:
        return _in_thread(lambda stop: _browse(report, stop))


def read_listing(
    properties: Mapping[str, str | None], hosts: Iterable[str], port: int | None
) -> Listing | None:
    """Returns the table that a service describes, or None if it is not a table's."""
    table, version = properties.get("table") or "", properties.get("version") or ""
    # DNS keeps a name's addresses in no order.
    hosts = sorted(hosts, key=lambda host: (host != properties.get("address"), host))
    addresses = tuple(Address(host, port or 0) for host in hosts)[:MAX_ADDRESSES]
    if not (table and version.isdecimal() and port and addresses):
        return None
    name = text.plain(properties.get("name") or "", MAX_TABLE_NAME_LENGTH)
    return Listing(table, name, addresses, int(version))


def _in_thread(job: Callable[[threading.Event], None]) -> Stop:
    """Runs the job again whenever it returns or fails, until it is stopped."""

    def run() -> None:
        failing = False
        while not _stopped(stop, RETRY_SECONDS if failing else 0):
            try:
                job(stop)
                failing = False
            except Exception:
                # No adapter yet, or no multicast on it. A typed address still works.
                if not failing:
                    log.exception("Discovery has failed")
                failing = True

    stop = threading.Event()
    # It is not a daemon, because at exit it still has to tell the network that the table has gone.
    threading.Thread(target=run, name="discovery").start()
    return stop.set


def _stopped(stop: threading.Event, within: float) -> bool:
    return stop.wait(within) or not threading.main_thread().is_alive()


def _announce(announcement: Announcement, instance: str, stop: threading.Event) -> None:
    """Returns when the listing changes. The next run then binds the adapters afresh."""
    from zeroconf import ServiceInfo, Zeroconf

    listing = announcement.listing
    info = ServiceInfo(
        SERVICE,
        f"{instance}.{SERVICE}",
        port=listing.addresses[0].port,
        properties={
            "version": str(listing.version),
            "table": listing.table,
            "name": listing.name,
            "address": listing.addresses[0].host,
        },
        server=f"{instance}.local.",
        host_ttl=RECORD_SECONDS,
        addresses=[ipaddress.ip_address(address.host).packed for address in listing.addresses],
    )
    with Zeroconf() as zeroconf:
        # The name is ours alone, but caches may hold it from before a crash: do not probe for it.
        zeroconf.register_service(info, cooperating_responders=True)
        while not _stopped(stop, LOOK_SECONDS) and announcement.listing == listing:
            pass


def _browse(report: Report, stop: threading.Event) -> None:
    from zeroconf import ServiceBrowser, ServiceStateChange, Zeroconf

    names: set[str] = set()

    def changed(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if state_change is ServiceStateChange.Removed:
            names.discard(name)
        else:
            names.add(name)

    with Zeroconf() as zeroconf:
        browser = ServiceBrowser(zeroconf, SERVICE, handlers=[changed])
        reported: list[Listing] = []
        for look in count(1):
            if _stopped(stop, LOOK_SECONDS):
                return
            if look % LOOKS_TO_A_RESTART == 0:
                zeroconf.update_interfaces()
                # A browser soon stops asking, and the network can change while the address stays.
                old, browser = browser, ServiceBrowser(zeroconf, SERVICE, handlers=[changed])
                old.cancel()
            infos = (
                zeroconf.get_service_info(SERVICE, name, RESOLVE_MILLISECONDS)
                for name in sorted(names.copy())[:MAX_LISTINGS]
                if not stop.is_set()
            )
            found = (
                read_listing(info.decoded_properties, info.parsed_addresses(), info.port)
                for info in filter(None, infos)
            )
            listings = list(filter(None, found))
            if listings != reported and not stop.is_set():
                report(tuple(reported := listings))
