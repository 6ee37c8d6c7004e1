"""Qt signals whose arguments mypy checks, both where they are emitted and where they are connected.

    received = TypedSignal[Update | Declined]()

At run time this is an ordinary `Signal`. Each argument travels as a Python object, so Qt converts
nothing, and a slot is declared with `@Slot(object)`.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, Protocol, TypeVarTuple

from PySide6.QtCore import QObject, Qt, Signal

Arguments = TypeVarTuple("Arguments")

if TYPE_CHECKING:

    class _Forwarded(Protocol[*Arguments]):
        def emit(self, *arguments: *Arguments) -> None: ...

    class BoundSignal(Generic[*Arguments]):
        def emit(self, *arguments: *Arguments) -> None: ...

        def connect(
            self,
            slot: Callable[[*Arguments], object] | _Forwarded[*Arguments],
            type: Qt.ConnectionType = ...,
        ) -> None: ...

        def disconnect(self) -> None: ...

    class TypedSignal(Generic[*Arguments]):
        def __get__(self, owner: QObject, kind: type) -> BoundSignal[*Arguments]: ...

else:

    class TypedSignal:
        def __class_getitem__(cls, types: object) -> Callable[[], Signal]:
            return lambda: Signal(*[object] * (len(types) if isinstance(types, tuple) else 1))
