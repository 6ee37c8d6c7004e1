"""A player's games and chips.

Chips are a ledger with at most one line for each game, written in the transaction that ends the
game, so a stake is settled exactly once. A game has one owner among the running copies: whichever
took it up last. The others' saves are refused.
"""

import logging
import os
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from trix_desktop.contests import daily
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.storage import attempts
from trix_desktop.storage.attempts import ATTEMPTS, Streak
from trix_desktop.storage.database import FILE_NAME, GameKey, row_key, seat_in
from trix_desktop.storage.documents import Documents
from trix_desktop.storage.safe_database import Notice, SafeDatabase, Trouble
from trix_desktop.table.setup import Evening, Id, Preset, SavedGame, Terms

if TYPE_CHECKING:
    from trix_desktop.storage.archive import Archive
    from trix_desktop.storage.challenges import Challenges
    from trix_desktop.storage.daily_results import DailyResults
    from trix_desktop.storage.pads import Pads

STARTING_CHIPS = 1000
TOP_UP_BELOW = 100
_LATEST_GAMES = 20
_ENDED_EVENING = Documents("ended evening", str)
"""The id of its last game."""

log = logging.getLogger(__name__)


class Role(Enum):
    OFFLINE = auto()
    HOST = auto()
    GUEST = auto()


@dataclass(frozen=True)
class Unfinished:
    game: SavedGame
    seat: Seat | None
    """None for a host who has no seat."""
    saved_at: float | None = field(default=None, compare=False)
    """When it was last played, for a game that was read from the list of unfinished ones."""

    @property
    def key(self) -> GameKey:
        return self.game.id, self.seat

    @property
    def role(self) -> Role:
        if self.game.ticket is None:
            return Role.OFFLINE
        return Role.HOST if self.game.ticket.venue.host is None else Role.GUEST


@dataclass(frozen=True)
class Summary:
    chips: int
    unfinished: Unfinished | None
    """The game that was played most recently, of those that can be continued."""
    older: tuple[Unfinished, ...] = ()
    has_played: bool = field(default=False, compare=False)
    streak: Streak = field(default_factory=Streak)

    @property
    def every_unfinished(self) -> tuple[Unfinished, ...]:
        return (self.unfinished, *self.older) if self.unfinished else ()

    @property
    def can_top_up(self) -> bool:
        return self.chips < TOP_UP_BELOW

    def can_afford(self, terms: Terms) -> bool:
        """Chips that an unfinished game against bots may yet cost cannot be staked again."""
        offline = (each for each in self.every_unfinished if each.role is Role.OFFLINE)
        pledged = sum(each.game.terms.most_to_lose for each in offline)
        return terms.stake == 0 or terms.most_to_lose <= self.chips - pledged


