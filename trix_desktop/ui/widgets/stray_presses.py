"""Drops the clicks and keys that were not meant for what they would land on.

There are three kinds:

- A repeat: the same key, or a click on the same spot, soon after the last. Only a control that is
  made for repeats gets it, and only if it got the first press too. So it does not matter what the
  first press has opened, or how late.
- A press on something that has just taken the focus by itself, before anyone could have seen it.
- The rest of a sentence whose text field has gone.

The filter sits on the native windows, where each press passes once, before Qt has picked a widget
or a shortcut for it. On the application it would run Python for every paint and timer as well.
"""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, QTimer, Slot
from PySide6.QtGui import QInputEvent, QKeyEvent, QMouseEvent, QWindow
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QLineEdit,
    QTextEdit,
    QWidget,
)

from trix_desktop.ui.widgets.rebuildable import Rebuildable

_REPEAT_MS = 500
"""Or the system's double-click time, if longer. Presses that go on for twice this are meant."""
_HELD_MS = 80
"""No finger lets go and presses again this fast."""
_TYPING_MS = 2000
"""A longer pause between two keys ends a sentence."""
_REACTION_SECONDS = 0.4
_SAME_SPOT_PIXELS = 12

_Key, _Type = Qt.Key, QEvent.Type
_MOVING_KEYS = {
    *(_Key.Key_Left, _Key.Key_Right, _Key.Key_Up, _Key.Key_Down, _Key.Key_Home, _Key.Key_End),
    *(_Key.Key_PageUp, _Key.Key_PageDown, _Key.Key_Tab, _Key.Key_Backtab),
}
_MODIFIERS = {_Key.Key_Shift, _Key.Key_Control, _Key.Key_Alt, _Key.Key_AltGr, _Key.Key_Meta}
_MADE_FOR_REPEATS = QLineEdit | QTextEdit | QAbstractSlider | QAbstractItemView

_Identity = tuple[type, str]
"""Tells a control from others, and stays the same when its surface is rebuilt."""


def allow_repeats(control: QWidget, allowed: bool = True) -> None:
    """Marks a control that is meant to be pressed several times in a row."""
    control.setProperty("repeats", allowed)


def allow_figures(surface: QWidget) -> None:
    """Marks a surface on which figures are typed outside any text field, such as 3, 3 and 3."""
    surface.setProperty("figures", True)


def same_spot(one: QPointF, other: QPointF) -> bool:
    return math.dist((one.x(), one.y()), (other.x(), other.y())) <= _SAME_SPOT_PIXELS


@dataclass(frozen=True)
class _Press:
    what: int | QPointF
    """A key, or a spot on the screen."""
    milliseconds: int
    target: _Identity
    """What got the first press of the run."""
    began: int = 0

    def is_same(self, what: int | QPointF) -> bool:
        if isinstance(what, QPointF) and isinstance(self.what, QPointF):
            return same_spot(what, self.what)
        return isinstance(what, int) and isinstance(self.what, int) and what == self.what


