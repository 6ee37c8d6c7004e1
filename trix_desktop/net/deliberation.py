"""Gets the bots' choices and the coach's hints, with all that searches done in a child process."""

from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View
from trix_desktop.table.assistance import Hinted, advise

if TYPE_CHECKING:
    from trix_desktop.net.thinker import Job, Thinker

EXPERT_SECONDS = 5.0
"""From asking to answering, the child's start included. Well within the shortest clock."""
HINT_SECONDS = 15.0


class Deliberation(QObject):
    chosen = Signal(object, object)
    """A decision's id, and the action that Expert has come to."""
    hinted = Signal(object)

    def __init__(self, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rng = rng
        self._searches: dict[int, Job] = {}
        self._thinker: Thinker | None = None

    def choose(self, decision: int, level: Level, view: View) -> Action | None:
        return choose(level, view, self._rng)

    def advise(self, decision: int, view: View) -> None:
        job = self._child().ask(advise, view, seconds=HINT_SECONDS)
        job.answered.connect(lambda hint: self.hinted.emit(Hinted(decision, hint)))
        job.failed.connect(lambda _: self.hinted.emit(Hinted(decision, None)))

    def close(self) -> None:
        self._searches.clear()
        if self._thinker:
            self._thinker.close()

    def _child(self) -> "Thinker":
        from trix_desktop.net.thinker import Thinker

        self._thinker = self._thinker or Thinker(self)
        return self._thinker
