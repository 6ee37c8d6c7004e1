import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest
from msgspec.structs import replace

from tests.table.rooms import Party
from tests.tables import Driver
from trix_desktop.rules.variants import Rules
from trix_desktop.storage import database, disk_space, schema
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.safe_database import SafeDatabase, Trouble
from trix_desktop.storage.store import Role, Store, Summary, Unfinished
from trix_desktop.table.messages import Phase
from trix_desktop.table.setup import Terms

WON, LOST = (1, 2, 3, 4), (4, 3, 2, 1)


@pytest.fixture(scope="module")
def saves():
    return [save.game for save in Driver(stake=250).to_phase(Phase.GAME_OVER).saves]


@pytest.fixture
def notices():
    return []


@pytest.fixture
def open_store(tmp_path, notices):
    opened = []

    def open_one(folder=tmp_path):
        opened.append(Store(folder, notices.append))
        return opened[-1]

    yield open_one
    for store in opened:
        store.close()


def troubles(notices):
    return [notice.trouble for notice in notices]


def run_sql(folder, statement):
    with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
        return db.execute(statement).fetchall()


def test_a_new_player_has_chips_and_a_versioned_database(open_store, tmp_path):
    assert open_store().summary() == Summary(1000, None)
    assert run_sql(tmp_path, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]


def test_an_unfinished_game_is_there_next_time(open_store, saves):
    open_store().save(saves[70], 0, None)
    store = open_store()
    assert store.take_up(store.summary().unfinished) == saves[70]


def test_a_stake_is_settled_exactly_once(open_store, saves):
    for store in (open_store(), open_store()):
        store.save(saves[-1], 0, WON)
        store.save(saves[-1], 0, WON)
        store.abandon(Unfinished(saves[-1], 0))
        assert store.summary() == Summary(1500, None)


def test_abandoning_costs_last_place_once(open_store, saves):
    store = open_store()
    store.save(saves[5], 0, None)
    for _ in range(2):
        store.abandon(Unfinished(saves[5], 0))
    assert store.summary() == Summary(500, None)


def test_a_game_that_the_player_was_removed_from_can_never_move_chips(open_store, saves):
    store = open_store()
    store.save(saves[5], 0, None)
    store.void(Unfinished(saves[5], 0))
    store.abandon(Unfinished(saves[5], 0))
    store.save(saves[-1], 0, LOST)
    assert store.summary() == Summary(1000, None)


def test_a_lan_game_is_found_by_its_table_and_a_guests_seat_comes_first(open_store):
    party, store = Party(), open_store()
    [guest] = party.start("Lina")
    visited, hosted = guest.keeps[-1].game, party.host.keeps[-1].game
    venue = replace(visited.ticket.venue, host="127.0.0.1")
    store.save(replace(visited, ticket=replace(visited.ticket, venue=venue)), 1, None)
    store.save(hosted, 0, None)
    found = store.unfinished_at(venue.id)
    assert (found.role, found.seat, store.unfinished_at(hosted.id)) == (Role.GUEST, 1, None)


def test_only_a_player_who_has_run_low_gets_more_chips(open_store, saves):
    store = open_store()
    store.save(saves[-1], 0, LOST)
    store.top_up()
    assert store.summary().chips == 500
    store.save(saves[-1], 3, WON)
    broke = store.summary()
    assert broke.chips == 0
    assert [broke.can_afford(Terms(stake=stake)) for stake in (0, 10)] == [True, False]
    store.top_up()
    assert store.summary().chips == 1000


def test_partners_win_lose_and_must_afford_one_stake_and_not_two(open_store, tmp_path):
    store, rules = open_store(), Rules("complex", partners=True)
    game = Driver(rules=rules, stake=250).saves[0].game
    store.save(game, 0, (1, 2, 1, 2))
    assert store.summary().chips == 1250
    store.save(game, 1, None)
    store.abandon(Unfinished(game, 1))
    assert store.summary().chips == 1000
    assert run_sql(tmp_path, "SELECT place FROM games ORDER BY seat") == [(1,), (2,)]
    assert Summary(250, None).can_afford(game.terms)
    assert not Summary(250, None).can_afford(Terms(stake=250))


def test_of_two_copies_only_the_last_to_take_up_a_game_can_save_it(open_store, saves, notices):
    first, second = open_store(), open_store()
    first.save(saves[5], 0, None)
    stale = second.summary().unfinished
    first.save(saves[6], 0, None)
    assert second.take_up(stale) == saves[6]
    assert not first.save(saves[-1], 0, WON)
    assert troubles(notices) == [Trouble.TAKEN_OVER]
    assert second.summary() == Summary(1000, Unfinished(saves[6], 0))


def test_a_full_disk_warns_once_plays_on_and_catches_up(open_store, saves, notices, monkeypatch):
    store = open_store()
    store.save(saves[5], 0, None)

    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    for save, places in ((saves[6], None), (saves[7], None), (saves[-1], WON)):
        assert store.save_what_waits()
        with monkeypatch.context() as patch:
            patch.setattr("trix_desktop.storage.safe_database.SafeDatabase._commit", full)
            assert store.save(save, 0, places)
            assert store.summary().chips == (1500 if places else 1000)
            assert not store.save_what_waits()
    assert open_store().summary().chips == 1000
    assert store.summary() == open_store().summary() == Summary(1500, None)
    assert troubles(notices) == [Trouble.CANNOT_SAVE]


