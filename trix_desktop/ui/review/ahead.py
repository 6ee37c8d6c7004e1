"""Reviews an offline game's finished deals during play, so that the review opens at once.

One child does the work, with only the time that nothing else wants. What it finds goes to the
store, which knows each deal by its cards, so undo, leaving and resuming need no care here.
"""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject

from trix_desktop.coach.findings import coached
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.review.loader import ReviewLoader
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.workers.jobs import Worker


class _Goal(NamedTuple):
    game_id: str
    seat: Seat
    deals: int


class ReviewAhead(QObject):
    def __init__(self, store: StoreClient, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._worker = store, Worker(self, idle=True)
        self._latest: _Goal | None = None
        self._due = self._in_play = False
        self._in_hand: _Goal | None = None
        self._loader: ReviewLoader | None = None

    @property
    def busy(self) -> bool:
        return self._in_hand is not None

    def follow(self, state: State) -> None:
        """Takes each state of an offline game, but heeds only those that wait for the player.

        So asking the store and starting the child keep no bot waiting. The work in hand is
        finished before more is begun.
        """
        view = state.view
        waits = state.phase is Phase.GAME_OVER or state.decision_of(view.seat)
        if view.seat is None or not (waits and coached(view.rules)):
            return
        self._in_play = not view.finished
        if (goal := _Goal(state.game_id, view.seat, len(view.sheet))) != self._latest:
            self._latest, self._due = goal, goal.deals > 0
            if not self.busy:
                self._go_on()

    def wind_down(self) -> None:
        """Lets the child end when it has judged the deals that are finished."""
        self._in_play = False
        if not self.busy:
            self._go_on()

    def stop(self) -> None:
        self._latest, self._due, self._in_play = None, False, False
        self._go_on()

    def _go_on(self) -> None:
        if self._loader:
            self._loader.cancel()
            self._loader.deleteLater()
        self._loader, self._in_hand = None, self._latest if self._due else None
        self._due = False
        if goal := self._in_hand:
            key = goal.game_id, goal.seat
            self._store.ask(lambda archive: archive.game(key), partial(self._load, goal), self)
        elif not self._in_play:
            self._worker.release()

    def _load(self, goal: _Goal, saved: SavedGame | None) -> None:
        if goal is not self._in_hand:
            return
        # A second try is not saved in its first deal, and an undo may have overtaken the question.
        if saved is None or len(saved.record.deals) < goal.deals:
            self._go_on()
            return
        self._loader = ReviewLoader(saved, goal.seat, goal.deals, self._store, [self._worker], self)
        self._loader.finished.connect(self._go_on)
        self._loader.failed.connect(self._go_on)
