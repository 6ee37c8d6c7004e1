"""A WebSocket client in the test's own thread, for a server that runs in that thread too."""

import json
import secrets

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from tests.engine.engines import until
from tests.net.client import handshake


class Peer:
    """Reads and answers only when it is told to."""

    def __init__(self, tcp):
        self.tcp, self.protocol = tcp, ClientProtocol(parse_uri("ws://127.0.0.1"))
        self.frames, self._noise = [], None
        tcp.setblocking(False)

    def open(self, headers=(), path="/"):
        request = self.protocol.connect()
        request.headers.update(headers)
        request.path = path
        self.protocol.send_request(request)
        until(lambda: self.exchange() and self.protocol.state.name != "CONNECTING")
        return self

    def upgrade(self, headers=(), path="/"):
        self.open(headers, path)
        self.greeting = self.next_frame().data.decode()
        return self

    def next_frame(self):
        def arrived():
            self.exchange()
            events = self.protocol.events_received()
            self.frames += [each for each in events if isinstance(each, Frame)]
            return self.frames

        return until(arrived).pop(0)

    def knock(self, name, way, secret):
        """Returns the reason if the knock is refused."""
        hello = json.dumps({"type": "hello", "name": name})
        self._steps = handshake(self.greeting, secrets.token_hex(16), way, secret, hello)
        self.protocol.send_binary(next(self._steps))
        self._answer = self.next_frame()
        is_refused = self._answer.opcode is Opcode.TEXT
        return json.loads(self._answer.data)["reason"] if is_refused else None

    def introduce(self, name, way, secret):
        if reason := self.knock(name, way, secret):
            return reason
        introduction, self._noise = self._steps.send(bytes(self._answer.data))
        self.protocol.send_binary(introduction)
        self.exchange()
        return None

    def say(self, json, times=1):
        for _ in range(times):
            self.protocol.send_binary(self._noise.encrypt(json.encode()))
        self.exchange()

    def exchange(self):
        """False once the link has closed."""
        try:
            self.tcp.sendall(b"".join(self.protocol.data_to_send()))
            self.protocol.receive_data(data := self.tcp.recv(65536))
        except BlockingIOError:
            return True
        except ConnectionError:
            return False
        return bool(data)
