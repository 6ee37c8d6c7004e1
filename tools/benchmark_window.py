"""Measures launch, memory, idle CPU, frame times and a deal's length. Exits 1 on a missed target.

Needs a display of at least 1920×1080:
    xvfb-run -s "-noreset -screen 0 1920x1080x24" .venv/bin/python tools/benchmark_window.py
Name `launch`, `play` or `pace` to run only those parts.
Without `-noreset`, Xvfb restarts after each program, and the wait flatters the launch's ratio.
"""

import compileall
import gc
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication

import trix_desktop
from trix_desktop.bots.levels import Level
from trix_desktop.engine.config import EngineConfig
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.app.main import Trix, prepare
from trix_desktop.ui.selftest.driver import WindowDriver
from trix_desktop.workers.blas import limit_blas_threads

LAUNCHES = 15
IDLE_SECONDS = 10

BARE = """
from PySide6.QtWidgets import QApplication, QWidget
app = QApplication([]); bare = QWidget(); bare.resize(1200, 780); bare.show()
while not bare.windowHandle().isExposed():
    app.processEvents()
print(flush=True)
app.exec()
"""
# The real program, which does each step of its arguments once that step's widget has been painted.
# It prints a line at each.
TRIX = """
import sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget
steps = sys.argv[1:]
class Watcher(QObject):
    def eventFilter(self, _, event):
        if event.type() in (QEvent.Type.Paint, QEvent.Type.UpdateRequest):
            QTimer.singleShot(0, self.look)
        return False
    def look(self):
        action, _, name = steps[0].partition(":") if steps else ("", "", "?")
        if shown := [w for w in self.parent().findChildren(QWidget, name) if w.isVisible()]:
            print(flush=True)
            steps.pop(0)
            if action != "see":
                shown[0].click() if action == "press" else self.parent().close()
def watch_then_run(_, run=QApplication.exec):
    [window] = QApplication.topLevelWidgets()
    window.installEventFilter(Watcher(window))
    return run()
QApplication.exec = watch_then_run
from trix_desktop.cli import main; main([])
"""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    target: float | None
    detail: str

    @property
    def missed(self) -> bool:
        return self.target is not None and self.value > self.target


def launch(program: str, folder: Path, *steps: str) -> list[float]:
    """Returns the seconds to each step, and then the proportional set size in MB."""
    command, figures = [sys.executable, "-c", program, *steps], []
    environment = os.environ | {"XDG_DATA_HOME": str(folder)}
    began = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        for _ in steps:
            if process.stdout is None or not process.stdout.readline():
                sys.exit("The program opened no window.")
            figures.append(time.perf_counter() - began)
        if steps[-1].startswith("close:"):
            return figures
        time.sleep(1)
        figures.append(psutil.Process(process.pid).memory_full_info().pss / 1e6)
        process.terminate()
    return figures


def measure_launch(folder: str) -> list[Figure]:
    # As an install does. A Python that is told to write no bytecode would compile at every launch.
    compileall.compile_dir(Path(trix_desktop.__file__).parent, quiet=1)
    usual, runs = Path(folder, "usual"), []
    launch(TRIX, usual, "press:done", "close:play")
    for number in range(LAUNCHES):
        playing = shutil.copytree(usual, Path(folder, f"playing{number}"))
        first = launch(TRIX, Path(folder, f"first{number}"), "see:done")
        # The click is made as soon as Play is painted, and the table shows only if it has worked.
        click, card, _ = launch(TRIX, playing, "press:play", "see:last_trick")
        home = launch(TRIX, usual, "see:chips")
        runs.append((*launch(BARE, usual, "see:window"), click, card, *home, first[0]))
    bare, bare_mb, click, card, home, mb, first_time = map(
        statistics.median, zip(*runs, strict=True)
    )
    return [
        *(
            Figure(
                f"{name}, × bare", seconds / bare, target, f"{seconds:.3f} s against {bare:.3f} s"
            )
            for name, seconds, target in (
                ("first click that works", click, 1.6),
                ("whole home page", home, None),
                ("first card dealt", card, None),
                ("a first launch's question", first_time, None),
            )
        ),
        Figure("memory, × bare", mb / bare_mb, 2.5, f"{mb:.0f} MB against {bare_mb:.0f} MB"),
    ]


