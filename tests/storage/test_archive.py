import json
import shutil
import sqlite3
import time
from contextlib import closing
from statistics import mean

import msgspec
import pytest
from msgspec.structs import replace

from tests.archives import RELEASED, TICKET, keep, played, review, stopped
from tests.games import RECORDED, RECORDED_KINGDOMS, SHORT_GAMES
from trix_desktop.bots.levels import Level
from trix_desktop.coach.edition import this_edition
from trix_desktop.rules.replay import replay
from trix_desktop.rules.variants import Rules
from trix_desktop.storage import exchange, schema
from trix_desktop.storage.database import FILE_NAME
from trix_desktop.storage.exchange import Copy, Flaw, Unusable
from trix_desktop.storage.listings import Filter, Origin, ResultFilter, Status
from trix_desktop.storage.statistics import DRAW, Results, Scope
from trix_desktop.storage.store import Store, Unfinished

PAIRS = SHORT_GAMES[1]
NAMES = "A", "B", "C", "D"


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path, lambda notice: None)) as opened:
        yield opened


@pytest.fixture
def file(tmp_path):
    return tmp_path / "game.trix"


def listed(store, **wanted):
    assert store.archive.catch_up(100) == 0
    return store.archive.find(Filter(**wanted), 0, 100).entries


def figures(store, **scope):
    assert store.archive.catch_up(100) == 0
    return store.archive.statistics(Scope(**scope))


def bring_in(store, file):
    copy = exchange.read(file, NAMES)
    return store.archive.add(copy.game, copy.seat, copy.started)


def standing(saved):
    return replay(saved.record).standing


def test_the_first_releases_games_appear_whole_in_history_and_statistics(store, tmp_path):
    alone, paired = played(1, stake=50), played(2, PAIRS, guest="Lina")
    left, going = stopped(played(3, stake=10), 1, 5), stopped(played(4), 2, 0)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db, db:
        for statement in (*schema.MIGRATIONS[0], "PRAGMA user_version = 1"):
            db.execute(statement)
        for at, (saved, status) in enumerate(
            ((alone, "finished"), (paired, "finished"), (left, "abandoned"), (going, "playing"))
        ):
            row = saved.id, status, msgspec.json.encode(saved), at, at
            db.execute("INSERT INTO games VALUES (?, 0, ?, 'old', ?, NULL, ?, ?)", row)
        db.execute("INSERT INTO games VALUES ('x', 0, 'finished', 'old', '{', 1, 9, 9)")
        db.executemany("INSERT INTO ledger VALUES (?, ?, 0, 5)", ((100, alone.id), (-20, left.id)))
    assert [store.archive.catch_up(3) for _ in range(2)] == [1, 0]
    assert [(e.id, e.started, e.status, e.origin, e.deals, e.chips) for e in listed(store)] == [
        (going.id, 3, Status.PLAYING, Origin.OFFLINE, 2, 0),
        (left.id, 2, Status.ABANDONED, Origin.OFFLINE, 1, -20),
        (paired.id, 1, Status.FINISHED, Origin.LAN, 2, 0),
        (alone.id, 0, Status.FINISHED, Origin.OFFLINE, 4, 100),
    ]
    entry = listed(store)[-1]
    assert (entry.players, entry.places) == (alone.players, standing(alone).places)
    assert (entry.place, entry.points) == (standing(alone).places[0], standing(alone).points[0])
    counted = figures(store)
    assert (counted.overall.games, sum(c.deals for c in counted.contracts.values())) == (2, 6)
    assert [chips for _, chips in counted.chips] == [1000, 1100, 1080]
    assert store.archive.game((alone.id, 0)) == alone
    assert store.take_up(store.summary().unfinished) == going


def test_each_filter_keeps_its_own_games(store):
    plain, helped, lan = played(1), played(2, assisted=True), played(3, PAIRS, guest="ÉMILE%")
    going = stopped(played(4), 1, 3)
    keep(store, plain, helped, lan, going)

    def found(**wanted):
        return {entry.id for entry in listed(store, **wanted)}

    won = {each.id for each in (plain, helped, lan) if standing(each).places[0] == 1}
    assert found(outcome=ResultFilter.WON) == won
    assert found(outcome=ResultFilter.LOST) == {plain.id, helped.id, lan.id} - won
    assert found(outcome=ResultFilter.UNFINISHED) == {going.id}
    assert found(game="complex") == found(origin=Origin.LAN) == found(name=" émi") == {lan.id}
    assert (found(name="%"), found(name="_")) == ({lan.id}, set())
    assert found(assisted=True) == {helped.id}
    assert found(game="standard", assisted=False) == {plain.id, going.id}
    assert (len(found(since=time.time() - 60)), found(since=time.time() + 60)) == (4, set())
    assert plain.id in found(name="Oud", avatars=(plain.players[1].avatar,))
    assert found(name="Oud", avatars=(plain.players[0].avatar,)) == set()