class StrayPresses(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.clock: Callable[[], float] = time.monotonic
        """Times the changes of focus, which carry no timestamp."""
        self.at_launch = False
        """Until the first press after a launch, which cannot have been meant for anything else."""
        self._window = window
        self._last = _Press(0, 0, _identity(None))
        self._dropping_click = self._dropping_key = False
        self._offered: tuple[int, int] | None = None
        self._focus, self._focus_taken_at = _identity(None), -math.inf
        self._field_gone = False
        # It runs while a press is handled. A change of focus in that time is the player's doing.
        self._handling = QTimer(self, singleShot=True, interval=0)
        window.createWinId()
        window.windowHandle().installEventFilter(self)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._follow_focus)

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and isinstance(window, QWindow):
            return self._drops_click(window, event)
        return isinstance(event, QKeyEvent) and self._drops_key(event)

    @Slot(QWidget, QWidget)
    def _follow_focus(self, _: QWidget | None, focused: QWidget | None) -> None:
        if focused is None or self._window not in _ancestry(focused):
            return
        top = focused.window()  # It needs a name, or PySide may drop its handle along with it.
        if top is not self._window and (handle := top.windowHandle()):
            handle.installEventFilter(self)  # A dropdown's list and a file dialog have their own.
        before, self._focus = self._focus, _identity(focused)
        if before != self._focus and not (self._handling.isActive() or self.at_launch):
            self._focus_taken_at = self.clock()
            self._field_gone = self._field_gone or issubclass(before[0], QLineEdit)

    def _drops_click(self, window: QWindow, event: QMouseEvent) -> bool:
        if event.button() is not Qt.MouseButton.LeftButton:
            return False
        if event.type() == _Type.MouseButtonPress:
            self._dropping_click = self._is_stray_click(window, event)
            self._handling.start()
        elif event.type() == _Type.MouseButtonRelease:
            self._note_release(event)
        return self._dropping_click

    def _is_stray_click(self, window: QWindow, event: QMouseEvent) -> bool:
        spot, target = event.globalPosition(), _control_at(window, event.position())
        repeat = self._is_repeat(spot, event)
        self._note_press(spot, event, target, repeat)
        first, self._field_gone = self._last.target, False
        if repeat:
            welcome = isinstance(target, _MADE_FOR_REPEATS) or _allows_repeats(target)
            return not (welcome and _identity(target) == first)
        return self._focus_is_new and _is_beside_focus(target)

    def _drops_key(self, event: QKeyEvent) -> bool:
        """Returns whether to drop a key.

        Qt offers it to the shortcuts first, and sends a KeyPress only if none takes it.
        """
        key = _Key.Key_Return if event.key() == _Key.Key_Enter else event.key()
        if key in _MODIFIERS:
            return False
        if event.type() == _Type.KeyRelease:
            if self._last.is_same(key):
                self._note_release(event)
            return False
        if self._offered != (key, event.timestamp()):
            self._dropping_key = self._is_stray_key(key, event)
        self._offered = (key, event.timestamp()) if event.type() == _Type.ShortcutOverride else None
        if self._dropping_key:
            event.accept()  # This is what keeps an offered key from the shortcuts.
        else:
            self._handling.start()
        return self._dropping_key

    def _is_stray_key(self, key: int, event: QKeyEvent) -> bool:
        target, last = QApplication.focusWidget(), self._last
        repeat = event.isAutoRepeat() or self._is_repeat(key, event)
        self._note_press(key, event, target, repeat)
        unseen, in_field = self._focus_is_new, isinstance(target, QLineEdit)
        # An Enter ends the sentence, so one that follows it is no longer part of the typing.
        typing = (_edits_text(key) or (key == _Key.Key_Return and _edits_text(last.what))) and (
            unseen or event.timestamp() - last.milliseconds < _TYPING_MS
        )
        self._field_gone = self._field_gone and typing and not in_field
        if key in _MOVING_KEYS or _is_wanted_figure(target, event):
            return False
        if repeat and not (_identity(target) == last.target and _takes_repeated_key(target, key)):
            return True
        return self._field_gone or (unseen and not in_field)

    def _is_repeat(self, what: int | QPointF, event: QInputEvent) -> bool:
        limit = max(_REPEAT_MS, QApplication.doubleClickInterval())
        last, now = self._last, event.timestamp()
        gap, in_one_go = now - last.milliseconds, now - last.began < 2 * limit
        return last.is_same(what) and 0 <= gap < (limit if in_one_go else _HELD_MS)

    def _note_press(
        self, what: int | QPointF, event: QInputEvent, target: QWidget | None, repeat: bool
    ) -> None:
        now, self.at_launch = event.timestamp(), False
        first = self._last if repeat else _Press(what, now, _identity(target), now)
        self._last = replace(first, what=what, milliseconds=now)

    def _note_release(self, event: QInputEvent) -> None:
        """A repeat is timed from the release.

        That is when a button acts. And on a busy X11 desktop, Qt may report a held key as releases
        and presses that are not marked as repeats.
        """
        self._last = replace(self._last, milliseconds=event.timestamp())
        self._handling.start()

    @property
    def _focus_is_new(self) -> bool:
        return self.clock() - self._focus_taken_at < _REACTION_SECONDS


def _identity(control: QWidget | None) -> _Identity:
    return type(control), control.objectName() if control else ""


def _ancestry(widget: QWidget | None) -> Iterator[QWidget]:
    while widget is not None:
        yield widget
        widget = widget.parentWidget()


def _control_at(window: QWindow, position: QPointF) -> QWidget | None:
    top = QWidget.find(window.winId())
    found = top.childAt(position.toPoint()) if top else None
    area = found.parentWidget() if found else None
    return area if isinstance(area, QAbstractScrollArea) and area.viewport() is found else found


def _is_beside_focus(control: QWidget | None) -> bool:
    """Returns whether it is on the panel, prompt or page that has the focus."""
    surfaces = (
        each for each in _ancestry(QApplication.focusWidget()) if isinstance(each, Rebuildable)
    )
    surface = next(surfaces, None)
    return surface is not None and surface in _ancestry(control)


def _allows_repeats(control: QWidget | None) -> bool:
    return any(each.property("repeats") for each in _ancestry(control))


def _is_wanted_figure(control: QWidget | None, event: QKeyEvent) -> bool:
    is_figure = event.text().isdecimal() and not event.isAutoRepeat()
    return is_figure and any(each.property("figures") for each in _ancestry(control))


def _takes_repeated_key(control: QWidget | None, key: int) -> bool:
    if isinstance(control, _MADE_FOR_REPEATS):
        return _edits_text(key)
    return key in (_Key.Key_Return, _Key.Key_Space) and _allows_repeats(control)


def _edits_text(key: int | QPointF) -> bool:
    """Returns whether a key types or deletes.

    Qt numbers the keys that print nothing from Escape upwards.
    """
    return isinstance(key, int) and (
        key < _Key.Key_Escape or key in (_Key.Key_Backspace, _Key.Key_Delete)
    )
