"""The copy of a player's database that Trix keeps by itself, to repair damage from.

It is made in a thread of its own, so that no card waits for it, and it replaces the last one only
once it has passed every check. An empty marker file says that nothing has been saved since.
"""

import logging
import shutil
import sqlite3
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

from trix_desktop.storage import database, disk_space
from trix_desktop.storage.database import DamagedDatabase, NewerDatabase

FILE_NAME = "trix-backup.sqlite3"

log = logging.getLogger(__name__)


class AutoBackup:
    def __init__(self, source: Path) -> None:
        self._source, self.path = source, source.with_name(FILE_NAME)
        self._marker = self.path.with_suffix(".current")
        self._thread: ThreadPoolExecutor | None = None
        self._renewal: Future[None] | None = None
        self.found_damage = False
        """In the source. The owner clears it."""

    @property
    def made(self) -> float | None:
        """Returns when the backup was made, or None if there is none."""
        return _modified(self.path)

    @property
    def is_current(self) -> bool:
        # The marker is set as a renewal begins, so a backup that is older is from before it.
        made, marked = self.made, _modified(self._marker)
        return made is not None and marked is not None and made >= marked

    def is_ahead_of(self, db: sqlite3.Connection) -> bool:
        """Returns whether the backup's ledger continues that of `db`.

        A ledger only grows, so `db` has then lost its latest lines.
        """
        query = "SELECT amount, game_id, seat, at FROM ledger ORDER BY rowid"
        try:
            with closing(database.read_only(self.path)) as backup:
                theirs, ours = backup.execute(query).fetchall(), db.execute(query).fetchall()
                if len(theirs) <= len(ours) or theirs[: len(ours)] != ours:
                    return False
                database.check(backup)
        except (sqlite3.Error, ValueError, DamagedDatabase, NewerDatabase):
            return False
        return True

    def mark_outdated(self) -> None:
        with suppress(OSError):
            self._marker.unlink()

    def renew(self) -> None:
        if self._renewal:
            self._renewal.cancel()  # If it has not begun, this one does for both.
        self._thread = self._thread or ThreadPoolExecutor(1, "backup")
        self._renewal = self._thread.submit(self._copy)

    def wait(self) -> None:
        if self._thread:
            self._thread.shutdown()
        self._thread = self._renewal = None

    def delete(self) -> None:
        self.wait()
        self.path.unlink(missing_ok=True)

    def _copy(self) -> None:
        folder = self.path.parent
        try:
            # A backup must never take the room that the next play needs.
            if shutil.disk_usage(folder).free < self._source.stat().st_size + disk_space.RESERVE:
                return
            self._marker.touch()
            with (
                closing(database.read_only(self._source)) as db,
                database.checked_copy(db, folder) as copy,
            ):
                copy.replace(self.path)
            disk_space.set_reserve_aside(folder)
        except (sqlite3.Error, OSError, DamagedDatabase, NewerDatabase) as error:
            log.warning("No backup was made of %s: %r", self._source, error)
            self.mark_outdated()
            if isinstance(error, DamagedDatabase) or database.suggests_damage(error):
                self.found_damage = True


def _modified(path: Path) -> float | None:
    try:
        return path.stat().st_mtime
    except OSError:
        return None
