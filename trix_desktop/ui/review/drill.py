"""A run of the player's own mistakes, to be tried again one after another.

The rating found them with a glance. The review judges each in full before it is offered, so that
the drill never blames a choice in which the coach would find no fault.
"""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from trix_desktop.coach.comparison import WORLDS
from trix_desktop.coach.findings import JudgedChoice
from trix_desktop.coach.review import review_choice
from trix_desktop.storage.archive import Archive
from trix_desktop.storage.ratings import Mistake
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.workers.jobs import Worker


class DrillCase(NamedTuple):
    mistake: Mistake
    subject: ReviewedGame
    decision: JudgedChoice


class Drill(QObject):
    changed = Signal()
    """One more mistake has been confirmed, or dropped."""

    def __init__(self, mistakes: Sequence[Mistake], store: StoreClient, parent: QObject) -> None:
        super().__init__(parent)
        self._store, self._worker = store, Worker(self)
        self.cases: list[DrillCase] = []
        self.unchecked = len(mistakes)
        self.failed = False
        self.found: dict[int, bool] = {}
        """By case, whether the first answer to it was free of fault."""
        for mistake in mistakes:
            store.ask(partial(_game_of, mistake), partial(self._check, mistake), self)

    @property
    def total(self) -> int:
        return len(self.cases) + self.unchecked

    def note_answer(self, index: int, good: bool) -> None:
        """Only the first answer counts, since it shows the solution."""
        if index not in self.found:
            self.found[index], mistake = good, self.cases[index].mistake
            if good:
                self._store.ask(lambda archive: archive.ratings.mend(mistake))

    def _check(self, mistake: Mistake, saved: SavedGame | None) -> None:
        if saved is None:
            self._fail()
            return
        seat, slip = mistake.game[1], mistake.slip
        job = self._worker.ask(
            review_choice, saved.record, mistake.deal, seat, slip.play, slip.made, WORLDS
        )
        job.answered.connect(partial(self._take, mistake, saved))
        job.failed.connect(lambda _: self._fail())

    def _take(self, mistake: Mistake, saved: SavedGame, decision: JudgedChoice | None) -> None:
        if decision and decision.verdict.grade.faulty:
            seat = mistake.game[1]
            self.cases.append(DrillCase(mistake, ReviewedGame.of(saved, seat, seat), decision))
        else:
            self._store.ask(lambda archive: archive.ratings.acquit(mistake))
        self._go_on()

    def _fail(self) -> None:
        self.failed = True
        self._go_on()

    def _go_on(self) -> None:
        self.unchecked -= 1
        if not self.unchecked:
            self._worker.release()
        self.changed.emit()


def _game_of(mistake: Mistake, archive: Archive) -> SavedGame | None:
    return archive.game(mistake.game)
