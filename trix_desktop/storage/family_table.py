"""The family's table, and each pair's record as rivals and as partners.

People are ranked by how often they have finished ahead of another person of the family. That is
the same in every kind of game, and it gains nothing from playing more or from beating bots.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import combinations, compress
from operator import itemgetter
from sqlite3 import Connection

from msgspec import Struct

from trix_desktop.rules.seats import SEATS, BySeat
from trix_desktop.rules.sides import PARTNERS
from trix_desktop.storage.family import FamilyGame, finished_games
from trix_desktop.storage.family_people import Person, identify
from trix_desktop.table.evening import is_win

GAMES_FOR_A_PLACE = 5


class Balance(Struct, frozen=True):
    won: int = 0
    drawn: int = 0
    lost: int = 0

    def __add__(self, other: "Balance") -> "Balance":
        return Balance(self.won + other.won, self.drawn + other.drawn, self.lost + other.lost)

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def share(self) -> float:
        """Returns how many were won, from 0 to 1. A draw counts as half."""
        return (self.won + self.drawn / 2) / (self.games or 1)


Balances = Mapping[str, Balance]
"""By the other person's key."""


class FamilyLine(Struct, frozen=True):
    person: Person
    other_names: tuple[Person, ...]
    """Those who have been said to be this person."""
    games: int
    wins: int
    rivals: Balances
    """A game is won against a rival by finishing ahead of them, in whichever place."""
    partners: Balances

    @property
    def overall(self) -> Balance:
        return sum(self.rivals.values(), Balance())


class FamilyTable(Struct, frozen=True):
    games: int
    lines: tuple[FamilyLine, ...]
    """First place first, and those who have no place last."""
    places: Mapping[str, int]
    games_for_a_place: int
    """Fewer would let one lucky game top the table. It is lower while the table is young."""
    left_out: int
    """The games that are not of the kind or the time that was asked for."""


def gather(db: Connection, kind: str | None, since: float | None) -> FamilyTable:
    every_game = finished_games(db)
    people = identify(db, [each.seated for each in every_game])
    games = [each for each in every_game if kind in (None, each.game) and each.when >= (since or 0)]
    at_tables = [people.at_tables[each.seated] for each in games]
    by_seat = [list(map(itemgetter(seat), at_tables)) for seat in SEATS]
    played, won = _games_and_wins(games, by_seat)
    rivals, partners = _balances(games, by_seat)
    lines = [
        FamilyLine(
            people.by_key[key],
            tuple(people.by_key[each] for each, to in people.counted_as.items() if to == key),
            played[key],
            won[key],
            rivals[key],
            partners[key],
        )
        for key in played
    ]
    needed = max(1, min(GAMES_FOR_A_PLACE, max(played.values(), default=0) // 2))
    shares = {
        line.person.key: line.overall.share
        for line in lines
        if line.games >= needed and line.rivals
    }
    best_first = sorted(shares.values(), reverse=True)
    places = {key: best_first.index(share) + 1 for key, share in shares.items()}
    lines.sort(
        key=lambda line: (places.get(line.person.key, len(played) + 1), -line.games, -line.wins)
    )
    return FamilyTable(len(games), tuple(lines), places, needed, len(every_game) - len(games))


def _games_and_wins(
    games: list[FamilyGame], by_seat: list[list[str | None]]
) -> tuple[Counter[str], Counter[str]]:
    played, won = Counter[str](), Counter[str]()
    endings = {game.places for game in games}
    for seat, keys in enumerate(by_seat):
        wins = {places for places in endings if is_win(places, seat)}
        played.update(filter(None, keys))
        won.update(filter(None, compress(keys, [game.places in wins for game in games])))
    return played, won


def _balances(
    games: list[FamilyGame], by_seat: list[list[str | None]]
) -> tuple[Mapping[str, Balances], Mapping[str, Balances]]:
    """Counts the meetings that are alike together, since a family has many games and few people."""
    rivals: dict[str, dict[str, Balance]] = defaultdict(dict)
    partners: dict[str, dict[str, Balance]] = defaultdict(dict)
    endings: dict[tuple[BySeat, bool], int] = {}
    numbers = [endings.setdefault((game.places, game.partners), len(endings)) for game in games]
    for seat, other_seat in combinations(SEATS, 2):
        outcomes = [_outcome(*each, seat, other_seat) for each in endings]
        ended = map(outcomes.__getitem__, numbers)
        meetings = Counter(zip(by_seat[seat], by_seat[other_seat], ended, strict=True))
        for (one, other, (together, lead)), times in meetings.items():
            if one and other and one != other:
                balances = partners if together else rivals
                for key, to, own_lead in _both_ways(one, other, lead, together):
                    more = Balance(*(times * (own_lead == each) for each in (1, 0, -1)))
                    balances[key][to] = balances[key].get(to, Balance()) + more
    return rivals, partners


def _outcome(places: BySeat, paired: bool, seat: int, other: int) -> tuple[bool, int]:
    """Returns whether two seats were partners, and 1, 0 or −1 for how the first of them fared."""
    together = bool(paired) and PARTNERS.together(seat, other)
    rival = places[seat + 1 if together else other]
    return together, (places[seat] < rival) - (places[seat] > rival)


def _both_ways(one: str, other: str, lead: int, together: bool) -> Iterable[tuple[str, str, int]]:
    return (one, other, lead), (other, one, lead if together else -lead)
