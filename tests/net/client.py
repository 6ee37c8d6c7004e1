"""A client written from the manual on `websockets`, `noise` and `spake2`, with none of our code."""

import json
import re
import secrets
import subprocess
import sys
import threading
from contextlib import ExitStack, contextmanager, suppress
from hashlib import sha256
from tempfile import TemporaryDirectory

from noise.connection import Keypair, NoiseConnection
from spake2 import SPAKE2_A
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

CODE = "123456"
GIVE_UP_SECONDS = 60
_CARD = re.compile(r"\b[2-9TJQKA][CDHS]\b")


@contextmanager
def served(*flags, folder=None):
    """Runs the real `trix serve` on loopback, and yields its process and its address."""
    command = [sys.executable, "-m", "trix_desktop", "serve", "--bind", "127.0.0.1", "--port", "0"]
    command += ["--code", CODE, "--fast", *flags]
    pipe = subprocess.PIPE
    with (
        TemporaryDirectory() as scratch,
        subprocess.Popen(
            [*command, "--data-dir", folder or scratch], stdout=pipe, stderr=pipe, text=True
        ) as process,
    ):
        try:
            yield process, re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())[0]
        finally:
            process.terminate()
            assert not (errors := process.communicate()[1]), errors


def handshake(greeting, token, way, secret, hello):
    """Yields the knock, is sent the answer, and yields the introduction and the cipher."""
    noise = NoiseConnection.from_name(b"Noise_XKpsk3_25519_ChaChaPoly_SHA256")
    noise.set_as_initiator()
    noise.set_prologue(greeting)
    own = sha256(f"trix key {token}".encode()).digest()
    noise.set_keypair_from_private_bytes(Keypair.STATIC, own)
    table = bytes.fromhex(json.loads(greeting)["key"])
    noise.set_keypair_from_public_bytes(Keypair.REMOTE_STATIC, table)
    noise.set_psks(sha256(secret.encode()).digest() if way == "link" else bytes(32))
    noise.start_handshake()
    pake = SPAKE2_A(secret.encode()) if way == "code" else None
    answer = yield bytes(noise.write_message(way.encode() + (pake.start() if pake else b"")))
    share = bytes(noise.read_message(answer))
    if pake:
        noise.set_psks(pake.finish(share))
    yield bytes(noise.write_message(hello.encode())), noise


