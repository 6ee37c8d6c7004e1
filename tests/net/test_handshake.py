"""The encryption, with no sockets."""

import json

import pytest
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey
from noise.backends.default.keypairs import KeyPair25519
from spake2 import SPAKE2_A, SPAKE2_B

from tests.net.vectors import NOISE, SPAKE2
from trix_desktop.net import limits
from trix_desktop.net.handshake import GuestHandshake, TableHandshake, begin
from trix_desktop.table.keys import digest_of, key_of, private_key
from trix_desktop.table.protocol import Malformed, Way

HOST, GUEST, IMPOSTOR = "1" * 32, "2" * 32, "3" * 32
SECRETS = {Way.CODE: "482177", Way.LINK: "a" * 32, Way.SEAT: ""}


def shake(way, secret=None, host=HOST, greeting="greeting"):
    table = TableHandshake(greeting, host)
    guest = GuestHandshake("greeting", key_of(HOST), GUEST, way, secret or SECRETS[way])
    assert table.hear_knock(guest.knock()) is way
    key, hello = table.hear_hello(guest.introduce(table.answer(SECRETS[way]), '"hello"'))
    assert (key, json.loads(hello)) == (key_of(GUEST), "hello")
    return guest, table


def test_noise_gives_the_published_vector():
    v = {name: bytes.fromhex(value) for name, value in NOISE.items() if isinstance(value, str)}
    public = X25519PrivateKey.from_private_bytes(v["table"]).public_key().public_bytes_raw()
    guest = begin(v["prologue"], v["guest"], public)
    table = begin(v["prologue"], v["table"])
    for end, ephemeral in ((guest, v["guest_ephemeral"]), (table, v["table_ephemeral"])):
        end.set_psks(v["psk"])
        end.noise_protocol.handshake_state.e = KeyPair25519.from_private_bytes(ephemeral)
    steps = [
        (guest.write_message, table.read_message),
        (table.write_message, guest.read_message),
        (guest.write_message, table.read_message),
        (guest.encrypt, table.decrypt),
        (table.encrypt, guest.decrypt),
    ]
    for (write, read), plain, sealed in zip(
        steps, NOISE["payloads"], NOISE["messages"], strict=True
    ):
        assert write(bytes.fromhex(plain)).hex() == sealed
        assert read(bytes.fromhex(sealed)).hex() == plain


def test_spake2_gives_the_published_vector():
    def side(kind, scalar):
        return kind(SPAKE2["password"].encode(), entropy_f=int(SPAKE2[scalar]).to_bytes)

    a, b = side(SPAKE2_A, "a_scalar"), side(SPAKE2_B, "b_scalar")
    from_a, from_b = a.start(), b.start()
    assert (from_a.hex(), from_b.hex()) == (SPAKE2["a_message"], SPAKE2["b_message"])
    assert a.finish(from_b).hex() == b.finish(from_a).hex() == SPAKE2["key"]


@pytest.mark.parametrize("way", Way)
def test_each_way_in_gives_a_link_that_carries_short_and_long_messages(way):
    guest, table = shake(way)
    for words in ("", "سهرة", "x" * 65_519, "ش" * (limits.REPLY_BYTES // 3)):
        assert json.loads(table.open(guest.seal(json.dumps(words, ensure_ascii=False)))) == words
        assert json.loads(guest.open(table.seal(json.dumps(words, ensure_ascii=False)))) == words


@pytest.mark.parametrize(
    ("way", "fault"),
    [
        (Way.CODE, {"secret": "482178"}),
        (Way.LINK, {"secret": "b" * 32}),
        (Way.LINK, {"host": IMPOSTOR}),
        (Way.SEAT, {"host": IMPOSTOR}),
        (Way.SEAT, {"greeting": "altered on its way"}),
    ],
)
def test_a_wrong_secret_another_tables_key_or_an_altered_greeting_fails(way, fault):
    with pytest.raises(Malformed):
        shake(way, **fault)


def test_a_message_that_is_altered_repeated_reordered_or_empty_is_refused():
    for forge in (
        lambda first, _: [bytes([first[0] ^ 1]) + first[1:]],
        lambda first, _: [first, first],
        lambda _, second: [second],
        lambda *_: [b""],
    ):
        guest, table = shake(Way.SEAT)
        frames = forge(guest.seal("1"), guest.seal("2"))
        with pytest.raises(Malformed):
            list(map(table.open, frames))


def test_the_length_of_an_answer_does_not_tell_how_many_cards_it_doubles():
    guest, _ = shake(Way.SEAT)
    act = {"type": "act", "decision": 2**53 - 1}
    answers = (act | {"action": {"type": "double", "cards": ["KH"] * n}} for n in range(6))
    assert len({len(guest.seal(json.dumps(each))) for each in answers}) == 1


def test_a_key_is_the_same_in_every_release_and_is_not_the_digest_that_others_hold():
    assert key_of(HOST) == "d7ca70ddd5b30765194cdb17af57f72c296d53810f02a08d35587ebecce1ed20"
    assert private_key(HOST).hex() != digest_of(HOST)
