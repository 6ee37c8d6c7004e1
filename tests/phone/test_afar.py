"""The page's encryption, and whole evenings through Caddy and the real `trix relay`."""

import os
import re
import socket
import socketserver
import threading
from contextlib import ExitStack, suppress

import pytest
from websockets.frames import Frame
from websockets.server import ServerProtocol

from tests.engine.engines import until
from tests.net.afar.ways_in import by_link, invite, status_of
from tests.net.test_invitation import AS_CHATS_PASS_IT_ON, LINK
from tests.net.vectors import NOISE, SPAKE2
from tests.phone.handset import SIDEWAYS
from tools.relay_site import PASSWORD, caddy, free_port, relay
from tools.run import find_caddy
from trix_desktop.engine.commands import InviteByRelay, Leave
from trix_desktop.net.status import Failure
from trix_desktop.rules.cards import DECK
from trix_desktop.table.lobby import Remove, Say, Start

_VECTORS = """async ([noise, pake, pasted]) => {
  const base = document.querySelector("[type=module]").src;
  const load = (path) => import(new URL(path, base));
  const { hexToBytes: bytes, bytesToHex: hex, utf8ToBytes, x25519 } = await load("vendor/noble.js");
  const { Initiator } = await load("sealing/noise.js");
  const { spake2 } = await load("sealing/spake2.js");
  const { findInvitation } = await load("invitation.js");
  const [plain, sealed] = [noise.payloads.map(bytes), noise.messages.map(bytes)];
  const table = x25519.getPublicKey(bytes(noise.table));
  const guest = new Initiator(
    bytes(noise.prologue), bytes(noise.guest), table, bytes(noise.guest_ephemeral));
  const steps = [
    guest.first(plain[0]), guest.second(sealed[1]), guest.third(bytes(noise.psk), plain[2])];
  const { sending, receiving } = guest.split();
  steps.push(sending.next().encrypt(plain[3]), receiving.next().decrypt(sealed[4]));
  const a = spake2(utf8ToBytes(pake.password), BigInt(pake.a_scalar));
  return [
    steps.map(hex),
    [a.message, a.finish(bytes(pake.b_message))].map(hex),
    pasted.map((each) => findInvitation(each).link),
  ];
}"""


class Tap(socketserver.ThreadingTCPServer):
    """Stands between Caddy and the relay, where there is no TLS, and keeps every byte."""

    daemon_threads, request_queue_size = True, 256

    def __init__(self, port):
        super().__init__(("127.0.0.1", 0), None)
        self.port, self.links = port, []
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def finish_request(self, caller, _):
        def pump(source, sink, kept):
            with suppress(OSError):
                while data := source.recv(65536):
                    kept += data
                    sink.sendall(data)
            with suppress(OSError):
                sink.shutdown(socket.SHUT_WR)

        self.links.append(link := (bytearray(), bytearray()))
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)) as onward:
            threading.Thread(target=pump, args=(caller, onward, link[0]), daemon=True).start()
            pump(onward, caller, link[1])

    def heard(self):
        """Returns every request, and all that crossed a WebSocket, with its masking undone."""
        heard = bytearray()
        for up, down in list(self.links):
            reader = ServerProtocol()
            reader.receive_data(bytes(up))
            frames = [each.data for each in reader.events_received() if isinstance(each, Frame)]
            heard += up + b"".join(frames) + (down if down.startswith(b"HTTP/1.1 101") else b"")
        return bytes(heard)


class Site:
    def __init__(self, stack, folder):
        _, port = stack.enter_context(relay())
        self.tap = stack.enter_context(Tap(port))
        stack.callback(self.tap.shutdown)
        name = f"localhost:{free_port()}"
        self.trust = stack.enter_context(
            caddy(folder, name, f"127.0.0.1:{self.tap.server_address[1]}")
        )
        self.origin = f"https://{name}"
        self.way = InviteByRelay(self.origin, PASSWORD)


@pytest.fixture(scope="module")
def running_site(tmp_path_factory):
    if not find_caddy():
        give_up = pytest.fail if os.environ.get("TRIX_NEEDS_CHROMIUM") else pytest.skip
        give_up("the relay's tests need Caddy: `tools/run.py setup` fetches it on Debian")
    with ExitStack() as stack:
        yield Site(stack, tmp_path_factory.mktemp("site") / "caddy")


@pytest.fixture
def site(running_site, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(running_site.trust))
    running_site.tap.links.clear()
    return running_site


def accept(phone, link, name=None):
    phone.page.goto(link)
    if name:
        phone.type("name", name)
    phone.press("join")
    return phone


def test_the_page_gives_the_published_vectors_and_reads_links_as_the_app_does(host, handset):
    phone = handset().scan(f"http://{host.host().addresses[0]}/")
    noise, pake, links = phone.page.evaluate(_VECTORS, [NOISE, SPAKE2, AS_CHATS_PASS_IT_ON])
    sealed, plain = NOISE["messages"], NOISE["payloads"]
    assert noise == [sealed[0], plain[1], sealed[2], sealed[3], plain[4]]
    assert pake == [SPAKE2["a_message"], SPAKE2["key"]]
    assert set(links) == {LINK}


