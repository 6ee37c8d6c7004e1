"""Which of this computer's addresses a guest is given first."""

from itertools import permutations

import pytest
from PySide6.QtNetwork import QNetworkInterface

from trix_desktop.net.discovery import read_listing
from trix_desktop.net.interfaces import Adapter, Kind, kind_of, ranked

Medium = QNetworkInterface.InterfaceType
WIFI, UNANSWERED, BRIDGE, VPN = "192.168.1.20", "169.254.7.9", "10.0.3.1", "10.147.17.5"
LAPTOP = (
    Adapter(Kind.WIFI, (WIFI, "fe80::1%wlan0")),
    Adapter(Kind.CABLE, (UNANSWERED,)),
    Adapter(Kind.BRIDGE, (BRIDGE,)),
    Adapter(Kind.VPN, (VPN,)),
)


@pytest.mark.parametrize("routed", [WIFI, VPN, UNANSWERED, None])
def test_the_wifi_is_first_even_when_a_vpn_or_nothing_holds_the_default_route(routed):
    for adapters in permutations(LAPTOP):
        assert ranked(adapters, {routed}) == [WIFI, VPN, UNANSWERED, BRIDGE]


def test_of_two_real_networks_the_default_routes_is_first_and_otherwise_the_wifi():
    adapters = (*LAPTOP, Adapter(Kind.CABLE, ("10.1.1.4",)))
    assert ranked(adapters, {"10.1.1.4"})[:2] == ["10.1.1.4", WIFI]
    assert ranked(adapters, {VPN})[:2] == [WIFI, "10.1.1.4"]


def test_a_bridge_that_holds_the_default_route_is_the_real_network():
    assert ranked(LAPTOP, {BRIDGE})[0] == BRIDGE


def test_an_adapter_gives_one_ipv6_address_after_its_ipv4():
    many = [f"fd00::{number}" for number in range(1, 12)]
    adapters = Adapter(Kind.WIFI, (*many, WIFI)), Adapter(Kind.VPN, (VPN,))
    assert ranked(adapters, {"fd00::7"}) == [WIFI, "fd00::7", VPN]
    assert ranked(adapters, {"fd00::7"}, with_ipv6=False) == [WIFI, VPN]


def test_with_no_network_only_this_computer_can_join():
    assert ranked([Adapter(Kind.WIFI, ("fe80::1%wlan0",))], {None}) == ["127.0.0.1"]


@pytest.mark.parametrize(
    ("name", "medium", "files", "kind"),
    [
        ("Wi-Fi", Medium.Wifi, (), Kind.WIFI),
        ("enp3s0", Medium.Ethernet, ("device",), Kind.CABLE),
        ("office", Medium.Ethernet, ("tun_flags",), Kind.VPN),
        ("office", Medium.Virtual, (), Kind.VPN),
        ("ZeroTier One [8056c2e21c]", Medium.Ethernet, (), Kind.VPN),
        ("lxcbr0", Medium.Ethernet, ("bridge", "lower_veth1"), Kind.BRIDGE),
        ("br-lan", Medium.Ethernet, ("bridge", "lower_eth0/device"), Kind.CABLE),
        ("vEthernet (WSL)", Medium.Ethernet, (), Kind.BRIDGE),
    ],
)
def test_an_adapter_is_known_by_what_linux_says_or_by_its_name(tmp_path, name, medium, files, kind):
    for file in files:
        (tmp_path / name / file).mkdir(parents=True)
    assert kind_of(name, medium, tmp_path) is kind


def test_a_found_table_shows_the_address_that_its_host_shows():
    properties = {"table": "ab", "version": "1", "address": WIFI}
    listing = read_listing(properties, [VPN, WIFI, BRIDGE], 80)
    assert [address.host for address in listing.addresses] == [WIFI, BRIDGE, VPN]
