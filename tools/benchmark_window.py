"""Measures launch, memory, idle CPU and frame times, and exits 1 if any misses its target.

Needs a display of at least 1920×1080:
    xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python tools/benchmark_window.py
"""

import compileall
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

import trix_desktop
from trix_desktop.bots.levels import Level
from trix_desktop.engine.config import EngineConfig
from trix_desktop.table.messages import Phase
from trix_desktop.table.timing import Pace
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.selftest.driver import WindowDriver
from trix_desktop.workers.blas import limit_blas_threads

LAUNCHES = 15
IDLE_SECONDS = 10

# Both programs run under this. It prints a line when the window has been painted on the screen,
# and another when the program is ready for a click.
REPORT = """
from PySide6.QtWidgets import QApplication, QWidget
def report_then_run(_, run=QApplication.exec):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    print(flush=True)
    while not ready():
        QApplication.processEvents()
    print(flush=True)
    return run()
QApplication.exec = report_then_run
"""
BARE = """
ready = lambda: True
app = QApplication([]); bare = QWidget(); bare.resize(1200, 780); bare.show(); app.exec()
"""
TRIX = """
ready = lambda: any(top.findChild(QWidget, "chips") for top in QApplication.topLevelWidgets())
from trix_desktop.cli import main; main()
"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: float
    detail: str


def launch(program: str, folder: str) -> tuple[float, float, float]:
    """Seconds to a visible window and to a usable one, and then its proportional set size in MB."""
    command, times = [sys.executable, "-c", REPORT + program], []
    environment = os.environ | {"XDG_DATA_HOME": folder}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        for _ in ("visible", "ready"):
            if process.stdout is None or not process.stdout.readline():
                sys.exit("The program opened no window.")
            times.append(time.perf_counter() - began)
        time.sleep(1)
        memory = psutil.Process(process.pid).memory_full_info().pss / 1e6
        process.terminate()
    return times[0], times[1], memory


def measure_launch(folder: str) -> list[Figure]:
    # As an install does. A Python that is told to write no bytecode would compile at every launch.
    compileall.compile_dir(Path(trix_desktop.__file__).parent, quiet=1)
    pairs = [(launch(BARE, folder), launch(TRIX, folder)) for _ in range(LAUNCHES)]
    (bare, _, bare_mb), (visible, ready, mb) = (
        map(statistics.median, zip(*runs, strict=True)) for runs in zip(*pairs, strict=True)
    )
    timing = f"{visible:.2f} s against {bare:.2f} s; ready for a click at {ready:.2f} s"
    return [
        Figure("launch, × a bare window", visible / bare, 1.6, timing),
        Figure(
            "memory, × a bare window", mb / bare_mb, 2.5, f"{mb:.0f} MB against {bare_mb:.0f} MB"
        ),
    ]


class FrameTimer(QObject):
    """Times each repaint of the window, with its flush to the screen."""

    def __init__(self, game: WindowDriver) -> None:
        super().__init__()
        self._game = game
        self.frames: dict[str, list[float]] = defaultdict(list)
        game.trix.window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        state = self._game.view.state
        if event.type() != QEvent.Type.UpdateRequest or state is None:
            return False
        began = time.perf_counter()
        window.event(event)
        kind = "dealing" if state.phase is Phase.DEALING else "play"
        self.frames[kind].append(1000 * (time.perf_counter() - began))
        return True


def idle_cpu(where: str) -> Figure:
    loop = QEventLoop()
    for seconds in (1, IDLE_SECONDS):  # The first lets the cards come to rest.
        began = time.process_time()
        QTimer.singleShot(1000 * seconds, loop.quit)
        loop.exec()
    share = 100 * (time.process_time() - began) / IDLE_SECONDS
    return Figure(f"idle CPU {where}, %", share, 1, f"over {IDLE_SECONDS} s")


def measure_play(folder: str) -> list[Figure]:
    prepare(QApplication([]))
    # Every animation runs in full; only the waits between them are cut.
    config = EngineConfig(Path(folder), Pace(2.0, 0.3, 0.4), Random(1))
    trix = Trix.started(config, level=Level.EXPERT)
    trix.window.resize(1920, 1080)
    trix.window.show()
    game = WindowDriver(trix)
    figures = [idle_cpu("at home")]
    timer = FrameTimer(game)
    game.press("play")
    game.play_until(lambda _: True)
    figures.append(idle_cpu("with the clock running"))
    game.play_to_the_end()
    trix.close()
    for kind, target in (("play", 8), ("dealing", 16)):
        frames = timer.frames[kind]
        slowest = statistics.quantiles(frames, n=100)[-1]
        detail = f"median {statistics.median(frames):.1f} ms, {len(frames)} frames"
        figures.append(Figure(f"99th percentile frame, {kind}, ms", slowest, target, detail))
    return figures


def main() -> int:
    limit_blas_threads()
    parts = {"launch": measure_launch, "play": measure_play}
    with tempfile.TemporaryDirectory() as folder:
        figures = [each for name in sys.argv[1:] or parts for each in parts[name](folder)]
    for each in figures:
        verdict = "ok" if each.value <= each.target else "MISSED"
        print(
            f"{each.name:38} {each.value:6.2f}  target {each.target:<4} {verdict:6} {each.detail}"
        )
    return int(any(each.value > each.target for each in figures))


if __name__ == "__main__":
    sys.exit(main())
