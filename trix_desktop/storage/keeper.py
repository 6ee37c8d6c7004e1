"""Runs transactions whatever state the disk is in.

While the file cannot be written, changes go to a copy in memory and are remembered. Every later
transaction tries the file again, and the first that succeeds brings it up to date.
"""

import logging
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TypeVar

from trix_desktop.storage import database
from trix_desktop.storage.database import DamagedDatabase, NewerDatabase

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], T]

log = logging.getLogger(__name__)


class Trouble(Enum):
    CANNOT_SAVE = auto()
    SAVING_AGAIN = auto()
    NEWER = auto()
    SET_ASIDE = auto()
    DAMAGED_GAME = auto()
    TAKEN_OVER = auto()


@dataclass(frozen=True)
class Notice:
    """Something about his data that the player must be told."""

    trouble: Trouble
    path: Path


class Keeper:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._path, self._notify = path, notify
        self._disk: sqlite3.Connection | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: dict[Hashable, Operation[object]] = {}

    def run(self, operation: Operation[T], key: Hashable | None = None) -> T:
        """An operation that writes has a `key`. Of those waiting, it replaces one with that key."""
        try:
            result = self._on_disk(operation)
        except (sqlite3.Error, OSError, NewerDatabase, DamagedDatabase) as error:
            if key is not None:
                self._unsaved[key] = operation
            return self._in_memory(operation, error)
        if self._memory:
            self._memory.close()
            self._memory = None
            self._notify(Notice(Trouble.SAVING_AGAIN, self._path))
        return result

    def sync(self) -> None:
        """Waits for the disk now, which SQLite would otherwise do at a moment of its own."""
        if self._disk:
            with suppress(sqlite3.Error):  # What is wrong with the disk, the next write finds.
                self._disk.execute("PRAGMA wal_checkpoint(PASSIVE)")

    def close(self) -> None:
        if self._unsaved:
            self.run(lambda db: None)
        for db in (self._disk, self._memory):
            if db:
                db.close()
        self._disk = self._memory = None

    def _on_disk(self, operation: Operation[T]) -> T:
        if self._disk:
            try:
                return self._commit(self._disk, operation)
            except sqlite3.Error as error:
                if not database.is_damage(error):
                    raise
                # Look afresh: another copy may already have put a sound file in its place.
                self._disk.close()
                self._disk = None
        try:
            self._disk = database.connect(self._path)
        except DamagedDatabase:
            log.exception("The database is damaged")
            self._notify(Notice(Trouble.SET_ASIDE, database.set_aside(self._path)))
            self._disk = database.connect(self._path)
        return self._commit(self._disk, operation)

    def _commit(self, db: sqlite3.Connection, operation: Operation[T]) -> T:
        with database.transaction(db):
            for unsaved in self._unsaved.values():
                unsaved(db)
            result = operation(db)
        self._unsaved.clear()
        return result

    def _in_memory(self, operation: Operation[T], error: Exception) -> T:
        if self._memory is None:
            log.warning("Cannot write to %s: %r", self._path, error)
            self._memory = database.copy_in_memory(self._path)
            trouble = Trouble.NEWER if isinstance(error, NewerDatabase) else Trouble.CANNOT_SAVE
            self._notify(Notice(trouble, self._path))
        with database.transaction(self._memory):
            return operation(self._memory)
