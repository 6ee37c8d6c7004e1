"""Measures the games that the rating still lacks, one at a time, in a child of low priority."""

from collections.abc import Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from trix_desktop.coach.rating.losses import GameLoss, game_loss
from trix_desktop.storage.ratings import RatedKey
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.widgets.store_client import StoreClient

if TYPE_CHECKING:
    from trix_desktop.workers.jobs import Worker


class Measuring(QObject):
    """Each game is kept as soon as it is measured, so closing the page wastes little."""

    advanced = Signal()
    """One more game has been kept, or has failed."""

    def __init__(self, store: StoreClient, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._games: list[RatedKey] = []
        self.done = self.failed = 0

    @property
    def total(self) -> int:
        return len(self._games)

    @property
    def busy(self) -> bool:
        return self.done < self.total

    def add(self, games: Sequence[RatedKey]) -> None:
        """Passes over those that it already has, so a game that fails is not tried for ever."""
        idle, known = not self.busy, set(self._games)
        self._games += (game for game in games if game not in known)
        if idle and self.busy:
            self._fetch()

    @cached_property
    def _worker(self) -> "Worker":
        from trix_desktop.workers.jobs import Worker  # It would delay the page by 20 ms.

        return Worker(self, idle=True)

    def _fetch(self) -> None:
        game = self._games[self.done]
        self._store.ask(lambda archive: archive.game(game), partial(self._measure, game), self)

    def _measure(self, game: RatedKey, saved: SavedGame | None) -> None:
        if saved is None:
            self._fail()
            return
        job = self._worker.ask(game_loss, saved.record, game[1])
        job.answered.connect(partial(self._keep, game))
        job.failed.connect(lambda _: self._fail())

    def _keep(self, game: RatedKey, loss: GameLoss) -> None:
        self._store.ask(lambda archive: archive.ratings.keep(game, loss))
        self._go_on()

    def _fail(self) -> None:
        self.failed += 1
        self._go_on()

    def _go_on(self) -> None:
        self.done += 1
        if self.busy:
            self._fetch()
        else:
            self._worker.release()
        self.advanced.emit()
