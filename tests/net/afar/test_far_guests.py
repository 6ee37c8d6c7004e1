"""Real engines that meet through a relay, or through a stand-in for Cloudflare's tunnel."""

import os
import signal
import socket
import subprocess
import sys
from dataclasses import replace

import psutil
import pytest

from tests.engine.engines import until
from tests.engine.test_sessions import closed_port, finish, unfinished, winnings
from tests.net.afar import stand_in
from tests.net.afar.ways_in import PASSWORD, by_link, invite, status_of
from tests.net.peer import Peer
from trix_desktop.engine.commands import (
    Continue,
    InviteByRelay,
    InviteByTunnel,
    Leave,
    Reopen,
    StopInviting,
)
from trix_desktop.net.afar import uplink
from trix_desktop.net.afar.tunnel import OPENING_SECONDS
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.install_line import install_line
from trix_desktop.net.invitation import find_invitation
from trix_desktop.net.status import Condition, Failure, InviteStatus
from trix_desktop.table.lobby import Remove, Start

needs_a_shell = pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")


def start_with_far_guest(host, guest, way):
    host.host(stake=50)
    link = invite(host, way)
    guest.sit(by_link(host, f"Come and play! {link} we are waiting"))
    host.send(Start())
    until(lambda: host.state and guest.state)
    return link


def redial(windows, condition):
    def waited():
        for each in windows:
            each.clock.now += 0.05
        return condition()

    until(waited)


@pytest.fixture
def tunnelling(window, tmp_path):
    return window("host", network=replace(LOOPBACK, cloudflared=[stand_in.install(tmp_path)]))


def has_ended(folder):
    return not psutil.pid_exists(int((folder / "pid").read_text()))


def test_near_and_far_guests_play_on_through_a_restart_of_the_relay(site, window):
    host, near, far = window("host"), window("near"), window("far")
    near.sit(host.host(stake=50))
    link = invite(host, site.way)
    far.sit(by_link(host, link))
    assert [each.far for each in far.lobby.members] == [False, False, True]
    host.send(Start())
    until(lambda: far.state)
    site.relay.close()
    until(lambda: status_of(host) == InviteStatus(link, Failure.NO_RELAY))
    redial([far], lambda: far.condition is Condition.UNREACHABLE)
    site.start()
    redial([host, near, far], lambda: far.condition is Condition.CONNECTED)
    assert status_of(host) == InviteStatus(link)
    finish(host, near, far)
    assert host.state.view.standing == near.state.view.standing == far.state.view.standing
    until(lambda: far.summary.chips == 1000 + winnings(far))


def test_after_both_restart_the_link_is_the_same_and_the_guest_has_their_seat(site, window):
    host, guest = window("host"), window("guest")
    link = start_with_far_guest(host, guest, site.way)
    hand = guest.state.view.hand
    host.quit()
    until(lambda: guest.condition is Condition.HOST_GONE)
    guest.quit()
    host, guest = window("host"), window("guest")
    host.send(Continue(unfinished(host)))
    assert until(lambda: host.lobby).member_at(1).far
    assert invite(host, site.way) == link
    guest.send(Continue(unfinished(guest)))
    assert until(lambda: guest.state).view.hand == hand


def test_a_far_guest_can_host_the_rest_and_invite_the_old_host_to_their_seat(site, window):
    host, heir = window("host"), window("heir")
    link = start_with_far_guest(host, heir, site.way)
    host.send(Leave())
    until(lambda: heir.condition is Condition.HOST_GONE)
    heir.send(Reopen(unfinished(heir)))
    until(lambda: heir.lobby.is_host)
    new_link = invite(heir, site.way)
    assert new_link != link
    assert host.join(by_link(heir, new_link)).me.seat == 0


def test_removing_a_guest_makes_the_link_stale_but_not_the_others_seats(site, window):
    host, stays, removed = window("host"), window("stays"), window("removed")
    link = start_with_far_guest(host, stays, site.way)
    host.send(Remove(removed.join(by_link(host, link), watch=True).you))
    until(lambda: removed.failure and status_of(host).link != link)
    assert removed.join(by_link(host, link), watch=True) is Failure.STALE_LINK
    assert stays.join(by_link(host, link)).me.seat == 1
    assert removed.join(by_link(host, status_of(host).link), watch=True).me.far


