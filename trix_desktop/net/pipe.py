"""What a table needs of the way to one caller: a socket of its own, or a share of a relay's."""

from collections import Counter
from collections.abc import Sequence
from typing import Protocol, TypeVar

from PySide6.QtCore import QObject

from trix_desktop.signals import TypedSignal

Frame = str | bytes
"""A WebSocket's message, as text or binary."""


class Pipe(QObject):
    """Once it has ended it says nothing more, drops what it is given, and deletes itself."""

    heard = TypedSignal["Pipe", Frame]()
    ended = TypedSignal["Pipe"]()

    address: str
    """Callers who share one share their limits."""
    far: bool
    """The caller is not on this computer's own network."""

    def send(self, frame: Frame) -> None:
        raise NotImplementedError

    def end(self, gently: bool = False) -> None:
        """Closes the pipe. Only `gently` lets what has been sent arrive first."""
        raise NotImplementedError


class _Addressed(Protocol):
    @property
    def address(self) -> str: ...


T = TypeVar("T", bound=_Addressed)


def first_to_go(crowd: Sequence[T]) -> T:
    """Returns the oldest from the address that has most, so that a crowd costs only its sender."""
    [(greediest, _)] = Counter(each.address for each in crowd).most_common(1)
    return next(each for each in crowd if each.address == greediest)
