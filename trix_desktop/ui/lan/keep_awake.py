"""Asks the system to keep the screen on. Nobody touches a room's screen, so it would go to sleep.

A system that will not is left alone. Each request also ends with the process.
"""

import ctypes
import os
import sys
from collections.abc import Callable

from PySide6.QtCore import QProcess
from PySide6.QtGui import QGuiApplication

from trix_desktop.ui.wording.words import translate

Release = Callable[[], object]

_CONTINUOUS, _SYSTEM_AND_DISPLAY = 0x80000000, 0x3
_SCREEN_SAVER = "org.freedesktop.ScreenSaver"


def keep_awake() -> Release:
    ways = {"windows": _on_windows, "cocoa": _on_macos, "xcb": _over_dbus, "wayland": _over_dbus}
    way = ways.get(QGuiApplication.platformName())
    return way() if way else lambda: None


def _on_windows() -> Release:
    def ask(flags: int) -> None:
        if sys.platform == "win32":
            ctypes.windll.kernel32.SetThreadExecutionState(ctypes.c_uint(_CONTINUOUS | flags))

    ask(_SYSTEM_AND_DISPLAY)
    return lambda: ask(0)


def _on_macos() -> Release:
    caffeinate = QProcess()
    caffeinate.start("/usr/bin/caffeinate", ["-di", "-w", str(os.getpid())])
    return lambda: caffeinate.close()


def _over_dbus() -> Release:
    """Asks over a D-Bus connection of its own, because closing that withdraws the request."""
    from PySide6.QtDBus import QDBusConnection, QDBusMessage

    path = "/" + _SCREEN_SAVER.replace(".", "/")
    call = QDBusMessage.createMethodCall(_SCREEN_SAVER, path, _SCREEN_SAVER, "Inhibit")
    call.setArguments(["Trix", translate("wakefulness", "A game is on the screen")])
    QDBusConnection.connectToBus(QDBusConnection.BusType.SessionBus, __name__).send(call)
    return lambda: QDBusConnection.disconnectFromBus(__name__)
