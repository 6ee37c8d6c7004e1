"""Builds a sound database from what is left of a damaged one and of its backup."""

import sqlite3
import time
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import msgspec

from trix_desktop.rules.replay import replay
from trix_desktop.storage import schema
from trix_desktop.storage.auto_backup import AutoBackup
from trix_desktop.storage.database import NO_SEAT
from trix_desktop.storage.salvage import Row, salvage
from trix_desktop.table.setup import SavedGame


@dataclass(frozen=True)
class Repair:
    games: int
    """How many there are now."""
    winnings: int
    """The sum of the ledger."""
    lost_games: int
    lost_chip_changes: int
    certain: bool
    """Whether those are known to be the only losses."""
    backup_made: float | None


def rebuild(path: Path, backup: AutoBackup) -> tuple[sqlite3.Connection, Repair]:
    """Builds the repaired database in memory. The listings are left to be worked out again."""
    latest, earlier = salvage(path), salvage(backup.path)

    def merged(table: str, key: Callable[[Row], Hashable], age: str) -> list[Row]:
        rows = sorted(earlier.rows[table] + latest.rows[table], key=lambda row: _number(row[age]))
        return list({key(row): row for row in rows}.values())

    games = merged("games", lambda row: (row["id"], row["seat"]), "updated")
    ledger = merged("ledger", lambda row: (row["game_id"] or row["at"], row["seat"]), "at")
    ledger += _settlements_missing_from(ledger, games)
    db = schema.prepare_for_writing(schema.open_database())
    _insert(db, "games", (row | {"listed": 0} for row in games))
    _insert(db, "ledger", ledger)
    _insert(db, "reviews", merged("reviews", lambda row: (row["id"], row["seat"]), "version"))
    _insert(db, "documents", merged("documents", lambda row: (row["kind"], row["key"]), "updated"))

    backed_up = backup.is_current and earlier.is_counted
    all_read = latest.is_whole and len(latest.rows["ledger"]) >= len(earlier.rows["ledger"])
    # A damaged file may miscount, so its count matters only where the backup leaves a doubt.
    sources = (earlier,) if backed_up and earlier.is_whole else (latest, earlier)

    def lost(table: str, kept: list[Row]) -> int:
        expected = max(each.counts.get(table, 0) for each in sources)
        return 0 if all_read else max(0, expected - len(kept))

    [winnings] = db.execute("SELECT total(amount) FROM ledger").fetchone()
    losses = lost("games", games), lost("ledger", ledger)
    return db, Repair(len(games), int(winnings), *losses, backed_up or all_read, backup.made)


def set_aside(path: Path) -> Path | None:
    """Renames a damaged file, with its log, to a name that is not taken. None if it has gone."""
    stamp = time.strftime("%Y%m%d-%H%M%S")
    names = (path.with_stem(f"{path.stem}-damaged-{stamp}-{n}") for n in count(1))
    target = next(name for name in names if not name.exists())
    for suffix in ("", "-wal", "-shm"):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").rename(f"{target}{suffix}")
    return target if target.exists() else None


def _settlements_missing_from(ledger: list[Row], games: list[Row]) -> list[Row]:
    """Works out lost lines of the ledger again, from what each ended game won or lost."""
    settled, lines = {(line["game_id"], line["seat"]) for line in ledger}, []
    for game in games:
        seat, status = game["seat"], game["status"]
        if status not in ("finished", "abandoned", "removed") or seat == NO_SEAT:
            continue
        if (game["id"], seat) not in settled:
            with suppress(msgspec.DecodeError, ValueError, TypeError):
                amount = _amount(msgspec.json.decode(game["saved"], type=SavedGame), seat, status)
                lines.append(
                    {"amount": amount, "game_id": game["id"], "seat": seat, "at": game["updated"]}
                )
    return lines


def _amount(saved: SavedGame, seat: int, status: str) -> int:
    if status == "finished":
        return saved.terms.settlement(replay(saved.record).standing.places)[seat]
    return -saved.cost_of_abandoning if status == "abandoned" else 0


def _insert(db: sqlite3.Connection, table: str, rows: Iterable[Row]) -> None:
    names = schema.checked_columns(db, table)
    values = ", ".join(f":{name}" for name in names)
    db.executemany(f"INSERT INTO {table} ({', '.join(names)}) VALUES ({values})", rows)


def _number(value: object) -> float:
    """Returns the value if it is a number.

    A row from before there were checksums may hold anything.
    """
    return value if isinstance(value, int | float) else 0
