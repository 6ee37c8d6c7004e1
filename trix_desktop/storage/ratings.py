"""The player's rating, from the measured losses that are kept beside their games.

A game counts once it has ended, if the player sat in it on this computer and had no help. Figures
from another edition of the coach stand in until the game has been measured again.
"""

from dataclasses import dataclass
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from trix_desktop.coach.rating.form import LATEST_GAMES, Form, PlayedGame, form_of
from trix_desktop.coach.rating.losses import GameLoss, Slip, edition
from trix_desktop.rules.seats import Seat
from trix_desktop.storage.database import NO_SEAT, GameKey
from trix_desktop.storage.documents import Documents
from trix_desktop.storage.safe_database import SafeDatabase

LOSSES = Documents("rating", GameLoss)

_DRILL = 8
"""The most mistakes in one drill."""
_STALER = 0.97
"""What a mistake's claim to be drilled is multiplied by for each later game."""
_PLAYED = f"status IN ('finished', 'abandoned', 'removed') AND seat != {NO_SEAT} AND deals"

RatedKey = tuple[str, Seat]


class Mistake(NamedTuple):
    game: RatedKey
    deal: int
    slip: Slip


@dataclass(frozen=True)
class RatingReport:
    form: Form | None
    waiting: tuple[RatedKey, ...]
    """The games that are still to be measured, the latest first."""
    assisted: int
    """How many games of the same period are left out because they were assisted."""
    mistakes: tuple[Mistake, ...]
    """The next drill, in the costliest contract."""


class Ratings:
    def __init__(self, safe_db: SafeDatabase) -> None:
        self._safe_db = safe_db

    def report(self) -> RatingReport:
        return self._safe_db.run(_report)

    def keep(self, game: RatedKey, loss: GameLoss) -> None:
        def write(db: Connection) -> None:
            if db.execute("SELECT 1 FROM games WHERE id = ? AND seat = ?", game).fetchone():
                LOSSES.put(db, document_key(game), loss)

        self._safe_db.run(write, key=("rating", game))

    def mend(self, mistake: Mistake) -> None:
        """Notes that the player has found better, so that other mistakes are drilled first."""
        self._swap(mistake, (replace(mistake.slip, mended=True),))

    def acquit(self, mistake: Mistake) -> None:
        """Drops from the drills a choice in which the review finds no fault. Its loss stays."""
        self._swap(mistake, ())

    def _swap(self, mistake: Mistake, instead: tuple[Slip, ...]) -> None:
        def write(db: Connection) -> None:
            if kept := LOSSES.get(db, key := document_key(mistake.game)):
                deals = tuple(
                    replace(deal, slips=(*(s for s in deal.slips if s != mistake.slip), *instead))
                    if deal.number == mistake.deal and mistake.slip in deal.slips
                    else deal
                    for deal in kept.deals
                )
                LOSSES.put(db, key, replace(kept, deals=deals))

        self._safe_db.run(write, key=write)


def document_key(game: GameKey) -> str:
    return f"{game[0]}/{game[1]}"


def _report(db: Connection) -> RatingReport:
    rows = db.execute(
        f"""SELECT id, seat, started FROM listings WHERE {_PLAYED} AND NOT assisted
        ORDER BY started DESC LIMIT {LATEST_GAMES}"""
    )
    started = {(game_id, seat): when for game_id, seat, when in rows}
    kept = {game: loss for game in started if (loss := LOSSES.get(db, document_key(game)))}
    waiting = tuple(game for game in started if game not in kept or kept[game].edition != edition())
    form = form_of(PlayedGame(started[game], loss.deals) for game, loss in kept.items())
    helped = f"SELECT count(*) FROM listings WHERE {_PLAYED} AND assisted AND started >= ?"
    since = min(started.values()) if len(started) == LATEST_GAMES else 0
    [assisted] = db.execute(helped, (since,)).fetchone()
    return RatingReport(form, waiting, assisted, _drill(kept, form.costliest if form else None))


def _drill(latest_first: dict[RatedKey, GameLoss], contract: str | None) -> tuple[Mistake, ...]:
    """Returns the costly and recent mistakes first, and those that were mended last."""
    claims = {
        Mistake(game, deal.number, slip): slip.loss * _STALER**age
        for age, (game, loss) in enumerate(latest_first.items())
        for deal in loss.deals
        if deal.contract == contract
        for slip in deal.slips
    }
    return tuple(sorted(claims, key=lambda each: (each.slip.mended, -claims[each]))[:_DRILL])
