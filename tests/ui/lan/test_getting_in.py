"""The lobby's addresses, and its advice when nobody gets in."""

import pytest
from PySide6.QtWidgets import QLabel

from tests.net.networks import BRIDGE, VPN, WIFI, Laptop, fetch_page
from tests.ui.app.test_small_windows import LOOKS, SMALLEST, Inspector, named
from tests.ui.person import Key
from trix_desktop.net.address import parse_address
from trix_desktop.net.firewall import CANCELLED, Firewall
from trix_desktop.ui.lan import join_code
from trix_desktop.ui.lan.advice import AdvicePanel
from trix_desktop.ui.lan.lobby import LobbyPanel
from trix_desktop.ui.widgets.window import Window


class Prompts(list):
    """Stands in for Windows, and keeps the way to answer each command."""

    def __call__(self, _, done):
        self.append(done)


@pytest.fixture
def scan(monkeypatch):
    """Reads the QR code that a person can see."""
    links, draw = {}, join_code._qr_picture

    def noted(text, *size):
        links[(picture := draw(text, *size)).cacheKey()] = text
        return picture

    def read(person):
        [qr] = [each for each in person.window.findChildren(QLabel, "qr") if each.isVisible()]
        return links[qr.pixmap().cacheKey()]

    monkeypatch.setattr(join_code, "_qr_picture", noted)
    return read


def port_of(person):
    return parse_address(person.lobby.addresses[0]).port


def unreached(open_window, platform="linux", laptop=None):
    laptop, prompts = laptop or Laptop(), Prompts()
    host = open_window(platform, network=laptop.network, firewall=Firewall(platform, prompts))
    host.host()
    assert not host.button("advice")
    laptop.wait_in_vain()
    host.wait_until(lambda: host.button("advice"))
    return host, prompts


def test_the_qr_code_follows_a_click_a_key_and_the_network_into_the_rooms_corner(launch, scan):
    laptop = Laptop()
    host, guest = launch("host", network=laptop.network), launch("guest", seed=2)
    code, port = host.host().code, port_of(host)

    def shows(address):
        host.wait_until(lambda: scan(host) == f"http://{address}:{port}/#{code}")

    shows(WIFI)
    host.press("address:2")
    shows(BRIDGE)
    host.face_the_window()
    host.button("address:1").setFocus()
    host.key(Key.Key_Space)
    shows(VPN)
    assert host.button("address:1").hasFocus()
    host.press("stand")
    guest.press("join")
    guest.type("address", f"127.0.0.1:{port}")
    guest.type("code", code)
    guest.press("enter")
    guest.press("sit")
    assert not guest.button("address:0")
    host.start_with(1)
    host.wait_until(lambda: host.panel is None)
    shows(VPN)
    laptop.move_to("192.168.1.77")
    shows("192.168.1.77")


@pytest.mark.parametrize(
    ("platform", "own", "foreign"),
    [
        ("linux", ("ufw allow {}/tcp", "firewall-cmd --add-port={}/tcp"), "System Settings"),
        ("darwin", ("Local Network", "then Firewall"), "ufw"),
        ("win32", ("Windows Firewall",), "ufw"),
    ],
)
def test_the_advice_is_for_this_system_and_goes_when_a_phone_fetches_the_page(
    launch, platform, own, foreign
):
    host, prompts = unreached(launch, platform)
    host.press("advice")
    for step in ("same Wi-Fi", "Guest Wi-Fi", "another address", *own):
        assert step.format(port_of(host)) in host.text
    assert foreign not in host.text
    assert (bool(host.button("allow")), prompts) == (platform == "win32", [])
    fetch_page(port_of(host))
    host.wait_for_panel(LobbyPanel)
    assert not host.button("advice")


def test_a_host_with_no_network_is_told_so_until_there_is_one(launch):
    laptop = Laptop(["127.0.0.1"])
    host, _ = unreached(launch, laptop=laptop)
    host.press("advice")
    assert "on no network" in host.text
    laptop.move_to(WIFI)
    host.wait_until(lambda: "same Wi-Fi" in host.text)
    assert "another address" not in host.text


def test_the_advice_stays_out_of_a_game_and_of_the_next_table(launch):
    host, _ = unreached(launch)
    host.press("leave")
    host.wait_until(lambda: host.lobby is None)
    host.host()
    assert not host.button("advice")
    host, _ = unreached(launch, "darwin")
    host.press("start")
    host.play_until(lambda _: True)
    host.trix.controller.lan.show_lobby()
    assert isinstance(host.panel, LobbyPanel)
    assert not host.button("advice")


def test_the_windows_button_says_whether_it_worked(launch):
    host, prompts = unreached(launch, "win32")
    host.press("advice")
    for status, said in ((CANCELLED, "no administrator"), (1, "did not work"), (0, "now allows")):
        host.press("allow")
        assert ("Waiting for Windows" in host.text, host.button("allow")) == (True, None)
        prompts.pop()(status)
        assert said in host.text
    host.press("ok")
    host.press("advice")
    host.press("allow")
    host.press("close")
    host.wait_until(lambda: not host.window.findChild(AdvicePanel))
    prompts.pop()(0)
    assert isinstance(host.panel, LobbyPanel)


@pytest.mark.parametrize("look", sorted({*LOOKS, ("en", *SMALLEST, 150)}), ids=named)
def test_the_addresses_and_the_advice_fit(launch, monkeypatch, look):
    monkeypatch.setattr(Window, "toggle_full_screen", lambda _: None)
    inspector = Inspector(launch, look)
    for platform in ("linux", "darwin", "win32"):
        host, prompts = unreached(inspector.open, platform)
        inspector.look(host, "unreached")
        host.press("advice")
        inspector.look(host, f"advice-{platform}")
    host.press("allow")
    prompts.pop()(1)
    inspector.look(host, "advice-failed")
    host.press("close")
    host.press("stand")
    host.wait_until(lambda: host.lobby.is_screen)
    inspector.look(host, "unreached-room")
    inspector.check()
