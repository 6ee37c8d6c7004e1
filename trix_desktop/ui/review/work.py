"""Gets a review: from the store if it was kept, and otherwise from child processes."""

import os
from functools import partial

import msgspec
from PySide6.QtCore import QObject, Signal

from trix_desktop.coach.findings import VERSION, DealReview, Review
from trix_desktop.coach.review import reviewing
from trix_desktop.coach.weighing import WORLDS
from trix_desktop.net.thinker import Thinker
from trix_desktop.ui.librarian import Librarian
from trix_desktop.ui.review.subject import Subject

_MOST_CHILDREN = 4


class Work(QObject):
    """Ends in `finished` or `failed`. Cancelling it, or deleting its parent, ends its children."""

    progressed = Signal(float)
    """The share that is done. It first comes when it is known that no review was kept."""
    finished = Signal(object)
    failed = Signal()

    def __init__(self, subject: Subject, librarian: Librarian, parent: QObject) -> None:
        super().__init__(parent)
        self._subject, self._librarian = subject, librarian
        self._waiting = list(range(len(subject.game.sheet)))
        self._shares = dict.fromkeys(self._waiting, 0.0)
        self._done: list[DealReview] = []
        self._thinkers: list[Thinker] = []
        self._cancelled = False
        saved, seat = subject.saved, subject.seat
        librarian.ask(
            lambda archive: _read(archive.review(saved, seat, VERSION)), self._begin, self
        )

    def cancel(self) -> None:
        self._cancelled = True
        for thinker in self._thinkers:
            thinker.close()

    def _begin(self, kept: Review | None) -> None:
        if self._cancelled:
            return
        if kept:
            self.finished.emit(kept)
            return
        self.progressed.emit(0)
        for _ in range(min(os.cpu_count() or 1, _MOST_CHILDREN, len(self._waiting))):
            self._thinkers.append(Thinker(self))
            self._give_a_deal(self._thinkers[-1])

    def _give_a_deal(self, thinker: Thinker) -> None:
        number, subject = self._waiting.pop(0), self._subject
        job = thinker.ask(reviewing, subject.saved.record, number, subject.seat, WORLDS)
        job.progressed.connect(partial(self._advance, number))
        job.answered.connect(partial(self._take, thinker))
        job.failed.connect(self._fail)

    def _advance(self, number: int, share: float) -> None:
        self._shares[number] = share
        self.progressed.emit(sum(self._shares.values()) / len(self._shares))

    def _take(self, thinker: Thinker, deal: DealReview) -> None:
        self._done.append(deal)
        self._advance(deal.number, 1)
        if self._waiting:
            self._give_a_deal(thinker)
            return
        thinker.close()
        if len(self._done) == len(self._shares):
            review = Review(self._subject.seat, tuple(sorted(self._done, key=lambda d: d.number)))
            self._keep(review)
            self.finished.emit(review)

    def _fail(self, _: object) -> None:
        self.cancel()
        self.failed.emit()

    def _keep(self, review: Review) -> None:
        saved, document = self._subject.saved, msgspec.json.encode(review)
        self._librarian.ask(
            lambda archive: archive.keep_review(saved, review.seat, VERSION, document)
        )


def _read(document: bytes | None) -> Review | None:
    """One that cannot be read is simply worked out again."""
    try:
        return msgspec.json.decode(document, type=Review) if document else None
    except msgspec.DecodeError:
        return None