def test_a_guest_is_told_why_an_invitation_does_not_work(site, window):
    host, guest = window("host"), window("guest")
    host.host()
    link = invite(host, site.way)
    key = find_invitation(link).key
    for pasted, failure in (
        (link[:-9], Failure.BAD_INVITATION),
        (link.replace(key, key[::-1]), Failure.STALE_LINK),
        (link.replace(str(site.port), str(closed_port()), 1), Failure.NO_RELAY),
    ):
        assert guest.join(by_link(host, pasted)) is failure
    host.send(StopInviting())
    until(lambda: guest.join(by_link(host, link)) is Failure.NO_TABLE)


def test_a_host_is_told_why_the_relay_does_not_take_the_table(site, window, monkeypatch):
    host = window("host")
    host.host()
    assert invite(host, InviteByRelay(site.origin, "guess")) is Failure.WRONG_PASSWORD
    nowhere = InviteByRelay(f"http://127.0.0.1:{closed_port()}", PASSWORD)
    assert invite(host, nowhere) is Failure.NO_RELAY
    not_a_relay = InviteByRelay(f"http://{host.lobby.addresses[0]}", PASSWORD)
    assert invite(host, not_a_relay) is Failure.NO_RELAY
    monkeypatch.setattr(uplink, "VERSION", 3)
    assert invite(host, site.way) is Failure.RELAY_VERSION


def test_the_right_code_does_not_work_through_the_relay(site, window):
    host = window("host")
    host.host()
    route = find_invitation(invite(host, site.way)).route
    with socket.create_connection(("127.0.0.1", site.port)) as tcp:
        peer = Peer(tcp).upgrade(path=f"/t/{route}")
        assert peer.knock("Eve", "code", host.lobby.code) == "code_from_afar"


@needs_a_shell
def test_the_tunnel_is_shown_when_ready_followed_and_ended_with_the_table(
    tunnelling, window, tmp_path
):
    host, guest = tunnelling, window("guest")
    link = start_with_far_guest(host, guest, InviteByTunnel())
    assert guest.lobby.me.far
    (tmp_path / "offline").touch()
    until(lambda: status_of(host) == InviteStatus(link, Failure.TUNNEL_FAILED))
    (tmp_path / "offline").unlink()
    until(lambda: status_of(host) == InviteStatus(link))
    host.send(Leave())
    until(lambda: guest.condition is Condition.HOST_GONE and has_ended(tmp_path))


@needs_a_shell
def test_a_tunnel_that_fails_or_never_opens_is_reported(tunnelling, tmp_path):
    host = tunnelling
    host.host()
    (tmp_path / "offline").touch()
    assert invite(host, InviteByTunnel()) is Failure.TUNNEL_FAILED
    (tmp_path / "cloudflared").write_text(f"#!/bin/sh\necho $$ > {tmp_path}/pid\nexec sleep 600")
    (tmp_path / "pid").write_text("")
    host.messages.clear()
    host.send(InviteByTunnel())
    until((tmp_path / "pid").read_text)
    host.clock.now += OPENING_SECONDS
    until(lambda: status_of(host).failure is Failure.TUNNEL_FAILED and has_ended(tmp_path))


@needs_a_shell
def test_the_tunnel_does_not_outlive_a_host_that_is_killed(qapp, tmp_path):
    stand_in.install(tmp_path)
    command = [sys.executable, "-m", "trix_desktop", "serve", "--bind", "127.0.0.1", "--tunnel"]
    command += ["--port", "0", "--data-dir", tmp_path]
    environment = os.environ | {"PATH": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as server:
        assert any(map(find_invitation, server.stdout))
        server.send_signal(signal.SIGKILL)
    until(lambda: has_ended(tmp_path))


def test_without_cloudflared_the_host_is_given_this_systems_line(window):
    host = window("host")
    host.host()
    assert invite(host, InviteByTunnel()) is Failure.NO_CLOUDFLARED
    tools = [install_line(system).split()[0] for system in ("win32", "darwin")]
    assert tools == ["winget", "brew"]
    assert "cloudflared" in install_line("linux")
