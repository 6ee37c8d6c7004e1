"""The engine: one QObject in one QThread that owns the table and the store.

It carries out the table's effects, and keeps one single-shot timer set to its next deadline.
The window reaches it only through `EngineThread`, by queued signals that carry immutable values.
"""

import math
import time
from dataclasses import dataclass, field
from pathlib import Path
from random import Random, SystemRandom

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal, Slot

from trix_desktop.bots.levels import choose
from trix_desktop.net.orders import Abandon, Continue, Leave, Order, PlayOffline, Refresh, TopUp
from trix_desktop.rules.seats import Seat
from trix_desktop.storage.store import Store
from trix_desktop.table.effects import AskBot, Effect, Reply, Save, Show
from trix_desktop.table.messages import Act, Hurry, Pause, Ready, SetClock, Update
from trix_desktop.table.setup import SavedGame, with_bots
from trix_desktop.table.table import Table, new_game
from trix_desktop.table.timing import FOR_PEOPLE, Pace


class Timekeeper:
    """Real time. Tests pass in one that jumps to each deadline."""

    def now(self) -> float:
        return time.monotonic()

    def milliseconds_until(self, deadline: float) -> int:
        return max(0, math.ceil((deadline - self.now()) * 1000))


@dataclass(frozen=True)
class Surroundings:
    """What an engine takes from the world outside it."""

    data_dir: Path
    pace: Pace = FOR_PEOPLE
    rng: Random = field(default_factory=SystemRandom)
    timekeeper: Timekeeper = field(default_factory=Timekeeper)


class Engine(QObject):
    received = Signal(object)
    """An Update or a Declined, for the person at this computer."""
    summarised = Signal(object)
    noticed = Signal(object)
    left = Signal()
    """There is no longer a table."""

    def __init__(self, surroundings: Surroundings) -> None:
        super().__init__()
        self._pace, self._rng = surroundings.pace, surroundings.rng
        self._time = surroundings.timekeeper
        self._store = Store(surroundings.data_dir, self.noticed.emit)
        self._table: Table | None = None
        self._seat: Seat = 0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @Slot(object)
    def obey(self, order: Order) -> None:
        match order:
            case Act() | Ready() | Hurry():
                if self._table:
                    self._carry_out(self._table.request(self._seat, order, self._time.now()))
            case Pause() | SetClock():
                if self._table:
                    self._carry_out(self._table.command(order, self._time.now()))
            case PlayOffline(person, level, terms):
                self._sit(new_game(with_bots(person, level, self._rng), terms, self._rng), 0)
            case Continue(unfinished):
                if saved := self._store.take_up(unfinished):
                    self._sit(saved, unfinished.seat)
                else:
                    self._leave()
            case Abandon(unfinished):
                self._store.abandon(unfinished)
                self._leave()
            case Leave():
                self._leave()
            case TopUp():
                self._store.top_up()
                self._summarise()
            case Refresh():
                self._summarise()

    @Slot()
    def close(self) -> None:
        self._timer.stop()
        self._store.close()

    def _sit(self, saved: SavedGame, seat: Seat) -> None:
        self._table, self._seat = Table(saved, self._pace, self._rng), seat
        self._carry_out(self._table.start(self._time.now()))
        self._summarise()

    def _leave(self) -> None:
        self._table = None
        self._timer.stop()
        self._summarise()
        self.left.emit()

    def _summarise(self) -> None:
        self.summarised.emit(self._store.summary())

    @Slot()
    def _tick(self) -> None:
        if self._table:
            self._carry_out(self._table.tick(self._time.now()))

    def _carry_out(self, effects: list[Effect]) -> None:
        table = self._table
        assert table is not None
        for effect in effects:
            match effect:
                case Save(game, places):
                    if not self._store.save(game, self._seat, places):
                        self._leave()
                        return
                    if places:
                        self._summarise()
                case Show(events):
                    self.received.emit(Update(events, table.state(self._seat, self._time.now())))
                case Reply(_, message):
                    self.received.emit(message)
                case AskBot(decision, level, view):
                    table.answer(decision, choose(level, view, self._rng))
        if (deadline := table.next_deadline) is None:
            self._timer.stop()
        else:
            self._timer.start(self._time.milliseconds_until(deadline))


class EngineThread(QObject):
    """The window's end of the engine. Connect to `engine`'s signals; never call its methods."""

    _ordered = Signal(object)

    def __init__(self, surroundings: Surroundings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._thread = QThread(self)
        self.engine = Engine(surroundings)
        self.engine.moveToThread(self._thread)
        self._ordered.connect(self.engine.obey)
        self._thread.finished.connect(self.engine.close, Qt.ConnectionType.DirectConnection)
        self._thread.start()

    def send(self, order: Order) -> None:
        self._ordered.emit(order)

    def stop(self) -> None:
        self._thread.quit()
        self._thread.wait()
