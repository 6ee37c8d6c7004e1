"""Judges the HTTP request that opens a connection, before Qt is given it."""

import ipaddress
import socket
from http import HTTPStatus
from urllib.parse import urlsplit

END_OF_HEAD = b"\r\n\r\n"


def judge(head: bytes) -> HTTPStatus:
    """SWITCHING_PROTOCOLS for a WebSocket that may go ahead, or the status that refuses it."""
    request, *lines = head.decode("latin-1").split("\r\n")
    fields = [line.partition(":") for line in lines]
    headers = {name.strip().lower(): value.strip().lower() for name, _, value in fields}
    if not request.startswith("GET ") or len(headers) < len(fields):
        return HTTPStatus.BAD_REQUEST
    if headers.get("upgrade") != "websocket":
        return HTTPStatus.UPGRADE_REQUIRED
    if "origin" in headers and not _is_our_page(headers["origin"], headers.get("host", "")):
        return HTTPStatus.FORBIDDEN
    return HTTPStatus.SWITCHING_PROTOCOLS


def response(status: HTTPStatus) -> bytes:
    head = f"HTTP/1.1 {status.value} {status.phrase}\r\nContent-Length: 0\r\nConnection: close"
    return head.encode() + END_OF_HEAD


def _is_our_page(origin: str, host: str) -> bool:
    """A browser names the page that opens a WebSocket. Other clients name none."""
    if origin != f"http://{host}":
        return False
    # A foreign site can point its own name at this computer, and then the two would match.
    try:
        name = urlsplit(origin).hostname or ""
        own = socket.gethostname().lower().partition(".")[0]
        return name in ("localhost", own, f"{own}.local") or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
