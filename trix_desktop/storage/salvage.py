"""Reads every row that can still be trusted out of a damaged database file.

It works on copies, so the file stays as it was found. A row is trusted if its checksum is right.
In a file from before there were checksums, it is trusted if it can be read.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from struct import Struct
from typing import Any

from trix_desktop.storage import schema

TABLES = ("games", "ledger", "reviews", "documents")
"""The others are worked out from these."""

Row = dict[str, Any]

_PAGE_BYTES = 4096
_PAGE_COUNT, _USER_VERSION = slice(28, 32), slice(60, 64)  # Both are in the file's header.
_LOG_HEADER_BYTES, _LOG_SALT = 32, slice(16, 24)
_LOG_FRAME = Struct(f">I4x8s8x{_PAGE_BYTES}s")
"""A page's number, the log's salt, and the page."""
_LONGEST_GAP = 2000
"""Past a broken page, rows are sought by number until this many in a row are missing."""


@dataclass(frozen=True)
class Salvage:
    rows: dict[str, list[Row]] = field(default_factory=lambda: {table: [] for table in TABLES})
    """By table, in this release's columns."""
    counts: dict[str, int] = field(default_factory=dict)
    """How many rows there were, for each table where that can be told."""

    @property
    def is_counted(self) -> bool:
        return self.counts.keys() >= {"games", "ledger"}

    @property
    def is_whole(self) -> bool:
        return all(self.counts.get(table) == len(self.rows[table]) for table in ("games", "ledger"))


def latest_change_in_log(path: Path) -> float:
    """Returns when a game was last saved, by a file and all of its log. 0 if the log is empty."""
    if not any(_logged_pages(path)):
        return 0
    games = _read_copy(path, mend_first_page=False).rows["games"]
    return max((row["updated"] for row in games if isinstance(row["updated"], float)), default=0)


def salvage(path: Path) -> Salvage:
    first = _read_copy(path, mend_first_page=False)
    if first.is_whole:
        return first
    second = _read_copy(path, mend_first_page=True)
    return max(first, second, key=lambda each: sum(map(len, each.rows.values())))


def _read_copy(path: Path, mend_first_page: bool) -> Salvage:
    with suppress(OSError, sqlite3.Error, ValueError), tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        shutil.copyfile(path, copy)
        with copy.open("r+b") as file:
            for number, page in _logged_pages(path):
                file.seek((number - 1) * _PAGE_BYTES)
                file.write(page)
            file.seek(0)
            stated = int.from_bytes(file.read(_PAGE_BYTES)[_USER_VERSION])
            version = stated if 0 < stated <= schema.VERSION else schema.VERSION
            if mend_first_page:
                file.seek(0)
                file.write(_first_page(version, Path(folder, "sound")))
        with closing(schema.open_database(str(copy))) as db:
            db.text_factory = lambda text: text.decode(errors="replace")
            # SQLite then reads on in a file that is cut short, or that has a bad table.
            db.execute("PRAGMA writable_schema = ON")
            return _read(db, schema.version_by_tables(db) or version)
    return Salvage()


def _logged_pages(path: Path) -> Iterator[tuple[int, bytes]]:
    """Returns every page in the write-ahead log.

    SQLite itself stops in silence at the first bad bit.
    """
    try:
        log = Path(f"{path}-wal").read_bytes()
    except FileNotFoundError:
        return
    starts = range(_LOG_HEADER_BYTES, len(log) - _LOG_FRAME.size + 1, _LOG_FRAME.size)
    frames = [_LOG_FRAME.unpack_from(log, start) for start in starts]
    most_pages = path.stat().st_size // _PAGE_BYTES + len(frames)
    # Frames from before the log was last emptied have other salts than its header and its first.
    salts = {log[_LOG_SALT], *(salt for _, salt, _ in frames[:1])}
    yield from ((at, page) for at, salt, page in frames if salt in salts and 0 < at <= most_pages)


def _first_page(version: int, scratch: Path) -> bytearray:
    """Returns the header and the list of tables.

    The games and the ledger always start at the same page.
    """
    with closing(schema.open_database(str(scratch))) as db:
        db.execute("PRAGMA synchronous = OFF")
        schema.migrate(db, version)
    page = bytearray(scratch.read_bytes()[:_PAGE_BYTES])
    page[_PAGE_COUNT] = bytes(4)  # SQLite then goes by the size of the file.
    return page


def _read(damaged: sqlite3.Connection, version: int) -> Salvage:
    """Reads the rows into tables of their own version, so that the usual migrations update them."""
    found = Salvage()
    with closing(schema.open_database()) as sound:
        schema.migrate(sound, version)
        for table in TABLES:
            if names := schema.columns(sound, table):
                rows, count = _scan(damaged, table, names)
                if count is not None:
                    found.counts[table] = count
                insert = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(names))})"
                sound.executemany(insert, (row for row in rows if _is_trusted(names, row)))
        schema.migrate(sound)
        sound.row_factory = sqlite3.Row
        for table in TABLES:
            found.rows[table] += map(dict, sound.execute(f"SELECT * FROM {table} ORDER BY rowid"))
    return found


def _scan(
    db: sqlite3.Connection, table: str, names: list[str]
) -> tuple[list[tuple[object, ...]], int | None]:
    """Returns the rows that can be read, and how many there were if that can be told."""
    select = f"SELECT rowid, {', '.join(names)} FROM {table} NOT INDEXED"
    rows, counts = {}, []
    with suppress(sqlite3.Error):
        counts += db.execute(f"SELECT count(*) FROM {table}").fetchone()  # An index answers this.
    try:
        for row in db.execute(select):
            rows[row] = row[1:]
        counts.append(len(rows))
    except (sqlite3.Error, MemoryError):
        rows |= {row: row[1:] for row in _sought_by_number(db, select)}
    return list(rows.values()), max(counts, default=None)


def _sought_by_number(db: sqlite3.Connection, select: str) -> Iterator[tuple[object, ...]]:
    number = last_found = 0
    while (number := number + 1) <= last_found + _LONGEST_GAP:
        with suppress(sqlite3.Error, MemoryError):
            if row := db.execute(f"{select} WHERE rowid = ?", (number,)).fetchone():
                last_found = number
                yield row


def _is_trusted(names: list[str], values: tuple[object, ...]) -> bool:
    row = dict(zip(names, values, strict=True))
    return "checksum" not in row or row.pop("checksum") == schema.checksum(*row.values())
