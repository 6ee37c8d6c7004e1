"""Displays the table's clocks. It decides nothing: the engine's timer is the one that runs out."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State


class Countdown(QObject):
    ticked = Signal()
    """A whole second has gone. Between ticks nothing wakes, so a waiting table costs no CPU."""

    def __init__(self, parent: QObject, now: Callable[[], float] = time.monotonic) -> None:
        super().__init__(parent)
        self._now = now
        self._remaining: dict[Seat, float] = {}
        self._since: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.tick)

    def follow(self, state: State | None) -> None:
        decisions = state.decisions if state else ()
        self._remaining = {d.seat: d.remaining for d in decisions if d.remaining is not None}
        self._since = None if state is None or state.paused else self._now()
        self._schedule()

    def seconds_left(self, seat: Seat | None) -> int | None:
        if seat is None or seat not in self._remaining:
            return None
        return max(0, math.ceil(self._remaining[seat] - self._elapsed()))

    def tick(self) -> None:
        self._schedule()
        self.ticked.emit()

    def _elapsed(self) -> float:
        return 0 if self._since is None else self._now() - self._since

    def _schedule(self) -> None:
        elapsed = self._elapsed()
        waits = [(left - elapsed) % 1 or 1 for left in self._remaining.values() if left > elapsed]
        if waits and self._since is not None:
            self._timer.start(math.ceil(min(waits) * 1000) + 1)
        else:
            self._timer.stop()
