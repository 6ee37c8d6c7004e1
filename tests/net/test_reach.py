"""A table follows its computer's network, and notices when nobody gets through."""

import sys
import threading
from base64 import b64decode
from queue import Queue
from random import Random

import pytest

from tests.engine.engines import GIVE_UP_SECONDS, until
from tests.net.networks import BRIDGE, VPN, WIFI, Laptop, fetch_page
from tools.packaging.macos import INFO_PLIST
from trix_desktop.net import discovery
from trix_desktop.net.address import Address, parse_address
from trix_desktop.net.firewall import Firewall, run_command
from trix_desktop.net.server import Server
from trix_desktop.net.status import Reach
from trix_desktop.table.door import Door, new_venue


class Table(Laptop):
    def __init__(self):
        super().__init__((WIFI, VPN))
        self.moves, self.news = [], []
        self.server = Server(lambda _: Door(new_venue("Home", Random(1))), self.network)
        self.port = self.server.door.venue.port
        self.server.moved.connect(lambda to: self.moves.append([parse_address(a).host for a in to]))
        self.server.reach_changed.connect(self.news.append)

    def move_to(self, *hosts):
        super().move_to(*hosts)
        self.server.sweep()

    def wait_in_vain(self):
        super().wait_in_vain()
        self.server.sweep()


@pytest.fixture
def table(qapp):
    table = Table()
    yield table
    table.server.close()


def test_new_addresses_are_told_once_and_announced(table):
    for hosts in ((WIFI, VPN), (BRIDGE,), (BRIDGE,)):
        table.move_to(*hosts)
    assert table.moves == [[BRIDGE]]
    [announcement] = table.board.announced
    assert announcement.listing.addresses == (Address(BRIDGE, table.port),)


def test_the_hosts_choice_is_first_whenever_the_computer_has_it(table):
    table.server.put_first(f"{VPN}:{table.port}")
    table.move_to(WIFI)
    table.move_to(WIFI, BRIDGE, VPN)
    assert table.moves == [[VPN, WIFI], [WIFI], [VPN, WIFI, BRIDGE]]


def test_only_another_device_shows_that_the_table_can_be_reached(table):
    table.move_to(WIFI)
    assert table.news == []
    table.wait_in_vain()
    fetch_page(table.port, source="127.0.0.1")
    table.wait_in_vain()
    assert table.news == [Reach(unreached=True)]
    fetch_page(table.port)
    table.wait_in_vain()
    assert table.news == [Reach(unreached=True), Reach(unreached=False)]


def test_a_table_that_was_reached_in_time_says_nothing(table):
    fetch_page(table.port)
    table.wait_in_vain()
    assert table.news == []


@pytest.fixture
def calls(monkeypatch):
    """What is asked of a stand-in for zeroconf, whose first start finds no adapter."""
    calls, faults = Queue(), [RuntimeError("no adapter")]

    class Zeroconf:
        def __enter__(self):
            if faults:
                raise faults.pop()
            return self

        def __exit__(self, *_):
            calls.put("close")

        def register_service(self, info, **_):
            calls.put(info.parsed_addresses())

        def update_interfaces(self):
            calls.put("rebind")

    class Browser:
        def __init__(self, *_, **__):
            calls.put("ask")

        def cancel(self):
            calls.put("cancel")

    monkeypatch.setattr("zeroconf.Zeroconf", Zeroconf)
    monkeypatch.setattr("zeroconf.ServiceBrowser", Browser)
    monkeypatch.setattr(discovery, "LOOK_SECONDS", 0.001)
    monkeypatch.setattr(discovery, "RETRY_SECONDS", 0)
    yield lambda count: [calls.get(timeout=GIVE_UP_SECONDS) for _ in range(count)]
    for thread in threading.enumerate():
        if thread.name == "discovery":
            thread.join(GIVE_UP_SECONDS)


def test_announcing_waits_for_an_adapter_and_follows_the_listing(calls):
    first, second = (discovery.Listing("ab", "Home", (Address(host),)) for host in (WIFI, VPN))
    announcement = discovery.MulticastDns().announce(first, "trix-1")
    heard = calls(1)
    announcement.listing = second
    heard += calls(2)
    announcement.withdraw()
    assert heard + calls(1) == [[WIFI], "close", [VPN], "close"]


def test_browsing_waits_for_an_adapter_and_asks_again_on_each_new_one(calls):
    stop = discovery.MulticastDns().browse(print)
    heard = calls(7)
    stop()
    assert heard == ["ask", *2 * ["rebind", "ask", "cancel"]]


def test_macos_is_told_why_trix_uses_the_network_and_for_which_service():
    assert INFO_PLIST["NSLocalNetworkUsageDescription"]
    assert INFO_PLIST["NSBonjourServices"] == [discovery.SERVICE.removesuffix(".local.")]


def test_the_windows_rule_replaces_a_block_and_is_for_this_program_on_the_local_network():
    commands = []
    program = "C:/Users/O'Neil’s $ليلى/Trix.exe"
    Firewall("win32", lambda words, _: commands.append(words), lambda: program).allow(27453, print)
    [(*_, elevate)] = commands
    assert "-Verb RunAs" in elevate
    script = b64decode(elevate.split("-EncodedCommand ")[1].split("'")[0]).decode("utf-16-le")
    assert "$program = 'C:\\Users\\O''Neil’’s $ليلى\\Trix.exe'\n" in script
    parts = "'Block'", "Remove-NetFirewallRule", "'LocalSubnet'", "TCP -LocalPort 27453", "5353"
    assert sorted(parts, key=script.index) == list(parts)


def test_a_command_gives_its_status_even_if_it_cannot_start(qapp, tmp_path):
    statuses = []
    run_command([sys.executable, "-c", "raise SystemExit(7)"], statuses.append)
    run_command([str(tmp_path / "missing")], statuses.append)
    until(lambda: len(statuses) == 2)
    assert sorted(statuses) == [-1, 7]
