"""Inviting from the lobby, and joining by an invitation."""

import os
import signal
import socket
from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit

from tests.net.afar import stand_in
from tests.net.afar.ways_in import PASSWORD, site
from tests.net.networks import Laptop
from tests.net.peer import Peer
from tests.ui.app.test_small_windows import LOOKS, SMALLEST, Inspector, named
from tests.ui.person import Key
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.install_line import install_line
from trix_desktop.net.invitation import find_invitation
from trix_desktop.ui.lan.invite import InvitePanel
from trix_desktop.ui.lan.lobby import LobbyPanel

__all__ = ["site"]


def reads(person, text):
    person.wait_until(lambda: text in person.text)


def copied(host):
    reads(host, "The link is copied")
    link = QApplication.clipboard().text()
    assert host.panel.findChild(QLineEdit, "link").text() == find_invitation(link).link == link
    return link


def test_the_first_invitation_asks_the_way_and_a_resumed_game_reopens_it(launch, site, tmp_path):
    host, guest = launch("host"), launch("guest", seed=2)
    host.host()
    host.press("invite")
    reads(host, "Cloudflare, an internet company, carries the traffic")
    host.press("relay")
    host.press("open")
    reads(host, "Type the relay's address")
    host.face_the_window()
    host.type("relay", "http://trix.example.org")
    host.type("password", "guess")
    host.key(Key.Key_Return)
    reads(host, "with https")
    assert QApplication.focusWidget().objectName() == "relay"
    host.type("relay", f"{site.origin}/ ")
    host.type("password", "guess")
    host.key(Key.Key_Return)
    reads(host, "Wrong password")
    assert QApplication.focusWidget().selectedText() == "guess"
    host.type("password", f"\u200f{PASSWORD} ")
    host.press("open")
    link = copied(host)
    host.press("done")

    guest.press("join")
    guest.type("code", f"Hala: come and play\n{link}\nwe are waiting")
    reads(guest, "An invitation needs no code")
    guest.press("enter")
    guest.press("sit")
    assert not guest.panel.findChild(QLabel, "qr")
    host.wait_until(lambda: "Far" in host.text and "Near" in host.text)
    host.start_with(2)
    hand = guest.state.view.hand
    host.quit()
    reads(guest, "The host has gone")

    host = launch("host")
    host.press("continue")
    guest.wait_until(lambda: guest.panel is None)
    assert guest.state.view.hand == hand
    assert os.name == "nt" or (tmp_path / "host" / "settings.ini").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(os.name == "nt", reason="the stand-in is a shell script")
def test_the_tunnel_gives_its_install_line_then_a_link_and_is_remembered(launch, tmp_path):
    host = launch(network=replace(LOOPBACK, cloudflared=[str(tmp_path / "cloudflared")]))
    host.host()
    host.press("invite")
    host.press("tunnel")
    reads(host, "is not on this computer")
    host.press("copy")
    assert QApplication.clipboard().text() == install_line()
    stand_in.install(tmp_path)
    host.press("again")
    link = copied(host)
    reads(host, "Cloudflare carries the traffic")
    host.press("stop")
    host.wait_for_panel(LobbyPanel)
    host.press("invite")
    host.wait_for_panel(InvitePanel)
    assert copied(host) != link

    host.press("done")
    os.kill(int((tmp_path / "pid").read_text()), signal.SIGTERM)
    reads(host, "Cloudflare cannot be reached")
    host.press("again")
    copied(host)


def test_far_guests_count_in_the_advice_and_are_not_cut_off_unasked(launch, site):
    laptop = Laptop()
    way = {"way_in": "relay", "relay": site.origin, "relay_password": PASSWORD}
    host, guest = launch("host", network=laptop.network, **way), launch("guest", seed=2)
    host.host()
    laptop.wait_in_vain()
    host.press("invite")
    guest.press("join")
    guest.type("address", copied(host))
    guest.press("enter")
    host.wait_until(lambda: len(host.lobby.members) == 2)
    host.press("change")
    reads(host, "far guests will be cut off")
    host.press("cancel")
    host.press("stop")
    reads(host, "far guests are cut off")
    host.press("cancel")
    assert "Nobody nearby?" in host.button("advice").text()
    assert host.lobby.members[1].present
    host.press("invite")
    host.press("stop")
    host.press("confirm")
    host.wait_until(lambda: not any(each.far and each.present for each in host.lobby.members))


def test_a_stale_invitation_says_so_in_the_join_dialog(launch, site):
    guest = launch()
    guest.press("join")
    guest.type("address", f"{site.origin}/t/{'0' * 16}#{'1' * 96}")
    guest.key(Key.Key_Return)
    reads(guest, "This table is closed")


@pytest.mark.parametrize("look", sorted({*LOOKS, ("en", *SMALLEST, 150)}), ids=named)
def test_each_step_of_inviting_fits(launch, site, look):
    inspector = Inspector(launch, look)
    host = inspector.open("host")
    host.host()
    for step, shown in (
        ("invite", "tunnel"),
        ("tunnel", "again"),
        ("change", ""),
        ("relay", "open"),
    ):
        host.press(step)
        if shown:
            host.wait_until(partial(host.button, shown))
            inspector.look(host, f"invite-{step}")
    host.type("relay", site.origin)
    host.type("password", PASSWORD)
    host.press("open")
    host.wait_until(lambda: host.button("copy"))
    inspector.look(host, "invite-link")
    host.press("done")
    with socket.create_connection(("127.0.0.1", site.port)) as tcp:
        link = find_invitation(QApplication.clipboard().text())
        guest = Peer(tcp).upgrade(path=f"/t/{link.route}")
        guest.introduce("W" * 20, "link", link.secret)
        guest.say('{"type": "heartbeat", "delay": 1}')
        host.wait_until(lambda: host.lobby.members[-1].poor)
        inspector.look(host, "far-and-poor")
    inspector.check()
