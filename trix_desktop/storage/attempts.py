"""The first attempt at each set of preset cards, which is the only one that counts.

An attempt is written in the transaction that begins its game, and is never deleted. So abandoning
the game, deleting it from the history or opening a second window gives no fresh one.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from trix_desktop.bots.edition import bots_version
from trix_desktop.contests import daily
from trix_desktop.contests.daily import KEY_PREFIX, Daily
from trix_desktop.contests.lines import MIXED_BOTS, Line, Result
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import Seat
from trix_desktop.storage.documents import Documents
from trix_desktop.table.setup import SavedGame

OWN = "own"


class Attempt(Struct, frozen=True):
    game_id: str
    bots: int
    """Their version when it began."""
    on_time: bool = False
    """It is a daily game that was begun before its day was over."""
    result: Result | None = None
    seen: bool = False
    """There never was an attempt, because the player had met the cards in another game."""


class Streak(NamedTuple):
    days: int = 0
    """In a row, up to today or to yesterday."""
    today: bool = False


ATTEMPTS = Documents("attempt", Attempt)
"""By the preset's key."""
LINES = Documents("line", Line)
"""By the preset's key and then whose it is: `OWN`, a bot's level, or a friend's number."""


def new_attempt(game_id: str, key: str) -> Attempt:
    game = Daily.with_key(key)
    return Attempt(game_id, bots_version(), game is not None and daily.today() <= game.day)


def in_play(db: Connection, attempt: Attempt) -> bool:
    query = "SELECT 1 FROM games WHERE id = ? AND status = 'playing'"
    return attempt.result is None and bool(db.execute(query, (attempt.game_id,)).fetchone())


def finish(db: Connection, saved: SavedGame, key: str, seat: Seat) -> None:
    """Keeps a finished game's result and line, if it is the first attempt."""
    attempt = ATTEMPTS.get(db, key)
    if attempt and attempt.game_id == saved.id and attempt.result is None:
        bots = attempt.bots if attempt.bots == bots_version() else MIXED_BOTS
        keep_own(db, key, attempt, Line.of(replay(saved.record), saved.players, seat, bots))


def keep_own(db: Connection, key: str, attempt: Attempt, line: Line) -> None:
    ATTEMPTS.put(db, key, replace(attempt, result=line.result))
    LINES.put(db, f"{key}/{OWN}", line)


def at_daily_games(db: Connection, month: date | None = None) -> Iterator[tuple[Daily, Attempt]]:
    """Yields the attempts of one month, or of all time, the latest day first."""
    prefix = KEY_PREFIX + (month.isoformat()[: len("2027-01")] if month else "")
    for key, attempt in ATTEMPTS.starting_with(db, prefix):
        if game := Daily.with_key(key):
            yield game, attempt


def streak(db: Connection, today: date) -> Streak:
    days: set[date] = set()
    earliest = today
    for (day, _), attempt in at_daily_games(db):
        if day < earliest - timedelta(1):
            break
        if day <= today and attempt.on_time and attempt.result:
            days.add(earliest := day)
    return Streak(len(days), today in days)