class Client:
    """`address` is a host and port, or an invitation. `wire` keeps all that crossed the socket."""

    def __init__(self, address, code=CODE, **options):
        self.url, self.way, self.secret = f"ws://{address}", "code", code
        if "#" in address:
            url, fragment = address.split("#")
            self.url, self.way, self.secret = f"ws{url[4:]}", "link", fragment[64:]
        self.options, self.token = options, secrets.token_hex(16)
        self.received, self.wire, self.lobby, self.state = [], [], None, None
        self.socket, self._noise, self._open = None, None, ExitStack()
        self._sending = threading.Lock()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.hang_up()

    def dial(self):
        socket = connect(self.url, proxy=None, max_queue=None, **self.options)
        self.socket, self._noise = self._open.enter_context(socket), None
        return self

    def hang_up(self):
        self._open.close()

    def knock(self, hello='{"type": "hello"}'):
        """Goes as far through the handshake as the table allows. Returns any refusal's reason."""
        if (greeting := self.dial().read())["type"] == "refused":
            return greeting["reason"]
        steps = handshake(self.wire[-1], self.token, self.way, self.secret, hello)
        self._put(next(steps))
        if isinstance(answer := self._take(), str):
            return json.loads(answer)["reason"]
        introduction, self._noise = steps.send(answer)
        self._put(introduction)
        return None

    def refusal(self):
        return self.knock() or self.last_words()

    def enter(self, **hello):
        assert self.knock(json.dumps({"type": "hello", **hello})) is None
        self.expect("lobby")
        self.way, stop = "seat", threading.Event()
        heart = threading.Thread(target=self._beat, args=(stop,))
        heart.start()
        self._open.callback(lambda: stop.set() or heart.join())
        return self

    def _beat(self, stop):
        with suppress(ConnectionClosed):
            while not stop.wait(1):
                self.send(type="heartbeat")

    def sit(self):
        self.send(type="sit", stake=self.lobby["terms"]["stake"])
        self.until(lambda: self.me["seat"] is not None)
        return self

    def send(self, **message):
        self.send_text(json.dumps(message))

    def send_text(self, text):
        with self._sending:
            self._put(self._noise.encrypt(text.encode()))

    def _put(self, frame):
        self.wire.append(frame)
        self.socket.send(frame)

    def _take(self):
        self.wire.append(frame := self.socket.recv(GIVE_UP_SECONDS))
        return frame

    def read(self):
        frame = self._take()
        self.received.append(frame if isinstance(frame, str) else self._noise.decrypt(frame))
        message = json.loads(self.received[-1])
        self.state = message.get("state", self.state)
        self.lobby = message if message["type"] == "lobby" else self.lobby
        return message

    def expect(self, kind):
        while (message := self.read())["type"] != kind:
            assert message["type"] != "refused", message
        return message

    def until(self, condition):
        while not condition():
            self.read()

    def last_words(self):
        """Reads until the link closes. Returns the table's reason, or else the close code."""
        try:
            return self.expect("refused")["reason"]
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    @property
    def me(self):
        return next(each for each in self.lobby["members"] if each["id"] == self.lobby["you"])

    @property
    def decision(self):
        decisions = self.state["decisions"] if self.state else []
        return next((d["id"] for d in decisions if d["seat"] == self.state["view"]["seat"]), None)

    @property
    def game_over(self):
        return self.state is not None and self.state["phase"] == "game_over"

    def answer(self):
        """Doubles all that it can, and otherwise takes the first action."""
        decision, actions = self.decision, self.state["view"]["actions"]
        if self.state["phase"] != "deal_over":
            action = actions[-1 if self.state["phase"] == "doubling" else 0]
            self.send(type="act", decision=decision, action=action)
        else:
            self.send(type="ready", decision=decision)
        self.until(lambda: self.decision != decision)

    def play_to_the_end(self):
        while not self.game_over:
            self.answer() if self.decision else self.read()
        return self.state["view"]["standing"]

    def leaks(self):
        """The cards, anywhere in any message, that this viewer could not know when it came.

        What was hidden at each moment is worked out afterwards, from the finished game's record.
        """
        messages = [json.loads(raw) for raw in self.received]
        deals = [each for each in messages if each["type"] == "recorded"][-1]["record"]["deals"]
        seat, found = self.state["view"]["seat"], []
        for index, message in enumerate(messages):
            # A record runs just ahead of the update that it belongs to.
            view = next((m["state"]["view"] for m in messages[index:] if "state" in m), None)
            number = view["deal"]["number"] if view else len(deals) - 1
            over = view is None or view["deal"]["step"] == "over"
            known = _knowable(deals[number], view, seat) if view else set()
            rest = _without_finished(message, deals[: number + over])
            found += set(_CARD.findall(json.dumps(rest))) - known
        return found


def _knowable(deal, view, seat):
    """Returns what `seat` may know of a recorded deal, at the moment that a view was of."""
    hands, now = [hand.split() for hand in deal["hands"]], view["deal"]
    played = deal["plays"].replace("-", "").split()[: 52 - sum(now["hand_sizes"])]
    known = {*played, *([] if seat is None else hands[seat])}
    if now["step"] != "naming":
        heard = [card for each in range(4) if each not in now["asked"] for card in hands[each]]
        known |= set(deal.get("doubled", "").split()) & set(heard)
    if now["layout"] and view["rules"].get("partners") and len(now["layout"]["turns"]) >= 4:
        twos = {(card, each % 2) for each in range(4) for card in hands[each] if card[0] == "2"}
        known |= {card for card, _ in twos} if len({side for _, side in twos}) == 2 else set()
    return known


def _without_finished(message, finished):
    """Returns a message, less exactly those deals that were over, and so public."""
    message = json.loads(json.dumps(message))
    if message["type"] == "recorded":
        deals = message["record"]["deals"]
        deals[:] = [deal for deal in deals if deal not in finished]
    elif message["type"] == "update":
        # The cards that would fit next are named by the rules, whoever holds them.
        for row in (message["state"]["view"]["deal"]["layout"] or {}).get("rows", ()):
            del row["ends"]
        sheet, public = message["state"]["view"]["sheet"], [deal["hands"] for deal in finished]
        sheet[:] = [line for line in sheet if [*map(" ".join, line["hands"])] not in public]
    return message