def test_a_disk_that_fills_up_gets_the_reserve(open_store, saves, notices, tmp_path, monkeypatch):
    store, reserve, commit = open_store(), tmp_path / "trix.reserve", SafeDatabase._commit
    store.summary()
    store.close()
    assert reserve.stat().st_size == disk_space.RESERVE
    monkeypatch.setattr(disk_space, "set_reserve_aside", lambda folder: None)

    def full_with_the_reserve(*arguments):
        if reserve.exists():
            raise sqlite3.OperationalError("database or disk is full")
        return commit(*arguments)

    monkeypatch.setattr(SafeDatabase, "_commit", full_with_the_reserve)
    store.save(saves[-1], 0, WON)
    assert troubles(notices) == [Trouble.NEARLY_FULL]
    assert run_sql(tmp_path, "SELECT amount FROM ledger") == [(500,)]


def test_the_log_stays_small_and_the_file_alone_holds_the_game(open_store, saves, tmp_path):
    store, sizes = open_store(), []
    store.summary()
    store._safe_db._backup.wait()  # The log cannot be emptied while the backup reads it.
    for save in saves[:-1]:
        store.save(save, 0, None)
        sizes.append((tmp_path / f"{FILE_NAME}-wal").stat().st_size)
    assert max(sizes) < 200_000
    store.save(saves[-1], 0, WON)
    (tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / FILE_NAME, tmp_path / "copy")
    assert open_store(tmp_path / "copy").summary().chips == 1500


def test_a_commit_waits_for_the_disk_on_every_system(open_store):
    def settings(db):
        return [db.execute(f"PRAGMA {name}").fetchone() for name in ("synchronous", "fullfsync")]

    assert open_store()._safe_db.run(settings) == [(2,), (1,)]


def test_a_folder_that_cannot_be_made_warns_and_plays_on(open_store, saves, notices, tmp_path):
    (tmp_path / "file").touch()
    store = open_store(tmp_path / "file" / "trix")
    store.save(saves[5], 0, None)
    assert store.summary().unfinished.game == saves[5]
    assert troubles(notices) == [Trouble.CANNOT_SAVE]


def test_a_damaged_game_is_kept_and_costs_nothing(open_store, saves, notices, tmp_path):
    open_store().save(saves[5], 0, None)
    with closing(database.connect(tmp_path / FILE_NAME)) as db:  # As if before its checksum.
        db.execute("UPDATE games SET saved = replace(saved, '2C', '3C')")
    assert open_store().summary() == Summary(1000, None)
    assert troubles(notices) == [Trouble.DAMAGED_GAME]
    assert run_sql(tmp_path, "SELECT status FROM games") == [("damaged",)]


def test_a_database_from_a_newer_release_is_left_untouched(open_store, saves, notices, tmp_path):
    run_sql(tmp_path, "PRAGMA user_version = 999")
    before = (tmp_path / FILE_NAME).read_bytes()
    store = open_store()
    store.save(saves[-1], 0, WON)
    assert store.summary().chips == 1500
    store.close()
    assert (tmp_path / FILE_NAME).read_bytes() == before
    assert troubles(notices) == [Trouble.NEWER]


PLAY_AND_REPORT = """
import sys
from pathlib import Path
from tests.tables import Driver
from trix_desktop.storage.store import Store
from trix_desktop.table.messages import Phase

store = Store(Path(sys.argv[1]), lambda notice: sys.exit(str(notice)))
driver = Driver(seed=int(sys.argv[2]), stake=10).to_phase(Phase.GAME_OVER)
for count, save in enumerate(driver.saves):
    store.save(save.game, 0, save.places and (1, 2, 3, 4))
    print(count, flush=True)
    if count == int(sys.argv[3]):
        sys.stdin.read()
"""


def player(request, folder, seed, stop):
    command = [sys.executable, "-c", PLAY_AND_REPORT, str(folder), str(seed), str(stop)]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, cwd=request.config.rootpath)


@pytest.mark.parametrize("shown", [3, 120])
def test_a_killed_process_loses_no_play_that_it_showed(request, open_store, tmp_path, shown):
    with player(request, tmp_path, 1, 210) as process:
        while int(process.stdout.readline()) < shown:
            pass
        process.kill()
    summary = open_store().summary()
    deals = summary.unfinished.game.record.deals
    assert sum(1 + len(deal.plays.split()) for deal in deals) > shown
    assert summary.chips == 1000


def test_two_processes_playing_at_once_both_keep_their_games(request, open_store, tmp_path):
    with player(request, tmp_path, 1, -1) as one, player(request, tmp_path, 2, -1) as two:
        assert (one.wait(), two.wait()) == (0, 0)
    assert open_store().summary() == Summary(1040, None)
