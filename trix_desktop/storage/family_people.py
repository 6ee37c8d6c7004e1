"""Tells who is the same person from one evening to the next.

A person is known by their name, however it was spelt. Two of one name who have sat at one table
are two people, and the later to appear is known by their avatar as well. The player can also say
that two names are one person. That changes no game, and so it can be undone.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, combinations
from sqlite3 import Connection

from trix_desktop.rules.seats import SEATS
from trix_desktop.storage.documents import Documents
from trix_desktop.storage.family import FamilyGame, Seated
from trix_desktop.table.names import known_as

_SAME_AS = Documents("same person", str)
"""By a person's key, the key of the person that they count as."""
_MARK = "\n"
"""In a key, it comes before what tells a person from a namesake. No name can hold it."""


@dataclass(frozen=True)
class Person:
    key: str
    name: str
    """As it was last spelt."""
    avatar: int | None
    number: int
    """From 1, among those of this name."""


@dataclass(frozen=True)
class People:
    by_seat: list[list[str | None]]
    """For each seat, the key of who had it in each game. None for a bot."""
    by_key: dict[str, Person]
    counted_as: dict[str, str]
    """By key, for those who have been said to be somebody else."""


def identify(db: Connection, games: Sequence[FamilyGame]) -> People:
    """`games` has the earliest first. There may be thousands, so each seat is done in one pass."""
    everyone = list(chain.from_iterable(game.seated for game in games))
    keys = _keys(everyone)
    by_seat = [list(map(keys.get, everyone[seat :: len(SEATS)])) for seat in SEATS]
    latest_first = [each for each in dict.fromkeys(reversed(everyone)) if each in keys]
    looks = {key: [each for each in latest_first if keys[each] == key] for key in keys.values()}
    # Where not even the avatar tells two people apart, only the order of their seats can.
    for first, second in combinations(by_seat, 2):
        for index, (key, other) in enumerate(zip(first, second, strict=True)):
            if key == other and key is not None:
                second[index] = key + _MARK
                looks[key + _MARK] = looks[key]

    by_key: dict[str, Person] = {}
    for key, seen in looks.items():
        avatar = next((each.avatar for each in seen if each.avatar is not None), None)
        number = 1 + sum(_name_in(each) == _name_in(key) for each in by_key)
        by_key[key] = Person(key, seen[0].name, avatar, number)
    said = _SAME_AS.every(db).items()
    counted_as = {key: other for key, other in said if key in by_key and other in by_key}
    if counted_as:
        by_seat = [[key and counted_as.get(key, key) for key in keys] for keys in by_seat]
    return People(by_seat, by_key, counted_as)


def count_as(db: Connection, person: str, other: str | None) -> None:
    """Keeps every link one step long, so that none can form a circle."""
    if other is None:
        _SAME_AS.delete(db, person)
        return
    _SAME_AS.delete(db, other)
    followers = [key for key, leader in _SAME_AS.every(db).items() if leader == person]
    for key in (person, *followers):
        _SAME_AS.put(db, key, other)


def _keys(everyone: list[Seated]) -> dict[Seated, str]:
    """`everyone` has the four seats of each game in turn."""
    people = [each for each in dict.fromkeys(everyone) if each.level is None]
    names = {each: known_as(each.name, each.avatar) for each in people}
    by_seat = [everyone[seat :: len(SEATS)] for seat in SEATS]
    met = {pair for seats in combinations(by_seat, 2) for pair in set(zip(*seats, strict=True))}
    later_namesakes = {
        (names[one], max(one, other, key=people.index).avatar)
        for one, other in met
        if one in names and names[one] == names.get(other) and one.avatar != other.avatar
    }
    return {
        each: f"{name}{_MARK}{each.avatar}" if (name, each.avatar) in later_namesakes else name
        for each, name in names.items()
    }


def _name_in(key: str) -> str:
    return key.partition(_MARK)[0]
