"""What the history shows of each game, and searches by.

A listing is worked out once from the record, because replaying a game takes milliseconds and the
history may hold thousands. It holds nothing that could not be worked out again.
"""

import logging
from collections import defaultdict
from dataclasses import dataclass
from enum import StrEnum
from hashlib import sha256
from sqlite3 import Connection

import msgspec

from trix_desktop.coach.findings import Review
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import BySeat, Seat
from trix_desktop.storage import kept_reviews
from trix_desktop.storage.database import NO_SEAT, GameKey, RowKey, seat_in
from trix_desktop.table.setup import Player, Players, SavedGame
from trix_desktop.text import plain_name

log = logging.getLogger(__name__)


class Status(StrEnum):
    PLAYING = "playing"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    REMOVED = "removed"
    IMPORTED = "imported"


class Origin(StrEnum):
    OFFLINE = "offline"
    LAN = "lan"
    IMPORTED = "imported"


class ResultFilter(StrEnum):
    WON = "won"
    LOST = "lost"
    UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Entry:
    id: str
    seat: Seat | None
    started: float
    status: Status
    origin: Origin
    game: str
    partners: bool
    assisted: bool
    place: int | None
    """None unless the player had a seat, and the game was played to its end."""
    points: int | None
    deals: int
    """Those that were finished."""
    deal_count: int
    players: Players
    places: BySeat
    chips: int
    preset_key: str | None = None
    """Names the cards of a daily game or a challenge."""

    @property
    def finished(self) -> bool:
        return self.deals == self.deal_count

    @property
    def key(self) -> GameKey:
        return self.id, self.seat


@dataclass(frozen=True)
class Filter:
    """None, or no text, lets everything through."""

    game: str | None = None
    origin: Origin | None = None
    outcome: ResultFilter | None = None
    assisted: bool | None = None
    since: float | None = None
    name: str = ""
    """Part of a player's name."""
    avatars: tuple[int, ...] = ()
    """With `name`, also finds the nameless players who have these, and are called after them."""


@dataclass(frozen=True)
class EntryPage:
    entries: tuple[Entry, ...]
    """The latest first."""
    first: int
    """How many matches come before them."""
    matches: int
    total: int


DRAWN = "(partners AND CAST(places AS TEXT) = '[1,1,1,1]')"
"""In SQL, a game in which two pairs ended level. Both have the first place, and neither has won."""
_OUTCOMES = {
    ResultFilter.WON: f"place = 1 AND NOT {DRAWN}",
    ResultFilter.LOST: f"place AND (place > 1 OR {DRAWN})",
    ResultFilter.UNFINISHED: "deals < deal_count",
}


