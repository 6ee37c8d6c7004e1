"""Keeps what is not a game played on a screen, each kind as JSON of its own type."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Generic, TypeVar

import msgspec

T = TypeVar("T")


@dataclass(frozen=True)
class Documents(Generic[T]):
    """The documents of one kind. A released kind keeps its name, and its type only gains fields."""

    kind: str
    type: type[T]

    def get(self, db: Connection, key: str) -> T | None:
        query = "SELECT document FROM documents WHERE kind = ? AND key = ?"
        row = db.execute(query, (self.kind, key)).fetchone()
        return msgspec.json.decode(row[0], type=self.type) if row else None

    def every(self, db: Connection) -> dict[str, T]:
        """Returns them by key, the latest to change first."""
        query = "SELECT key, document FROM documents WHERE kind = ? ORDER BY updated DESC"
        rows = db.execute(query, (self.kind,))
        return {key: msgspec.json.decode(document, type=self.type) for key, document in rows}

    def starting_with(self, db: Connection, prefix: str) -> Iterator[tuple[str, T]]:
        """Yields those whose keys have this prefix, with their keys, from the last key down."""
        query = """SELECT key, document FROM documents
            WHERE kind = ?1 AND key >= ?2 AND key < ?2 || char(0x10FFFF) ORDER BY key DESC"""
        for key, document in db.execute(query, (self.kind, prefix)).fetchall():
            yield key, msgspec.json.decode(document, type=self.type)

    def put(self, db: Connection, key: str, document: T) -> None:
        db.execute(
            "INSERT OR REPLACE INTO documents (kind, key, updated, document) VALUES (?, ?, ?, ?)",
            (self.kind, key, time.time(), msgspec.json.encode(document)),
        )

    def delete(self, db: Connection, key: str) -> None:
        db.execute("DELETE FROM documents WHERE kind = ? AND key = ?", (self.kind, key))