def test_a_page_past_the_end_gives_the_last_one(store):
    keep(store, *map(played, range(5)))
    every, found = listed(store), store.archive.find(Filter(), 8, 2)
    assert (found.entries, found.first, found.matches) == (every[4:], 4, 5)


def test_two_pairs_that_end_level_have_not_won(store):
    drawn = played(55, Rules("cc", kingdoms=1, partners=True))
    keep(store, drawn)
    assert standing(drawn).places == (1, 1, 1, 1)
    assert (figures(store).places_with_partner, figures(store).overall.won) == ({DRAW: 1}, 0)
    outcomes = (Filter(outcome=each) for each in (ResultFilter.WON, ResultFilter.LOST))
    assert [store.archive.find(each, 0, 1).matches for each in outcomes] == [0, 1]


def test_statistics_are_the_sums_of_the_finished_unassisted_games(store):
    alone = [played(1), played(2), played(3, level=Level.EASY)]
    paired = played(4, PAIRS, guest="Lina")
    keep(store, *alone, paired, played(5, assisted=True), stopped(played(6), 3, 0))
    keep(store, played(7, guest="Omar"), seat=None)
    counted, places = figures(store), [standing(each).places[0] for each in alone]
    assert counted.places_alone == {place: places.count(place) for place in places}
    assert counted.places_with_partner == {standing(paired).places[0]: 1}
    assert counted.levels == {
        Level.NORMAL: Results(2, places[:2].count(1)),
        Level.EASY: Results(1, places[2:].count(1)),
        None: Results(1, standing(paired).places[0] == 1),
    }
    queens = [replay(each.record).sheet[1].points[0] for each in alone]
    assert counted.contracts["queens"].mean_points == pytest.approx(mean(queens))
    own = {line.contract: line.shares[0] for line in replay(paired.record).sheet}
    assert counted.contracts["layout"].mean_points == own["layout"]
    assert figures(store, with_assisted=True).overall.games == 5
    assert (counted.left_out, figures(store, game="complex").left_out) == (1, 0)
    assert set(figures(store, game="complex").contracts) == {"complex", "layout"}


def test_a_host_with_no_seat_can_continue_and_moves_no_chips(store):
    saved = played(1, stake=250, guest="Lina")
    keep(store, stopped(saved, 1, 1), stopped(played(2, stake=250), 0, 1), seat=None)
    store.abandon(store.summary().unfinished)
    assert store.take_up(store.summary().unfinished).id == saved.id
    keep(store, saved, seat=None)
    assert store.summary().chips == 1000
    assert [(e.seat, e.place, e.finished) for e in listed(store)] == [
        (None, None, False),
        (None, None, True),
    ]


def test_a_review_keeps_its_deals_for_as_long_as_their_cards_stand(store):
    saved, archive = played(1), store.archive
    keep(store, saved)
    archive.keep_review(saved, begun := review(0, king=5, queens=7), whole=False)
    assert archive.review(saved, 0) == begun
    assert figures(store).contracts["king"].mean_loss is None
    assert archive.review(stopped(saved, 1, 51), 0) == review(0, king=5)
    assert archive.review(stopped(saved, 0, 51), 0) is None


@pytest.mark.parametrize("whole", [True, False])
def test_an_earlier_coachs_review_is_given_whole_or_not_at_all(store, monkeypatch, whole):
    saved, archive = played(1), store.archive
    keep(store, saved)
    archive.keep_review(saved, kept := review(0, king=5), whole)
    monkeypatch.setattr("trix_desktop.storage.archive.this_edition", lambda: this_edition() ^ 1)
    assert archive.review(saved, 0) == (replace(kept, outdated=True) if whole else None)
    assert archive.review(stopped(saved, 2, 0), 0) is None


def test_the_first_releases_review_opens_with_its_grades_and_figures(tmp_path):
    with closing(Store(shutil.copytree(RELEASED, tmp_path / "data"), print)) as store:
        saved = store.archive.game(("9c37f706d67fe841367e52f05ecf7387", 0))
        kept = store.archive.review(saved, 0)
    first = kept.decisions[0].verdict
    assert (kept.outdated, len(kept.deals)) == (True, len(saved.record.deals))
    assert (str(first.best.card), first.loss, first.grade) == ("3D", 3, "inaccuracy")
    assert not any(decision.verdict.reason for decision in kept.decisions)


def test_a_review_is_kept_for_its_seat_and_counts_once_it_is_whole(store):
    saved, going, archive = played(1), stopped(played(2), 1, 0), store.archive
    keep(store, saved, going)
    archive.keep_review(saved, theirs := review(1, king=99))
    assert figures(store).contracts["king"].mean_loss is None
    archive.keep_review(saved, mine := review(0, king=12.5))
    assert [archive.review(saved, seat) for seat in range(3)] == [mine, theirs, None]
    archive.keep_review(archive.game((going.id, 0)), so_far := review(0, king=50))
    keep(store, played(2))
    assert archive.review(played(2), 0) == so_far
    king, queens = (figures(store).contracts[key] for key in ("king", "queens"))
    assert (king.deals, king.reviewed_deals, king.mean_loss, queens.mean_loss) == (2, 1, 12.5, 0)


