"""Keeps the death of a Qt object from freezing or crashing a program that has several threads.

A QObject's destructor holds one of Qt's connection mutexes while it tells each sender of the
disconnection, and a sender that Python made needs the GIL to be told. If the window's thread has
the GIL and wants that mutex, both wait for good. So an object outside the window's thread is never
deleted while it is connected: it goes through `discard`.

Python's cycle collector runs in whichever thread happens to allocate, and would delete the
window's objects there. So while a `WindowGarbageCollector` runs, only its thread collects.
"""

import gc
from typing import ClassVar

from PySide6.QtCore import SIGNAL, QObject, QTimer, Signal, Slot
from shiboken6 import createdByPython, isValid

_COLLECT_MILLISECONDS = 1000


def discard(root: QObject) -> None:
    """Disconnects an object and its descendants now, and deletes them from the event loop."""
    _disconnect(root)
    root.deleteLater()


def _disconnect(sender: QObject) -> None:
    # `findChildren` would make wrappers for Qt's inner objects. These are the ones that exist.
    for each in gc.get_referents(sender):
        if isinstance(each, QObject) and isValid(each) and each.parent() is sender:
            _disconnect(each)
    # Signatures are used because `QMetaMethod.fromSignal` leaks a reference to the sender.
    for signature in _signals_of(type(sender)) if createdByPython(sender) else ():
        QObject.disconnect(sender, SIGNAL(signature), None, None)  # type: ignore[call-overload]


def _signals_of(kind: type) -> set[str]:
    """Returns every signature but that of `destroyed`, which is how Qt and PySide clean up."""
    members = (member for base in kind.__mro__ for member in vars(base).items())
    signals = (each for name, each in members if isinstance(each, Signal) and name != "destroyed")
    return {signature for each in signals for signature in each.signatures}  # type: ignore[attr-defined]


def load_network_classes() -> None:
    """Builds Qt's network classes now.

    PySide builds each at its first use, and crashes if two threads do that at once.
    """
    from PySide6 import QtNetwork, QtWebSockets

    for module in (QtNetwork, QtWebSockets):
        for name in dir(module):
            getattr(module, name)


class WindowGarbageCollector(QObject):
    """Replaces Python's automatic collection with a timer, at the same thresholds, until `stop`."""

    _running: ClassVar[set[int]] = set()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._running.add(id(self))
        gc.disable()
        self._timer = QTimer(self, interval=_COLLECT_MILLISECONDS)
        self._timer.timeout.connect(self.collect)
        self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self._running.discard(id(self))
        if not self._running:
            gc.enable()

    @Slot()
    def collect(self) -> None:
        counts = enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True))
        if due := [generation for generation, (count, limit) in counts if count > limit]:
            gc.collect(max(due))
