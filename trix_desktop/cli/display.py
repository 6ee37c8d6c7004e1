"""Says what to do when Qt cannot open a window, where Qt itself would abort."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NO_PLATFORM = "no Qt platform plugin could be initialized"
_WITHOUT_A_DISPLAY = (
    "Run it from a desktop, or over `ssh -X`. The commands in `trix --help` need none."
)


@contextmanager
def explaining_failures() -> Iterator[None]:
    """Goes around the imports of Qt's GUI modules, and then watches over Qt's start."""
    wanted = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(os.environ.get(name) for name in wanted):
        raise SystemExit(f"trix: there is no display to open the game on. {_WITHOUT_A_DISPLAY}")
    try:
        yield
    except ImportError as error:
        advice = _libraries_to_install() or "Install Trix again to repair it."
        raise SystemExit(f"trix: Qt cannot be loaded ({error}). {advice}") from None
    _explain_a_fatal_start()


def _explain_a_fatal_start() -> None:
    from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

    def handle(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg and _NO_PLATFORM in message:
            advice = _libraries_to_install() or f"Its display does not answer. {_WITHOUT_A_DISPLAY}"
            print(f"trix: the game cannot open a window. {advice}", file=sys.stderr, flush=True)
            os._exit(1)  # Qt aborts as soon as this returns.
        # Qt's own notes on its plugins blame one library whatever the cause.
        elif sys.stderr and not (context.category or "").startswith("qt.qpa"):
            print(message, file=sys.stderr)

    qInstallMessageHandler(handle)


def _libraries_to_install() -> str:
    from trix_desktop.system_libraries import BASE, X11, missing

    packages = missing(BASE | X11) if sys.platform == "linux" else []
    if not packages:
        return ""
    command = f"sudo apt-get install {' '.join(packages)}"
    return f"System libraries are missing. On Debian or Ubuntu, run: {command}"
