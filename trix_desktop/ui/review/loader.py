"""Gets a review: from the store if it was kept, and otherwise from child processes."""

from functools import partial

import msgspec
from PySide6.QtCore import QObject, Signal

from trix_desktop.coach.comparison import WORLDS
from trix_desktop.coach.findings import VERSION, DealReview, Review
from trix_desktop.coach.review import reviewing
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.workers.children import cores
from trix_desktop.workers.jobs import Worker

_MOST_CHILDREN = 4


class ReviewLoader(QObject):
    """A loader emits `finished` or `failed`. Its processes end if it is cancelled or deleted."""

    progressed = TypedSignal[float]()
    """Carries the share that is done, starting once the store says that it has no review."""
    finished = TypedSignal[Review]()
    failed = Signal()

    def __init__(self, subject: ReviewedGame, store: StoreClient, parent: QObject) -> None:
        super().__init__(parent)
        self._subject, self._store = subject, store
        self._waiting = list(range(len(subject.game.sheet)))
        self._shares = dict.fromkeys(self._waiting, 0.0)
        self._done: list[DealReview] = []
        self._workers: list[Worker] = []
        self._cancelled = False
        saved, seat = subject.saved, subject.seat
        store.ask(lambda archive: _read(archive.review(saved, seat, VERSION)), self._begin, self)

    def cancel(self) -> None:
        self._cancelled = True
        for worker in self._workers:
            worker.close()

    def _begin(self, kept: Review | None) -> None:
        if self._cancelled:
            return
        if kept:
            self.finished.emit(kept)
            return
        self.progressed.emit(0)
        for _ in range(min(cores(), _MOST_CHILDREN, len(self._waiting))):
            self._workers.append(Worker(self))
            self._give_a_deal(self._workers[-1])

    def _give_a_deal(self, worker: Worker) -> None:
        number, subject = self._waiting.pop(0), self._subject
        job = worker.ask(reviewing, subject.saved.record, number, subject.seat, WORLDS)
        job.progressed.connect(partial(self._advance, number))
        job.answered.connect(partial(self._take, worker))
        job.failed.connect(self._fail)

    def _advance(self, number: int, share: float) -> None:
        self._shares[number] = share
        self.progressed.emit(sum(self._shares.values()) / len(self._shares))

    def _take(self, worker: Worker, deal: DealReview) -> None:
        self._done.append(deal)
        self._advance(deal.number, 1)
        if self._waiting:
            self._give_a_deal(worker)
            return
        worker.close()
        if len(self._done) == len(self._shares):
            review = Review(self._subject.seat, tuple(sorted(self._done, key=lambda d: d.number)))
            self._keep(review)
            self.finished.emit(review)

    def _fail(self, _: object) -> None:
        self.cancel()
        self.failed.emit()

    def _keep(self, review: Review) -> None:
        saved, document = self._subject.saved, msgspec.json.encode(review)
        self._store.ask(lambda archive: archive.keep_review(saved, review.seat, VERSION, document))


def _read(document: bytes | None) -> Review | None:
    """Returns None for a kept review that cannot be read, so that it is worked out again."""
    try:
        return msgspec.json.decode(document, type=Review) if document else None
    except msgspec.DecodeError:
        return None
