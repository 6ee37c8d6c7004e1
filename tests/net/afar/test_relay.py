"""The relay alone, against a clock that is passed in."""

import json
import socket
from contextlib import ExitStack

import pytest

from tests.engine.engines import until
from tests.net.afar.ways_in import PASSWORD
from tests.net.peer import Peer
from trix_desktop.net import limits
from trix_desktop.net.afar import relay
from trix_desktop.net.afar.relay_protocol import Kind, Parcel, route_of

CLAIM = "c" * 32


@pytest.fixture
def call(site):
    def from_house(path, house=1):
        tcp = stack.enter_context(socket.create_connection(("127.0.0.1", site.port)))
        return Peer(tcp).open({"X-Forwarded-For": f"10.9.9.9, 203.0.113.{house}"}, path)

    with ExitStack() as stack:
        yield from_house


def said(peer):
    message = json.loads(peer.next_frame().data)
    return message.get("reason", message["type"])


def send(peer, frame):
    is_text = isinstance(frame, str)
    peer.protocol.send_text(frame.encode()) if is_text else peer.protocol.send_binary(bytes(frame))
    peer.exchange()


def parcel(host):
    return Parcel.read(bytes(host.next_frame().data))


def open_table(call, house=1, **changes):
    host = call("/host", house)
    request = {"type": "open", "version": 2, "password": PASSWORD, "claim": CLAIM}
    send(host, json.dumps(request | changes))
    host.answer = said(host)
    return host


def guest_of(call, house=2, claim=CLAIM):
    return call(f"/t/{route_of(claim)}", house)


def is_closed(peer):
    return until(lambda: not peer.exchange() or peer.protocol.close_rcvd)


def test_each_guest_reaches_only_their_own_host_and_is_answered_alone(call):
    host, other_host = open_table(call), open_table(call, claim="d" * 32)
    first, second, third = guest_of(call), guest_of(call), guest_of(call, house=3)
    arrivals = [parcel(host) for _ in range(3)]
    assert arrivals[0].content == arrivals[1].content != arrivals[2].content
    assert b"203.0.113" not in arrivals[0].content
    send(second, b"sealed")
    assert parcel(host) == Parcel(Kind.BINARY, arrivals[1].guest, b"sealed")
    send(other_host, Parcel.of(arrivals[0].guest, b"not for this table"))
    send(host, Parcel.of(arrivals[0].guest, bytes(limits.REPLY_BYTES)))
    assert first.next_frame().data == bytes(limits.REPLY_BYTES)
    send(host, Parcel(Kind.GONE, arrivals[2].guest))
    assert is_closed(third)
    assert second.exchange()
    assert second.protocol.events_received()[1:] == []


def test_a_table_is_forgotten_when_its_host_goes_silent(site, call):
    host = open_table(call)
    guest = guest_of(call)
    site.wait(limits.FAR.silence - 1)
    send(host, '{"type": "heartbeat"}')
    assert [parcel(host).kind, said(host)] == [Kind.ARRIVED, "heartbeat"]
    site.wait(limits.FAR.silence)
    assert is_closed(guest)
    assert said(guest_of(call)) == "no_table"


def test_a_host_who_calls_again_takes_over_from_their_stale_link(call):
    stale, fresh = open_table(call), open_table(call)
    guest_of(call)
    assert is_closed(stale)
    assert parcel(fresh).kind is Kind.ARRIVED


def test_one_houses_wrong_passwords_never_lock_out_another(site, call):
    guesses = [open_table(call, password="guess").answer for _ in range(relay.WRONG_PASSWORDS)]
    assert set(guesses) == {"wrong_password"}
    assert open_table(call).answer == "throttled"
    assert open_table(call, house=2).answer == "opened"
    site.wait(relay.WRONG_PASSWORD_SECONDS)
    assert open_table(call).answer == "opened"


def test_a_host_must_open_a_table_first_and_in_this_version(call):
    assert open_table(call, version=3, claim=[]).answer == "version"
    for frame in (Parcel.of(0, b"x"), b"", '{"type": "heartbeat"}', "[" * 2000):
        send(stranger := call("/host"), frame)
        assert said(stranger) == "malformed"


def test_too_many_links_cost_only_the_house_that_has_most(call, monkeypatch):
    monkeypatch.setattr(relay, "LINKS_A_HOUSE", 3)
    monkeypatch.setattr(relay, "LINKS", 5)
    host, quiet = open_table(call), guest_of(call, house=3)
    crowd = [guest_of(call) for _ in range(3)]
    assert said(guest_of(call)) == "busy"
    late = guest_of(call, house=4)
    assert is_closed(crowd[0])
    assert all(each.exchange() for each in (host, quiet, late, *crowd[1:]))


def test_a_guest_who_floods_or_sends_too_much_at_once_is_cut_off_alone(call):
    host, quiet = open_table(call), guest_of(call, house=3)
    flooding, long_winded = guest_of(call), guest_of(call)
    send(long_winded, bytes(limits.REQUEST_BYTES + 1))
    assert is_closed(long_winded)

    def flooded():
        flooding.protocol.send_binary(bytes(limits.REQUEST_BYTES))
        return not (flooding.exchange() and host.exchange())

    until(flooded)
    assert host.exchange()
    assert quiet.exchange()


def test_calling_again_gives_a_house_that_floods_no_new_allowance(site, call):
    host, first = open_table(call), guest_of(call)
    for _ in range(int(limits.BURST)):
        send(first, b"x")
    assert (said(first), said(guest_of(call))) == ("flooding", "busy")
    send(guest_of(call, house=3), b"from another house")
    until(lambda: parcel(host).content == b"from another house")
    site.wait(1)
    send(guest_of(call), b"a second later")
    until(lambda: parcel(host).content == b"a second later")


@pytest.mark.parametrize(("origin", "status"), [("https://a.org", 101), ("https://b.org", 403)])
def test_only_the_relays_own_page_may_open_a_websocket(site, origin, status):
    with socket.create_connection(("127.0.0.1", site.port)) as tcp:
        peer = Peer(tcp)
        request = peer.protocol.connect()
        del request.headers["Host"]
        request.headers.update({"Host": "a.org", "Origin": origin})
        peer.protocol.send_request(request)
        events = until(lambda: [peer.exchange(), peer.protocol.events_received()][1])
    assert events[0].status_code == status
