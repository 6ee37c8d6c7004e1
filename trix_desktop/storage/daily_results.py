"""What the daily game's page shows: a month of attempts, and one game's lines."""

from dataclasses import dataclass
from datetime import date
from sqlite3 import Connection

from trix_desktop.bots.edition import bots_version
from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import YARDSTICKS, Daily
from trix_desktop.contests.lines import Line
from trix_desktop.storage import attempts
from trix_desktop.storage.attempts import ATTEMPTS, LINES, OWN, Attempt, Streak
from trix_desktop.storage.safe_database import SafeDatabase


@dataclass(frozen=True)
class DailySheet:
    daily: Daily
    today: date
    streak: Streak
    month: dict[Daily, Attempt]
    in_play: bool
    own: Line | None
    bots: dict[Level, Line]
    """Those of the attempt's own version, and none until the attempt is over."""
    to_come: tuple[Level, ...]
    """The levels whose lines are still to be worked out."""

    @property
    def attempt(self) -> Attempt | None:
        return self.month.get(self.daily)


class DailyResults:
    def __init__(self, safe_db: SafeDatabase) -> None:
        self._safe_db = safe_db

    def sheet(self, daily: Daily, today: date) -> DailySheet:
        def read(db: Connection) -> DailySheet:
            month = dict(attempts.at_daily_games(db, daily.day))
            attempt = month.get(daily)
            in_play = attempt is not None and attempts.in_play(db, attempt)
            lines, to_come = _bots_lines(db, daily, attempt) if attempt else ({}, ())
            own, streak = LINES.get(db, f"{daily.key}/{OWN}"), attempts.streak(db, today)
            shown = {} if in_play else lines
            return DailySheet(daily, today, streak, month, in_play, own, shown, to_come)

        return self._safe_db.run(read)

    def to_come(self, daily: Daily) -> tuple[Level, ...]:
        def read(db: Connection) -> tuple[Level, ...]:
            attempt = ATTEMPTS.get(db, daily.key)
            return _bots_lines(db, daily, attempt)[1] if attempt else ()

        return self._safe_db.run(read)

    def keep_line(self, daily: Daily, line: Line) -> None:
        key = f"{daily.key}/{line.person.level}"
        self._safe_db.run(lambda db: LINES.put(db, key, line), key=("line", key))


def _bots_lines(
    db: Connection, daily: Daily, attempt: Attempt
) -> tuple[dict[Level, Line], tuple[Level, ...]]:
    """Returns the lines that compare with an attempt, and the levels that can still add theirs."""
    version = attempt.result.bots if attempt.result else attempt.bots
    kept = {level: LINES.get(db, f"{daily.key}/{level}") for level in YARDSTICKS}
    alike = {level: line for level, line in kept.items() if line and line.result.bots == version}
    lacking = tuple(level for level in YARDSTICKS if level not in alike)
    return alike, lacking if version == bots_version() else ()
