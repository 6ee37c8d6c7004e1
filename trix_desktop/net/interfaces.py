"""The addresses at which other people can reach this computer, the likeliest first."""

import socket
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import IntEnum, auto
from ipaddress import ip_address
from pathlib import Path

from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface

from trix_desktop.table.lobby import MAX_ADDRESSES

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
_IPV4 = QAbstractSocket.NetworkLayerProtocol.IPv4Protocol

# Many VPNs and bridges call themselves Ethernet. Only Linux says what they really are, so
# elsewhere they are known by how their names begin.
_VPN_NAMES = (
    *("tun", "tap", "utun", "feth", "wg", "zt", "ppp", "ipsec"),
    *("zerotier", "tailscale", "wireguard", "openvpn", "hamachi", "radmin", "nordlynx", "proton"),
)
_BRIDGE_NAMES = (
    *("docker", "br-", "virbr", "veth", "bridge"),
    *("vmnet", "vmware", "vboxnet", "virtualbox", "vnic"),
)
_LINUX_ADAPTERS = Path("/sys/class/net")
_FAR_AWAY = {socket.AF_INET: "203.0.113.1", socket.AF_INET6: "2001:db8::1"}
"""Reserved for documentation, so only a default route leads to them."""


class Kind(IntEnum):
    """What an address is on. Guests are likeliest to be on the first."""

    WIFI = auto()
    CABLE = auto()
    VPN = auto()
    LINK_LOCAL = auto()
    """No router gave it. It still serves two computers that have only a cable between them."""
    BRIDGE = auto()
    """It leads to this computer's own containers or virtual machines."""


@dataclass(frozen=True)
class Adapter:
    kind: Kind
    hosts: tuple[str, ...]


def is_near(peer: QHostAddress) -> bool:
    """Returns whether an address is a private one, or is on a network that this computer is on."""
    ipv4 = peer.toString().removeprefix("::ffff:")
    if not ip_address(ipv4).is_global:
        return True
    entries = (each for card in QNetworkInterface.allInterfaces() for each in card.addressEntries())
    return any(QHostAddress(ipv4).isInSubnet(each.ip(), each.prefixLength()) for each in entries)


def own_hosts(bound: QHostAddress) -> list[str]:
    if bound.toString() not in ("0.0.0.0", "::"):
        return [bound.toString()]
    routed = {_source_for(family, host) for family, host in _FAR_AWAY.items()}
    return ranked(_live_adapters(), routed, with_ipv6=bound.protocol() != _IPV4)


def ranked(
    adapters: Iterable[Adapter], routed: Collection[str | None], with_ipv6: bool = True
) -> list[str]:
    """`routed` has the addresses that the default routes use. With no network, gives loopback."""

    def rank(kind: Kind, host: str) -> tuple[object, ...]:
        address = ip_address(host)
        if address.is_link_local:
            kind = Kind.LINK_LOCAL
        elif kind is Kind.BRIDGE and host in routed:
            kind = Kind.CABLE  # The real adapter has been made a part of this bridge.
        # A VPN that holds the default route still does not lead to the next room.
        return max(kind, Kind.CABLE), address.version, host not in routed, kind, host

    ranks = {}
    for adapter in adapters:
        ipv4 = [host for host in adapter.hosts if ":" not in host]
        # A link-local IPv6 address is no use without the name of the guest's own adapter.
        ipv6 = [host for host in adapter.hosts if ":" in host and not host.startswith("fe80:")]
        # An adapter may have many IPv6 addresses, which would crowd out the other adapters.
        ipv6.sort(key=lambda host: host not in routed)
        for host in ipv4 + (ipv6[:1] if with_ipv6 else []):
            ranks[host] = rank(adapter.kind, host)
    return sorted(ranks, key=ranks.__getitem__)[:MAX_ADDRESSES] or ["127.0.0.1"]


def kind_of(
    name: str, medium: QNetworkInterface.InterfaceType, linux_adapters: Path = _LINUX_ADAPTERS
) -> Kind:
    described = linux_adapters / name
    if medium is _Type.Wifi:
        return Kind.WIFI
    tunnel = (described / "tun_flags").exists() or name.lower().startswith(_VPN_NAMES)
    if tunnel or medium is not _Type.Ethernet:
        return Kind.VPN
    if (described / "bridge").exists():
        return Kind.CABLE if any(described.glob("lower_*/device")) else Kind.BRIDGE
    return Kind.BRIDGE if name.lower().startswith(_BRIDGE_NAMES) else Kind.CABLE


def _live_adapters() -> list[Adapter]:
    return [
        Adapter(
            kind_of(each.humanReadableName(), each.type()),
            tuple(entry.ip().toString() for entry in each.addressEntries()),
        )
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & _Flag.IsRunning and not each.flags() & _Flag.IsLoopBack
    ]


def _source_for(family: int, host: str) -> str | None:
    """Connecting a UDP socket only looks up its route. Nothing is sent."""
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as probe:
            probe.connect((host, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None
