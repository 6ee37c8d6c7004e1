"""Real engines in their real threads, on loopback, and the windows that would listen to them."""

import threading
import time
from dataclasses import replace
from random import Random

from PySide6.QtCore import QCoreApplication, QEventLoop, QObject, QTimer, Slot

from trix_desktop.bots.levels import Level
from trix_desktop.engine.commands import Host, Join
from trix_desktop.engine.config import EngineConfig
from trix_desktop.engine.thread import EngineThread
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.discovery import Announcement
from trix_desktop.net.status import Failed, LinkStatus
from trix_desktop.table.lobby import Lobby, Sit
from trix_desktop.table.messages import Act, Phase, Ready, Update
from trix_desktop.table.setup import Player, Terms
from trix_desktop.table.timing import FAST

GIVE_UP_SECONDS = 60
"""Only so that a broken test fails instead of hanging."""


def until(condition):
    """Runs the event loop until the condition gives something, and returns that."""
    deadline, waker = time.monotonic() + GIVE_UP_SECONDS, QTimer(interval=5)
    waker.start()
    try:
        while not (result := condition()):
            assert time.monotonic() < deadline
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    finally:
        waker.stop()
    return result


class LinkClock:
    """Stands still until a test moves it. Without `running`, it hangs the engine that reads it."""

    def __init__(self):
        self.now, self.running = 0.0, threading.Event()
        self.running.set()

    def __call__(self):
        self.running.wait(GIVE_UP_SECONDS)
        return self.now


class Noticeboard:
    """Discovery that stays in this process, and lists whatever a test pins to it."""

    def __init__(self):
        self.readers, self.announced = [], []

    def announce(self, listing, instance):
        self.announced.append(Announcement(listing))
        return self.announced[-1]

    def browse(self, report):
        self.readers.append(report)
        return lambda: report in self.readers and self.readers.remove(report)

    def pin(self, *listings):
        for report in list(self.readers):
            report(listings)


class Window(QObject):
    """Keeps all that its engine says. While `plays(state)` holds, it answers each decision."""

    def __init__(self, folder, seed, network=LOOPBACK, **config):
        super().__init__()
        self.person, self.clock = Player(folder.name, seed % 8), LinkClock()
        self.messages, self.summary, self.lefts = [], None, 0
        self.lobby = self.state = self.condition = self.failure = self._answered = None
        self._plays = lambda state: False
        network = replace(network, clock=self.clock, sweep_milliseconds=10)
        config = {"pace": FAST, "rng": Random(seed), "network": network} | config
        self._engine = EngineThread(EngineConfig(folder, **config), self)
        self.send, self.quit, engine = self._engine.send, self._engine.stop, self._engine.engine
        for signal in (engine.received, engine.heard, engine.noticed):
            signal.connect(self._hear)
        engine.summarised.connect(self._summarised)
        engine.left.connect(self._left)

    @property
    def my_turn(self):
        return self.state and self.state.decision_of(self.state.view.seat)

    @property
    def game_over(self):
        return self.state and self.state.phase is Phase.GAME_OVER

    def all(self, kind):
        return [message for message in self.messages if isinstance(message, kind)]

    def host(self, clock=None, **terms):
        self.send(Host(self.person, "Home", Level.EASY, Terms(clock=clock, **terms)))
        return until(lambda: self.lobby)

    def join(self, lobby, watch=False):
        self.lobby = self.failure = None
        self.send(Join(lobby.addresses[0], lobby.code, self.person, watch))
        return until(lambda: self.lobby or self.failure)

    def sit(self, lobby):
        self.send(Sit(self.join(lobby).terms.stake))
        until(lambda: self.lobby.me.seat is not None)

    def play(self, plays=lambda state: True):
        self._plays, self._answered = plays, None
        self._answer()

    def redial_until(self, condition):
        """Lets the links' time pass in steps too small to time a call out."""

        def waited():
            self.clock.now += 0.02
            return condition()

        return until(waited)

    def _answer(self):
        pending = self.my_turn
        if pending and pending.id != self._answered and self._plays(self.state):
            self._answered, actions = pending.id, self.state.view.actions
            self.send(Act(pending.id, actions[0]) if actions else Ready(pending.id))

    @Slot(object)
    def _hear(self, message):
        self.messages.append(message)
        match message:
            case Update(state=state):
                self.state = state
                self._answer()
            case Lobby():
                self.lobby = message
            case LinkStatus(condition):
                self.condition = condition
            case Failed(failure):
                self.failure = failure

    @Slot(object)
    def _summarised(self, summary):
        self.summary = summary

    @Slot()
    def _left(self):
        self.lefts += 1