def test_a_game_in_play_gives_away_no_hand_and_cannot_be_deleted(store):
    going = stopped(played(1, stake=50, guest="Lina"), 2, 9)
    keep(store, going)
    store.archive.delete((going.id, 0))
    shown = store.archive.game((going.id, 0))
    assert (shown.record.deals, shown.ticket) == (going.record.deals[:2], None)
    store.abandon(Unfinished(going, 0))
    assert store.archive.game((going.id, 0)).record == going.record


def test_deleting_a_game_leaves_its_chips_and_nothing_else(store, tmp_path):
    saved = played(1, stake=50)
    store.save(saved, 0, (1, 2, 3, 4))
    store.archive.keep_review(saved, review(0))
    store.archive.delete((saved.id, 0))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        for table in ("games", "listings", "tallies", "reviews"):
            assert db.execute(f"SELECT * FROM {table}").fetchall() == []
    store.save(saved, 0, (1, 2, 3, 4))
    assert store.summary().chips == 1100


def test_an_exported_game_comes_back_whole_and_settles_nothing(store, file):
    saved = played(1, PAIRS, stake=250, assisted=True, guest="ليلى")
    file.write_bytes(exchange.written(Copy(saved, 1, 1_700_000_000)))
    assert TICKET.token not in file.read_text("utf-8")
    assert [bring_in(store, file) for _ in range(2)] == [True, False]
    [entry] = listed(store, origin=Origin.IMPORTED)
    assert (entry.seat, entry.started, entry.players) == (1, 1_700_000_000, saved.players)
    assert (entry.assisted, entry.chips, entry.place) == (True, 0, standing(saved).places[1])
    assert store.archive.game(entry.key).record == saved.record
    assert (store.summary().chips, figures(store, with_assisted=True).overall.games) == (1000, 0)


def test_an_import_can_neither_be_continued_nor_stop_a_real_game_settling(store, file):
    saved = played(1, stake=50)
    file.write_bytes(exchange.written(Copy(stopped(saved, 1, 4), 0, None)))
    assert bring_in(store, file)
    assert store.summary().unfinished is None
    assert store.save(saved, 0, (4, 3, 2, 1))
    assert store.summary().chips == 900
    file.write_bytes(exchange.written(Copy(saved, 0, None)))
    assert not bring_in(store, file)


def test_another_programs_records_are_imported_with_their_results(store, file):
    games = [*RECORDED[:6], *RECORDED_KINGDOMS[:6]]
    for each in games:
        file.write_text(json.dumps(each["record"]))
        assert bring_in(store, file)
    assert [(list(entry.places), entry.finished) for entry in reversed(listed(store))] == [
        (each["result"]["places"], each["result"]["finished"]) for each in games
    ]


def test_a_level_is_read_in_any_case(file):
    file.write_text(json.dumps(RECORDED[0]["record"] | {"levels": [None, " Easy", "NORMAL", "?"]}))
    levels = [player.level for player in exchange.read(file, NAMES).game.players]
    assert levels == [None, Level.EASY, Level.NORMAL, None]


def test_another_spelling_is_the_same_game(store, file):
    record = RECORDED[0]["record"]
    file.write_text(json.dumps(record))
    assert bring_in(store, file)
    file.write_text(json.dumps(record).replace("TH", "10♥").lower(), "utf-16")
    assert not bring_in(store, file)


@pytest.mark.parametrize(
    "about",
    [
        {"names": ["a"], "avatars": [0, 1, 2, 99], "levels": ["god"] * 4, "seat": 4},
        {"names": "abcd", "seat": True, "started": "yesterday", "stake": -1},
        {"started": "0001-01-01T00:00:00"},
        {"started": "2999-01-01T00:00:00Z"},
    ],
)
def test_what_is_unsound_about_the_players_or_the_date_is_passed_over(file, about):
    file.write_text(json.dumps(RECORDED[0]["record"] | about))
    copy = exchange.read(file, NAMES)
    assert (copy.seat, copy.started) == (None, None)
    assert tuple(player.name for player in copy.game.players) == NAMES


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        ({"deals": []}, Flaw.NOTHING_DEALT),
        ({"deals": 7}, Flaw.NOT_A_RECORD),
        ({"format": 2}, Flaw.NEWER),
        ({"deals": RECORDED[0]["record"]["deals"][1:]}, Flaw.AGAINST_THE_RULES),
    ],
)
def test_a_refusal_says_what_kind_of_flaw_it_found(file, change, flaw):
    file.write_text(json.dumps(RECORDED[0]["record"] | change))
    with pytest.raises(Unusable) as refusal:
        exchange.read(file, NAMES)
    assert refusal.value.flaw is flaw
