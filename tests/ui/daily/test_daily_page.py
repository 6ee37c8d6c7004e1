"""The daily game, from the home page to the family's chat."""

from contextlib import closing
from datetime import timedelta

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tests.archives import keep, played
from tests.presets import DAILY, TODAY, begin_daily, finish, quick_line
from tests.ui.app.test_small_windows import inspector  # noqa: F401
from tests.ui.person import Key
from trix_desktop.bots.edition import bots_version, version_name
from trix_desktop.contests import daily
from trix_desktop.contests.daily import DAILY_RULES, YARDSTICKS, Daily
from trix_desktop.rules.cards import format_cards
from trix_desktop.storage.store import Store
from trix_desktop.ui.daily import bot_lines
from trix_desktop.ui.daily.bot_lines import BotLines
from trix_desktop.ui.panels.share import SharePanel
from trix_desktop.ui.replay.page import ReplayPage
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken

WORK_OUT = BotLines.work_out


@pytest.fixture(autouse=True)
def set_date(monkeypatch):
    def set_date(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_date(TODAY)
    return set_date


@pytest.fixture
def results(tmp_path, set_date):
    """A missed day that was played later, a streak of three, and both of today's games."""
    with closing(Store(tmp_path / "home", print)) as store:
        for ago, begun_ago in ((6, 0), (2, 2), (1, 1)):
            set_date(TODAY - timedelta(begun_ago))
            finish(store, begin_daily(store, Daily(TODAY - timedelta(ago), "complex")))
        set_date(TODAY)
        for game in (Daily(TODAY, each) for each in DAILY_RULES):
            finish(store, begin_daily(store, game))
            for level in YARDSTICKS:
                store.daily.keep_line(game, quick_line(game, level))


def sheet_of(me, wanted=lambda sheet: True):
    def shown():
        sheet = getattr(me.trix.pages.front, "sheet", None)
        return sheet if sheet and wanted(sheet) else None

    me.wait_until(shown)
    return shown()


def test_a_first_attempt_resumes_has_no_help_and_ends_beside_the_bots(launch, monkeypatch):
    monkeypatch.setattr(BotLines, "work_out", WORK_OUT)
    monkeypatch.setattr(bot_lines, "bot_line", quick_line)
    me, partners = launch(), Daily(TODAY, "complex")
    for name in ("daily", "daily:complex"):
        me.press(name)
    sheet_of(me, lambda sheet: sheet.daily == partners)
    me.press("play_daily")
    state = me.play_until(lambda _: True)
    assert format_cards(state.view.hand) == partners.preset().deals[0].hands[0]
    state = me.play_until(lambda state: len(state.view.hand) < 12)
    me.quit()

    me = launch()
    assert "Daily game of 10 Mar" in me.text
    me.press("continue")
    assert me.play_until(lambda _: True).view == state.view
    assert not any(map(me.button, ("hint", "undo", "cards_out")))
    me.press("menu")
    assert not me.button("clock:8")
    me.press("resume")
    points = me.play_to_the_end().view.standing.points[0]
    me.press("compare")
    sheet = sheet_of(me, lambda sheet: not sheet.to_come)
    assert (sheet.own.result.total, tuple(sheet.bots)) == (points, YARDSTICKS)
    me.press("expert")
    assert isinstance(me.trix.pages.front, ReplayPage)
    assert me.trix.pages.front.state.players[0].name == "Expert"
    me.key(Key.Key_Escape)
    me.press("practise")
    me.wait_until(lambda: me.button("cards_out"))
    assert me.state.assisted


def test_what_is_shared_has_the_totals_and_the_version_and_no_card(results, launch):
    me = launch()
    assert me.button("daily").toolTip() == "Today's is played. Your streak is 3 days."
    for name in ("daily", "share", "copy_text"):
        me.press(name)
    title, own, *bots, footer = QApplication.clipboard().text().splitlines()
    sheet = sheet_of(me)
    assert title == "Trix daily game, 10 March 2027"
    assert own.startswith(spoken(f"Standard: {words.signed(sheet.own.result.total)}, "))
    assert [line.split()[1] for line in bots] == ["Normal", "Hard", "Expert"]
    assert all(len(marks := line.split()[0]) == 4 and set(marks) <= {*"🟩🟨🟥"} for line in bots)
    assert footer == f"3 days in a row  |  Bots' version {version_name(bots_version())}"
    me.press("copy_picture")
    assert QApplication.clipboard().image().width() == 1440
    QApplication.clipboard().clear()


def test_the_arrow_keys_reach_a_missed_day_and_never_tomorrow(launch):
    me = launch()
    me.press("daily")
    me.press("chosen_day")
    me.button("chosen_day").setFocus()
    for key, ago in ((Key.Key_Up, 7), (Key.Key_Up, 14), (Key.Key_Right, 13), (Key.Key_Down, 6)):
        me.key(key)
        sheet_of(me, lambda sheet, ago=ago: sheet.daily.day == TODAY - timedelta(ago))
    assert "does not mend a streak" in me.text
    assert me.button("play_daily")
    assert not me.button("day:11")
    me.key(Key.Key_Down)
    sheet_of(me, lambda sheet: sheet.daily == DAILY)


def test_midnight_brings_a_new_game_to_the_open_pages(results, launch, set_date):
    me = launch()
    me.press("daily")
    sheet_of(me)
    set_date(tomorrow := TODAY + timedelta(1))
    for midnight in (me.trix.controller.midnight, me.trix.pages.front.midnight):
        midnight.look()
    assert sheet_of(me, lambda sheet: sheet.today == tomorrow).daily == DAILY
    assert me.summary.streak == (3, False)
    me.press("day:11")
    sheet_of(me, lambda sheet: sheet.daily.day == tomorrow)
    set_date(tomorrow + timedelta(1))
    me.trix.pages.front.midnight.look()
    assert sheet_of(me, lambda sheet: sheet.daily.day > tomorrow).streak == (0, False)


def test_any_games_standings_are_saved_as_a_picture(launch, tmp_path, monkeypatch):
    with closing(Store(tmp_path / "home", print)) as store:
        keep(store, saved := played(1))
    files = iter((tmp_path / "gone" / "trix.png", tmp_path / "trix.png"))
    monkeypatch.setattr(FileDialogs, "save", lambda *given: given[-1]([next(files)]))
    me = launch()
    for name in ("history", f"share:{saved.id}:0", "save_picture"):
        me.press(name)
    assert "could not read or write" in me.text
    me.press("save_picture")
    assert "Saved" in me.text
    assert QImage(tmp_path / "trix.png").width() == 1440


def test_the_daily_pages_fit(results, inspector):  # noqa: F811
    me = inspector.open()
    inspector.look(me, "daily-home")
    for name, game in (("daily", "standard"), ("daily:complex", "complex")):
        me.press(name)
        sheet_of(me, lambda sheet, game=game: sheet.daily.game == game)
        inspector.look(me, f"daily-{game}")
    me.press("share")
    me.wait_for_panel(SharePanel)
    inspector.look(me, "daily-share")
    me.press("close")
    me.button("day:5").click()
    sheet_of(me, lambda sheet: sheet.attempt is None)
    inspector.look(me, "daily-missed")
    inspector.check()


def test_a_daily_game_is_shared_as_its_result_with_a_bot_that_finishes_late(launch, tmp_path):
    with closing(Store(tmp_path / "home", print)) as store:
        saved = finish(store, begin_daily(store))
    me = launch()
    for name in ("history", f"share:{saved.id}:0"):
        me.press(name)
    panel = me.wait_for_panel(SharePanel)
    assert panel.gist().startswith("Trix daily game")
    assert "Expert" not in panel.gist()
    with closing(Store(tmp_path / "home", print)) as store:
        store.daily.keep_line(DAILY, quick_line(DAILY, YARDSTICKS[-1]))
    me.trix.pages.findChild(BotLines).changed.emit()
    me.wait_until(lambda: "Expert" in panel.gist())
    me.press("copy_text")
    assert "Expert" in QApplication.clipboard().text()
