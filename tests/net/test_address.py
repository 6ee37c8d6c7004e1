import pytest

from trix_desktop.net.address import Address, BadAddress, parse_address
from trix_desktop.net.discovery import Listing, read_listing


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("192.168.1.20", Address("192.168.1.20")),
        (" 192. 168.1.20 : 4000\n", Address("192.168.1.20", 4000)),
        ("١٩٢٫١٦٨٫١٫٢٠:٤٠٠٠", Address("192.168.1.20", 4000)),
        ("\u2066۱۹۲.۱۶۸.۱.۲۰:4000\u2069", Address("192.168.1.20", 4000)),
        ("192.168.001.020", Address("192.168.1.20")),
        ("http://Salon.local:4000/", Address("salon.local", 4000)),
        ("FD00::1", Address("fd00::1")),
        ("[fd00::1]:4000", Address("fd00::1", 4000)),
        ("[fe80::1%wlan0]", Address("fe80::1%wlan0")),
    ],
)
def test_an_address_reads_however_it_is_typed(typed, address):
    assert parse_address(typed) == address == parse_address(str(address))


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "123456",
        "192.168.1",
        "192.168.1.256",
        "a:0",
        "a:65536",
        "a:",
        ":80",
        "a/b",
        "a@b",
        "[::",
    ],
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(BadAddress):
        parse_address(typed)


def test_an_announcement_is_read_as_plain_text_or_not_at_all():
    properties = {"table": "ab", "version": "1", "name": "\u202eHome\n"}
    listing = read_listing(properties, ["10.0.0.2"], 80)
    assert listing == Listing("ab", "Home", (Address("10.0.0.2", 80),), 1)
    assert not listing.compatible
    assert read_listing(properties | {"version": None}, ["10.0.0.2"], 80) is None
    assert read_listing(properties, [], 80) is None
