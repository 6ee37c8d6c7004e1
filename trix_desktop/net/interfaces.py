"""The addresses at which other people can reach this computer."""

from PySide6.QtNetwork import QAbstractSocket, QHostAddress, QNetworkInterface

from trix_desktop.table.lobby import MAX_ADDRESSES

_Flag, _Type = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
_IPV4 = QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
# Bridges for containers and virtual machines call themselves Ethernet.
_VIRTUAL = ("docker", "br-", "virbr", "veth", "vmnet", "vboxnet", "vmware", "virtualbox")


def own_hosts(bound: QHostAddress) -> list[str]:
    """The likeliest first: IPv4 before IPv6, and a real adapter before a VPN or a bridge."""
    wildcards = {"0.0.0.0": False, "::": True}
    if bound.toString() not in wildcards:
        return [bound.toString()]
    with_ipv6 = bound.protocol() != _IPV4
    ranked = sorted(
        (address.protocol() != _IPV4, _is_virtual(adapter), address.toString())
        for adapter in QNetworkInterface.allInterfaces()
        if adapter.flags() & _Flag.IsRunning and not adapter.flags() & _Flag.IsLoopBack
        for address in (entry.ip() for entry in adapter.addressEntries())
        # A link-local IPv6 address is no use without the name of the guest's own adapter.
        if address.protocol() == _IPV4 or (with_ipv6 and not address.isLinkLocal())
    )
    return [host for *_, host in ranked][:MAX_ADDRESSES] or ["127.0.0.1"]


def _is_virtual(adapter: QNetworkInterface) -> bool:
    real = adapter.type() in (_Type.Ethernet, _Type.Wifi)
    return not real or adapter.humanReadableName().lower().startswith(_VIRTUAL)
