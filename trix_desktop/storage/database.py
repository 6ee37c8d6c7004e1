"""Opens, checks and copies a database file, without harming one that we cannot use."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from trix_desktop.rules.seats import Seat
from trix_desktop.storage import schema

FILE_NAME = "trix.sqlite3"
LOCK_WAIT_SECONDS = 2.0
NO_SEAT = -1
"""In a `seat` column, which is part of a key and so cannot be null."""

GameKey = tuple[str, Seat | None]
"""A game's id, and the player's seat at it, or None if the player only hosted."""
RowKey = tuple[str, int]

_LOG_PAGES = 32
"""The write-ahead log is emptied into the file at this size, so that it never fills a disk."""
_SETTINGS = (
    "journal_mode = WAL",
    # A commit returns once it is on the disk. macOS needs `fullfsync` to really wait for that.
    "synchronous = FULL",
    "fullfsync = ON",
    f"wal_autocheckpoint = {_LOG_PAGES}",
    f"journal_size_limit = {2 * _LOG_PAGES * 4096}",
    # Only the game in play is read twice. By default the cache grows with the history, to 2 MB.
    "cache_size = -256",
)


class NewerDatabase(Exception):
    """A later release wrote this file."""


class DamagedDatabase(Exception):
    pass


def row_key(key: GameKey) -> RowKey:
    return key[0], NO_SEAT if key[1] is None else key[1]


def seat_in(column: int) -> Seat | None:
    return None if column == NO_SEAT else column


def suggests_damage(error: Exception) -> bool:
    """Returns whether the file's contents could be the cause, rather than the disk or a lock."""
    if not isinstance(error, sqlite3.Error):
        return isinstance(error, ValueError | TypeError)  # A value that cannot be decoded.
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    contents = sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_TOOBIG
    return code in (sqlite3.SQLITE_ERROR, *contents)


def connect(path: Path) -> sqlite3.Connection:
    """Opens a file that `check_file` has passed, for writing."""
    db = schema.open_database(_uri(path, "mode=rw"), LOCK_WAIT_SECONDS)
    try:
        for setting in _SETTINGS:
            db.execute(f"PRAGMA {setting}")
        return schema.prepare_for_writing(db)
    except sqlite3.Error:
        db.close()
        raise


def read_only(path: Path, option: str = "mode=ro") -> sqlite3.Connection:
    return schema.open_database(_uri(path, option), LOCK_WAIT_SECONDS)


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Holds the write lock. Raises NewerDatabase if a newer copy has changed the tables."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        if schema.stated_version(db) > schema.VERSION:
            raise NewerDatabase
        yield


@contextmanager
def folder_lock(folder: Path) -> Iterator[None]:
    """Lets one running copy at a time check, create or replace the folder's database."""
    folder.mkdir(parents=True, exist_ok=True)
    with closing(sqlite3.connect(folder / "trix.lock", 10 * LOCK_WAIT_SECONDS)) as lock:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def check_file(path: Path) -> None:
    """Raises NewerDatabase or DamagedDatabase, having written nothing; sqlite3.Error; OSError."""
    with path.open("rb") as file:
        header = file.read(19)
    # SQLite takes an empty file for a new one, and a bad write version for a read-only disk.
    if header[18:] not in (b"\1", b"\2"):
        raise DamagedDatabase("the header is wrong")
    with closing(read_only(path)) as db:
        check(db)


def check(db: sqlite3.Connection) -> None:
    """Reads the whole database: its tables, indexes and checksums. Raises as `check_file` does."""
    try:
        stated, found = schema.stated_version(db), schema.version_by_tables(db)
        one_bad_bit = found is not None and (stated ^ found).bit_count() == 1
        if stated > schema.VERSION and not one_bad_bit:
            raise NewerDatabase
        if found != stated:
            raise DamagedDatabase("the tables are not those of its version")
        if (verdict := db.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
            raise DamagedDatabase(verdict)
        for table in schema.TABLES:
            if "checksum" in schema.columns(db, table):
                wrong = f"checksum IS NOT checksum({', '.join(schema.checked_columns(db, table))})"
                if db.execute(f"SELECT 1 FROM {table} WHERE {wrong}").fetchone():
                    raise DamagedDatabase(f"a row of {table} has changed")
    except (sqlite3.Error, ValueError) as error:
        if suggests_damage(error):
            raise DamagedDatabase(error) from error
        raise


def copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """Returns a copy to play on while the file cannot be written, if the file is sound."""
    # On a read-only disk SQLite cannot make the log's index, and only `immutable` opens the file.
    for option in ("mode=ro", "immutable=1"):
        memory = schema.open_database()
        try:
            with closing(read_only(path, option)) as disk:
                check(disk)
                disk.backup(memory)
            return schema.prepare_for_writing(memory)
        except (sqlite3.Error, NewerDatabase, DamagedDatabase):
            memory.close()
    return None


@contextmanager
def checked_copy(db: sqlite3.Connection, folder: Path) -> Iterator[Path]:
    """Yields a checked copy that is whole on the disk, for the caller to rename.

    Otherwise it is deleted.
    """
    path = folder / f"trix-{os.urandom(4).hex()}.part"
    try:
        with closing(schema.open_database(_uri(path, "mode=rwc"))) as copy:
            copy.execute("PRAGMA fullfsync = ON")
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")  # One file, with no log beside it.
            check(copy)
        yield path
    finally:
        path.unlink(missing_ok=True)


def _uri(path: Path, option: str) -> str:
    # The URI has no authority, since SQLite refuses the one that `as_uri` gives a network share.
    name = path.absolute().as_uri().removeprefix("file:")
    return f"file:{name}?{option}" if name.startswith("///") else f"file://{name}?{option}"
