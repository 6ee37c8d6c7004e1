"""The family's table: which games count, who is who, and the records between them."""

import shutil
from contextlib import closing
from itertools import count
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from tests.archives import RELEASED, TICKET, keep, played, stopped
from tests.family import keep_results
from trix_desktop.bots.levels import Level
from trix_desktop.rules.replay import replay
from trix_desktop.rules.sides import ALONE, PARTNERS
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.family import Result
from trix_desktop.storage.family_table import Balance
from trix_desktop.storage.store import Store
from trix_desktop.table.setup import Evening, Player

FOUR, IN_ORDER = ("Hala", "Lina", "Omar", "Sami"), (1, 2, 3, 4)
_ids = count()


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, lambda _: None)) as opened:
        yield opened


def shared(*people, seed=1):
    """Returns a game between people, each a name and an avatar. Bots have the other seats."""
    players = [Player(*each) for each in people] + [Player("", n, Level.EASY) for n in (5, 6, 7)]
    return replace(played(seed), id=f"{next(_ids):032x}", players=(*players[:4],), ticket=TICKET)


def result(names=FOUR, places=IN_ORDER, partners=False, game="classic", when=1.0):
    return Result(names, game, partners, places, when)


def lines(store, **scope):
    while store.archive.catch_up(20):
        pass
    return {line.person.key: line for line in store.archive.family(**scope).lines}


def games(store, **scope):
    found = lines(store, **scope).values()
    return sorted((line.person.name, line.person.number, line.games) for line in found)


def test_a_game_counts_once_if_people_finished_it_and_until_it_is_deleted(store):
    game, unfinished = shared(("Hala", 0), ("Lina", 1)), shared(("Hala", 0), ("Omar", 2))
    keep(store, game, played(2), shared(("Hala", 0)), stopped(unfinished, 2, 0))
    keep(store, game, seat=1)
    store.abandon(store.summary().unfinished)
    assert games(store) == [("Hala", 1, 1), ("Lina", 1, 1)]
    mine, hers, *_ = replay(game.record).standing.places
    assert lines(store)["hala"].rivals == {"lina": Balance(mine < hers, mine == hers, mine > hers)}
    for seat in (0, 1):
        store.archive.delete((game.id, seat))
    assert games(store) == []


def test_an_imported_record_of_strangers_does_not_count(store):
    store.archive.add(shared(("Seat 1", 0), ("Seat 2", 1), seed=2), None, None)
    store.archive.add(shared(("Lina", 0), ("Omar", 1), seed=3), None, None)
    assert games(store) == []
    for _ in range(2):
        store.archive.add(shared(("Hala", 0), ("Lina", 1)), 0, None)
    assert games(store) == [("Hala", 1, 1), ("Lina", 1, 2), ("Omar", 1, 1)]


def test_people_are_known_through_spellings_and_namesakes_are_kept_apart(store):
    keep(
        store,
        shared(("أسامة", 0), ("Omar", 1), ("", 3)),
        shared(("اسامه", 4), ("omar", 2), ("Omar", 1), ("", 3)),
        shared(("اسامه", 4), ("Omar", 2), ("", 0)),
    )
    omars = [("Omar", 1, 2), ("Omar", 2, 2)]
    assert games(store) == [("", 1, 1), ("", 1, 2), *omars, ("اسامه", 1, 3)]


def test_namesakes_with_no_avatars_are_told_apart_by_their_seats(store, tmp_path):
    keep_results(tmp_path, result(("Omar", "Omar", "Omar", "")))
    assert games(store) == [("Omar", 1, 1), ("Omar", 2, 1), ("Omar", 3, 1)]


def test_names_are_made_one_person_and_separated_again(store, tmp_path):
    keep_results(tmp_path, *(result((name, *FOUR[1:])) for name in ("Hala", "Mama", "Teta")))
    store.archive.count_as("teta", "mama")
    store.archive.count_as("mama", "hala")
    hala = lines(store)["hala"]
    assert (hala.games, hala.rivals["lina"], len(hala.other_names)) == (3, Balance(3), 2)
    store.archive.count_as("mama", None)
    assert [lines(store)[key].games for key in ("hala", "mama")] == [2, 1]


