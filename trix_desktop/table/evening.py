"""The evening: a shared table's standings across its games.

The points of different games cannot be added up, so a game is worth stars, by place alone. They go
to whoever was dealt in, as the stake does. Bots take their places, but are not in the standings.

A person is known by their key. That is new each time that they join afresh, so a newcomer takes
over the haul of someone with the same name who is not here.
"""

from collections.abc import Callable
from statistics import fmean

from msgspec.structs import replace

from trix_desktop.rules.seats import SEATS, BySeat, Seat
from trix_desktop.table.lobby import EveningLine, EveningStandings
from trix_desktop.table.names import known_as
from trix_desktop.table.seating import Attendee, Seating
from trix_desktop.table.setup import MAX_HAULS, Evening, Haul, Key, Player, SavedGame

MOST_STARS = 3
LAPSES_AFTER = 6 * 60 * 60
"""The seconds after its last game at which an evening is over."""


def stars(places: BySeat, seat: Seat, sides: int) -> float:
    """Returns 3 for first place and 0 for last, in even steps. Sides that tie share their places'.

    So every game hands out six, whether it has partners or not.
    """
    shared = range(places[seat], places[seat] + places[:sides].count(places[seat]))
    return fmean(MOST_STARS * (sides - place) / (sides - 1) for place in shared)


def is_win(places: BySeat, seat: Seat) -> bool:
    """Returns whether the seat came first, in a game that was not a draw all round."""
    return places[seat] == 1 < max(places)


class EveningKeeper:
    def __init__(self, seating: Seating, wall_clock: Callable[[], float]) -> None:
        """An evening outlasts a restart, so it goes by the wall clock and not by the table's."""
        self._seating, self._wall_clock = seating, wall_clock
        self.evening = Evening()
        self._is_carried = False

    def carry_over(self, evening: Evening) -> None:
        """Offers the evening of another table, which goes on if two of its people come to this."""
        self.evening, self._is_carried = evening, True
        self.lapse()

    def start_afresh(self) -> None:
        self.evening, self._is_carried = Evening(), False

    def lapse(self) -> None:
        """Ends an evening whose last game was long ago. It is called only between games."""
        if self._wall_clock() - self.evening.ended > LAPSES_AFTER:
            self.start_afresh()

    def begin_game(self) -> None:
        """Settles whose haul is whose. A game of none but newcomers begins a new evening."""
        self.lapse()
        holders = self._holders()
        dealt_in = {key: each for key, each in holders.items() if each.key in self._seating.owners}
        if not dealt_in or self._is_dormant(holders):
            self.start_afresh()
        hauls = (
            replace(each, key=dealt_in[each.key].key) if each.key in dealt_in else each
            for each in self.evening.hauls
        )
        self.evening, self._is_carried = replace(self.evening, hauls=tuple(hauls)), False

    def count(self, game: SavedGame, places: BySeat) -> None:
        """Adds a finished game, once however often it is saved."""
        evening, sides = self.evening, game.terms.rules.sides.last_place
        if game.id == evening.last_game:
            return
        hauls = {each.key: replace(each, gained=None) for each in evening.hauls}
        for seat in SEATS:
            if key := self._seating.owners[seat]:
                person, gained = game.players[seat], stars(places, seat, sides)
                was = hauls.pop(key, None) or Haul(key, person)
                wins = was.wins + is_win(places, seat)
                hauls[key] = Haul(key, person, was.games + 1, wins, was.stars + gained, gained)
        latest = tuple(hauls.values())[-MAX_HAULS:]
        self.evening = Evening(evening.games + 1, latest, game.id, self._wall_clock())

    @property
    def standings(self) -> EveningStandings | None:
        """Returns the most stars first, and of equal stars the most wins."""
        holders = self._holders()
        if not self.evening.hauls or self._is_dormant(holders):
            return None
        ranked = sorted(self.evening.hauls, key=_merit, reverse=True)
        merits = list(map(_merit, ranked))
        lines = (
            EveningLine(
                name=each.person.name,
                avatar=each.person.avatar,
                member=holders[each.key].id if each.key in holders else None,
                place=merits.index(_merit(each)) + 1,
                games=each.games,
                wins=each.wins,
                stars=each.stars,
                gained=each.gained,
            )
            for each in ranked
        )
        return EveningStandings(self.evening.games, tuple(lines))

    def _is_dormant(self, holders: dict[Key, Attendee]) -> bool:
        return self._is_carried and len(holders) < min(2, len(self.evening.hauls))

    def _holders(self) -> dict[Key, Attendee]:
        """Returns, by a haul's key, the member whose it is, of those who are here or dealt in."""
        seating, hauls = self._seating, self.evening.hauls
        dealt_in = (seating.members[key] for key in seating.owners if key)
        unmatched = {each.key: each for each in (*dealt_in, *seating.here)}
        holders = {each.key: unmatched.pop(each.key) for each in hauls if each.key in unmatched}
        # The avatar tells namesakes apart, where it can.
        for likeness in (_name_and_avatar, _name):
            for haul in (each for each in hauls if each.key not in holders):
                sought = likeness(haul.person)
                alike = (key for key, each in unmatched.items() if likeness(each.person) == sought)
                if key := next(alike, None):
                    holders[haul.key] = unmatched.pop(key)
        return holders


def _merit(haul: Haul) -> tuple[float, int]:
    return haul.stars, haul.wins


def _name(person: Player) -> object:
    return known_as(person.name, person.avatar)


def _name_and_avatar(person: Player) -> object:
    return _name(person), person.avatar
