"""Gets the bots' choices and the coach's hints. Every search runs in a child process.

Expert always answers: if the child dies, fails or is late, Hard answers in its place. While the
child has nothing else to do, it thinks about the positions that the table foresees.

A steady choice, which a preset game asks for, is always the level's own, however long it takes.
"""

from collections import deque
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Action
from trix_desktop.rules.view import View
from trix_desktop.signals import TypedSignal
from trix_desktop.table.assistance import Hinted, advise
from trix_desktop.table.preset import choose_steadily

if TYPE_CHECKING:
    from trix_desktop.workers.jobs import Job, Worker

EXPERT_SECONDS = 5.0
"""Expert's time includes the child's start, and is well within the shortest clock."""
HINT_SECONDS = WARM_UP_SECONDS = STEADY_SECONDS = 30.0
SEARCH = choose
"""The child calls this for Expert's choice. Tests replace it with searches that go wrong."""
_REMEMBERED = 16
"""Positions that were thought about ahead."""


class BotRunner(QObject):
    chosen = TypedSignal[int, Action]()
    """Carries a decision's id, and the action that Expert has chosen."""
    hinted = TypedSignal[Hinted]()

    def __init__(self, rng: Random, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._rng = rng
        self._searches: dict[int, Job[Action]] = {}
        self._worker: Worker | None = None
        self._warming_up = False
        self._foreseen: Sequence[View] = ()
        self._pondering: tuple[View, Job[Action]] | None = None
        self._pondered: deque[tuple[View, Action | None]] = deque(maxlen=_REMEMBERED)

    def choose(
        self, decision: int, level: Level, view: View, steady: bool = False
    ) -> Action | None:
        """Returns the bot's action, or None if Expert has to search and `chosen` will follow."""
        if not view.deal.step.sealed:
            # No other decision can be open, so no other search matters any more.
            for stale in self._searches.keys() - {decision}:
                self._searches.pop(stale).cancel()
        if level is not Level.EXPERT or len(view.actions) == 1:
            return choose_steadily(level, view) if steady else choose(level, view, self._rng)
        if decision not in self._searches:
            for seen, action in self._pondered:
                if seen == view and action in view.actions:
                    return action
            self._search(decision, view, steady)
        return None

    def think_ahead(self, views: Sequence[View]) -> None:
        """Takes the positions that Expert may be asked about next, in place of the last ones."""
        self._foreseen = views
        self._ponder()

    def instead(self, view: View) -> Action:
        """Returns Hard's choice, which is played if Expert does not answer."""
        return choose(Level.HARD, view, self._rng)

    def advise(self, decision: int, view: View) -> None:
        job = self._get_worker().ask(advise, view, seconds=HINT_SECONDS)
        job.answered.connect(lambda hint: self.hinted.emit(Hinted(decision, hint)))
        job.failed.connect(lambda _: self.hinted.emit(Hinted(decision, None)))

    def close(self) -> None:
        self._searches.clear()
        self._foreseen, self._pondering = (), None
        if self._worker:
            self._worker.close()

    def _get_worker(self) -> "Worker":
        from trix_desktop.workers.jobs import Worker

        self._worker = self._worker or Worker(self)
        return self._worker

    def _warm_up(self, view: View) -> None:
        """Queues a quick job ahead of a search, to start the child and load the networks.

        Cancelling a running job ends the child. If a late search were cancelled while the child
        was starting, a slow computer would never finish starting one. This job is never cancelled.
        """

        def done(_: object) -> None:
            self._warming_up = False

        if not self._warming_up:
            self._warming_up = True
            job = self._get_worker().ask(
                choose, Level.HARD, view, Random(0), seconds=WARM_UP_SECONDS
            )
            job.answered.connect(done)
            job.failed.connect(done)

    def _ask(self, view: View, seconds: float | None = None) -> "Job[Action]":
        self._warm_up(view)
        return self._get_worker().ask(SEARCH, Level.EXPERT, view, Random(0), seconds=seconds)

    def _ponder(self) -> None:
        """Takes one position at a time, so that a real question waits for one search at most."""
        if self._pondering or self._searches:
            return
        known = [seen for seen, _ in self._pondered]
        if view := next((each for each in self._foreseen if each not in known), None):
            job = self._ask(view, EXPERT_SECONDS)
            self._pondering = view, job
            job.answered.connect(partial(self._remember, view))
            job.failed.connect(lambda _: self._remember(view, None))

    def _remember(self, view: View, action: Action | None) -> None:
        self._pondered.append((view, action))
        if self._pondering and self._pondering[0] is view:
            self._pondering = None
            self._ponder()

    def _search(self, decision: int, view: View, steady: bool) -> None:
        if self._pondering and self._pondering[0] == view:
            job, self._pondering = self._pondering[1], None
        else:
            job = self._ask(view)
        self._searches[decision] = job
        conclude = partial(self._conclude, decision, view, steady)
        job.answered.connect(conclude)
        job.failed.connect(lambda _: conclude(None))
        seconds = STEADY_SECONDS if steady else EXPERT_SECONDS
        QTimer.singleShot(round(seconds * 1000), job, partial(conclude, None))

    def _conclude(self, decision: int, view: View, steady: bool, action: Action | None) -> None:
        if job := self._searches.pop(decision, None):
            job.cancel()
            if action is None or action not in view.actions:
                action = choose_steadily(Level.EXPERT, view) if steady else self.instead(view)
            self.chosen.emit(decision, action)
