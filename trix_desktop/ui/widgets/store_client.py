"""Takes the window's questions to the store, which only the engine's thread may touch."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Slot
from shiboken6 import isValid

from trix_desktop.engine.commands import Consult
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Store

if TYPE_CHECKING:
    from trix_desktop.storage.archive import Archive

T = TypeVar("T")


class StoreClient(QObject):
    _answered = TypedSignal[Callable[[], None]]()

    def __init__(self, send: Callable[[Consult], object], parent: QObject) -> None:
        super().__init__(parent)
        self._send = send
        self._answered.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def ask(
        self,
        question: Callable[["Archive"], T],
        then: Callable[[T], object] = lambda _: None,
        owner: QObject | None = None,
    ) -> None:
        self.consult(lambda store: question(store.archive), then, owner)

    def consult(
        self,
        question: Callable[[Store], T],
        then: Callable[[T], object],
        owner: QObject | None = None,
    ) -> None:
        """Answers come in the order asked, in the window's thread, unless `owner` has gone."""

        def deliver(answer: T) -> None:
            if owner is None or isValid(owner):
                then(answer)

        self._send(Consult(lambda store: self._answered.emit(partial(deliver, question(store)))))

    @Slot(object)
    def _deliver(self, delivery: Callable[[], None]) -> None:
        delivery()
