"""Measures launch, memory, idle CPU and frame times, and exits 1 if any misses its target.

Needs a display of at least 1920×1080:
    xvfb-run -s "-screen 0 1920x1080x24" .venv/bin/python tools/benchmark_window.py
"""

import compileall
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
from trix_desktop.net.engine import Surroundings
from trix_desktop.table.messages import Phase
from trix_desktop.table.timing import Pace
from trix_desktop.ui.app import Trix, prepare
from trix_desktop.ui.rehearsal import Rehearsal

LAUNCHES = 15
IDLE_SECONDS = 10

# Both programs run under this, which reports once the window has been painted on the screen.
REPORT_WHEN_VISIBLE = """
from PySide6.QtWidgets import QApplication, QWidget
def report_then_run(_, run=QApplication.exec):
    while not any(window.isExposed() for window in QApplication.topLevelWindows()):
        QApplication.processEvents()
    print(flush=True)
    return run()
QApplication.exec = report_then_run
"""
BARE = "app = QApplication([]); bare = QWidget(); bare.resize(1200, 780); bare.show(); app.exec()"
TRIX = "from trix_desktop.cli import main; main()"


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: float
    detail: str


def launch(program: str, folder: str) -> tuple[float, float]:
    """Seconds to a visible window, and its proportional set size in MB a second later."""
    command = [sys.executable, "-c", REPORT_WHEN_VISIBLE + program, "--data-dir", folder]
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        if process.stdout is None or not process.stdout.readline():
            sys.exit("The program opened no window.")
        seconds = time.perf_counter() - began
        time.sleep(1)
        memory = psutil.Process(process.pid).memory_full_info().pss / 1e6
        process.terminate()
    return seconds, memory


def measure_launch(folder: str) -> list[Figure]:
    # As an install does. Without it, a Python told to write no bytecode compiles at every launch.
    compileall.compile_dir(Path(trix_desktop.__file__).parent, quiet=1)
    pairs = [(launch(BARE, folder), launch(TRIX, folder)) for _ in range(LAUNCHES)]
    figures = []
    for index, (name, unit, target) in enumerate((("launch", "s", 1.6), ("memory", "MB", 2.5))):
        bare, ours = (statistics.median(pair[side][index] for pair in pairs) for side in (0, 1))
        detail = f"{ours:.3g} {unit} against {bare:.3g} {unit}"
        figures.append(Figure(f"{name}, × a bare window", ours / bare, target, detail))
    return figures


class FrameTimer(QObject):
    """Times each repaint of the window, with its flush to the screen."""

    def __init__(self, game: Rehearsal) -> None:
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
    trix = Trix(Path(folder))
    trix.start(Surroundings(Path(folder), Pace(2.0, 0.3, 0.4), Random(1)))
    trix.window.resize(1920, 1080)
    trix.window.show()
    game = Rehearsal(trix)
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
