import pytest

from trix_desktop.net.address import BadAddress, house_of
from trix_desktop.net.invitation import BadInvitation, Invitation, find_invitation, parse_origin

INVITATION = Invitation("https://trix.example.org", "0123456789abcdef", "ab" * 32, "cd" * 16)
LINK = INVITATION.link
AS_CHATS_PASS_IT_ON = [
    LINK,
    f"[21:04] Hala: يلا تعالوا \u200f{LINK}\u200e بدنا نبلش 5 دقائق",
    f"see https://example.com/a and ({LINK}).",
    f"{LINK[:40]}\r\n{LINK[40:90]}\n\u00a0{LINK[90:]}",
    f"{LINK} add a face",
    f"Monday: {LINK.replace('cd', 'ef')} Tuesday: {LINK}",
    LINK.upper(),
    LINK.replace("#", "?fbclid=IwAR0#"),
    LINK.replace("#", "%23"),
]


@pytest.mark.parametrize("pasted", AS_CHATS_PASS_IT_ON, ids=range(len(AS_CHATS_PASS_IT_ON)))
def test_an_invitation_is_found_whatever_a_chat_has_done_to_it(pasted):
    assert find_invitation(pasted) == INVITATION


@pytest.mark.parametrize(
    "pasted", [LINK[:-1], LINK[8:], LINK.partition("#")[0], LINK.replace("https", "http")]
)
def test_a_damaged_or_unprotected_invitation_is_refused(pasted):
    with pytest.raises(BadInvitation):
        find_invitation(pasted)


def test_an_address_is_no_invitation():
    assert find_invitation("http://192.168.1.20:27452/#482177") is None


def test_an_invitation_shows_its_secret_only_in_its_link():
    assert str(INVITATION) == INVITATION.origin
    assert INVITATION.socket_url == "wss://trix.example.org/t/0123456789abcdef"


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" Trix.Example.org/\u200f", "https://trix.example.org"),
        ("https://trix.example.org:443", "https://trix.example.org"),
        ("trix.example.org:٨٤٤٣", "https://trix.example.org:8443"),
        (LINK, "https://trix.example.org"),
        ("http://[::1]:8000", "http://[::1]:8000"),
    ],
)
def test_a_relays_address_is_read_as_people_type_it(typed, origin):
    assert parse_origin(typed) == origin


@pytest.mark.parametrize(
    "typed", ["", "http://trix.example.org", "http://127.evil.org", "a.org/trix", "me@a.org"]
)
def test_a_password_is_never_sent_to_an_address_without_https(typed):
    with pytest.raises(BadAddress):
        parse_origin(typed)


def test_a_house_is_one_ipv4_address_or_one_ipv6_network():
    assert house_of("::ffff:203.0.113.9") == house_of("203.0.113.9") != house_of("203.0.113.10")
    assert house_of("2a00:1:2:3::1") == house_of("2a00:1:2:3::2") != house_of("2a00:1:2:4::1")
