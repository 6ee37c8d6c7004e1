"""Backing up, restoring, and never closing over what is unsaved."""

import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.archives import RELEASED
from tests.pad.test_game import pad
from tests.ui.pad.pads import keep
from trix_desktop.storage import backup_file
from trix_desktop.storage.backup_file import BackupFlaw, BadBackup
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.listings import Filter
from trix_desktop.storage.safe_database import SafeDatabase
from trix_desktop.storage.statistics import Scope
from trix_desktop.storage.store import Store
from trix_desktop.ui.panels.message import MessagePanel

pytestmark = pytest.mark.qt_log_ignore("propagateSizeHints")  # Said of any offscreen dialog.


def choose(me, button, file):
    me.press("settings")
    me.press(button)
    dialog = next(each for each in me.window.findChildren(QFileDialog) if each.isVisible())
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(file))
    dialog.accept()
    me.face_the_window()
    me.wait_for_panel(MessagePanel)


def fill_the_disk(monkeypatch):
    def full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    monkeypatch.setattr(SafeDatabase, "_commit", full)


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED, tmp_path / "released")


@pytest.fixture
def backup(released, tmp_path):
    backup_file.write(file := tmp_path / "family.trixbackup", [released], {})
    return file


def test_the_released_data_folder_opens_whole(launch, released):
    me = launch("released")
    preferences = me.trix.settings.now
    assert (preferences.name, preferences.level, preferences.stake) == ("سلمى", "hard", 10)
    assert (me.summary.chips, me.panel) == (950, None)
    me.press("continue")
    assert me.state.terms.rules.game == "classic"
    me.quit()
    with closing(Store(released, pytest.fail)) as store:
        store.archive.catch_up(10)
        entries = store.archive.find(Filter(), 0, 10).entries
        assert [(each.place, each.chips) for each in entries] == [(None, 0), (2, -50), (4, 0)]
        contracts = store.archive.statistics(Scope(with_assisted=True)).contracts
        assert (contracts["king"].mean_loss, contracts["trex"].mean_loss) == (48.1, 36)


def test_a_backup_takes_every_player_to_a_new_computer_and_back(
    launch, released, tmp_path, monkeypatch
):
    monkeypatch.setattr("time.strftime", lambda *_: "the-same-second")
    old, file = launch("released"), tmp_path / "family.trixbackup"
    going = old.summary.unfinished
    old.press("profile")
    old.press("add_player")
    old.type("name", "Karim")
    old.press("done")
    choose(old, "back_up", file)
    assert "The backup is made" in old.text

    new = launch("new", stake=50)
    own = new.sit_down()
    new.press("menu")
    new.press("leave")
    new.wait_until(lambda: new.button("continue"))
    choose(new, "restore", file)
    assert {"سلمى  |  3 games, 950 chips", "Karim  |  0 games, 1000 chips"} <= {
        *new.text.splitlines()
    }
    new.press("confirm")
    new.wait_until(lambda: new.summary and new.summary.chips == 950)
    assert (new.summary.unfinished, new.trix.settings.now.name) == (going, "سلمى")
    assert len(new.window.profiles.folders) == 2

    new.press("ok")
    choose(new, "restore", next((tmp_path / "new").glob("before-restore-*")))
    new.press("confirm")
    new.wait_until(lambda: new.summary and new.summary.chips == 1000)
    assert new.summary.unfinished.game.id == own.game_id
    assert len(new.window.profiles.folders) == 1


def test_a_file_that_is_no_backup_changes_nothing_and_says_why(launch, released):
    me = launch("released")
    choose(me, "restore", released / "settings.ini")
    assert "It is not a Trix backup" in me.text
    assert (me.summary.chips, [*released.glob("before-restore-*")]) == (950, [])


def test_a_backup_that_is_cut_flipped_or_newer_is_refused_with_the_cause(backup):
    whole = backup.read_bytes()
    with zipfile.ZipFile(backup, "w") as zipped:
        zipped.writestr("backup.json", '{"format": 2}')
    for data, flaw in (
        (backup.read_bytes(), BackupFlaw.NEWER),
        (whole[: len(whole) // 2], BackupFlaw.DAMAGED),
        (whole[:900] + bytes([whole[900] ^ 1]) + whole[901:], BackupFlaw.DAMAGED),
        (b"", BackupFlaw.NOT_A_BACKUP),
    ):
        backup.write_bytes(data)
        with pytest.raises(BadBackup) as refusal, backup_file.opened(backup):
            pass
        assert refusal.value.flaw is flaw


def test_games_on_the_score_pad_are_counted_among_a_backups_games(tmp_path):
    keep(folder := tmp_path / "home", pad())
    backup_file.write(file := tmp_path / "pad.trixbackup", [folder], {})
    with backup_file.opened(file) as opened:
        assert opened.players[0].games == 1


def test_a_backup_holds_what_a_full_disk_could_not(released, tmp_path, monkeypatch):
    file = tmp_path / "rescue.trixbackup"
    with closing(Store(released, lambda _: None)) as store:
        going = store.summary().unfinished
        fill_the_disk(monkeypatch)
        store.abandon(going)
        backup_file.write(file, [released], {released: store})
    monkeypatch.undo()
    with backup_file.opened(file) as opened:
        assert opened.players[0].chips == 950 - going.game.terms.most_to_lose < 950


def test_a_repair_says_what_the_player_has_and_that_nothing_was_lost(launch, released):
    launch("released").quit()
    (released / FILE_NAME).write_bytes(b"")
    me = launch("released")
    assert "You have 3 games and 950 chips.\nNothing was lost." in me.text


def test_closing_over_an_unsaved_game_asks_first_until_it_is_saved(launch, monkeypatch):
    me = launch()
    fill_the_disk(monkeypatch)
    me.press("play")
    me.wait_for_panel(MessagePanel)
    me.press("ok")
    me.play_until(lambda state: state.view.deal.tricks)
    me.window.close()
    me.wait_for_panel(MessagePanel)
    assert "Your latest plays are not saved" in me.text
    me.press("cancel")
    assert me.window.isVisible()
    monkeypatch.undo()
    me.window.close()
    me.wait_until(lambda: not me.window.isVisible())
    assert launch().summary.unfinished.game.id == me.state.game_id


def test_a_minimised_offline_game_waits(launch):
    me = launch()
    me.sit_down()
    me.window.showMinimized()
    me.wait_until(lambda: me.state.paused)
    me.window.showNormal()
    me.wait_until(lambda: not me.state.paused)
    assert me.played == []
