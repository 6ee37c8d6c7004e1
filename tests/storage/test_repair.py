"""Damage of every kind is repaired, and the player is told exactly what it cost."""

import shutil
import sqlite3
from contextlib import closing
from random import Random

import pytest

from tests.archives import RELEASED, keep, played, review, stopped
from trix_desktop.storage import auto_backup, schema
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.listings import Filter
from trix_desktop.storage.safe_database import Trouble
from trix_desktop.storage.statistics import Scope
from trix_desktop.storage.store import Store, Unfinished

GAMES = [played(seed, stake=stake) for seed, stake in enumerate((50, 10, 0, 100))]
GOING = stopped(played(9, stake=10), 2, 7)


def everything(folder):
    """Returns what every page shows, and what the player was told."""
    notices = []
    with closing(Store(folder, notices.append)) as store:
        archive = store.archive
        assert archive.catch_up(100) == 0
        entries = archive.find(Filter(), 0, 100).entries
        games = [archive.game(entry.key) for entry in entries]
        statistics = archive.statistics(Scope(with_assisted=True))
        return (store.summary(), entries, games, statistics), notices


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound")
    with closing(Store(folder, print)) as store:
        for seed in (7, 8):
            store.save(left := stopped(played(seed, stake=250), 0, 3), 0, None)
            store.abandon(Unfinished(left, 0))
        store.top_up()
        keep(store, *GAMES, GOING)
        store.archive.keep_review(GAMES[0], review(0, king=12.5))
    return folder, everything(folder)[0]


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original[0], tmp_path / "data")


def spoil(file, change):
    file.write_bytes(change(file.read_bytes()))


def flip(bit):
    return lambda data: (
        data[: bit // 8] + bytes([data[bit // 8] ^ 1 << bit % 8]) + data[bit // 8 + 1 :]
    )


def spoil_the_cards_of(game):
    hand = game.record.deals[0].hands[0].encode()
    return lambda data: data.replace(hand, b"X" + hand[1:])


def told(notices):
    [notice] = notices
    assert notice.trouble is Trouble.REPAIRED
    return notice.repair.lost_games, notice.repair.lost_chip_changes, notice.repair.certain


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: b"not a database" * 99,
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        flip(63 * 8 + 6),
        flip(18 * 8),
        lambda data: data.replace(b"offline", b"offlind", 1),
        spoil_the_cards_of(GOING),
    ],
    ids=["emptied", "cut", "overwritten", "pages", "version", "read-only", "listing", "in play"],
)
def test_a_damaged_file_is_kept_and_nothing_is_lost(original, folder, damage):
    file = folder / FILE_NAME
    spoil(file, lambda data: damage(data.replace(b"offline, lan", b"OFFLINE, lan")))
    damaged = file.read_bytes()
    found, notices = everything(folder)
    assert (found, told(notices)) == (original[1], (0, 0, True))
    assert notices[0].path.read_bytes() == damaged
    assert everything(folder) == (original[1], [])


def test_a_deleted_file_comes_back(original, folder):
    (folder / FILE_NAME).unlink()
    found, notices = everything(folder)
    assert (found, told(notices), notices[0].path) == (original[1], (0, 0, True), None)


def test_no_flipped_bit_loses_anything(original, tmp_path):
    """`tools/trial_damage.py` does the same a thousand times."""
    rng, data = Random(1), (original[0] / FILE_NAME).read_bytes()
    used = [at for at, byte in enumerate(data) if byte or at < 100]
    for trial in range(40):
        folder = shutil.copytree(original[0], tmp_path / str(trial))
        spoil(folder / FILE_NAME, flip(8 * rng.choice(used) + rng.randrange(8)))
        found, notices = everything(folder)
        assert found == original[1]
        assert not notices or told(notices) == (0, 0, True)


def test_rows_that_still_read_survive_a_bad_header_and_no_backup(original, folder):
    (folder / auto_backup.FILE_NAME).unlink()
    spoil(folder / FILE_NAME, flip(3))
    found, notices = everything(folder)
    assert (found, told(notices)) == (original[1], (0, 0, True))


def test_a_game_is_lost_only_if_its_row_and_its_backup_are_both_hit(original, folder):
    for name, other in ((FILE_NAME, GAMES[1]), (auto_backup.FILE_NAME, GAMES[2])):
        for game in (GAMES[0], other):
            spoil(folder / name, spoil_the_cards_of(game))
    (summary, _, games, _), notices = everything(folder)
    assert told(notices) == (1, 0, True)
    assert games == [game for game in original[1][2] if game != GAMES[0]]
    assert summary == original[1][0]


