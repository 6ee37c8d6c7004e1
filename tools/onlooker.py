"""A spectator with no event loop, by which a trial follows a table."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from websockets.sync.client import ClientConnection, connect

from trix_desktop.net.handshake import GuestHandshake
from trix_desktop.table.keys import new_token
from trix_desktop.table.protocol import HEARTBEAT_SECONDS, Way

State = dict[str, Any]


class Onlooker:
    def __init__(self, socket: ClientConnection, code: str) -> None:
        self._socket, greeting = socket, str(socket.recv())
        key = json.loads(greeting)["key"]
        self._cipher = GuestHandshake(greeting, key, new_token(), Way.CODE, code)
        socket.send(self._cipher.knock())
        socket.send(
            self._cipher.introduce(socket.recv(decode=False), '{"type":"hello","watch":true}')
        )
        self._beat_at = time.monotonic()
        _welcome, self.lobby = (self._read(socket.recv(decode=False)) for _ in range(2))

    def await_state(self, wanted: Callable[[State], object]) -> State:
        while not ((state := self._next_state()) and wanted(state)):
            pass
        return state

    def idle_until(self, deadline: float) -> None:
        while time.monotonic() < deadline:
            self._next_state()

    def _next_state(self) -> State | None:
        """Reads one message, if one comes soon. The table hears heartbeats only from here."""
        if time.monotonic() >= self._beat_at:
            self._beat_at = time.monotonic() + HEARTBEAT_SECONDS
            self._socket.send(self._cipher.seal('{"type":"heartbeat"}'))
        try:
            sealed = self._socket.recv(HEARTBEAT_SECONDS / 4, decode=False)
        except TimeoutError:
            return None
        return self._read(sealed).get("state")

    def _read(self, sealed: bytes) -> dict[str, Any]:
        message: dict[str, Any] = json.loads(self._cipher.open(sealed))
        return message

    def close(self) -> None:
        self._socket.close()


@contextmanager
def watching(address: str, code: str) -> Iterator[Onlooker]:
    with connect(f"ws://{address}", proxy=None, max_queue=None) as socket:
        yield Onlooker(socket, code)
