"""The real `trix serve`, as a client from outside the project finds it."""

import json
import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.net.client import CODE, GIVE_UP_SECONDS, Client, served
from trix_desktop.rules.cards import DECK

UPGRADE = (
    b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    b"Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


@pytest.fixture(scope="module")
def lobby_address():
    """Returns a table that never starts."""
    with served() as (_, address):
        yield address


def raw(address):
    host, port = address.split(":")
    return socket.create_connection((host, int(port)), GIVE_UP_SECONDS)


@pytest.mark.parametrize("game", ["", "--game complex --kingdoms 1"])
def test_the_client_printed_in_the_docs_plays_a_game(request, game):
    page = (request.config.rootpath / "docs/reference/protocol.md").read_text(encoding="utf-8")
    with served("--players", "1", "--once", *game.split()) as (server, address):
        script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
        script = script.replace("127.0.0.1:27452", address)
        places = subprocess.check_output([sys.executable, "-c", script], timeout=GIVE_UP_SECONDS)
        assert min(json.loads(places)) == 1
        assert server.wait(GIVE_UP_SECONDS) == 0


@pytest.mark.parametrize(
    "game",
    [
        "",
        "--game classic --kingdoms 1 --doubling open",
        "--game complex --kingdoms 1 --partners",
        "--game cc --kingdoms 1",
    ],
)
def test_no_message_to_a_player_or_a_spectator_holds_a_hidden_card(game):
    with served("--players", "1", *game.split()) as (_, address), ExitStack() as stack:
        early, player, late = (stack.enter_context(Client(address)) for _ in range(3))
        early.enter(watch=True)
        player.enter().sit()
        for _ in range(20):
            player.until(lambda: player.decision)
            player.answer()
        late.enter(watch=True)
        results = [client.play_to_the_end() for client in (player, early, late)]
    assert results[0] == results[1] == results[2]
    assert player.leaks() == early.leaks() == late.leaks() == []
    # The check can fail: a player's messages are full of what a spectator may not know.
    player.state = early.state
    assert player.leaks()


def test_a_guest_drops_and_rejoins_at_each_of_192_plays_to_an_identical_view():
    with served("--clock", "0") as (_, address), ExitStack() as stack:
        guests = [stack.enter_context(Client(address)).enter().sit() for _ in range(4)]

        def catch_up(guest, number):
            def there():
                deal = guest.state["view"]["deal"]
                played = 52 * deal["number"] + 52 - sum(deal["hand_sizes"])
                return played == number and guest.state["phase"] == "playing"

            while not (guest.state and there()):
                guest.read()

        # Each deal's last trick plays itself.
        for number in (each for each in range(208) if each % 52 < 48):
            if number and number % 52 == 0:
                for guest in guests:
                    guest.until(lambda g=guest: g.state["phase"] == "deal_over" and g.decision)
                    guest.answer()
            for guest in guests:
                catch_up(guest, number)
            guest = next(guest for guest in guests if guest.decision)
            before = guest.state
            guest.hang_up()
            after = guest.enter(watch=True).expect("update")["state"]
            assert (after["view"], after["decisions"]) == (before["view"], before["decisions"])
            guest.answer()
        with ThreadPoolExecutor(len(guests)) as pool:
            assert len({str(result) for result in pool.map(Client.play_to_the_end, guests)}) == 1
    assert [guest.leaks() for guest in guests] == [[]] * 4


def test_an_action_sent_again_after_a_rejoin_is_not_played_twice():
    with served("--players", "1") as (_, address), Client(address) as guest:
        guest.enter().sit().until(lambda: guest.decision)
        decision, action = guest.decision, guest.state["view"]["actions"][0]
        guest.answer()
        guest.hang_up()
        guest.enter().send(type="act", decision=decision, action=action)
        assert guest.expect("declined") == {
            "type": "declined",
            "decision": decision,
            "refusal": None,
        }
        assert len(guest.state["view"]["hand"]) == 12


def test_a_key_proved_twice_moves_the_seat_to_the_newer_link(lobby_address):
    with Client(lobby_address) as old, Client(lobby_address) as new:
        new.token, new.way = old.enter().token, "seat"
        assert new.enter().me == old.me
        assert old.last_words() == "replaced"


@pytest.mark.parametrize(
    ("message", "outcome"),
    [
        ('{"type": "hello", "version": 1, "code": "123456"}', "version"),
        (b"{}", "malformed"),
        (bytes(52), "malformed"),
        (bytes(4097), 1009),
        ([bytes(3000)] * 2, 1009),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_bad_first_message_is_refused_with_its_reason(lobby_address, message, outcome):
    with Client(lobby_address) as client:
        with suppress(ConnectionClosed):
            client.dial().socket.send(message)
        assert client.last_words() == outcome


@pytest.mark.parametrize(
    "hello",
    [
        "{",
        '{"type": "sit", "stake": 0}',
        '{"type": "hello", "avatar": 99}',
        '{"type": "hello", "name": "\\ud800"}',
        '{"type": "hello", "x": ' + "[" * 9 + "]" * 9 + "}",
    ],
)
def test_a_bad_hello_is_malformed(lobby_address, hello):
    with Client(lobby_address) as client:
        assert (client.knock(hello), client.last_words()) == (None, "malformed")


def test_there_is_no_way_back_to_plain_text(lobby_address):
    with Client(lobby_address) as guest:
        guest.enter().socket.send('{"type": "sit", "stake": 0}')
        assert guest.last_words() == "malformed"


def test_a_listener_hears_no_name_code_token_or_card_and_cannot_play_the_bytes_again():
    with served("--players", "1") as (_, address), Client(address) as guest:
        guest.enter(name="Lina Haddad").sit().until(lambda: guest.decision)
        greeting, *sealed = guest.wire
        secrets = ["Lina Haddad", CODE, guest.token, *(f'"{card}"' for card in DECK)]
        assert all(isinstance(frame, bytes) for frame in sealed)
        assert not [each for each in secrets if each.encode() in b"".join(sealed)]
        assert set(json.loads(greeting)) == {"type", "version", "table", "key"}

        guest.hang_up()
        guest.wire.clear()
        _, knock, _, introduction, *_ = guest.enter().wire
        with Client(address) as thief:
            thief.dial().socket.send(knock)
            thief.socket.send(introduction)
            *_, last = thief.socket
        assert json.loads(last)["reason"] == "malformed"


def test_a_key_that_the_table_does_not_know_needs_the_code(lobby_address):
    with Client(lobby_address) as client:
        client.way = "seat"
        assert client.refusal() == "stranger"


def test_the_code_does_not_work_through_a_proxy(lobby_address):
    with Client(lobby_address, additional_headers={"X-Forwarded-For": "203.0.113.9"}) as client:
        assert client.refusal() == "code_from_afar"


def test_a_guest_cannot_give_the_hosts_commands(lobby_address):
    with Client(lobby_address) as guest:
        guest.enter().send(type="start")
        assert guest.expect("denied")["denial"] == "not_host"


@pytest.mark.parametrize("origin", ["http://example.com", "null", "http://127.0.0.1:1"])
def test_a_websocket_from_a_foreign_page_is_refused(lobby_address, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Client(lobby_address, origin=origin).dial()


def test_a_websocket_from_the_tables_own_address_is_let_in(lobby_address):
    with Client(lobby_address, origin=f"http://{lobby_address}") as client:
        assert client.enter().lobby["code"] == CODE


@pytest.mark.parametrize(
    ("head", "status"),
    [
        (b"GET /other HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n", b"404"),
        (b"\x16\x03\x01\r\n\r\n", b"400"),
        (b"GET /" + b"a" * 8187, b"431"),
        (UPGRADE.replace(b"127.0.0.1", b"rebound.test\r\nOrigin: http://rebound.test"), b"403"),
    ],
    ids=["another page", "not HTTP", "too long", "a foreign name for this computer"],
)
def test_a_request_that_is_not_a_fit_websockets_gets_its_status(lobby_address, head, status):
    with raw(lobby_address) as peer:
        peer.sendall(head)
        assert peer.recv(100).split()[1] == status


def mangled(data, rng):
    data = bytearray(data)
    for _ in range(rng.randint(1, 4)):
        data[rng.randrange(len(data))] = rng.randrange(128)
    return bytes(data)


def misbehave(address, rogue, rng):
    """Everything that a fourth guest, and whoever else is in the house, can do wrong."""
    requests = [
        {"type": "act", "decision": 1, "action": {"type": "play", "card": "KH"}},
        {"type": "say", "text": "<b>\u202e" * 60},
        {"type": "remove", "member": 0},
        {"type": "sit", "stake": 0},
    ]
    with ExitStack() as slow:
        for _ in range(40):
            slow.enter_context(raw(address)).sendall(UPGRADE[: rng.randrange(len(UPGRADE))])
        for _ in range(60):
            with raw(address) as peer, suppress(ConnectionError):
                peer.sendall(rng.choice([mangled(UPGRADE, rng), UPGRADE]) + rng.randbytes(200))
                peer.shutdown(socket.SHUT_WR)
                while peer.recv(4096):
                    pass
        for _ in range(40):
            rogue.enter().send_text(
                mangled(json.dumps(rng.choice(requests)).encode(), rng).decode()
            )
            rogue.hang_up()
        endings = []
        for message, count in (("x" * 60_000, 1), (json.dumps(requests[1]), 2000)):
            rogue.enter()
            with suppress(ConnectionClosed):
                for _ in range(count):
                    rogue.send_text(message)
            endings.append(rogue.last_words())
            rogue.hang_up()
    return endings


def test_malformed_oversized_slow_and_flooding_clients_do_not_disturb_the_other_three():
    with served() as (_, address), ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        rogue, *others = [stack.enter_context(Client(address)).enter().sit() for _ in range(4)]
        games = [pool.submit(guest.play_to_the_end) for guest in others]
        rogue.hang_up()
        oversized, flooding = misbehave(address, rogue, Random(1))
        rogue.enter().expect("update")
        result = rogue.play_to_the_end()
        assert [game.result() for game in games] == [result] * 3
    # A peer that is still sending may be reset before it reads why.
    assert oversized in (1009, None)
    assert flooding in ("flooding", None)
    for guest in others:
        acts = [e for m in map(json.loads, guest.received) for e in m.get("events", ())]
        own = [e["by"] for e in acts if e["type"] == "acted" and e["seat"] == guest.me["seat"]]
        assert own == (["player"] * 12 + ["table"]) * 4
