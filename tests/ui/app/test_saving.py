"""Nothing is lost: games, chips and choices across restarts, and what the player is told."""

import json
import sqlite3
from contextlib import closing

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from tests.games import RECORDED
from tests.ui.person import Key
from trix_desktop.bots.levels import Level
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.ui.app.errors import ErrorTrap
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.record import RecordPanel
from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.settings.preferences import Preferences, Settings
from trix_desktop.ui.settings.profiles import Profiles
from trix_desktop.ui.widgets.window import Window
from trix_desktop.ui.wording import dates
from trix_desktop.ui.wording.screen_reader import spoken


def test_continue_resumes_at_the_same_card(launch):
    me = launch(stake=50)
    before = me.sit_down(lambda state: state.view.deal.number == 1 and state.view.deal.tricks)
    me.quit()
    me = launch(seed=2)
    assert "Deal 2 of 4" in me.text
    me.press("continue")
    assert (me.state.view, me.state.terms) == (before.view, before.terms)


def test_abandoning_a_staked_game_is_told_first_and_costs_last_place(launch):
    me = launch(stake=50)
    me.sit_down()
    me.press("menu")
    me.press("abandon")
    assert "counts as last place, and you pay 100 chips" in me.text
    assert "Deal 1 of 4" in me.text
    me.press("cancel")
    assert me.summary.chips == 1000
    me.press("abandon")
    me.press("confirm")
    me.wait_until(lambda: me.summary.chips == 900)


def test_a_new_game_keeps_the_saved_ones_and_stakes_only_the_chips_that_they_leave(launch):
    me, started = launch(reach=0, stake=250, level=Level.EASY), []
    for start in ("play", "new_game", "new_game"):
        assert "Bots: Easy" in me.text
        me.press(start)
        started.append(me.state)
        me.press("menu")
        me.press("leave")
        me.wait_until(lambda: me.view.state is None)
    assert [each.terms.stake for each in started] == [250, 250, 0]
    me.press("unfinished")
    assert spoken(dates.moment(me.summary.unfinished.saved_at)) in me.text
    assert me.window.focusWidget() is me.button(f"continue:{me.summary.unfinished.game.id}")
    me.press(f"continue:{started[0].game_id}")
    assert me.state.view.hand == started[0].view.hand
    assert me.view.signs.showing["plate", TableSide.TOP].status.text == "Easy"


def test_a_player_with_no_chips_plays_for_no_stake_and_can_get_more(launch):
    me = launch(stake=250)
    for _ in range(2):
        me.sit_down()
        me.press("menu")
        me.press("abandon")
        me.press("confirm")
        me.wait_until(lambda: me.button("play"))
    assert me.summary.chips == 0
    assert me.sit_down().terms.stake == 0
    me.press("menu")
    me.press("leave")
    me.press("top_up")
    me.wait_until(lambda: "1000 chips" in me.text)


def test_a_game_continued_in_a_second_window_leaves_the_first(launch):
    first = launch()
    card = first.sit_down().view.actions[0].card
    second = launch(seed=2)
    second.press("continue")
    assert card in second.state.view.hand
    first.click(card)
    first.wait_for_panel(MessagePanel)
    assert "This game has moved" in first.text


def test_a_damaged_or_newer_database_is_explained_and_the_game_can_be_played(launch, tmp_path):
    for folder in ("damaged", "newer"):
        (tmp_path / folder).mkdir()
    (tmp_path / "damaged" / FILE_NAME).write_bytes(b"junk" * 999)
    with closing(sqlite3.connect(tmp_path / "newer" / FILE_NAME)) as db:
        db.execute("PRAGMA user_version = 99")
    for folder, told in (("damaged", "is kept here"), ("newer", "left untouched")):
        me = launch(folder)
        assert told in me.text
        me.key(Key.Key_Return)
        assert me.sit_down().view.actions


