"""The limits that depend on time, against a clock that is passed in."""

import socket
from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest
from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from tests.engine.engines import LinkClock, until
from trix_desktop.net import limits
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.server import Server
from trix_desktop.table.door import new_venue
from trix_desktop.table.lobby import Member, Said


class Porter:
    """A server that lets every caller in, under the name that the caller gives."""

    def __init__(self, stack):
        self.stack, self.clock = stack, LinkClock()
        self.inside, self.lost, self.requests = [], [], []
        network = replace(LOOPBACK, clock=self.clock, sweep_milliseconds=5)
        self.server = Server(lambda _: new_venue("Home", Random(1)), network)
        self.server.called.connect(self._let_in)
        self.server.lost.connect(self.lost.append)
        self.server.requested.connect(lambda member, _: self.requests.append(member))

    def _let_in(self, caller, hello, address):
        self.server.let_in(caller, hello.name)
        self.inside.append(hello.name)

    def call(self):
        address = ("127.0.0.1", self.server.door.venue.port)
        return Peer(self.stack.enter_context(socket.create_connection(address)))

    def guest(self, name):
        peer = self.call()
        peer.protocol.send_request(peer.protocol.connect())
        until(lambda: peer.exchange() and peer.protocol.state.name == "OPEN")
        peer.say(f'{{"type": "hello", "version": 1, "name": "{name}"}}')
        until(lambda: name in self.inside)
        return peer

    def wait(self, seconds):
        self.clock.now += seconds
        self.server.sweep()


class Peer:
    """Reads and answers only when it is told to."""

    def __init__(self, tcp):
        self.tcp, self.protocol = tcp, ClientProtocol(parse_uri("ws://127.0.0.1"))
        tcp.setblocking(False)

    def say(self, json, times=1):
        for _ in range(times):
            self.protocol.send_text(json.encode())
        self.exchange()

    def exchange(self):
        """False once the link has closed."""
        try:
            self.tcp.sendall(b"".join(self.protocol.data_to_send()))
            self.protocol.receive_data(data := self.tcp.recv(65536))
        except BlockingIOError:
            return True
        except ConnectionError:
            return False
        return bool(data)


@pytest.fixture
def porter(qapp):
    with ExitStack() as stack:
        porter = Porter(stack)
        yield porter
        porter.server.close()


def test_a_silent_guest_is_lost_within_six_seconds_and_one_who_answers_is_not(porter):
    porter.guest("silent")
    lively = porter.guest("lively")
    porter.wait(limits.SILENCE_SECONDS - 0.1)
    assert porter.lost == []
    lively.say('{"type": "hurry"}')
    until(lambda: porter.requests)
    porter.wait(0.1)
    assert porter.lost == ["silent"]
    assert limits.SILENCE_SECONDS + LOOPBACK.sweep_milliseconds / 1000 < 6


def test_a_handshake_that_drags_on_is_cut_off(porter):
    slow = porter.call()
    porter.guest("prompt")
    porter.wait(limits.HANDSHAKE_SECONDS - 1)
    slow.tcp.sendall(b"GET / HT")
    porter.guest("later")
    porter.wait(1)
    assert until(lambda: not slow.exchange())
    assert "later" not in porter.lost


def test_a_crowd_at_the_door_loses_its_oldest_and_keeps_nobody_out(porter):
    crowd = [porter.call() for _ in range(limits.CALLERS)]
    porter.guest("guest")
    until(lambda: not crowd[0].exchange())
    assert all(peer.exchange() for peer in crowd[1:])


def test_a_guest_may_keep_to_the_rate_for_ever_and_is_cut_off_above_it(porter):
    guest = porter.guest("guest")
    for second in range(1, 21):
        porter.wait(1)
        guest.say('{"type": "hurry"}', times=18)
        until(lambda second=second: len(porter.requests) == 18 * second)
    guest.say('{"type": "hurry"}', times=200)
    assert until(lambda: porter.lost) == ["guest"]
    assert len(porter.requests) <= 18 * 20 + limits.BURST


def test_a_flood_of_pings_counts_against_the_rate(porter):
    guest = porter.guest("guest")

    def flooded():
        for _ in range(50 if guest.protocol.state.name == "OPEN" else 0):
            guest.protocol.send_ping(b"x" * 120)
        guest.exchange()
        return porter.lost

    assert until(flooded) == ["guest"]


def test_a_guest_who_never_reads_is_cut_off(porter):
    porter.guest("deaf")
    porter.guest("other")
    long_speech = Said(Member(0, "", 0), "x" * 100_000, None)

    def backed_up():
        porter.server.send("deaf", long_speech)
        return porter.lost

    assert until(backed_up) == ["deaf"]


def test_a_port_in_use_is_passed_over(porter):
    venue = porter.server.door.venue
    second = Server(lambda _: venue, replace(LOOPBACK, port=venue.port))
    second.close()
    assert second.door.venue.port not in (0, venue.port)
    assert second.door.addresses == (f"127.0.0.1:{second.door.venue.port}",)
