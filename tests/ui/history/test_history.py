import json
from contextlib import closing

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QSlider

from tests.archives import keep, played, stopped
from tests.games import RECORDED, SHORT_GAMES
from tests.ui.person import LEFT, Key
from trix_desktop.rules.cards import Card
from trix_desktop.rules.replay import replay
from trix_desktop.storage.store import Store
from trix_desktop.table.messages import Phase
from trix_desktop.ui.history.files import TransferPanel
from trix_desktop.ui.history.rows import Facts
from trix_desktop.ui.history.statistics import outline
from trix_desktop.ui.replay.page import ReplayPage
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.widgets.charts import BarChart, LineChart, round_steps
from trix_desktop.ui.wording.screen_reader import spoken


@pytest.fixture
def with_games(launch, tmp_path):
    def open_window(*games, page="history", **choices):
        with closing(Store(tmp_path / "home", print)) as store:
            keep(store, *games)
        me = launch(**choices)
        me.press(page)
        return me

    return open_window


def rows(me, count):
    """Returns what each row says, once there are that many."""

    def shown():
        return [each for each in me.window.findChildren(Facts) if each.isVisible()]

    me.wait_until(lambda: me.trix.pages.front.games.answer and len(shown()) == count)
    return [each.accessibleName() for each in shown()]


def select(me, name, text):
    box = next(each for each in me.window.findChildren(QComboBox, name) if each.isVisible())
    QTest.keyClick(box, Key.Key_Home)
    for _ in range([spoken(box.itemText(n)) for n in range(box.count())].index(text)):
        QTest.keyClick(box, Key.Key_Down)


def choose_files(me, typed):
    """Types into the file dialog, and returns the report."""
    me.wait_until(lambda: me.window.findChild(QFileDialog))
    dialog = me.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(typed)
    dialog.accept()
    me.face_the_window()
    me.wait_until(lambda: isinstance(me.panel, TransferPanel) and me.panel.done)
    report = me.text
    me.press("ok")
    return report


def open_replay(me, saved):
    me.press(f"replay:{saved.id}:0")
    me.wait_until(lambda: isinstance(me.trix.pages.front, ReplayPage))
    return me.trix.pages.front


def face_up(page):
    return {key for key in page.table.cards.sprites if isinstance(key, Card)}


def test_the_history_lists_filters_and_turns_pages(with_games):
    lan, helped = played(20, SHORT_GAMES[1], guest="<b>Lina"), played(21, assisted=True)
    me = with_games(*map(played, range(7)), lan, helped)
    first, second, *_ = rows(me, 7)
    assert all(part in first for part in ("Standard", "Today", "Assisted", "Normal"))
    assert all(part in second for part in ("Complex, Partners", "<b>Lina", "Network"))
    me.key(Key.Key_PageDown)
    rows(me, 2)
    assert "8 to 9 of 9" in me.text
    select(me, "kind", "Assisted")
    assert rows(me, 1) == [first]
    me.type("search", "lina")
    rows(me, 0)
    assert "No game matches" in me.text
    select(me, "kind", "Network")
    assert rows(me, 1) == [second]
    me.key(Key.Key_F2)
    me.wait_until(lambda: rows(me, 1) != [second])
    me.key(Key.Key_Escape)
    assert me.trix.pages.front is me.trix.home


def test_games_that_were_never_listed_are_read_a_batch_at_a_time(with_games, monkeypatch):
    monkeypatch.setattr("trix_desktop.ui.widgets.query_view._BATCH", 2)
    me = with_games(*map(played, range(7)))
    assert all("Standard" in each for each in rows(me, 7))


def test_deleting_asks_first_and_a_game_in_play_cannot_go(with_games):
    saved, going = played(1), stopped(played(2), 0, 5)
    me = with_games(saved, going)
    assert "In play" in rows(me, 2)[0]
    assert not any(me.button(f"{act}:{going.id}:0") for act in ("delete", "replay", "export"))
    for answer, left in (("cancel", 2), ("confirm", 1)):
        me.press(f"delete:{saved.id}:0")
        me.press(answer)
        rows(me, left)
    assert not me.button(f"delete:{saved.id}:0")


@pytest.mark.qt_log_ignore("propagateSizeHints")  # Said of any dialog that is off screen.
def test_games_are_exported_and_imported_and_bad_files_are_named(with_games, launch, tmp_path):
    saved, folder = played(1, stake=250), tmp_path / "out"
    folder.mkdir()
    me = with_games(saved, played(2), stopped(played(3), 0, 5))
    me.press(f"export:{saved.id}:0")
    assert "was exported" in choose_files(me, str(tmp_path / "one"))
    me.press("export_all")
    assert "2 games were exported" in choose_files(me, str(folder))
    me.press(f"export:{saved.id}:0")
    assert "could not be written" in choose_files(me, str(tmp_path / "no" / "such.trix"))
    (tmp_path / "bad.trix").write_text(json.dumps(RECORDED[0]["record"] | {"format": 9}))
    me.quit()

    other = launch("another computer")
    other.press("history")
    other.press("import")
    files = [tmp_path / "one.trix", tmp_path / "bad.trix", *folder.iterdir()]
    report = choose_files(other, " ".join(f'"{file}"' for file in files))
    for part in ("2 games were added", "1 game was already", "bad.trix", "format 9 is newer"):
        assert part in report
    assert all("Imported" in each and "Chips" not in each for each in rows(other, 2))
    assert other.summary.chips == 1000


