"""An entrant in the arena is a level, `random`, or a command that speaks the bot protocol."""

import os
import shlex
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from math import inf
from random import Random
from threading import Event, Thread
from time import monotonic
from typing import IO

from trix_desktop import text
from trix_desktop.bots import protocol
from trix_desktop.bots.arena import Entrant, Question
from trix_desktop.bots.levels import Level, choose
from trix_desktop.errors import BadInput
from trix_desktop.rules.actions import Action
from trix_desktop.rules.cards import NotACard
from trix_desktop.rules.view import View

RANDOM = "random"
BUILT_IN = (*Level, RANDOM)

_LONGEST_LINE = 1000
_SECONDS_TO_EXIT = 1


class BotFailure(BadInput):
    """A command that cannot start, stops, hangs, or answers what it may not."""


def random_action(view: View, rng: Random) -> Action:
    return rng.choice(view.actions)


@contextmanager
def enter(
    name: str, timeout: float, environment: Mapping[str, str] | None = None
) -> Iterator[Entrant]:
    """A command runs as long as the block does, and has `timeout` seconds for each answer."""
    if name == RANDOM:
        yield lambda questions: [random_action(*each) for each in questions]
    elif name in BUILT_IN:
        yield lambda questions: [choose(Level(name), *each) for each in questions]
    else:
        with tempfile.TemporaryFile() as stderr:
            command = _Command(name, timeout, stderr, environment)
            try:
                yield command.choose
            finally:
                command.close()


class _Command:
    def __init__(
        self, line: str, timeout: float, stderr: IO[bytes], environment: Mapping[str, str] | None
    ) -> None:
        self._name = f"`{text.plain(line, 120)}`"
        self._timeout = timeout
        self._timed_out = False
        self._stderr = stderr
        try:
            self._process = _start(line, stderr, environment)
        except FileNotFoundError:
            known = ", ".join(BUILT_IN)
            raise BotFailure(f"{self._name} is not a bot ({known}) or a program") from None
        except (OSError, ValueError) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise BotFailure(f"{self._name} cannot start: {str(cause).lower()}") from None
        assert self._process.stdin
        assert self._process.stdout
        self._positions, self._answers = self._process.stdin, self._process.stdout
        self._deadline, self._closed = inf, Event()
        Thread(target=self._watch, daemon=True).start()

    def choose(self, questions: Sequence[Question]) -> list[Action]:
        asked = [(view, protocol.write_position(view)) for view, _ in questions]
        # A small pipe takes the last position only as the earlier ones are answered.
        self._deadline = monotonic() + self._timeout * len(asked)
        with suppress(OSError):  # If it has died, the empty answer says so.
            self._positions.write(b"".join(position + b"\n" for _, position in asked))
            self._positions.flush()
        return [self._action(view, position) for view, position in asked]

    def _action(self, view: View, position: bytes) -> Action:
        answer = self._answer().decode("utf-8", "replace")
        try:
            action = protocol.read_answer(answer, view.deal.step)
        except NotACard:
            fault = f"{text.plain(answer, 40)!r}, which is not a card"
        else:
            if action in view.actions:
                return action
            fault = f"{text.plain(protocol.write_answer(action), 40)}, which is illegal"
        raise BotFailure(f"{self._name} answered {fault}, to {position.decode()}")

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError):
            self._positions.close()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        self._kill()
        self._process.wait()
        self._answers.close()

    def _answer(self) -> bytes:
        self._deadline = monotonic() + self._timeout
        answer = self._answers.readline(_LONGEST_LINE)
        self._deadline = inf
        if self._timed_out:
            raise BotFailure(
                f"{self._name} gave no answer in {self._timeout:g} seconds"
                " (it must flush each line; --timeout allows it longer)"
            )
        if not answer:
            raise BotFailure(f"{self._name} stopped without answering{self._last_error()}")
        return answer

    def _watch(self) -> None:
        """Windows cannot wait on a pipe with a timeout, but killing its other end ends the wait."""
        while not self._closed.wait(min(self._timeout / 10, 1)):
            if monotonic() > self._deadline:
                self._timed_out = True
                self._kill()
                return

    def _kill(self) -> None:
        """Kills the command and its children, since it is often a script around the real bot."""
        if sys.platform == "win32":
            if self._process.poll() is None:
                tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True, check=False)
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)

    def _last_error(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(_SECONDS_TO_EXIT)
        size = self._stderr.seek(0, os.SEEK_END)
        self._stderr.seek(max(size - _LONGEST_LINE, 0))
        lines = self._stderr.read().decode("utf-8", "replace").strip().splitlines()
        status = f" (status {self._process.returncode})" if self._process.returncode else ""
        return f"{status}: {text.plain(lines[-1], 200)}" if lines else status


def _start(
    line: str, stderr: IO[bytes], environment: Mapping[str, str] | None
) -> subprocess.Popen[bytes]:
    """Starts a command in its own process group, so that Ctrl-C reaches only the arena."""
    if not line.strip():
        raise ValueError("the command is empty")
    if sys.platform == "win32":
        words, flags = line, subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        words, flags = shlex.split(line), 0
    return subprocess.Popen(
        words,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        env=environment,
        start_new_session=True,
        creationflags=flags,
    )