def test_a_partner_is_no_rival_and_a_draw_is_no_win(store, tmp_path):
    endings = (1, 2, 1, 2), (1, 1, 1, 1)
    keep_results(tmp_path, *(result(places=each, partners=True) for each in endings))
    hala, sami = (lines(store)[key] for key in ("hala", "sami"))
    assert (hala.partners, sami.partners) == ({"omar": Balance(1, 1)}, {"lina": Balance(0, 1, 1)})
    assert hala.rivals == {"lina": Balance(1, 1), "sami": Balance(1, 1)}
    assert (hala.wins, hala.overall.share, sami.wins) == (1, 0.75, 0)
    assert store.archive.family().places == {"hala": 1, "omar": 1, "lina": 3, "sami": 3}


def test_one_lucky_game_earns_no_place_and_the_table_can_be_narrowed(store, tmp_path):
    lucky = result(("Guest", *FOUR[:3]), game="complex", when=50.0)
    keep_results(tmp_path, *[result()] * 12, lucky)
    table = store.archive.family()
    assert [line.person.name for line in table.lines] == [*FOUR, "Guest"]
    assert (table.games_for_a_place, "guest" in table.places) == (5, False)
    for narrowed in (store.archive.family("complex"), store.archive.family(since=10)):
        assert (narrowed.games, narrowed.left_out, narrowed.places["guest"]) == (1, 12, 1)


def test_the_records_are_those_of_counting_game_by_game(store, tmp_path):
    rng, results, expected = Random(1), [], {}
    for _ in range(60):
        sides = rng.choice((ALONE, PARTNERS))
        names, places = rng.sample("abcdef", 4), sides.places([rng.randrange(3) for _ in FOUR])
        results.append(result(tuple(names), places, sides is PARTNERS))
        for seat, other in ((a, b) for a in range(4) for b in range(4) if a != b):
            together = sides.together(seat, other)
            own, theirs = places[seat], places[(seat + 1) % 4 if together else other]
            key = names[seat], names[other], together
            more = Balance(own < theirs, own == theirs, own > theirs)
            expected[key] = expected.get(key, Balance()) + more
    keep_results(tmp_path, *results)
    assert expected == {
        (key, other, together): balance
        for key, line in lines(store).items()
        for together, balances in enumerate((line.rivals, line.partners))
        for other, balance in balances.items()
    }


def test_the_table_is_the_same_after_a_repair(tmp_path):
    keep_results(tmp_path, result(("Mama", *FOUR[1:])))
    with closing(Store(tmp_path, print)) as store:
        keep(store, shared(("Hala", 0), ("Lina", 1)))
        store.archive.count_as("mama", "hala")
        before = lines(store)
    (tmp_path / FILE_NAME).write_bytes(b"")
    with closing(Store(tmp_path, lambda _: None)) as store:
        assert lines(store) == before
        assert before["hala"].games == 2


def test_a_released_folder_opens_with_no_evening_and_no_family_among_bots(tmp_path):
    shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)
    with closing(Store(tmp_path, print)) as store:
        assert (games(store), store.latest_evening()) == ([], None)


def test_a_released_shared_game_counts_once_it_is_finished(tmp_path):
    shutil.copytree(Path(RELEASED.parent, "released-shared-game", "Lina"), tmp_path / "Lina")
    with closing(Store(tmp_path / "Lina", print)) as store:
        unfinished = store.summary().unfinished
        saved = store.take_up(unfinished)
        assert (saved.ticket.evening, games(store)) == (Evening(), [])
        keep(store, replace(saved, record=played(1).record), seat=unfinished.seat)
        assert games(store) == [("Hala", 1, 1), ("Lina", 1, 1), ("Omar", 1, 1)]