def test_an_opened_file_leads_to_its_replay_and_into_the_history(launch, tmp_path):
    me, file = launch(), tmp_path / "game.trix"
    file.write_text(json.dumps(RECORDED[0]["record"]))
    me.trix.controller.navigator.open_file(file)
    me.press("replay")
    assert len(face_up(me.trix.pages.front)) == 52
    me.trix.controller.navigator.open_file(file)
    me.press("keep")
    me.press("ok")
    assert "Seat 2. First place" in rows(me, 1)[0]


def test_a_file_opened_at_the_table_leads_nowhere_while_the_clock_waits(launch, tmp_path):
    me, file = launch(), tmp_path / "game.trix"
    file.write_text(json.dumps(RECORDED[0]["record"]))
    me.sit_down()
    me.trix.controller.navigator.open_file(file)
    assert (bool(me.button("close")), me.button("replay"), me.button("keep")) == (True, None, None)


def test_a_replay_moves_by_card_trick_and_deal_and_can_hide_the_other_hands(with_games):
    saved = played(1)
    game, me = replay(saved.record), with_games(saved, play_only_card=True)
    page = open_replay(me, saved)
    assert len(face_up(page)) == 52
    me.key(Key.Key_Down, Key.Key_Right, Key.Key_Right, Key.Key_Left)
    assert (len(page.state.view.deal.moves), len(face_up(page))) == (5, 48)
    me.press("next_deal")
    select(me, "hands", "As it was seen")
    assert face_up(page) == set(game.deals[1].dealt[0])
    me.key(Key.Key_N)
    assert face_up(page) == set(game.deals[1].dealt[1])
    me.press("previous")
    assert (page.state.phase, page.result.isVisible()) == (Phase.DEAL_OVER, True)
    scrubber = page.findChild(QSlider)
    QTest.mouseClick(scrubber, LEFT, pos=QPoint(scrubber.width() - 1, 5))
    assert page.state.view.standing == game.standing
    me.press("run")
    assert (page.table.index, me.button("run").accessibleName()) == (0, "Pause")
    me.press("run")
    assert me.button("run").accessibleName() == "Play the game"
    me.key(Key.Key_Escape)
    assert me.window.focusWidget().objectName() == f"replay:{saved.id}:0"


def test_naming_doubling_and_the_layout_replay_forwards_and_backwards(with_games):
    saved = played(1, SHORT_GAMES[1])
    me = with_games(saved)
    page, said = open_replay(me, saved), []
    seen = [face_up(page)]
    for _ in page.table.timeline.moments[1:]:
        me.key(Key.Key_Right)
        seen.append(face_up(page))
        said += [spoken(note.text)] if (note := page.table.signs.showing.get("note")) else []
    for part in ("the contract is", "Doubled", "pass", "out first", "The game is over"):
        assert any(part in line for line in said)
    for cards in reversed(seen):
        assert face_up(page) == cards
        me.key(Key.Key_Left)


def test_a_row_opens_its_review(with_games):
    saved = stopped(played(1), 1, 0)
    me = with_games(saved)
    me.press(f"review:{saved.id}:0")
    me.wait_until(lambda: isinstance(me.trix.pages.front, ReviewPage))
    assert me.trix.pages.front.subject.saved.record.deals == saved.record.deals[:1]


def test_the_statistics_chart_what_was_played(with_games):
    games = [played(seed, stake=50) for seed in range(6)]
    me = with_games(*games, played(9, assisted=True), page="statistics")
    me.wait_until(lambda: me.window.findChild(BarChart, "places"))
    places = [replay(each.record).standing.places[0] for each in games]
    bars = me.window.findChild(BarChart, "places").bars
    assert [bar.value for bar in bars] == [places.count(place) for place in (1, 2, 3, 4)]
    assert f"Normal: {places.count(1)} of 6" in (
        me.window.findChild(BarChart, "levels").accessibleDescription()
    )
    line = me.window.findChild(LineChart).points
    assert (line[0].y, line[-1].y) == (1000, me.summary.chips)
    assert "Review a game to see" in me.text
    assert "1 assisted game is not counted here." in me.text
    me.press("count_assisted")
    me.wait_until(lambda: "7" in me.text.splitlines())
    assert "not counted" not in me.text
    select(me, "assisted", "Without assisted games")
    me.wait_until(lambda: "not counted" in me.text)


def test_only_a_newcomer_is_invited_to_learn(launch, with_games):
    assert "New to Trix?" in launch("new").button("learn").accessibleName()
    me = with_games(played(1))
    me.press("back")
    assert me.button("learn").accessibleName() == "Learn"


def test_a_long_line_keeps_its_ends_and_its_extremes():
    values = [1000] * 5000
    values[1234], values[4321] = 9000, 0
    kept = outline(values, 100)
    assert {0, 1234, 4321, 4999} <= set(kept)
    assert len(kept) <= 202


@pytest.mark.parametrize(("low", "high"), [(0, 0), (-75, 130), (990, 1010), (0.2, 0.4), (0, 68180)])
def test_a_scale_has_a_few_round_figures_that_span_the_line(low, high):
    scale = round_steps(low, high)
    assert scale[0] <= low <= high <= scale[-1]
    assert 2 <= len(scale) <= 6
