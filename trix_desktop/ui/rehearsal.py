"""Plays the real window with clicks, as a person would: for screenshots and benchmarks."""

import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.cards import Card
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.app import Trix
from trix_desktop.ui.scene.picker import my_decision
from trix_desktop.ui.scene.table_view import TableView

_PATIENCE_SECONDS = 60


class Rehearsal:
    def __init__(self, trix: Trix) -> None:
        self.trix = trix

    @property
    def view(self) -> TableView:
        return self.trix.director.table.view

    @property
    def state(self) -> State:
        self.wait_until(lambda: self.view.state is not None)
        assert self.view.state is not None
        return self.view.state

    def wait_until(self, done: Callable[[], object]) -> None:
        """Raises TimeoutError."""
        deadline, loop = time.monotonic() + _PATIENCE_SECONDS, QEventLoop()
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError("the window did not get to where it was expected")
            QTimer.singleShot(2, loop.quit)
            loop.exec()

    def button(self, name: str) -> QAbstractButton | None:
        """The one of that name that a player could press now."""
        named = self.trix.window.findChildren(QAbstractButton, name)
        return next((each for each in named if each.isVisible() and each.isEnabled()), None)

    def press(self, name: str) -> None:
        self.wait_until(lambda: self.button(name))
        if found := self.button(name):
            found.click()

    def index_of(self, card: Card) -> QPointF:
        """Where a card of the hand shows its rank."""
        pose = self.view.cards.sprites[card].target
        return QPointF(pose.x - pose.width * 0.37, pose.y - pose.width * 0.1)

    def click(self, card: Card) -> None:
        left, at = Qt.MouseButton.LeftButton, self.index_of(card)
        for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            event = QMouseEvent(kind, at, at, left, left, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self.view.viewport(), event)

    def play_until(self, done: Callable[[State], object]) -> State:
        """Plays as Normal would. `done` is asked whenever the table waits for this player."""
        while True:
            self.wait_until(self._waited_for)
            state = self.state
            if done(state) or state.phase is Phase.GAME_OVER:
                return state
            pending = state.decision_of(state.view.seat)
            assert pending is not None
            if state.phase is Phase.DEAL_OVER:
                self.press("ready")
            else:
                self.click(choose(Level.NORMAL, state.view, Random(0)).card)
            self._wait_until_closed(pending.id)

    def play_to_the_end(self) -> State:
        return self.play_until(lambda _: False)

    def _wait_until_closed(self, decision: int) -> None:
        self.wait_until(lambda: all(each.id != decision for each in self.state.decisions))

    def _waited_for(self) -> bool:
        state = self.state
        if state.phase is Phase.PLAYING:
            return my_decision(state) is not None and not state.paused
        return state.phase is Phase.GAME_OVER or self.button("ready") is not None
