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
        return self.host in ("localhost", "::1") or self.host.startswith("127.")

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def parse_address(typed: str) -> Address:
    """Reads a name, IPv4 or IPv6, with or without a port. Raises BadAddress."""
    words = re.sub(r"(?i)^(ws|http)://|/$", "", western(typed).translate(_DOTS))
    if bracketed := re.fullmatch(r"\[(.+)\](?::(.*))?", words):
        host, port = bracketed.groups()
    elif words.count(":") == 1:
        host, port = words.split(":")
    else:
        host, port = words, None
    return Address(_host(host), DEFAULT_PORT if port is None else _port(port))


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