class Store:
    def __init__(self, folder: Path, notify: Callable[[Notice], None]) -> None:
        self._safe_db = SafeDatabase(folder / FILE_NAME, notify)
        self._owner = os.urandom(8).hex()

    @cached_property
    def archive(self) -> "Archive":
        from trix_desktop.storage.archive import Archive  # The launch has no need of it.

        return Archive(self._safe_db, STARTING_CHIPS)

    @cached_property
    def daily(self) -> "DailyResults":
        from trix_desktop.storage.daily_results import DailyResults

        return DailyResults(self._safe_db)

    @cached_property
    def pads(self) -> "Pads":
        from trix_desktop.storage.pads import Pads

        return Pads(self._safe_db)

    @cached_property
    def challenges(self) -> "Challenges":
        from trix_desktop.storage.challenges import Challenges

        return Challenges(self._safe_db)

    def close(self) -> None:
        self._safe_db.close()

    def save_what_waits(self) -> bool:
        """Tries the disk again. Returns False if some games or chips are still only in memory."""
        return self._safe_db.save_what_waits()

    def copy_to(self, target: Path) -> None:
        self._safe_db.copy_to(target)

    def replace_with(self, source: Path) -> None:
        self._safe_db.replace_with(source)

    def game_count(self) -> int:
        return self._safe_db.run(
            lambda db: int(db.execute("SELECT count(*) FROM games").fetchone()[0])
        )

    def summary(self) -> Summary:
        def read(db: Connection) -> Summary:
            games = self._unfinished(db)
            played = db.execute("SELECT 1 FROM games WHERE status != 'imported'").fetchone()
            streak = attempts.streak(db, daily.today())
            return Summary(_chips(db), games[0] if games else None, games[1:], bool(played), streak)

        return self._safe_db.run(read)

    def save(self, game: SavedGame, seat: Seat | None, places: BySeat | None) -> bool:
        """Saves a game, and with `places` also ends and settles it.

        Returns False if another copy has taken it.
        """
        key, now = (game.id, seat), time.time()

        def write(db: Connection) -> bool:
            ours = self._put(db, game, seat, now)
            if ours and places:
                at = seat or 0
                _end(db, key, "finished", places[at], game.terms.settlement(places)[at], now)
                if game.preset:
                    attempts.finish(db, game, game.preset.key, at)
            return ours

        if self._safe_db.run(write, key=("save", game.id, seat)):
            if places:
                self._safe_db.back_up()
            elif game.record.deals and not game.record.deals[-1].plays:
                # This is done before the first lead, when no card is kept waiting.
                self.archive.catch_up(1)
                self._safe_db.empty_log()
            return True
        self._safe_db.report(Trouble.TAKEN_OVER)
        return False

    def take_up(self, unfinished: Unfinished) -> SavedGame | None:
        """Makes this copy the game's owner. Returns it as it now stands, or None if it is over."""

        key = unfinished.key
        return self._safe_db.run(lambda db: self._claim(db, key), key=("take up", key))

    def attempt(self, new: SavedGame, preset: Preset, seat: Seat) -> SavedGame:
        """Returns the first attempt at these cards, new or in play, or else a practice game."""
        game, now = replace(new, preset=preset), time.time()
        first = attempts.new_attempt(game.id, preset.key)

        def begin(db: Connection) -> SavedGame | None:
            if earlier := ATTEMPTS.get(db, preset.key):
                return self._claim(db, (earlier.game_id, seat))
            ATTEMPTS.put(db, preset.key, first)
            self._put(db, game, seat, now)
            return game

        practice = replace(game, record=replace(game.record, assisted=True))
        return self._safe_db.run(begin, key=begin) or practice

    def abandon(self, unfinished: Unfinished) -> None:
        """Ends a game in last place."""
        game, now = unfinished.game, time.time()
        place, chips = game.terms.rules.sides.last_place, -game.cost_of_abandoning
        self._safe_db.run(
            lambda db: _end(db, unfinished.key, "abandoned", place, chips, now),
            key=("abandon", unfinished.key),
        )
        self._safe_db.back_up()

    def note_cut_off(self, unfinished: Unfinished) -> None:
        """Saves a guest's game with its marked ticket, unless another copy has taken it."""
        update = """UPDATE games SET saved = ?
            WHERE id = ? AND seat = ? AND status = 'playing' AND owner = ?"""
        values = msgspec.json.encode(unfinished.game), *row_key(unfinished.key), self._owner
        self._safe_db.run(lambda db: db.execute(update, values), key=("cut off", unfinished.key))

    def void(self, unfinished: Unfinished) -> None:
        """Ends a game from which the player was removed, or that all have left. No chips move."""
        now = time.time()
        self._safe_db.run(
            lambda db: _end(db, unfinished.key, "removed", None, 0, now),
            key=("void", unfinished.key),
        )

    def unfinished_at(self, venue: Id) -> Unfinished | None:
        """Returns the game that the player has left unfinished at a LAN table."""

        found = [
            each
            for each in self.summary().every_unfinished
            if each.game.ticket and each.game.ticket.venue.id == venue
        ]
        # Two copies that share this store may be host and guest of one table.
        return min(found, key=lambda each: each.role is Role.HOST, default=None)

    def latest_evening(self) -> Evening | None:
        """Returns the evening at the player's last shared table, if few games have come since."""
        query = f"SELECT status, saved FROM games ORDER BY rowid DESC LIMIT {_LATEST_GAMES}"
        for status, saved in self._safe_db.run(lambda db: db.execute(query).fetchall()):
            with suppress(msgspec.DecodeError, TypeError):  # The history reports a damaged game.
                ticket = msgspec.json.decode(saved, type=SavedGame).ticket
                if ticket and status != "playing":
                    ended = self._safe_db.run(lambda db: _ENDED_EVENING.get(db, ""))
                    return None if ticket.evening.last_game == ended else ticket.evening
        return None

    def end_evening(self) -> None:
        """Keeps an evening that has been cleared from being offered to the next table."""
        if evening := self.latest_evening():
            self._safe_db.run(
                lambda db: _ENDED_EVENING.put(db, "", evening.last_game), key=_ENDED_EVENING.kind
            )

    def top_up(self) -> None:
        """Brings a player who has run low back to the starting chips."""
        now = time.time()

        def give(db: Connection) -> None:
            if (chips := _chips(db)) < TOP_UP_BELOW:
                gift = STARTING_CHIPS - chips
                db.execute("INSERT INTO ledger (amount, at) VALUES (?, ?)", (gift, now))

        self._safe_db.run(give, key=give)
        self._safe_db.back_up()

    def _put(self, db: Connection, game: SavedGame, seat: Seat | None, now: float) -> bool:
        written = db.execute(
            """INSERT INTO games (id, seat, status, owner, saved, started, updated)
            VALUES (?, ?, 'playing', ?, ?, ?, ?)
            ON CONFLICT (id, seat) DO UPDATE
            SET saved = excluded.saved, updated = excluded.updated
            WHERE owner = excluded.owner AND status IN ('playing', 'finished')""",
            (*row_key((game.id, seat)), self._owner, msgspec.json.encode(game), now, now),
        )
        return bool(written.rowcount)

    def _claim(self, db: Connection, key: GameKey) -> SavedGame | None:
        where = "WHERE id = ? AND seat = ? AND status = 'playing'"
        db.execute(f"UPDATE games SET owner = ? {where}", (self._owner, *row_key(key)))
        row = db.execute(f"SELECT saved FROM games {where}", row_key(key)).fetchone()
        return self._read(db, key, row[0]) if row else None

    def _unfinished(self, db: Connection) -> tuple[Unfinished, ...]:
        query = "SELECT id, seat, saved, updated FROM games WHERE status = 'playing'"
        rows = db.execute(f"{query} ORDER BY updated DESC").fetchall()
        found: list[Unfinished] = []
        for game_id, stored_seat, saved, updated in rows:
            seat = seat_in(stored_seat)
            # There may be many, so the older ones are replayed only when they are taken up.
            if game := self._read(db, (game_id, seat), saved, replays=not found):
                found.append(Unfinished(game, seat, updated))
        return tuple(found)

    def _read(
        self, db: Connection, key: GameKey, saved: bytes, replays: bool = True
    ) -> SavedGame | None:
        """Reads a saved game.

        One that does not replay is marked as damaged and kept, with no stake settled.
        """
        try:
            game = msgspec.json.decode(saved, type=SavedGame)
            if replays:
                replay(game.record)
        except (msgspec.DecodeError, ValueError, TypeError):
            log.exception("Game %s is damaged", key[0])
            db.execute(
                "UPDATE games SET status = 'damaged' WHERE id = ? AND seat = ?", row_key(key)
            )
            self._safe_db.report(Trouble.DAMAGED_GAME)
            return None
        return game


def _chips(db: Connection) -> int:
    return STARTING_CHIPS + int(db.execute("SELECT total(amount) FROM ledger").fetchone()[0])


def _end(
    db: Connection, key: GameKey, status: str, place: int | None, chips: int, now: float
) -> None:
    """Ends a game and settles it. A host who has no seat gets no place, and no chips move."""
    seated = key[1] is not None
    ended = db.execute(
        """UPDATE games SET status = ?, place = ?, updated = ?
        WHERE id = ? AND seat = ? AND status = 'playing'""",
        (status, place if seated else None, now, *row_key(key)),
    ).rowcount
    if ended and seated:
        line = "INSERT OR IGNORE INTO ledger (amount, game_id, seat, at) VALUES (?, ?, ?, ?)"
        db.execute(line, (chips, *key, now))
