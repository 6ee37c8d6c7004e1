"""The limits that depend on time, against a clock that is passed in."""

import json
import socket
import sys
from contextlib import ExitStack
from dataclasses import replace
from random import Random

import pytest

from tests.engine.engines import LinkClock, until
from tests.net.peer import Peer
from trix_desktop.net import limits
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.server import Server
from trix_desktop.table.door import WRONG_CODE_SECONDS, WRONG_CODES, Door, new_venue
from trix_desktop.table.lobby import Member, Said


class Porter:
    """A server that lets every caller in, under the name that the caller gives."""

    def __init__(self, stack):
        self.stack, self.clock = stack, LinkClock()
        self.inside, self.lost, self.requests, self.poor = [], [], [], {}
        network = replace(LOOPBACK, clock=self.clock, sweep_milliseconds=5)
        self.server = Server(lambda _: Door(new_venue("Home", Random(1))), network)
        self.server.called.connect(self._let_in)
        self.server.lost.connect(self.lost.append)
        self.server.requested.connect(lambda member, _: self.requests.append(member))
        self.server.quality_changed.connect(self.poor.__setitem__)

    def _let_in(self, link, caller):
        self.server.let_in(link, caller.hello.name)
        self.inside.append(caller.hello.name)

    def call(self, source="127.0.0.1"):
        address = ("127.0.0.1", self.server.door.venue.port)
        return Peer(self.stack.enter_context(socket.create_connection(address, None, (source, 0))))

    def guest(self, name, way="seat", secret="", **options):
        peer = self.call(**options).upgrade()
        assert peer.introduce(name, way, secret) is None
        until(lambda: name in self.inside)
        return peer

    def wait(self, seconds):
        self.clock.now += seconds
        self.server.sweep()


@pytest.fixture
def porter(qapp):
    with ExitStack() as stack:
        porter = Porter(stack)
        yield porter
        porter.server.close()


def test_a_silent_guest_is_lost_within_six_seconds_and_one_who_answers_is_not(porter):
    porter.guest("silent")
    lively = porter.guest("lively")
    porter.wait(limits.NEAR.silence - 0.1)
    assert porter.lost == []
    lively.say('{"type": "hurry"}')
    until(lambda: porter.requests)
    porter.wait(0.1)
    assert porter.lost == ["silent"]
    assert limits.NEAR.silence + LOOPBACK.sweep_milliseconds / 1000 < 6


def test_a_far_guest_may_stall_for_three_times_as_long(porter):
    peer = porter.call().upgrade({"X-Forwarded-For": "203.0.113.9"})
    peer.introduce("far", "seat", "")
    until(lambda: porter.inside)
    porter.wait(3 * limits.NEAR.silence - 0.1)
    assert porter.lost == []
    porter.wait(0.1)
    assert porter.lost == ["far"]


def test_a_link_is_poor_while_its_heartbeats_are_slow_or_late_and_for_a_while_after(porter):
    def beat(delay):
        guest.say(json.dumps({"type": "heartbeat", "delay": delay}))
        guest.next_frame()
        porter.wait(1)
        return porter.poor.get("guest", False)

    guest = porter.guest("guest")
    assert [beat(0.2), beat(0.7)] == [False, True]
    assert [beat(0.2) for _ in range(10)] == [True] * 8 + [False] * 2
    porter.wait(2)
    assert porter.poor["guest"]


def test_guesses_count_from_their_start_and_only_against_their_own_address(porter):
    code = porter.server.door.venue.code
    for number in range(WRONG_CODES + 1):
        porter.guest(f"right {number}", "code", code)
    begun = [porter.call().upgrade().knock("Eve", "code", "000000") for _ in range(WRONG_CODES)]
    assert begun == [None] * WRONG_CODES
    assert porter.call().upgrade().knock("Eve", "code", code) == "throttled"
    porter.guest("returning")
    porter.guest("invited", "link", porter.server.door.venue.secret)
    if sys.platform == "linux":  # Elsewhere loopback has one address.
        porter.guest("neighbour", "code", code, source="127.0.0.2")
    porter.wait(WRONG_CODE_SECONDS)
    porter.guest("Eve", "code", code)


def test_a_handshake_that_drags_on_is_cut_off(porter):
    slow = porter.call().upgrade()
    porter.wait(limits.NEAR.handshake - 1)
    assert slow.knock("slow", "seat", "") is None
    porter.wait(1)
    assert until(lambda: not slow.exchange())


def test_a_request_that_drags_on_is_cut_off(porter):
    slow = porter.call()
    porter.guest("prompt")
    porter.wait(limits.HTTP_HEAD_SECONDS - 1)
    slow.tcp.sendall(b"GET / HT")
    porter.guest("later")
    porter.wait(1)
    assert until(lambda: not slow.exchange())
    assert "later" not in porter.lost


@pytest.mark.parametrize(
    ("most", "step"), [(limits.REQUESTS, lambda peer: peer), (limits.CALLERS, Peer.upgrade)]
)
def test_a_crowd_at_the_door_loses_its_oldest_and_keeps_nobody_out(porter, most, step):
    crowd = [step(porter.call()) for _ in range(most)]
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
    second = Server(lambda _: Door(venue), replace(LOOPBACK, port=venue.port))
    second.close()
    assert second.door.venue.port not in (0, venue.port)
    assert second.door.addresses == (f"127.0.0.1:{second.door.venue.port}",)
