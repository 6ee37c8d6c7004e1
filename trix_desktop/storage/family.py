"""The finished games that count in the family's table.

Games played on a screen are read from the history's listings, so they need no storing of their
own. Any other kind of game keeps a `Result` in `OTHER_RESULTS`: `put` adds or corrects it, and
`delete` removes it. Those are documents, and so they survive a repair and go into a backup.
"""

from functools import cache
from operator import attrgetter
from sqlite3 import Connection
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from trix_desktop.rules.seats import SEATS, BySeat
from trix_desktop.storage.database import NO_SEAT
from trix_desktop.storage.documents import Documents
from trix_desktop.table.names import known_as


class Result(Struct, frozen=True):
    """A finished game between four people. It has no points, since games do not share a scale."""

    names: Annotated[tuple[str, ...], Meta(min_length=len(SEATS), max_length=len(SEATS))]
    """By seat. A seat with no name is nobody's, as a bot's is."""
    game: str
    """A key of `GAMES`."""
    partners: bool
    places: BySeat
    """As `Standing.places` gives them."""
    when: float
    """In seconds since 1970."""


OTHER_RESULTS = Documents("family result", Result)
"""Its keys are the keeper's to choose, such as the id of a game on the score pad."""


class Seated(Struct, frozen=True, cache_hash=True):
    """Whoever had a seat, under the name that they had that day."""

    name: str
    avatar: int | None = None
    """None at a game with real cards."""
    level: str | None = None
    """None for a person."""


LineUp = tuple[Seated, ...]
"""By seat."""


class FamilyGame(Struct, frozen=True, gc=False):
    seated: LineUp
    game: str
    partners: bool
    places: BySeat
    when: float


_NOBODY = Seated("", level="nobody")
_SEATED, _PLACES = msgspec.json.Decoder(LineUp), msgspec.json.Decoder(BySeat)


def finished_games(db: Connection) -> list[FamilyGame]:
    """Returns each game that two or more people played to its end, once, and the earliest first.

    A record that was not exported by one of its players may be anybody's, and counts only if it
    names someone who is in another game.
    """
    # A family sits in few orders, and there are few ways to end, so each is read only once.
    company_in, places_in = cache(_company_in), cache(_PLACES.decode)
    own: dict[str, FamilyGame] = {}  # A host and a guest who share a folder each store the game.
    foreign: dict[str, FamilyGame] = {}
    for game_id, is_foreign, players, kind, partners, places, when in db.execute(
        f"""SELECT id, origin = 'imported' AND seat = {NO_SEAT}, players, game, partners, places,
            started FROM listings WHERE origin != 'offline' AND deals = deal_count"""
    ):
        if seated := company_in(players):
            game = FamilyGame(seated, kind, partners, places_in(places), when)
            (foreign if is_foreign else own)[game_id] = game
    games = [*own.values(), *_other_games(db)]
    if foreign:
        known = {name for seated in {game.seated for game in games} for name in _names_in(seated)}
        games += (game for game in foreign.values() if known & _names_in(game.seated))
    return sorted(games, key=attrgetter("when"))


def _other_games(db: Connection) -> list[FamilyGame]:
    games = []
    for result in OTHER_RESULTS.every(db).values():
        seated = tuple(Seated(name) if name.strip() else _NOBODY for name in result.names)
        games.append(FamilyGame(seated, result.game, result.partners, result.places, result.when))
    return [game for game in games if _is_company(game.seated)]


def _company_in(players: bytes) -> LineUp | None:
    return seated if _is_company(seated := _SEATED.decode(players)) else None


def _is_company(seated: LineUp) -> bool:
    return sum(each.level is None for each in seated) > 1


def _names_in(seated: LineUp) -> set[str]:
    return {known_as(each.name) for each in seated if each.name}
