"""The games on the score pad. A finished one also has a result in the family's table."""

from sqlite3 import Connection

from msgspec import Struct

from trix_desktop.pad.game import PadGame
from trix_desktop.storage.documents import Documents
from trix_desktop.storage.family import OTHER_RESULTS, Result
from trix_desktop.storage.safe_database import SafeDatabase
from trix_desktop.table.setup import Id, Key, Venue


class PhoneDoor(Struct, frozen=True):
    """What lets an evening's phones come back by themselves after a restart."""

    venue: Venue
    token: Id
    used: float
    """When it was last opened, or a new phone came in, in seconds since 1970."""
    known: tuple[Key, ...] = ()
    """The phones that have been let in, the latest last."""


_GAMES = Documents("pad game", PadGame)
_DOORS = Documents("pad door", PhoneDoor)


class Pads:
    def __init__(self, safe_db: SafeDatabase) -> None:
        self._safe_db = safe_db

    def game(self, game_id: str) -> PadGame | None:
        return self._safe_db.run(lambda db: _GAMES.get(db, game_id))

    def games(self) -> list[PadGame]:
        """Returns them all, the latest to begin first."""
        games = self._safe_db.run(_GAMES.every).values()
        return sorted(games, key=lambda game: game.started, reverse=True)

    def keep(self, game: PadGame) -> None:
        """Saves a game, and in the same transaction adds, corrects or withdraws its result."""
        names, rules = game.setup.names, game.setup.rules
        result = Result(
            names, rules.game, rules.partners, game.sheet().standing.places, game.started
        )

        def write(db: Connection) -> None:
            _GAMES.put(db, game.id, game)
            if game.is_finished:
                OTHER_RESULTS.put(db, game.id, result)
            else:
                OTHER_RESULTS.delete(db, game.id)

        self._safe_db.run(write, key=(_GAMES.kind, game.id))
        if game.is_finished:
            self._safe_db.back_up()

    def delete(self, game_id: str) -> None:
        def write(db: Connection) -> None:
            _GAMES.delete(db, game_id)
            OTHER_RESULTS.delete(db, game_id)

        self._safe_db.run(write, key=(_GAMES.kind, game_id))
        self._safe_db.back_up()  # Otherwise a repair would bring it back.

    def door(self) -> PhoneDoor | None:
        return self._safe_db.run(lambda db: _DOORS.get(db, ""))

    def keep_door(self, door: PhoneDoor | None) -> None:
        self._safe_db.run(
            lambda db: _DOORS.put(db, "", door) if door else _DOORS.delete(db, ""), key=_DOORS.kind
        )
