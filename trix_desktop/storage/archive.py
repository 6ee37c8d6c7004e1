"""The games that a player has played or imported, and their reviews.

Nothing here writes to the ledger: neither importing a game nor deleting one can move a chip.
"""

import time
from functools import partial
from sqlite3 import Connection

import msgspec
from msgspec.structs import replace

from trix_desktop.coach.edition import this_edition
from trix_desktop.coach.findings import Review
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import Seat
from trix_desktop.storage import family_people, family_table, kept_reviews, listings, statistics
from trix_desktop.storage.database import GameKey, row_key
from trix_desktop.storage.family_table import FamilyTable
from trix_desktop.storage.listings import EntryPage, Filter, Status, digest_of
from trix_desktop.storage.ratings import LOSSES, Ratings, document_key
from trix_desktop.storage.safe_database import SafeDatabase, Trouble
from trix_desktop.storage.statistics import Scope, Statistics
from trix_desktop.table.setup import SavedGame


class Archive:
    def __init__(self, safe_db: SafeDatabase, starting_chips: int) -> None:
        self._safe_db, self._starting_chips = safe_db, starting_chips
        self.ratings = Ratings(safe_db)

    def catch_up(self, most: int) -> int:
        """Returns how many ended games `find` and `statistics` still know nothing of."""
        damaged = "SELECT count(*) FROM games WHERE status = 'damaged'"

        def list_some(db: Connection) -> int:
            before, left = db.execute(damaged).fetchone(), listings.catch_up(db, most)
            if db.execute(damaged).fetchone() != before:
                self._safe_db.report(Trouble.DAMAGED_GAME)
            return left

        return self._safe_db.run(list_some)

    def find(self, wanted: Filter, first: int, count: int) -> EntryPage:
        def read(db: Connection) -> EntryPage:
            listings.relist_games_in_play(db)
            return listings.find(db, wanted, first, count)

        return self._safe_db.run(read)

    def statistics(self, scope: Scope) -> Statistics:
        return self._safe_db.run(lambda db: statistics.gather(db, scope, self._starting_chips))

    def family(self, game: str | None = None, since: float | None = None) -> FamilyTable:
        return self._safe_db.run(lambda db: family_table.gather(db, game, since))

    def count_as(self, person: str, other: str | None) -> None:
        """Says that a person of the family's table is `other`, or with None is themselves again."""
        write = partial(family_people.count_as, person=person, other=other)
        self._safe_db.run(write, key=write)

    def game(self, key: GameKey) -> SavedGame | None:
        """Returns a game with no secret in it, or None if it is deleted or damaged.

        It has no ticket and no preset cards, and a game in play has only its finished deals.
        """
        query = "SELECT status, saved FROM games WHERE id = ? AND seat = ?"
        row = self._safe_db.run(lambda db: db.execute(query, row_key(key)).fetchone())
        if row is None:
            return None
        try:
            saved = msgspec.json.decode(row[1], type=SavedGame)
            finished = len(replay(saved.record).sheet)
        except (msgspec.DecodeError, ValueError, TypeError):
            return None
        deals = saved.record.deals[: finished if row[0] == Status.PLAYING else None]
        preset = saved.preset and replace(saved.preset, deals=())
        return replace(saved, record=replace(saved.record, deals=deals), ticket=None, preset=preset)

    def add(self, game: SavedGame, seat: Seat | None, started: float | None) -> bool:
        """Imports a game. False if it is here already, whether played or imported.

        It is kept under an id made from its cards, so it cannot stand in the way of a real game.
        """
        digest, now = digest_of(game.record), time.time()
        key, kept = row_key((digest, seat)), msgspec.json.encode(replace(game, id=digest))

        def write(db: Connection) -> bool:
            ids = (digest, str(game.record.id))
            namesakes = db.execute("SELECT saved FROM games WHERE id IN (?, ?)", ids).fetchall()
            if any(_stored_digest(saved) == digest for (saved,) in namesakes):
                return False
            db.execute(
                """INSERT OR REPLACE INTO games (id, seat, status, owner, saved, started, updated)
                VALUES (?, ?, 'imported', '', ?, ?, ?)""",
                (*key, kept, now if started is None else started, now),
            )
            listings.relist(db, key)
            return True

        return self._safe_db.run(write, key=write)

    def delete(self, key: GameKey) -> None:
        """Deletes an ended game. One in play has to be abandoned first, which settles its stake."""

        def write(db: Connection) -> None:
            ended = "DELETE FROM games WHERE id = ? AND seat = ? AND status != 'playing'"
            if db.execute(ended, row_key(key)).rowcount:
                listings.remove(db, row_key(key))
                LOSSES.delete(db, document_key(key))
                unused = "id = ?1 AND NOT EXISTS (SELECT 1 FROM games WHERE id = ?1)"
                db.execute(f"DELETE FROM reviews WHERE {unused}", key[:1])

        self._safe_db.run(write, key=write)

    def review(self, game: SavedGame, seat: Seat) -> Review | None:
        """Returns the deals that this coach has judged, or an earlier coach's whole review."""
        query = "SELECT digest, version, document FROM reviews WHERE id = ? AND seat = ?"
        row = self._safe_db.run(lambda db: db.execute(query, (game.id, seat)).fetchone())
        if row is None:
            return None
        digest, edition, document = row
        if edition == this_edition():
            return kept_reviews.still_true(document, game.record)
        review = kept_reviews.as_written(document)
        return (
            replace(review, outdated=True) if review and digest == digest_of(game.record) else None
        )

    def keep_review(self, game: SavedGame, review: Review, whole: bool = True) -> None:
        """Keeps a review. A `whole` one of the player's own seat goes into the statistics."""
        key, digest = (game.id, review.seat), digest_of(game.record) if whole else ""
        values = (*key, digest, this_edition(), kept_reviews.document_of(review, game.record))
        unlist = "UPDATE games SET listed = 0 WHERE id = ? AND seat = ? AND status != 'playing'"

        def write(db: Connection) -> None:
            if db.execute("SELECT 1 FROM games WHERE id = ?", key[:1]).fetchone():
                db.execute(
                    """INSERT OR REPLACE INTO reviews (id, seat, digest, version, document)
                    VALUES (?, ?, ?, ?, ?)""",
                    values,
                )
                # Listing replays the game, so one that is in play waits until the history opens.
                if whole and db.execute(unlist, key).rowcount:
                    listings.relist(db, key)

        self._safe_db.run(write, key=("review", key))


def _stored_digest(saved: bytes) -> str | None:
    try:
        return digest_of(msgspec.json.decode(saved, type=SavedGame).record)
    except (msgspec.DecodeError, TypeError):
        return None
