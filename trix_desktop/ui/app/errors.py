"""Sends an unexpected error, from any thread, to the log file and then to the window."""

import logging
import sys
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject

from trix_desktop.signals import TypedSignal

FILE_NAME = "trix.log"

log = logging.getLogger("trix_desktop")


class _LogFile(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        """Writes the record to the file, or to standard error if the disk cannot take it."""
        try:
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        except OSError:
            self.handleError(record)
        else:
            super().emit(record)


class ErrorTrap(QObject):
    caught = TypedSignal[Path]()
    """With the path of the log file."""

    def __init__(self, folder: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._path = folder / FILE_NAME
        self._handler = _LogFile(self._path, "a", 1_000_000, 1, "utf-8", delay=True)
        self._handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(self._handler)
        self._previous_hook, sys.excepthook = sys.excepthook, self._catch

    def remove(self) -> None:
        sys.excepthook = self._previous_hook
        log.removeHandler(self._handler)
        self._handler.close()

    def _catch(
        self, kind: type[BaseException], error: BaseException, traceback: TracebackType | None
    ) -> None:
        log.error("Unexpected error", exc_info=(kind, error, traceback))
        self.caught.emit(self._path)