def find(db: Connection, wanted: Filter, first: int, count: int) -> EntryPage:
    """Returns a page of matching games. A `first` that is past the end gives the last page."""
    where, values = _condition(wanted)
    [total] = db.execute("SELECT count(*) FROM listings").fetchone()
    [matches] = db.execute(f"SELECT count(*) FROM listings WHERE {where}", values).fetchone()
    first = max(0, min(first, (matches - 1) // count * count))
    rows = db.execute(
        f"""SELECT id, nullif(seat, {NO_SEAT}) AS seat, started, status, origin, game, partners,
            assisted, place, points, deals, deal_count, players, places,
            (SELECT total(amount) FROM ledger WHERE game_id = id AND ledger.seat = listings.seat)
            AS chips,
            (SELECT json_extract(CAST(saved AS TEXT), '$.preset.key') FROM games
                WHERE games.id = listings.id AND games.seat = listings.seat
                AND json_valid(CAST(saved AS TEXT))) AS preset_key
        FROM listings WHERE {where} ORDER BY started DESC, number DESC LIMIT ? OFFSET ?""",
        (*values, count, first),
    )
    fields = [column for column, *_ in rows.description]
    entries = [dict(zip(fields, map(_decoded, row), strict=True)) for row in rows]
    return EntryPage(
        msgspec.convert(entries, tuple[Entry, ...], strict=False), first, matches, total
    )


def catch_up(db: Connection, most: int) -> int:
    """Lists some of the ended games that have no final listing. Returns how many are left."""
    waiting = "FROM games INDEXED BY games_unlisted WHERE NOT listed AND status != 'playing'"
    for key in db.execute(f"SELECT id, seat {waiting} LIMIT ?", (most,)).fetchall():
        relist(db, key)
    return int(db.execute(f"SELECT count(*) {waiting}").fetchone()[0])


def relist_games_in_play(db: Connection) -> None:
    for key in db.execute("SELECT id, seat FROM games WHERE status = 'playing'").fetchall():
        relist(db, key)


def relist(db: Connection, key: RowKey) -> None:
    """Does nothing for a game whose listing is final. One that does not replay is marked."""
    this = "WHERE id = ? AND seat = ? AND NOT listed"
    row = db.execute(f"SELECT status, started, saved FROM games {this}", key).fetchone()
    if row is None:
        return
    status, started, document = row
    db.execute(f"UPDATE games SET listed = 1 {this} AND status != 'playing'", key)
    try:
        saved = msgspec.json.decode(document, type=SavedGame)
        _write(db, key, Status(status), started, saved, replay(saved.record))
    except (msgspec.DecodeError, ValueError, TypeError):
        log.exception("Game %s cannot be listed", key[0])
        db.execute("UPDATE games SET status = 'damaged' WHERE id = ? AND seat = ?", key)
        remove(db, key)


def digest_of(record: Record) -> str:
    """Returns a digest that is the same for two records of the same cards and rules."""
    return sha256(msgspec.json.encode((record.rules, record.deals))).hexdigest()


def remove(db: Connection, key: RowKey) -> None:
    listing = "FROM listings WHERE id = ? AND seat = ?"
    db.execute(f"DELETE FROM tallies WHERE listing = (SELECT number {listing})", key)
    db.execute(f"DELETE {listing}", key)


def _write(
    db: Connection, key: RowKey, status: Status, started: float, saved: SavedGame, game: Game
) -> None:
    seat, rules, standing = seat_in(key[1]), game.rules, game.standing
    levels = {player.level for at, player in enumerate(saved.players) if at != seat}
    origin = Origin.LAN if saved.ticket else Origin.OFFLINE
    row = {
        "id": key[0],
        "seat": key[1],
        "started": started,
        "status": status,
        "origin": Origin.IMPORTED if status is Status.IMPORTED else origin,
        "game": rules.game,
        "partners": rules.partners,
        "assisted": saved.assisted,
        "level": levels.pop() if len(levels) == 1 else None,
        "place": standing.places[seat] if game.finished and seat is not None else None,
        "places": msgspec.json.encode(standing.places),
        "points": None if seat is None else standing.points[seat],
        "deals": len(game.sheet),
        "deal_count": rules.schedule.deal_count,
        "players": msgspec.json.encode(saved.players),
        "names": "".join(map(_searchable, saved.players)),
    }
    remove(db, key)
    number = db.execute(
        f"INSERT INTO listings ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})",
        tuple(row.values()),
    ).lastrowid
    if seat is None:
        return
    shares = defaultdict(list)
    for line in game.sheet:
        shares[line.contract].append(line.shares[seat])
    review = _review(db, key, saved.record)
    db.executemany(
        "INSERT INTO tallies (contract, listing, deals, points, loss) VALUES (?, ?, ?, ?, ?)",
        (
            (contract, number, len(each), sum(each), review and review.loss_in(contract))
            for contract, each in shares.items()
        ),
    )


def _review(db: Connection, key: RowKey, record: Record) -> Review | None:
    query = "SELECT document FROM reviews WHERE id = ? AND seat = ? AND digest = ?"
    row = db.execute(query, (*key, digest_of(record))).fetchone()
    return kept_reviews.as_written(row[0]) if row else None


def _decoded(value: object) -> object:
    return msgspec.json.decode(value) if isinstance(value, bytes) else value


def _searchable(player: Player) -> str:
    return (plain_name(player.name).casefold() or _nameless(player.avatar)) + "\n"


def _nameless(avatar: int) -> str:
    """Returns a control character for the avatar, which no name and no search can hold."""
    return chr(1 + avatar)


def _condition(wanted: Filter) -> tuple[str, tuple[object, ...]]:
    tests = {
        "game = ?": wanted.game,
        "origin = ?": wanted.origin,
        "assisted = ?": wanted.assisted,
        "started >= ?": wanted.since,
    }
    clauses = [clause for clause, value in tests.items() if value is not None]
    values: list[object] = [value for value in tests.values() if value is not None]
    if wanted.outcome:
        clauses.append(_OUTCOMES[wanted.outcome])
    if name := plain_name(wanted.name).casefold():
        sought = [name, *map(_nameless, wanted.avatars)]
        clauses.append("(" + " OR ".join("instr(names, ?)" for _ in sought) + ")")
        values += sought
    return " AND ".join(clauses) or "1", tuple(values)
