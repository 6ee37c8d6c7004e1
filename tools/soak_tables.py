"""Opens and leaves thousands of tables in real windows, beside a busy process, on loopback.

Each round opens three: one offline, one hosted, and the same one joined from a second window.
Exits 1 on a hang, an error, or growth in threads, open files or memory.
    QT_QPA_PLATFORM=offscreen .venv/bin/python tools/soak_tables.py
"""

import argparse
import faulthandler
import gc
import subprocess
import sys
import tempfile
from pathlib import Path
from types import TracebackType
from typing import NamedTuple

import psutil
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication
from tqdm import trange

from trix_desktop.engine.config import EngineConfig
from trix_desktop.table.timing import FAST
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.selftest.driver import WindowDriver

HANG_SECONDS = 120
TABLES_A_ROUND = 3
WARM_UP = 0.25
"""The share of the rounds in which Qt's and Python's caches fill."""
MOST_MB_GAINED = 10


class Usage(NamedTuple):
    threads: int
    files: int
    megabytes: float

    @classmethod
    def now(cls) -> "Usage":
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        process = psutil.Process()
        return cls(process.num_threads(), process.num_fds(), process.memory_info().rss / 2**20)


def open_window(folder: Path) -> WindowDriver:
    trix = Trix.started(EngineConfig(folder, FAST), muted=True, clock=None, language="en")
    trix.window.resize(960, 640)
    trix.window.show()
    WindowDriver.wait_until(lambda: trix.home.summary)
    return WindowDriver(trix)


def press(player: WindowDriver, *buttons: str) -> None:
    for name in buttons:
        player.press(name)


def abandon(player: WindowDriver) -> None:
    press(player, "abandon", "confirm")
    player.wait_until(lambda: player.button("play"))


def play_a_round(host: WindowDriver, guest: WindowDriver, number: int) -> None:
    """Every other offline table is left with "Save and leave", and continued in the next round."""
    host.press("continue" if number % 2 else "play")
    host.play_until(lambda state: state.view.actions)
    host.press("menu")
    if number % 2:
        abandon(host)
    else:
        host.press("leave")
        host.wait_until(lambda: host.button("continue"))
    guest.join(host.host())
    if number % 2:
        host.start_with(2)
        guest.wait_until(lambda: guest.view.state)
        for player in (guest, host):
            player.press("menu")
            abandon(player)
    else:
        press(host, "leave")  # Closes the lobby over its guest.
        guest.wait_until(lambda: not guest.button("stand") and not guest.button("sit"))
        press(guest, "leave")
    for player in (host, guest):
        player.wait_until(lambda: player.button("host"))  # noqa: B023


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=2000)
    rounds = -(-parser.parse_args().tables // TABLES_A_ROUND)
    prepare(QApplication([]))
    errors: list[BaseException] = []

    def note(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        errors.append(error)
        sys.__excepthook__(kind, error, trace)

    sys.excepthook = note
    busy = subprocess.Popen(
        [sys.executable, "-c", "import os\nparent = os.getppid()\nwhile os.getppid() == parent: 0"]
    )
    with tempfile.TemporaryDirectory() as scratch:
        host, guest = (open_window(Path(scratch, name)) for name in ("host", "guest"))
        for number in trange(rounds, unit="round", disable=None):
            faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
            play_a_round(host, guest, number)
            if number == int(rounds * WARM_UP):
                warm = Usage.now()
        last = Usage.now()
        for player in (host, guest):
            player.trix.close()
    busy.kill()
    print(f"{rounds * TABLES_A_ROUND} tables, with no hang. Errors: {errors or 'none'}")
    print(f"Once warm: {warm}\nAt the end: {last}")
    grew = last.threads > warm.threads or last.files > warm.files + 4  # A backup may be running.
    return bool(errors or grew or last.megabytes > warm.megabytes + MOST_MB_GAINED)


if __name__ == "__main__":
    sys.exit(main())
