"""Runs another program so that it cannot outlive Trix, even if Trix is killed.

A small child of ours starts the program, and ends it when its pipe to the parent closes.
"""

import atexit
import signal
import subprocess
from contextlib import suppress
from multiprocessing.connection import Connection

from trix_desktop.workers.children import SPAWN

_POLL_SECONDS = 0.1
_LAST_WORDS_SECONDS = 0.5
"""For what has just been sent through the program to leave."""


class TetheredProgram:
    def __init__(self, *command: str) -> None:
        theirs, self._tether = SPAWN.Pipe(duplex=False)
        self._minder = SPAWN.Process(target=_mind, args=(command, theirs), name="tether")
        with theirs:
            self._minder.start()
        atexit.register(self._tether.close)  # Python waits for its children as it exits.

    @property
    def is_running(self) -> bool:
        return self._minder.is_alive()

    def end(self) -> None:
        """Has the program ended, and does not wait for that."""
        self._tether.close()


def _mind(command: tuple[str, ...], tether: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    quiet, no_window = subprocess.DEVNULL, getattr(subprocess, "CREATE_NO_WINDOW", 0)
    with (
        suppress(OSError, subprocess.TimeoutExpired),
        subprocess.Popen(
            command, stdin=quiet, stdout=quiet, stderr=quiet, creationflags=no_window
        ) as program,
    ):
        try:
            while program.poll() is None and not tether.poll(_POLL_SECONDS):
                pass
            program.wait(_LAST_WORDS_SECONDS)
        finally:
            program.kill()
