"""Tells who is the same person from one evening to the next.

A person is known by their name, however it was spelt. Two of one name who have sat at one table
are two people, and the later to appear is known by their avatar as well. The player can also say
that two names are one person. That changes no game, and so it can be undone.
"""

from collections.abc import Sequence
from itertools import chain, combinations
from sqlite3 import Connection

from msgspec import Struct

from trix_desktop.storage.documents import Documents
from trix_desktop.storage.family import LineUp, Seated
from trix_desktop.table.names import known_as

_SAME_AS = Documents("same person", str)
"""By a person's key, the key of the person that they count as."""
_MARK = "\n"
"""In a key, it comes before what tells a person from a namesake. No name can hold it."""


TableKeys = tuple[str | None, ...]
"""By seat, the key of the person who had it. None for a bot."""


class Person(Struct, frozen=True):
    key: str
    name: str
    """As it was last spelt."""
    avatar: int | None
    number: int
    """From 1, among those of this name."""


class People(Struct, frozen=True):
    at_tables: dict[LineUp, TableKeys]
    by_key: dict[str, Person]
    counted_as: dict[str, str]
    """By key, for those who have been said to be somebody else."""


def identify(db: Connection, line_ups: Sequence[LineUp]) -> People:
    """`line_ups` are those of the family's games, the earliest first."""
    keys = _keys(list(dict.fromkeys(line_ups)))
    at_tables: dict[LineUp, list[str | None]] = {}
    # Each person's seats, the latest first. The keys that appeared first come first.
    looks: dict[str, list[Seated]] = {key: [] for key in keys.values()}
    for line_up in dict.fromkeys(reversed(line_ups)):
        at_table = at_tables[line_up] = []
        for seated in line_up:
            key = keys.get(seated)
            while key and key in at_table:  # Not even the avatar tells them apart, but the seat.
                key += _MARK
            at_table.append(key)
            if key:
                looks.setdefault(key, []).append(seated)

    by_key: dict[str, Person] = {}
    for key, seen in looks.items():
        avatar = next((each.avatar for each in seen if each.avatar is not None), None)
        number = 1 + sum(_name_in(each) == _name_in(key) for each in by_key)
        by_key[key] = Person(key, seen[0].name, avatar, number)
    said = _SAME_AS.every(db).items()
    counted_as = {key: other for key, other in said if key in by_key and other in by_key}
    joined = {
        line_up: tuple(key and counted_as.get(key, key) for key in at_table)
        for line_up, at_table in at_tables.items()
    }
    return People(joined, by_key, counted_as)


def count_as(db: Connection, person: str, other: str | None) -> None:
    """Keeps every link one step long, so that none can form a circle."""
    if other is None:
        _SAME_AS.delete(db, person)
        return
    _SAME_AS.delete(db, other)
    followers = [key for key, leader in _SAME_AS.every(db).items() if leader == person]
    for key in (person, *followers):
        _SAME_AS.put(db, key, other)


def _keys(line_ups: list[LineUp]) -> dict[Seated, str]:
    people = [each for each in dict.fromkeys(chain.from_iterable(line_ups)) if each.level is None]
    names = {each: known_as(each.name, each.avatar) for each in people}
    met = {pair for line_up in line_ups for pair in combinations(line_up, 2)}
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
