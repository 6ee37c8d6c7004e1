"""Announcing and finding tables by multicast DNS.

zeroconf is slow to import and its calls block, so each job has a thread of its own that does both.
"""

import ipaddress
import logging
import threading
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from trix_desktop import text
from trix_desktop.net.address import Address
from trix_desktop.table.lobby import MAX_ADDRESSES, MAX_TABLE_NAME_LENGTH
from trix_desktop.table.protocol import VERSION

SERVICE = "_trix._tcp.local."
MAX_LISTINGS = 32
LOOK_SECONDS = 0.5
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
    version: int = VERSION

    @property
    def compatible(self) -> bool:
        return self.version == VERSION


Stop = Callable[[], None]
Report = Callable[[tuple[Listing, ...]], None]


class Discovery(Protocol):
    """Neither call blocks, and nor does the `Stop` that it returns."""

    def announce(self, listing: Listing, instance: str) -> Stop: ...

    def browse(self, report: Report) -> Stop:
        """Reports all the tables whenever they change, from any thread."""


class MulticastDns:
    def announce(self, listing: Listing, instance: str) -> Stop:
        return _in_thread(lambda stop: _announce(listing, instance, stop))

    def browse(self, report: Report) -> Stop:
        return _in_thread(lambda stop: _browse(report, stop))


def read_listing(
    properties: Mapping[str, str | None], hosts: Iterable[str], port: int | None
) -> Listing | None:
    """None for a service that is not a table's."""
    table, version = properties.get("table") or "", properties.get("version") or ""
    addresses = tuple(Address(host, port or 0) for host in hosts)[:MAX_ADDRESSES]
    if not (table and version.isdecimal() and port and addresses):
        return None
    name = text.plain(properties.get("name") or "", MAX_TABLE_NAME_LENGTH)
    return Listing(table, name, addresses, int(version))


def _in_thread(job: Callable[[threading.Event], None]) -> Stop:
    def run() -> None:
        try:
            job(stop)
        except Exception:
            # No adapter, or no multicast on it. A typed address still works.
            log.exception("Discovery has failed")

    stop = threading.Event()
    # Not a daemon: at exit it still has to tell the network that the table has gone.
    threading.Thread(target=run, name="discovery").start()
    return stop.set


def _stopped(stop: threading.Event, within: float) -> bool:
    return stop.wait(within) or not threading.main_thread().is_alive()


def _announce(listing: Listing, instance: str, stop: threading.Event) -> None:
    from zeroconf import ServiceInfo, Zeroconf

    info = ServiceInfo(
        SERVICE,
        f"{instance}.{SERVICE}",
        port=listing.addresses[0].port,
        properties={"version": str(listing.version), "table": listing.table, "name": listing.name},
        server=f"{instance}.local.",
        host_ttl=RECORD_SECONDS,
        addresses=[ipaddress.ip_address(address.host).packed for address in listing.addresses],
    )
    with Zeroconf() as zeroconf:
        # The name is ours alone, but caches may hold it from before a crash: do not probe for it.
        zeroconf.register_service(info, cooperating_responders=True)
        while not _stopped(stop, LOOK_SECONDS):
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
        ServiceBrowser(zeroconf, SERVICE, handlers=[changed])
        reported: list[Listing] = []
        while not _stopped(stop, LOOK_SECONDS):
            infos = (
                zeroconf.get_service_info(SERVICE, name, RESOLVE_MILLISECONDS)
                for name in sorted(names.copy())[:MAX_LISTINGS]
                if not stop.is_set()
            )
            found = (
                read_listing(info.decoded_properties, sorted(info.parsed_addresses()), info.port)
                for info in filter(None, infos)
            )
            listings = list(filter(None, found))
            if listings != reported and not stop.is_set():
                report(tuple(reported := listings))
