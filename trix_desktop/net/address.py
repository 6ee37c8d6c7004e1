"""A table's address, as people type it and as we show it."""

import ipaddress
import re
from dataclasses import dataclass

from trix_desktop.table.door import western

DEFAULT_PORT = 27452
MAX_PORT = 65535

_NAME = re.compile(r"(?!-)[\w-]{1,63}(\.(?!-)[\w-]{1,63})*\.?")
_MAX_NAME_LENGTH = 253
# What an Arabic keyboard puts on the full stop's key, and Arabic's decimal separator.
_DOTS = str.maketrans("٫،,", "...")


class BadAddress(ValueError):
    pass


@dataclass(frozen=True)
class Address:
    host: str
    port: int = DEFAULT_PORT

    @property
    def is_loopback(self) -> bool:
        try:
            return ipaddress.ip_address(self.host).is_loopback
        except ValueError:
            return self.host == "localhost"

    @property
    def socket_url(self) -> str:
        return f"ws://{str(self).replace('%', '%25')}/"

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(typed: str, usual_port: int = DEFAULT_PORT) -> Address:
    """Reads a name, IPv4 or IPv6, with or without a port. Raises BadAddress."""
    words = re.sub(r"(?i)^(ws|http)://|/$", "", western(typed).translate(_DOTS))
    if "/" in words:
        raise BadAddress("it is neither a plain address nor a whole invitation")
    if bracketed := re.fullmatch(r"\[(.+)\](?::(.*))?", words):
        host, port = bracketed.groups()
    elif words.count(":") == 1:
        host, port = words.split(":")
    else:
        host, port = words, None
    return Address(_host(host), usual_port if port is None else _port(port))


def house_of(peer: str) -> str:
    """Returns what all the devices of one house share: an IPv4 address, or an IPv6 network."""
    try:
        address = ipaddress.ip_address(peer)
    except ValueError:
        return peer
    if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
        address = address.ipv4_mapped
    if address.version == 4 or not address.is_global:
        return str(address)
    return str(ipaddress.IPv6Network((int(address), 64), strict=False))


def _host(words: str) -> str:
    if re.fullmatch(r"[0-9]{1,3}(\.[0-9]{1,3}){3}", words):
        # People pad with zeros, which a resolver would read as octal.
        words = ".".join(str(int(part)) for part in words.split("."))
    try:
        return str(ipaddress.ip_address(words))
    except ValueError:
        mistyped_number = re.fullmatch(r"[0-9.]*", words)
        if mistyped_number or len(words) > _MAX_NAME_LENGTH or not _NAME.fullmatch(words):
            raise BadAddress("it is neither a computer's name nor an IP address") from None
        return words.lower()


def _port(words: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", words) or not 0 < int(words) <= MAX_PORT:
        raise BadAddress(f"the port must be a number from 1 to {MAX_PORT}")
    return int(words)
