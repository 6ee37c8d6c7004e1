"""Gets a review deal by deal: what the store has kept, and the rest from child processes."""

from bisect import insort
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from trix_desktop.coach.comparison import WORLDS
from trix_desktop.coach.findings import DealReview, Review
from trix_desktop.coach.review import reviewing
from trix_desktop.rules.seats import Seat
from trix_desktop.signals import TypedSignal
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.workers.jobs import Job, Worker


class ReviewLoader(QObject):
    """Reviews a game's first `count` deals. Each is kept at once, so stopping wastes little.

    It emits `finished` or `failed`, unless it is cancelled.
    """

    grew = TypedSignal[Review]()
    """Carries the review of the deals that are judged, each time that there are more of them."""
    progressed = TypedSignal[float]()
    """Carries the share that is done, starting once the store is found to lack some deals."""
    finished = Signal()
    failed = Signal()

    def __init__(
        self,
        saved: SavedGame,
        seat: Seat,
        count: int,
        store: StoreClient,
        workers: Sequence[Worker],
        parent: QObject,
        accepts_outdated: bool = False,
    ) -> None:
        """With `accepts_outdated`, an earlier coach's whole review does in place of a new one."""
        super().__init__(parent)
        self._saved, self._seat, self._store, self._workers = saved, seat, store, workers
        self._accepts_outdated = accepts_outdated
        self._waiting = list(range(count))
        self._shares = dict.fromkeys(self._waiting, 0.0)
        self._ready: list[DealReview] = []
        self._jobs: list[Job[DealReview]] = []
        self._cancelled = False
        store.ask(lambda archive: archive.review(saved, seat), self._begin, self)

    def cancel(self) -> None:
        self._cancelled = True
        for job in self._jobs:
            job.cancel()

    def _begin(self, kept: Review | None) -> None:
        if self._cancelled:
            return
        if kept and (self._accepts_outdated or not kept.outdated):
            self._ready = list(kept.deals)
            self._shares |= {deal.number: 1 for deal in kept.deals}
            self._waiting = [number for number, share in self._shares.items() if not share]
            self.grew.emit(kept)
        if not self._waiting:
            self.finished.emit()
            return
        self._advance(self._waiting[0], 0)
        for worker in self._workers[: len(self._waiting)]:
            self._give_a_deal(worker)

    def _give_a_deal(self, worker: Worker) -> None:
        number = self._waiting.pop(0)
        job = worker.ask(reviewing, self._saved.record, number, self._seat, WORLDS)
        job.progressed.connect(partial(self._advance, number))
        job.answered.connect(partial(self._take, worker))
        job.failed.connect(self._fail)
        self._jobs.append(job)

    def _advance(self, number: int, share: float) -> None:
        self._shares[number] = share
        self.progressed.emit(sum(self._shares.values()) / len(self._shares))

    def _take(self, worker: Worker, deal: DealReview) -> None:
        insort(self._ready, deal, key=lambda each: each.number)
        self._advance(deal.number, 1)
        if self._waiting:
            self._give_a_deal(worker)
        saved, review = self._saved, Review(self._seat, tuple(self._ready))
        whole = len(review.deals) == len(self._shares)
        self._store.ask(lambda archive: archive.keep_review(saved, review, whole))
        self.grew.emit(review)
        if whole:
            self.finished.emit()

    def _fail(self, _: object) -> None:
        self.cancel()
        self.failed.emit()