def test_a_lost_line_of_the_ledger_is_worked_out_from_its_game(original, folder):
    for name in (FILE_NAME, auto_backup.FILE_NAME):
        with closing(sqlite3.connect(folder / name)) as db, db:
            db.execute("UPDATE ledger SET amount = amount + 1 WHERE game_id NOT NULL")
    found, notices = everything(folder)
    assert (found, told(notices)) == (original[1], (0, 0, True))


def test_plays_since_the_backup_are_salvaged_or_said_to_be_in_doubt(folder, tmp_path):
    later = stopped(played(9, stake=10), 3, 20)
    with closing(Store(folder, print)) as store:
        store.take_up(store.summary().unfinished)
        store._safe_db._backup.wait()
        keep(store, later)
        for name in ("slightly", "wholly"):  # As a kill leaves it.
            shutil.copytree(folder, tmp_path / name)
    spoil(tmp_path / "slightly" / FILE_NAME, spoil_the_cards_of(GAMES[0]))
    assert everything(tmp_path / "slightly")[0][0].unfinished.game == later
    (tmp_path / "wholly" / FILE_NAME).write_bytes(b"")
    assert told(everything(tmp_path / "wholly")[1]) == (0, 0, False)


@pytest.mark.parametrize("byte", [20, 100, 9000])
def test_a_bad_bit_in_the_log_loses_no_play(folder, tmp_path, byte):
    plays = [stopped(played(9, stake=10), 2, count) for count in range(8, 14)]
    with closing(Store(folder, print)) as store:
        store.take_up(store.summary().unfinished)
        store._safe_db._backup.wait()
        store._safe_db.empty_log("TRUNCATE")
        keep(store, *plays)
        killed = shutil.copytree(
            folder, tmp_path / "killed", ignore=lambda *_: [f"{FILE_NAME}-shm"]
        )
    spoil(killed / f"{FILE_NAME}-wal", flip(8 * byte))
    assert everything(killed)[0][0].unfinished.game == plays[-1]


def test_a_game_that_was_damaged_before_it_had_a_checksum_is_reported_once(tmp_path):
    folder = shutil.copytree(RELEASED, tmp_path / "released")
    spoil(folder / FILE_NAME, flip(8 * 6698))
    assert [notice.trouble for notice in everything(folder)[1]] == [Trouble.DAMAGED_GAME]
    assert everything(folder)[1] == []


def test_a_file_that_has_lost_its_latest_game_does_not_replace_the_backup(folder):
    before = (folder / FILE_NAME).read_bytes()
    with closing(Store(folder, print)) as store:
        keep(store, played(20, stake=250))
    expected = everything(folder)[0]
    (folder / FILE_NAME).write_bytes(before)
    found, notices = everything(folder)
    assert (found, told(notices)) == (expected, (0, 0, True))


def test_damage_while_running_is_repaired_for_every_running_copy(original, folder):
    notices = []
    with closing(Store(folder, notices.append)) as one, closing(Store(folder, print)) as two:
        for store in (one, two):
            store.summary()
            store._safe_db._backup.wait()
        with closing(sqlite3.connect(folder / FILE_NAME)) as db, db:
            db.execute("UPDATE listings SET players = x'7b'")
        one.archive.find(Filter(), 0, 100)
        keep(two, played(20))
    assert told(notices) == (0, 0, True)
    assert len(everything(folder)[0][1]) == len(original[1][1]) + 1


def test_a_damaged_backup_is_replaced_without_a_word(original, folder):
    spoil(folder / auto_backup.FILE_NAME, lambda data: data[:5000])
    assert everything(folder) == (original[1], [])
    (folder / FILE_NAME).write_bytes(b"")
    assert everything(folder)[0] == original[1]


def test_an_emptied_file_with_no_backup_is_not_passed_over(tmp_path):
    (tmp_path / FILE_NAME).touch()
    notices = everything(tmp_path)[1]
    assert (told(notices), notices[0].repair.backup_made) == ((0, 0, False), None)


def test_each_migration_changes_the_tables():
    for version in range(schema.VERSION + 1):
        with closing(schema.open_database()) as db:
            schema.migrate(db, version)
            assert schema.version_by_tables(db) == version


def test_a_released_database_survives_a_bad_index_before_it_has_a_backup(tmp_path):
    sound, damaged = (shutil.copytree(RELEASED, tmp_path / name) for name in ("sound", "damaged"))
    with closing(sqlite3.connect(damaged / FILE_NAME)) as db:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'tallies_by_listing'"
        at = (db.execute(query).fetchone()[0] - 1) * 4096
    spoil(damaged / FILE_NAME, lambda data: data[:at] + b"\0" + data[at + 1 :])
    found, notices = everything(damaged)
    assert (found, told(notices)) == (everything(sound)[0], (0, 0, True))