def test_the_app_and_a_phone_play_a_whole_game_and_the_relay_reads_none_of_it(
    site, host, launch, handset
):
    host.person = type(host.person)("Hala Haddad", 1)
    lobby = host.host(stake=50)
    link = invite(host, site.way)
    app = launch("Omar", name="Omar Khoury")
    app.press("join")
    app.type("address", link)
    app.press("enter")
    app.press("sit")
    phone = accept(handset(), link, "Lina Saleh")
    phone.press("sit")
    until(lambda: sum(each.agreed for each in host.lobby.members) == 3)
    phone.reads("Far")
    assert "#" not in phone.page.url
    host.send(Say("Welcome from Amman"))
    host.send(Start())
    host.play()
    phone.play_to_the_end(app)
    until(lambda: host.game_over and app.over)
    assert app.state.view.standing == host.state.view.standing
    assert phone.chips == 1000 + host.state.settlement[2]

    heard = site.tap.heard()
    secrets = ["Haddad", "Khoury", "Saleh", "Amman", f'"{lobby.code}"', link[-32:], '"hand"']
    assert [each for each in secrets if each.encode() in heard] == []
    # Four bytes turn up by chance in this much noise, so a card counts with what JSON puts by it.
    cards = "|".join(map(str, DECK))
    assert not re.search(rf'[:,\[] ?"({cards})"[:,\]}}]'.encode(), heard)
    # The search can find things: the capture is large, and has what is sent in the clear.
    assert len(heard) > 1_000_000
    assert heard.count(b'"greeting"') >= 4
    assert PASSWORD.encode() in heard


def test_a_phone_installs_the_page_and_keeps_its_name_and_chips_for_the_next_evening(
    site, host, window, handset
):
    host.host(stake=50)
    phone = accept(handset(), invite(host, site.way), "Lina")
    phone.press("sit")
    until(lambda: host.lobby.member_at(1))
    host.send(Start())
    until(lambda: phone.hand)
    tools = phone.context.new_cdp_session(phone.page)
    assert tools.send("Page.getAppManifest")["errors"] == []
    assert phone.page.evaluate("navigator.serviceWorker.ready.then(() => 'wakeLock' in navigator)")

    phone.press("menu")
    phone.leave("100")
    host.send(Leave())

    tomorrow = window("Sami")
    tomorrow.host()
    phone.page.goto(site.origin)
    phone.type("invitation", f"tonight at nine {invite(tomorrow, site.way)} don't be late")
    phone.press("join")
    assert until(lambda: tomorrow.lobby.member_at(1)).name == "Lina"
    assert phone.chips == 900


def test_a_reload_while_the_relay_is_down_shows_the_hand_and_then_plays_on(host, handset):
    # Chromium caches nothing from a site whose certificate it doubts, so there is no Caddy here.
    with relay() as (_, port):
        host.host()
        link = invite(host, InviteByRelay(f"http://localhost:{port}", PASSWORD))
        phone = accept(handset(), link, "Lina")
        until(lambda: host.lobby.member_at(1))
        host.send(Start())
        hand = until(lambda: len(phone.hand) == 13 and phone.hand)
        phone.page.evaluate("navigator.serviceWorker.ready")
    phone.page.reload()
    until(lambda: phone.hand == hand and not host.lobby.member_at(1).present)
    with relay(port):
        host.redial_until(lambda: not status_of(host).failure)
        until(lambda: phone.hand == hand and host.lobby.member_at(1).present)


def test_two_tabs_at_two_tables_of_one_relay_each_keep_their_seat(site, host, window, handset):
    hosts, phone, tabs = [host, window("Sami")], handset(), []
    for each in hosts:
        each.host()
        accept(phone, invite(each, site.way), "Lina").reads("Waiting for the host")
        phone.put_away()
        tabs.append(phone.page)
        phone.open_tab()
    for each, phone.page in zip(hosts, tabs, strict=True):
        until(lambda each=each: not each.lobby.member_at(1).present)
        phone.take_up()
        until(lambda each=each: phone.count("p") and each.lobby.member_at(1).present)
        assert len(each.lobby.members) == 2


def test_a_phone_is_told_why_a_link_does_not_work(site, host, window, handset):
    host.host()
    link, phone = invite(host, site.way), handset()
    phone.page.goto(link[:-5])
    phone.reads("The invitation is cut short")
    phone.press("join")
    phone.reads("Paste the invitation's link")
    phone.type("invitation", "٤٨٢ ١٧٧")
    phone.press("join")
    phone.reads("The code works only on the host's own network")
    host.send(Remove(window("Eve").join(by_link(host, link)).you))
    until(lambda: status_of(host).link != link)
    accept(phone, link).reads("This invitation no longer works")
    host.send(Leave())
    until(lambda: host.lefts)
    phone.press("join")
    phone.reads("This table is closed")


def test_a_first_visit_while_the_relay_is_down_is_told_so(site, handset, monkeypatch):
    monkeypatch.setattr(site.tap, "port", free_port())
    phone = handset()
    assert phone.page.goto(f"{site.origin}/t/{'0' * 16}").status == 502
    assert "relay is not running" in phone.page.inner_text("body")
    phone.faults.clear()


def test_a_sideways_lobby_has_room_for_four_people_and_their_marks(site, host, window, handset):
    lobby = host.host()
    for name in ("Sami", "Omar"):
        window(name).sit(lobby)
    phone = accept(handset(screen=SIDEWAYS), invite(host, site.way), "Lina")
    until(lambda: phone.count(".whereabouts") == phone.count(".row") == 4)
    assert phone.each(".people", "scrollHeight") == phone.each(".people", "clientHeight")


def test_a_certificate_that_is_not_trusted_is_never_sent_the_password(site, host, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    host.host()
    assert invite(host, site.way) is Failure.UNTRUSTED
    assert site.tap.links == []
