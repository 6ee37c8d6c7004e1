"""Plays the real window with clicks, as a person would: for the self-test and the tools."""

import time
from collections.abc import Callable
from random import Random

from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Double, Name, Play, Redeal
from trix_desktop.rules.cards import Card
from trix_desktop.table.lobby import Lobby
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.app.main import Trix
from trix_desktop.ui.scene.picker import my_decision, my_question
from trix_desktop.ui.scene.table_view import TableView

_PATIENCE_SECONDS = 30


class WindowDriver:
    def __init__(self, trix: Trix) -> None:
        self.trix = trix
        self._answered: int | None = None

    @property
    def lobby(self) -> Lobby | None:
        return self.trix.controller.lan.lobby

    @property
    def view(self) -> TableView:
        """Returns the table that is in view, such as a lesson's, or else the game's."""
        shown = getattr(self.trix.pages.front, "view", None)
        return shown if isinstance(shown, TableView) else self.trix.controller.table.view

    @property
    def state(self) -> State:
        self.wait_until(lambda: self.view.state is not None)
        assert self.view.state is not None
        return self.view.state

    @staticmethod
    def wait_until(done: Callable[[], object], seconds: float = _PATIENCE_SECONDS) -> None:
        """Raises TimeoutError."""
        deadline, loop = time.monotonic() + seconds, QEventLoop()
        while not done():
            if time.monotonic() > deadline:
                raise TimeoutError("the window did not get to where it was expected")
            QTimer.singleShot(2, loop.quit)
            loop.exec()

    def button(self, name: str) -> QAbstractButton | None:
        """Returns the one of that name that a player could press now."""
        named = self.trix.window.findChildren(QAbstractButton, name)
        return next((each for each in named if each.isVisible() and each.isEnabled()), None)

    def press(self, name: str) -> None:
        self.wait_until(lambda: self.button(name))
        if found := self.button(name):
            found.click()

    def index_of(self, card: Card) -> QPointF:
        """Returns where a card of the hand shows its rank."""
        pose = self.view.cards.sprites[card].target
        return QPointF(pose.x - pose.width * 0.37, pose.y - pose.width * 0.1)

    def click(self, card: Card) -> None:
        left, at = Qt.MouseButton.LeftButton, self.index_of(card)
        for kind in (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonRelease):
            event = QMouseEvent(kind, at, at, left, left, Qt.KeyboardModifier.NoModifier)
            QApplication.sendEvent(self.view.viewport(), event)

    def type(self, name: str, text: str) -> None:
        if field := self.trix.window.findChild(QLineEdit, name):
            field.selectAll()
            field.insert(text)

    def host(self) -> Lobby:
        self.press("host")
        self.press("open")
        self.wait_until(lambda: self.lobby)
        assert self.lobby is not None
        return self.lobby

    def join(self, lobby: Lobby) -> None:
        self.press("join")
        self.type("address", lobby.addresses[0])
        self.type("code", lobby.code)
        self.press("enter")
        self.press("sit")

    def start_with(self, people: int) -> None:
        self.wait_until(lambda: self.lobby and sum(m.agreed for m in self.lobby.members) == people)
        self.press("start")

    def play_until(self, done: Callable[[State], object]) -> State:
        """Plays until `done`, which is asked whenever the table waits for this player."""
        while True:
            self.wait_until(lambda: self.over or self.is_awaited)
            if self.over or done(self.state):
                return self.state
            self.answer()

    def play_to_the_end(self) -> State:
        return self.play_until(lambda _: False)

    @property
    def over(self) -> bool:
        return self.view.state is not None and self.view.state.phase is Phase.GAME_OVER

    @property
    def is_awaited(self) -> bool:
        state = self.view.state
        pending = state.decision_of(state.view.seat) if state and not state.paused else None
        if state is None or pending is None or pending.id == self._answered:
            return False
        return bool(my_decision(state) or my_question(state) or self.button("ready"))

    def answer(self) -> None:
        state = self.state
        pending = state.decision_of(state.view.seat)
        self._answered = pending.id if pending else None
        if state.phase is Phase.DEAL_OVER:
            self.press("ready")
            return
        match choose(Level.NORMAL, state.view, Random(0)):
            case Name(contract):
                self.press(f"contract:{contract}")
            case Redeal(show):
                self.press("redeal" if show else "keep")
            case Double(cards):
                for card in cards:
                    self.click(card)
                self.press("double")
            case Play(card):
                self.click(card)


def play_together(*players: WindowDriver, until: Callable[[], object] = lambda: False) -> None:
    def done() -> object:
        return until() or all(each.over for each in players)

    while not done():
        WindowDriver.wait_until(lambda: done() or any(each.is_awaited for each in players))
        for each in players:
            if each.is_awaited and not done():
                each.answer()
