"""Runs transactions whatever state the disk and the file are in.

The file is checked whole as it is opened, and repaired if it is damaged. While it cannot be
written, changes go to a copy in memory and are remembered. Every later transaction tries the file
again, and the first that succeeds brings it up to date.
"""

import logging
import os
import sqlite3
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from trix_desktop.storage import database, disk_space, schema
from trix_desktop.storage.auto_backup import AutoBackup
from trix_desktop.storage.database import DamagedDatabase, NewerDatabase
from trix_desktop.storage.salvage import latest_change_in_log

if TYPE_CHECKING:
    from trix_desktop.storage.repair import Repair

T = TypeVar("T")
Operation = Callable[[sqlite3.Connection], T]

log = logging.getLogger(__name__)


class Trouble(Enum):
    NEARLY_FULL = auto()
    CANNOT_SAVE = auto()
    NEWER = auto()
    REPAIRED = auto()
    DAMAGED_GAME = auto()
    TAKEN_OVER = auto()


@dataclass(frozen=True)
class Notice:
    """Something that the player must be told about their data."""

    trouble: Trouble
    path: Path | None
    repair: "Repair | None" = None


class SafeDatabase:
    def __init__(self, path: Path, notify: Callable[[Notice], None]) -> None:
        self._path, self._notify = path, notify
        self._backup = AutoBackup(path)
        self._disk: sqlite3.Connection | None = None
        self._opened: os.stat_result | None = None
        self._memory: sqlite3.Connection | None = None
        self._unsaved: dict[Hashable, Operation[object]] = {}
        self._warned: set[Trouble] = set()

    def run(self, operation: Operation[T], key: Hashable | None = None) -> T:
        """Runs one transaction.

        An operation that writes has a `key`, and replaces any unsaved one with that key.
        """
        writes = key is not None or bool(self._unsaved)
        try:
            result = self._making_room(operation)
        except (sqlite3.Error, OSError, NewerDatabase, DamagedDatabase) as error:
            if key is not None:
                self._unsaved[key] = operation
            return self._in_memory(operation, error)
        if writes:
            self._backup.mark_outdated()
        if self._memory:
            self._memory.close()
            self._memory = None
        return result

    def report(self, trouble: Trouble) -> None:
        self._notify(Notice(trouble, self._path))

    def save_what_waits(self) -> bool:
        """Tries the disk again. False if some changes are still only in memory."""
        if self._unsaved:
            self.run(lambda db: None)
        return not self._unsaved

    def back_up(self) -> None:
        if self._disk and not self._unsaved:
            self.empty_log()
            self._backup.renew()

    def empty_log(self, mode: str = "PASSIVE") -> None:
        """Moves the log into the file now, which SQLite would otherwise do while a card waits."""
        if self._disk:
            with suppress(sqlite3.Error):  # What is wrong with the disk, the next write finds.
                self._disk.execute(f"PRAGMA wal_checkpoint({mode})")

    def copy_to(self, target: Path) -> None:
        """Copies the database, with whatever is only in memory.

        Raises NewerDatabase, sqlite3.Error or OSError.
        """
        self.run(lambda db: None)
        if Trouble.NEWER in self._warned:
            raise NewerDatabase
        db = self._memory or self._disk
        assert db is not None
        with database.checked_copy(db, target.parent) as copy:
            copy.replace(target)

    def replace_with(self, source: Path) -> None:
        """Replaces the contents in one transaction, so that other running copies follow.

        Raises sqlite3.Error or OSError.
        """
        self._making_room(lambda db: None)
        assert self._disk is not None
        self._backup.delete()  # Otherwise its later games would be put back, as if lost.
        with closing(database.connect(source)) as db:
            db.backup(self._disk)
        self._close_disk()
        self.run(lambda db: None)

    def close(self) -> None:
        self.save_what_waits()
        self._backup.wait()
        if not self._backup.is_current:
            self.back_up()
        self._close_disk()
        if self._memory:
            self._memory.close()
            self._memory = None

    def _making_room(self, operation: Operation[T]) -> T:
        try:
            return self._on_disk(operation)
        except (sqlite3.Error, OSError) as error:
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY:
                raise
            self._backup.wait()
            released = disk_space.release_reserve(self._path.parent)
            self.empty_log("TRUNCATE")
        result = self._on_disk(operation)
        if released:
            self._warn_once(Trouble.NEARLY_FULL)
        return result

    def _on_disk(self, operation: Operation[T]) -> T:
        if self._disk and not self._backup.found_damage and self._is_same_file():
            try:
                return self._commit(self._disk, operation)
            except Exception as error:
                if not database.suggests_damage(error):
                    raise
        self._close_disk()
        self._disk = self._open()
        self._opened = self._path.stat()
        result = self._commit(self._disk, operation)
        self.back_up()
        return result

    def _is_same_file(self) -> bool:
        """Returns False if another running copy has repaired, and so replaced, the file."""
        with suppress(OSError):
            return self._opened is not None and os.path.samestat(self._opened, self._path.stat())
        return False

    def _open(self) -> sqlite3.Connection:
        path = self._path
        with database.folder_lock(path.parent):
            if not path.exists() and self._backup.made is None:
                with closing(schema.prepare_for_writing(schema.open_database())) as new:
                    self._put_in_place(new)
            elif flaw := self._flaw():
                log.error("%s is damaged: %s", path, flaw)
                from trix_desktop.storage.repair import rebuild

                rebuilt, repair = rebuild(path, self._backup)
                with closing(rebuilt):
                    self._notify(Notice(Trouble.REPAIRED, self._put_in_place(rebuilt), repair))
            return database.connect(path)

    def _flaw(self) -> str | None:
        logged = latest_change_in_log(self._path) if self._path.exists() else 0
        try:
            database.check_file(self._path)
        except (DamagedDatabase, FileNotFoundError) as error:
            with suppress(DamagedDatabase, FileNotFoundError):
                database.check_file(self._backup.path)  # Raises if a newer release made it.
            return str(error)
        with closing(database.read_only(self._path)) as db:
            newest = "SELECT coalesce(max(updated), 0) FROM games"
            if logged and logged > db.execute(newest).fetchone()[0]:
                return "its log has later plays"
            return "its backup has later games" if self._backup.is_ahead_of(db) else None

    def _put_in_place(self, db: sqlite3.Connection) -> Path | None:
        """Returns where the file that was there is kept."""
        from trix_desktop.storage.repair import set_aside

        with database.checked_copy(db, self._path.parent) as copy:
            kept = set_aside(self._path)
            copy.replace(self._path)
        return kept

    def _close_disk(self) -> None:
        self._backup.wait()
        self._backup.found_damage = False
        if self._disk:
            self._disk.close()
            self._disk = None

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
            newer = isinstance(error, NewerDatabase)
            self._warn_once(Trouble.NEWER if newer else Trouble.CANNOT_SAVE)
            self._memory = self._copy_in_memory(newer)
        with database.transaction(self._memory):
            return operation(self._memory)

    def _copy_in_memory(self, newer: bool) -> sqlite3.Connection:
        from trix_desktop.storage.repair import rebuild

        if newer:
            return schema.prepare_for_writing(schema.open_database())
        return database.copy_in_memory(self._path) or rebuild(self._path, self._backup)[0]

    def _warn_once(self, trouble: Trouble) -> None:
        if trouble not in self._warned:
            self._warned.add(trouble)
            self.report(trouble)
