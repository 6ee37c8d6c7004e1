"""A computer whose addresses and time a test sets. It listens on loopback all the same."""

import socket
from dataclasses import replace

import pytest

from tests.engine.engines import LinkClock, Noticeboard, until
from trix_desktop.net.config import LAN, LOOPBACK
from trix_desktop.net.server import LOOK_SECONDS

HOSTS = WIFI, VPN, CABLE, BRIDGE = "192.168.1.20", "10.147.17.5", "169.254.7.9", "10.0.3.1"


class Laptop:
    def __init__(self, hosts=HOSTS):
        self.hosts, self.clock, self.board = hosts, LinkClock(), Noticeboard()
        self.network = replace(
            LOOPBACK,
            discovery=self.board,
            clock=self.clock,
            sweep_milliseconds=5,
            hosts=lambda: self.hosts,
            unreached_seconds=LAN.unreached_seconds,
        )

    def move_to(self, *hosts):
        self.hosts = hosts
        self.clock.now += LOOK_SECONDS

    def wait_in_vain(self):
        self.clock.now += LAN.unreached_seconds


def fetch_page(port, source="127.0.0.2"):
    """From a second loopback address, which a table takes for another device."""
    with socket.socket() as browser:
        try:
            browser.bind((source, 0))
        except OSError:
            pytest.skip("this system has only one loopback address")
        browser.connect(("127.0.0.1", port))
        browser.sendall(b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
        browser.setblocking(False)
        until(lambda: _answered(browser))


def _answered(browser):
    try:
        return browser.recv(1)
    except BlockingIOError:
        return False