def test_an_unexpected_error_is_logged_and_shown_calmly_with_the_game_kept(launch, tmp_path):
    me = launch()
    before = me.sit_down()
    trap = ErrorTrap(tmp_path, me.window)
    trap.caught.connect(me.trix.controller.report_error, Qt.ConnectionType.QueuedConnection)
    me.trix.controller.table.toolbar.scores.connect(lambda: 1 / 0)
    try:
        me.press("scores")
        me.wait_for_panel(MessagePanel)
    finally:
        trap.remove()
    assert "Your game is kept" in me.text
    assert "ZeroDivisionError" in (tmp_path / "trix.log").read_text()
    me.press("ok")
    me.press("continue")
    assert me.state.view == before.view


def test_choices_are_remembered_and_a_name_stays_text(launch, tmp_path):
    me = launch()
    me.press("profile")
    me.type("name", '@<b>"س", &x')
    me.press("avatar:5")
    me.press("done")
    me.press("options")
    for name in ("level:easy", "clock:None", "house_rules", "lowest_signed_wins:True", "done"):
        me.press(name)
    me.quit()
    me = launch()
    state = me.sit_down()
    assert (state.players[0].name, state.players[0].avatar) == ('@<b>"س", &x', 5)
    assert (state.players[1].level, state.terms.clock) == ("easy", None)
    me.press("scores")
    assert '@<b>"س", &x' in me.text
    assert "Points\n(lowest wins)" in me.text


def test_a_bad_setting_gives_way_alone_and_an_unknown_one_survives(prepared, tmp_path):
    file = tmp_path / "settings.ini"
    file.write_text("[General]\navatar=99\nvolume=30\nclock=soon\nfrom_the_future=1\n")
    settings = Settings(tmp_path)
    assert settings.now == Preferences(volume=30)
    settings.change(muted=True)
    assert "from_the_future=1" in file.read_text()


def test_people_who_share_a_computer_keep_their_own_language_chips_and_games(launch):
    me = launch(stake=50)
    me.press("language")
    me.sit_down()
    me.press("menu")
    me.press("abandon")
    me.press("confirm")
    me.sit_down()
    me.press("menu")
    me.press("leave")
    me.press("profile")
    me.press("add_player")
    me.type("name", "Karim")
    me.press("done")
    me.press("language")
    me.wait_until(lambda: "1000 chips" in me.text)
    assert me.button("continue") is None
    me.quit()

    me = launch()
    assert me.trix.settings.now.name == "Karim"
    me.press("profile")
    me.press("player:1")
    me.wait_until(lambda: me.button("continue"))
    assert "900 فيشة" in me.text
    me.press("profile")
    me.press("remove:2")
    me.press("confirm")
    assert me.button("player:2") is None


def test_the_window_remembers_its_size_and_place(launch, tmp_path):
    me = launch()
    me.window.setGeometry(0, 60, 960, 700)
    me.quit()
    reopened = Window(Profiles(tmp_path / "home"))
    assert (reopened.geometry().y(), reopened.height()) == (60, 700)
    reopened.close()


def drop(me, file):
    carried = QMimeData()
    carried.setUrls([QUrl.fromLocalFile(file)])
    how = Qt.DropAction.CopyAction, carried, Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    me.window.dropEvent(QDropEvent(QPointF(), *how))


def test_a_dropped_record_shows_its_score_sheet_or_why_it_has_none(launch, tmp_path):
    me, file = launch(), tmp_path / "لعبة.trix"
    file.write_text(json.dumps(RECORDED[0]["record"] | {"names": ["<i>A", "B", "C", "D"]}))
    drop(me, file)
    me.wait_for_panel(RecordPanel)
    assert {"لعبة", "<i>A", "+45", "−45"} <= set(me.text.splitlines())
    file.write_text('{"format": 7}')
    drop(me, file)
    assert "format 7 is newer" in me.text
    drop(me, tmp_path / "gone.trix")
    assert "No such file" in me.text


def test_pressing_play_twice_starts_one_game(launch):
    me = launch(stake=50)
    play = me.button("play")
    play.click()
    play.click()
    me.play_until(lambda _: True)
    assert len(me.summary.every_unfinished) == 1
