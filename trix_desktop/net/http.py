"""Answers the HTTP request that opens a connection, unless it is a WebSocket for Qt to take."""

import gzip
import ipaddress
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlsplit

from trix_desktop.net import phone_files
from trix_desktop.net.invitation import TABLES_PATH

END_OF_HEAD = b"\r\n\r\n"

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "font-src 'self'",
    "img-src 'self' blob:",
    "media-src blob:",
    "connect-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
    # No string can become markup, even by a mistake of ours.
    "require-trusted-types-for 'script'",
    "trusted-types worker",
)
_ON_EVERY_RESPONSE = {
    "Connection": "close",
    "Content-Security-Policy": "; ".join(_POLICY),
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_FOR_GOOD = "max-age=31536000, immutable"
_FOR_A_DAY = "max-age=86400"
"""The page then opens while its host is down. It checks for a newer edition by itself."""


@dataclass(frozen=True)
class Request:
    target: str
    headers: Mapping[str, str]
    """Names and values are in lower case."""

    @property
    def path(self) -> str:
        return self.target.partition("?")[0]

    @property
    def forwarded_for(self) -> str:
        """Returns the caller's address as the nearest proxy gave it, if any did."""
        return self.headers.get("x-forwarded-for", "").rpartition(",")[2].strip()


def read_request(head: bytes) -> Request | None:
    """Returns None for anything but a GET that names each header once."""
    first, *lines = head.decode("latin-1").split("\r\n")
    fields = [line.partition(":") for line in lines]
    headers = {name.strip().lower(): value.strip().lower() for name, _, value in fields}
    if not first.startswith("GET ") or len(headers) < len(fields):
        return None
    return Request(first.split(" ")[1], headers)


def answer(request: Request, proxied: bool) -> bytes | None:
    """Returns the whole response, or None for a WebSocket that may go ahead."""
    headers = request.headers
    if headers.get("upgrade") != "websocket":
        return _serve(request)
    origin, host = headers.get("origin"), headers.get("host", "")
    if origin is None or _is_our_page(origin, host) or (proxied and origin == f"https://{host}"):
        return None
    return response(HTTPStatus.FORBIDDEN)


def response(
    status: HTTPStatus, headers: Mapping[str, str] | None = None, body: bytes = b""
) -> bytes:
    length = {} if status is HTTPStatus.NOT_MODIFIED else {"Content-Length": str(len(body))}
    fields = {**_ON_EVERY_RESPONSE, **length, **(headers or {})}
    lines = [f"HTTP/1.1 {status.value} {status.phrase}", *map(": ".join, fields.items())]
    return "\r\n".join(lines).encode() + END_OF_HEAD + body


def _serve(request: Request) -> bytes:
    target = "/" if request.target.startswith(TABLES_PATH) else request.target
    path, asked = target.partition("?")[0], request.headers
    plain = path.removeprefix(phone_files.edition())
    if (file := phone_files.find(plain)) is None:
        return response(HTTPStatus.NOT_FOUND)
    keeping = _FOR_A_DAY if target == "/" else "no-cache" if plain == path else _FOR_GOOD
    headers = {"Cache-Control": keeping, "ETag": file.tag, "Vary": "Accept-Encoding"}
    if asked.get("if-none-match") == file.tag.lower():
        return response(HTTPStatus.NOT_MODIFIED, headers)
    headers["Content-Type"] = file.kind
    if "gzip" in asked.get("accept-encoding", ""):
        return response(HTTPStatus.OK, headers | {"Content-Encoding": "gzip"}, file.gzipped)
    return response(HTTPStatus.OK, headers, gzip.decompress(file.gzipped))


def _is_our_page(origin: str, host: str) -> bool:
    """Returns whether a browser's Origin header names the page that this host serves."""
    if origin != f"http://{host}":
        return False
    # A foreign site can point its own name at this computer, and then the two would match.
    try:
        name = urlsplit(origin).hostname or ""
        own = socket.gethostname().lower().partition(".")[0]
        return name in ("localhost", own, f"{own}.local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
