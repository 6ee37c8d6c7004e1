"""The link that invites a relative from afar, and the address of the relay that it names."""

import re
from dataclasses import dataclass

from trix_desktop.net.address import BadAddress, parse_address
from trix_desktop.table.door import western
from trix_desktop.table.setup import Id, Key

TABLES_PATH = "/t/"
ROUTE_LENGTH = 16

_ORIGIN = r"(https?://[^/?#@]+)"
_PATH = re.compile(rf"{TABLES_PATH}([0-9a-f]+)")
# Some chat apps add a query of their own, and some escape the "#".
_WHOLE = re.compile(
    rf"{_ORIGIN}{_PATH.pattern}/?(?:\?[^#]*)?(?:#|%23)([0-9a-f]{{64}})([0-9a-f]{{32}})"
)


class BadInvitation(BadAddress):
    pass


@dataclass(frozen=True)
class Invitation:
    origin: str
    route: str
    """Names the table to the relay."""
    key: Key
    secret: Id

    @property
    def socket_url(self) -> str:
        return socket_url(self.origin, TABLES_PATH + self.route)

    @property
    def link(self) -> str:
        """Returns the link. The key and the secret are in its fragment, which is never sent."""
        return f"{self.origin}{TABLES_PATH}{self.route}#{self.key}{self.secret}"

    def __str__(self) -> str:
        """Returns only the origin, since this is what reaches a log or an error message."""
        return self.origin


def socket_url(origin: str, path: str) -> str:
    return "ws" + origin.removeprefix("http") + path


def looks_like_invitation(pasted: str) -> bool:
    return bool(_PATH.search(western(pasted).lower()))


def find_invitation(pasted: str) -> Invitation | None:
    """Returns the last invitation among a chat's words, or None if they hold no sign of one.

    Raises BadInvitation if it is damaged.
    """
    words = western(pasted).lower()
    if found := _WHOLE.findall(words):
        origin, route, key, secret = found[-1]
        try:
            return Invitation(parse_origin(origin), route, key, secret)
        except BadAddress as error:
            raise BadInvitation(f"the invitation's address is wrong: {error}") from None
    if looks_like_invitation(pasted):
        raise BadInvitation("the invitation is cut short; copy all of it")
    return None


def parse_origin(typed: str) -> str:
    """Reads a relay's address, with or without "https://". Raises BadAddress."""
    words = western(typed).lower()
    found = re.fullmatch(rf"(?:(https?)://)?([^/]+)(?:/|{TABLES_PATH}.*)?", words)
    if not found:
        raise BadAddress("it must be like https://trix.example.org, with nothing after the name")
    scheme = found[1] or "https"
    usual_port = 443 if scheme == "https" else 80
    address = parse_address(found[2], usual_port)
    if scheme == "http" and not address.is_loopback:
        raise BadAddress("it must begin with https://")
    return f"{scheme}://{str(address).removesuffix(f':{usual_port}')}"
