"""The database file: its schema, and opening it without harming one that we cannot use."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from trix_desktop.rules.seats import Seat

LOCK_WAIT_SECONDS = 2.0
NO_SEAT = -1
"""In a `seat` column, which is part of a key and so cannot be null."""

GameKey = tuple[str, Seat | None]
"""A game's id, and the player's seat at it. He has none at one that he only hosted."""
RowKey = tuple[str, int]

# The schema version is the number of steps applied. A released step is never edited: add one.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id TEXT NOT NULL,
            seat INTEGER NOT NULL,
            status TEXT NOT NULL,  -- playing, finished, abandoned, removed or damaged
            owner TEXT NOT NULL,   -- the one running copy that may save this game
            saved BLOB NOT NULL,   -- a SavedGame, as JSON
            place INTEGER,
            started REAL NOT NULL,
            updated REAL NOT NULL,
            PRIMARY KEY (id, seat)
        )""",
        "CREATE INDEX games_by_status ON games (status, updated)",
        """CREATE TABLE ledger (
            amount INTEGER NOT NULL,
            game_id TEXT,          -- with seat, null for chips that were given
            seat INTEGER,
            at REAL NOT NULL,
            UNIQUE (game_id, seat)
        )""",
    ),
    (
        # A game's status may now also be `imported`. `listed` is set when its listing is final.
        "ALTER TABLE games ADD COLUMN listed INTEGER NOT NULL DEFAULT 0",
        "CREATE INDEX games_unlisted ON games (status) WHERE NOT listed",
        """CREATE TABLE listings (
            number INTEGER PRIMARY KEY,
            id TEXT NOT NULL,
            seat INTEGER NOT NULL,
            started REAL NOT NULL,
            status TEXT NOT NULL,
            origin TEXT NOT NULL,     -- offline, lan or imported
            game TEXT NOT NULL,
            partners INTEGER NOT NULL,
            assisted INTEGER NOT NULL,
            level TEXT,               -- null unless all the others are bots of one level
            place INTEGER,            -- null if he had no seat, or the game was not finished
            places BLOB NOT NULL,     -- by seat, as JSON
            points INTEGER,
            deals INTEGER NOT NULL,   -- those that were finished
            deal_count INTEGER NOT NULL,
            players BLOB NOT NULL,    -- as JSON
            names TEXT NOT NULL,      -- to search in
            UNIQUE (id, seat)
        )""",
        "CREATE INDEX listings_by_date ON listings (started)",
        """CREATE TABLE tallies (
            contract TEXT NOT NULL,
            listing INTEGER NOT NULL,
            deals INTEGER NOT NULL,
            points INTEGER NOT NULL,  -- the seat's own share
            loss REAL,                -- null until the seat has been reviewed
            PRIMARY KEY (contract, listing)
        ) WITHOUT ROWID""",
        "CREATE INDEX tallies_by_listing ON tallies (listing)",
        """CREATE TABLE reviews (
            id TEXT NOT NULL,
            seat INTEGER NOT NULL,    -- the one reviewed, which may be anybody's
            digest TEXT NOT NULL,     -- of the record as it was reviewed
            version INTEGER NOT NULL,
            document BLOB NOT NULL,
            PRIMARY KEY (id, seat)
        )""",
    ),
)


class NewerDatabase(Exception):
    """A later release wrote this file."""


class DamagedDatabase(Exception):
    pass


def row_key(key: GameKey) -> RowKey:
    return key[0], NO_SEAT if key[1] is None else key[1]


def seat_in(column: int) -> Seat | None:
    return None if column == NO_SEAT else column


def is_damage(error: sqlite3.Error) -> bool:
    return _primary_code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def connect(path: Path) -> sqlite3.Connection:
    """Raises NewerDatabase or DamagedDatabase, having written nothing; sqlite3.Error; OSError."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        _inspect(path)
    db = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    try:
        _use_log(db)
        # Only the game in play is read twice. By default the cache grows with the history, to 2 MB.
        db.execute("PRAGMA cache_size = -256")
    except sqlite3.Error:
        db.close()
        raise
    return db


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """Holds the write lock on a current schema, which a newer copy may have changed meanwhile."""
    db.execute("BEGIN IMMEDIATE")
    with db:
        for version in range(_version(db), len(MIGRATIONS)):
            for statement in MIGRATIONS[version]:
                db.execute(statement)
            db.execute(f"PRAGMA user_version = {version + 1}")
        yield


def copy_in_memory(path: Path) -> sqlite3.Connection:
    """As much of the file as can be read, to play on with while it cannot be written."""
    # On a read-only disk SQLite cannot make the log's index, and only `immutable` opens the file.
    for option in ("mode=ro", "immutable=1"):
        memory = sqlite3.connect(":memory:", isolation_level=None)
        with suppress(sqlite3.Error, NewerDatabase), closing(_read_only(path, option)) as disk:
            if _version(disk):
                disk.backup(memory)
            return memory
        memory.close()
    return sqlite3.connect(":memory:", isolation_level=None)


def set_aside(path: Path) -> Path:
    """Renames a damaged file, with its log, to a name that is not taken."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_stem(f"{path.stem}-damaged-{stamp}-{n}") for n in count(1))
    target = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target


def _inspect(path: Path) -> None:
    try:
        with closing(_read_only(path, "mode=ro")) as db:
            made = _version(db) > 0
            tables = {name for (name,) in db.execute("SELECT name FROM sqlite_master")}
            sound = db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
    except sqlite3.Error as error:
        if is_damage(error):
            raise DamagedDatabase from error
        raise
    if not sound or (not tables >= {"games", "ledger"} if made else tables):
        raise DamagedDatabase


def _use_log(db: sqlite3.Connection) -> None:
    """With a write-ahead log, a commit survives a kill without waiting for the disk."""
    try:
        db.execute("PRAGMA journal_mode = WAL")
    except sqlite3.OperationalError as error:
        # Another copy is making the same new file. The mode it sets applies to us too.
        if _primary_code(error) != sqlite3.SQLITE_BUSY:
            raise
    db.execute("PRAGMA synchronous = NORMAL")


def _read_only(path: Path, option: str) -> sqlite3.Connection:
    # With no authority: SQLite refuses the one that `as_uri` makes of a network share's name.
    name = path.absolute().as_uri().removeprefix("file:")
    uri = f"file:{name}" if name.startswith("///") else f"file://{name}"
    return sqlite3.connect(f"{uri}?{option}", timeout=LOCK_WAIT_SECONDS, uri=True)


def _version(db: sqlite3.Connection) -> int:
    version: int = db.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise NewerDatabase
    return version


def _primary_code(error: sqlite3.Error) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
