"""The database's tables, the steps that bring an older file up to date, and each row's checksum.

SQLite notices a broken structure but not a changed value, so every row carries a checksum of its
other columns. Temporary triggers keep it, which leaves the file readable by any SQLite program.
"""

import re
import sqlite3
import zlib
from contextlib import closing
from functools import cache

import msgspec

# The schema version is the number of steps applied. A released step is never edited: add one.
# Each must change the schema, which is how a newer file is told from a damaged version number.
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
    (
        # A bad bit in a listing would get a good checksum, so the listings are worked out again.
        "DELETE FROM tallies",
        "DELETE FROM listings",
        "ALTER TABLE games ADD COLUMN checksum INTEGER",
        "ALTER TABLE ledger ADD COLUMN checksum INTEGER",
        "ALTER TABLE listings ADD COLUMN checksum INTEGER",
        "ALTER TABLE tallies ADD COLUMN checksum INTEGER",
        "ALTER TABLE reviews ADD COLUMN checksum INTEGER",
        """UPDATE games SET listed = 0,
            checksum = checksum(id, seat, status, owner, saved, place, started, updated, 0)""",
        "UPDATE ledger SET checksum = checksum(amount, game_id, seat, at)",
        "UPDATE reviews SET checksum = checksum(id, seat, digest, version, document)",
    ),
    (
        """CREATE TABLE documents (
            kind TEXT NOT NULL,
            key TEXT NOT NULL,
            updated REAL NOT NULL,
            document BLOB NOT NULL,  -- as JSON
            checksum INTEGER,
            PRIMARY KEY (kind, key)
        )""",
    ),
)
VERSION = len(MIGRATIONS)
TABLES = ("games", "ledger", "reviews", "documents", "listings", "tallies")


def checksum(*values: object) -> int:
    return zlib.crc32(msgspec.msgpack.encode(values))


def open_database(name: str = ":memory:", timeout: float = 0) -> sqlite3.Connection:
    """Returns a connection that knows the `checksum` function, and starts no transactions."""
    db = sqlite3.connect(name, timeout, isolation_level=None, uri=True)
    db.create_function("checksum", -1, checksum, deterministic=True)
    return db


def stated_version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def version_by_tables(db: sqlite3.Connection) -> int | None:
    """Returns the version that has these tables, or None if no release up to this one does."""
    outline = _outline(db)
    return next((v for v in range(VERSION, -1, -1) if _outline_of(v) == outline), None)


def migrate(db: sqlite3.Connection, to: int = VERSION) -> None:
    if stated_version(db) < to:
        db.execute("BEGIN IMMEDIATE")
        with db:
            for version in range(stated_version(db), to):
                for statement in MIGRATIONS[version]:
                    db.execute(statement)
                db.execute(f"PRAGMA user_version = {version + 1}")


def prepare_for_writing(db: sqlite3.Connection) -> sqlite3.Connection:
    """Brings the tables up to date, and has every write on this connection keep the checksums."""
    migrate(db)
    db.execute("PRAGMA temp_store = MEMORY")
    for table in TABLES:
        values = ", ".join(checked_columns(db, table))
        key = ("contract", "listing") if table == "tallies" else ("rowid",)
        row = " AND ".join(f"{column} = new.{column}" for column in key)
        for name, event in (("added", "INSERT"), ("changed", f"UPDATE OF {values}")):
            db.execute(
                f"""CREATE TEMP TRIGGER {table}_{name} AFTER {event} ON main.{table}
                BEGIN UPDATE {table} SET checksum = checksum({values}) WHERE {row}; END"""
            )
    return db


def columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in db.execute(f"PRAGMA table_info({table})")]


def checked_columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for name in columns(db, table) if name != "checksum"]


def _outline(db: sqlite3.Connection) -> frozenset[tuple[str, ...]]:
    """Returns the tables' SQL without comments and spacing, which vary with SQLite's version."""
    rows = db.execute("SELECT type, name, tbl_name, sql FROM sqlite_master")
    return frozenset(
        tuple(re.sub(r"--.*|\s", "", str(value)) for value in row)
        for row in rows
        if not str(row[1]).startswith("sqlite_stat")  # Left by a tool that ran ANALYZE.
    )


@cache
def _outline_of(version: int) -> frozenset[tuple[str, ...]]:
    with closing(open_database()) as db:
        migrate(db, version)
        return _outline(db)
