"""A stored game as a `.trix` file, and back. See docs/reference/records.md.

A file says who played and when. It never holds a LAN ticket, and its stake is never read.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import Enum, auto
from pathlib import Path
from typing import Annotated, Any
from unicodedata import normalize

import msgspec
from msgspec.structs import replace

from trix_desktop.bots.levels import Level
from trix_desktop.errors import BadInput
from trix_desktop.rules import documents
from trix_desktop.rules.causes import Cause
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import FORMAT, Record, is_a_challenge, read_record
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.storage.listings import digest_of
from trix_desktop.table.setup import Avatar, Player, SavedGame, Terms
from trix_desktop.text import plain, plain_name

SUFFIX = "trix"

_BY_SEAT = msgspec.Meta(min_length=len(SEATS), max_length=len(SEATS))
_LEVELS = {level.value: level for level in Level}
_DAY = 24 * 60 * 60


class Flaw(Enum):
    NOT_A_RECORD = auto()
    NEWER = auto()
    AGAINST_THE_RULES = auto()
    NOTHING_DEALT = auto()
    A_CHALLENGE = auto()


class Unusable(BadInput):
    """`flaw` is the kind of fault, and `cause` says exactly what and where it is."""

    def __init__(self, flaw: Flaw, cause: Cause | None = None) -> None:
        super().__init__(str(cause or ""))
        self.flaw, self.cause = flaw, cause


@dataclass(frozen=True)
class Copy:
    """A game as one player had it."""

    game: SavedGame
    seat: Seat | None
    started: float | None


def written(copy: Copy) -> bytes:
    game, started = copy.game, copy.started
    document = msgspec.to_builtins(game.record)
    deals = document.pop("deals")
    about = {
        "started": None if started is None else datetime.fromtimestamp(round(started), UTC),
        "names": [player.name for player in game.players],
        "avatars": [player.avatar for player in game.players],
        "levels": [player.level for player in game.players],
        "seat": copy.seat,
        "stake": game.terms.stake or None,
    }
    document |= {key: value for key, value in about.items() if value is not None}
    return msgspec.json.format(msgspec.json.encode(document | {"deals": deals}), indent=1) + b"\n"


def read(file: Path, usual_names: Sequence[str]) -> Copy:
    """Raises OSError or Unusable. The players and the date are used if they are sound."""
    document, record, game = _replayed(file)

    def optional(key: str, shape: object, otherwise: object) -> Any:  # noqa: ANN401
        assert isinstance(document, dict)
        try:
            return msgspec.convert(document[key], shape)
        except (KeyError, msgspec.ValidationError):
            return otherwise

    names = optional("names", Annotated[list[str | int | None], _BY_SEAT], usual_names)
    avatars = optional("avatars", Annotated[list[Avatar], _BY_SEAT], SEATS)
    levels = optional("levels", Annotated[list[str | None], _BY_SEAT], [None for _ in SEATS])
    names = [plain_name(normalize("NFC", str(name or ""))) for name in names]
    levels = [_LEVELS.get(str(level).strip().lower()) for level in levels]
    players = tuple(map(Player, names, avatars, levels))
    # Written afresh, so that every spelling of one game is kept as the same record.
    game_id = None if record.id is None else plain(str(record.id), 64)
    clean = replace(record_of(game, game_id, record.auto), assisted=record.assisted)
    return Copy(
        SavedGame(digest_of(clean), players, Terms(game.rules), clean),
        optional("seat", Seat, None),
        _believable(optional("started", datetime, None)),
    )


def _replayed(file: Path) -> tuple[object, Record, Game]:
    document = record = None
    try:
        with file.open("rb") as stream:
            document = documents.load_from(stream)
        record = read_record(document)
        game = replay(record)
    except Cause as error:
        if is_a_challenge(document):
            raise Unusable(Flaw.A_CHALLENGE) from None
        version = document.get("format") if isinstance(document, dict) else None
        unread = Flaw.NEWER if isinstance(version, int) and version > FORMAT else Flaw.NOT_A_RECORD
        raise Unusable(Flaw.AGAINST_THE_RULES if record else unread, error) from None
    if not game.deals:
        raise Unusable(Flaw.NOTHING_DEALT)
    return document, record, game


def _believable(started: datetime | None) -> float | None:
    if started is None or not 1970 < started.year < 3000:
        return None
    return started.timestamp() if started.timestamp() < time.time() + _DAY else None
