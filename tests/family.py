"""A family's results and an evening's standings, for the tests of their screens."""

from contextlib import closing
from random import Random

from trix_desktop.rules.sides import ALONE, PARTNERS
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.family import OTHER_RESULTS, Result
from trix_desktop.storage.safe_database import SafeDatabase
from trix_desktop.table.lobby import EveningLine, EveningStandings

NAMES = "Hala", "أبو سامي", "Muhammad Abdulmalik", "Lina", "تيتا أم خالد"


def keep_results(folder, *results):
    """Stores them as the score pad would."""

    def write(db):
        for number, result in enumerate(results):
            OTHER_RESULTS.put(db, str(number), result)

    with closing(SafeDatabase(folder / FILE_NAME, print)) as database:
        database.run(write, key=write)


def many_results(count, names=NAMES):
    rng = Random(1)
    for when in range(count):
        sides = rng.choice((ALONE, PARTNERS))
        places = sides.places([rng.randrange(9) for _ in range(4)])
        yield Result(tuple(rng.sample(names, 4)), "classic", sides is PARTNERS, places, when)


def standings(you):
    """Returns a long evening in which the member with this id is last."""
    figures = (12.5, 3), (10, 0), (8.5, 1.5), (5, None), (0, 0)
    lines = (
        EveningLine(name, at, you if at == 4 else None, at + 1, 7 - at, 4 - at, *figures[at])
        for at, name in enumerate(NAMES)
    )
    return EveningStandings(7, tuple(lines))
