"""Cloudflare's account-free tunnel, run by the `cloudflared` that the host has installed.

The tunnel leads to a port of its own on loopback, where every caller counts as far. Its address
and its health are read from the port that cloudflared opens for monitoring.
"""

import os
import shutil
import socket

import msgspec
from PySide6.QtCore import QUrl, Slot
from PySide6.QtNetwork import QNetworkAccessManager, QNetworkProxy, QNetworkReply, QNetworkRequest

from trix_desktop.lifetimes import discard
from trix_desktop.net.address import BadAddress
from trix_desktop.net.afar.way_in import WayIn
from trix_desktop.net.invitation import parse_origin
from trix_desktop.net.listener import Listener
from trix_desktop.net.server import Server
from trix_desktop.net.status import Failure
from trix_desktop.workers.tethered import TetheredProgram

OPENING_SECONDS = 45.0

_LOOPBACK = "127.0.0.1"
_ASK_MILLISECONDS = 3000


class _QuickTunnel(msgspec.Struct):
    hostname: str


class Tunnel(WayIn):
    def __init__(self, server: Server) -> None:
        super().__init__(server)
        self._listener: Listener | None = None
        self._program: TetheredProgram | None = None
        self._monitor, self._given, self._began = "", "", self._clock()
        self._is_asking = False
        self._http = QNetworkAccessManager(self)
        self._http.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._http.setTransferTimeout(_ASK_MILLISECONDS)
        self._http.finished.connect(self._hear)

    def open(self) -> None:
        program = next(filter(None, map(shutil.which, self._server.network.cloudflared)), None)
        if program is None:
            self._report(None, Failure.NO_CLOUDFLARED)
            return
        super().open()
        try:
            self._start(program)
        except OSError:
            self._report(None, Failure.TUNNEL_FAILED)

    def close(self) -> None:
        super().close()
        if self._program:
            self._program.end()
        if self._listener:
            self._listener.close()
        self._program = self._listener = None

    @Slot()
    def sweep(self) -> None:
        super().sweep()
        if not (self._listener and self._program):
            return
        self._listener.sweep()
        is_late = self._origin is None and self._clock() - self._began >= OPENING_SECONDS
        if is_late or not self._program.is_running:
            self._report(None, Failure.TUNNEL_FAILED)
        elif not self._is_asking:
            self._is_asking = True
            path = "ready" if self._given else "quicktunnel"
            self._http.get(QNetworkRequest(QUrl(f"http://{self._monitor}/{path}")))

    def _start(self, program: str) -> None:
        self._listener = Listener(_LOOPBACK, (0,), self._clock, self, proxied=True)
        self._listener.opened.connect(self._server.take)
        with socket.create_server((_LOOPBACK, 0)) as spare:
            self._monitor = f"{_LOOPBACK}:{spare.getsockname()[1]}"
        self._program = TetheredProgram(
            program,
            "tunnel",
            *("--config", os.devnull),  # The host's own tunnels must not apply to this one.
            "--no-autoupdate",
            *("--metrics", self._monitor),
            *("--url", f"http://{_LOOPBACK}:{self._listener.port}"),
        )

    @Slot(QNetworkReply)
    def _hear(self, reply: QNetworkReply) -> None:
        self._is_asking, is_well = False, reply.error() == QNetworkReply.NetworkError.NoError
        body = bytes(reply.readAll().data()) if is_well else b""
        discard(reply)
        if self._program is None:
            return
        if not self._given:
            self._given = _origin_in(body)
        elif is_well or self._origin:
            self._report(self._given, None if is_well else Failure.TUNNEL_FAILED)


def _origin_in(answer: bytes) -> str:
    """Returns the tunnel's address, or nothing if cloudflared does not have one yet."""
    try:
        return parse_origin(msgspec.json.decode(answer, type=_QuickTunnel).hostname)
    except (msgspec.DecodeError, BadAddress):
        return ""