class FrameTimer(QObject):
    """Times each repaint with its flush, and all that the window's thread did since the last.

    That is where cards are drawn at new sizes and angles, and signs with new words.
    """

    def __init__(self, game: WindowDriver) -> None:
        super().__init__()
        self._game, self._painted = game, time.thread_time()
        self.frames: dict[str, list[float]] = defaultdict(list)
        game.trix.window.installEventFilter(self)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        state = self._game.view.state
        if event.type() != QEvent.Type.UpdateRequest or state is None:
            return False
        drawing, began = time.thread_time() - self._painted, time.perf_counter()
        window.event(event)
        kind = "dealing" if state.phase is Phase.DEALING else "play"
        painting = time.perf_counter() - began
        self.frames[f"repaint, {kind}"].append(1000 * painting)
        self.frames[f"frame, {kind}"].append(1000 * (drawing + painting))
        self.frames["frame, any"].append(1000 * (drawing + painting))
        self._painted = time.thread_time()
        return True


def answer_at_once(game: WindowDriver, done: Callable[[State], object]) -> None:
    """Plays until `done`. It does not poll, since that work would be counted in the frames."""
    loop = QEventLoop()

    def look() -> None:
        if done(game.state):
            loop.quit()
        elif game.is_awaited:
            game.answer()

    soon = QTimer(loop, singleShot=True, interval=0)
    soon.timeout.connect(look)
    game.view.shown.connect(soon.start)
    game.trix.controller.table.results.changed.connect(soon.start)
    soon.start()
    loop.exec()


def open_window(folder: Path, **choices: object) -> WindowDriver:
    if QApplication.instance() is None:
        prepare(QApplication([]))
    trix = Trix.started(EngineConfig(folder, rng=Random(1)), None, level=Level.EXPERT, **choices)
    trix.window.resize(1920, 1080)
    trix.window.show()
    gc.freeze()  # As a real launch does.
    return WindowDriver(trix)


def idle_cpu(where: str) -> Figure:
    loop = QEventLoop()
    for seconds in (1, IDLE_SECONDS):  # The first lets the cards come to rest.
        began = time.process_time()
        QTimer.singleShot(1000 * seconds, loop.quit)
        loop.exec()
    share = 100 * (time.process_time() - began) / IDLE_SECONDS
    return Figure(f"idle CPU {where}, %", share, 1, f"over {IDLE_SECONDS} s")


def measure_play(folder: str) -> list[Figure]:
    game = open_window(Path(folder, "play"))
    figures = [idle_cpu("at home")]
    game.press("play")
    game.play_until(lambda _: True)
    figures.append(idle_cpu("with the clock running"))
    timer = FrameTimer(game)
    answer_at_once(game, lambda state: state.view.finished)
    game.trix.close()
    targets = {"frame, any": 16, "repaint, play": 8, "repaint, dealing": 16}
    for kind, frames in sorted(timer.frames.items()):
        slowest = statistics.quantiles(frames, n=100)[-1]
        median, worst = statistics.median(frames), max(frames)
        detail = f"median {median:.1f} ms, worst {worst:.0f} ms, {len(frames)} frames"
        figures.append(Figure(f"99th percentile {kind}, ms", slowest, targets.get(kind), detail))
    return figures


def measure_pace(folder: str) -> list[Figure]:
    """Times a first deal of Complex with partners against Experts, from Play to its result."""
    figures = []
    for speed, target in (("normal", 30), ("fast", 15)):
        game = open_window(Path(folder, speed), game="cc", partners=True, speed=speed)
        game.press("play")
        began = time.perf_counter()
        answer_at_once(game, lambda _: game.button("ready"))  # noqa: B023
        seconds = time.perf_counter() - began
        figures.append(Figure(f"a deal of Complex, {speed}, s", seconds, target, "13 tricks"))
        game.trix.close()
    return figures


def main() -> int:
    limit_blas_threads()
    parts = {"launch": measure_launch, "play": measure_play, "pace": measure_pace}
    with tempfile.TemporaryDirectory() as folder:
        figures = [each for name in sys.argv[1:] or parts for each in parts[name](folder)]
    for each in figures:
        verdict = f"target {each.target} {'MISSED' if each.missed else 'ok'}" if each.target else ""
        print(f"{each.name:38} {each.value:6.2f}  {verdict:18} {each.detail}")
    return int(any(each.missed for each in figures))


if __name__ == "__main__":
    sys.exit(main())
