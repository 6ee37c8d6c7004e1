"""The daily cards never change, and a player has one first attempt at them."""

from contextlib import closing
from datetime import date, timedelta
from hashlib import sha256

import pytest
from msgspec.structs import replace

from tests.archives import keep, stopped
from tests.presets import DAILY, TODAY, at_random, begin_daily, finish, quick_line
from trix_desktop.bots import edition
from trix_desktop.bots.levels import Level
from trix_desktop.contests import daily, lines
from trix_desktop.contests.daily import DAILY_RULES, YARDSTICKS, Daily
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.storage.attempts import Streak
from trix_desktop.storage.store import Store, Unfinished


@pytest.fixture
def store(tmp_path, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: TODAY)
    with closing(Store(tmp_path, print)) as opened:
        yield opened


def days_ago(days, game="standard"):
    return Daily(TODAY - timedelta(days), game)


def test_the_first_hands_of_2027_are_as_documented():
    standard, partners = (Daily(date(2027, 1, 1), game).preset().deals[0] for game in DAILY_RULES)
    assert (standard.dealer, standard.hands[0]) == (1, "5C 4D QD KD 4H 8H JH KH AH 2S 6S 7S QS")
    assert (partners.dealer, partners.hands[0]) == (0, "3C 4C 5C 6C 9C AC 2H 7H 9H JH AH 3S 9S")


def test_a_month_of_cards_is_the_same_in_every_release():
    games = (Daily(date(2028, 2, day), game) for day in range(1, 30) for game in DAILY_RULES)
    deals = (f"{d.dealer} {' '.join(d.hands)}\n" for each in games for d in each.preset().deals)
    assert sha256("".join(deals).encode()).hexdigest()[:16] == "fc7564bc26f252c8"


@pytest.mark.parametrize("days", range(6))
def test_the_kingdom_is_always_the_players(days):
    game = days_ago(days, "complex")
    played = replay(record_of(at_random(game.preset(), game.rules)))
    assert [deal.board.dealer for deal in played.deals] == [0, 0]


def test_normal_plays_as_it_did_when_the_bots_code_got_its_number(monkeypatch):
    """If this fails, raise `CODE` in bots/edition.py, and then bring these figures up to date."""
    monkeypatch.setattr(lines, "OTHER_SEATS", Level.NORMAL)
    played = (lines.bot_line(Daily(TODAY, game), Level.NORMAL) for game in DAILY_RULES)
    assert (edition.CODE, [line.result.points for line in played]) == (
        2,
        [(0, -100, 0, 50), (30, 350)],
    )


def test_the_first_attempt_counts_and_later_ones_are_practice(store):
    first = finish(store, begin_daily(store))
    second = finish(store, begin_daily(store), seed=1)
    assert (first.assisted, second.assisted) == (False, True)
    assert store.daily.sheet(DAILY, TODAY).own.record.deals == first.record.deals


def test_a_second_window_takes_up_the_same_attempt(store, tmp_path):
    first = begin_daily(store)
    with closing(Store(tmp_path, print)) as other:
        assert begin_daily(other) == first
        assert not store.save(first, 0, None)


def test_abandoning_and_deleting_give_no_fresh_attempt(store):
    first = begin_daily(store)
    store.abandon(Unfinished(first, 0))
    store.archive.delete((first.id, 0))
    assert begin_daily(store).assisted
    sheet = store.daily.sheet(DAILY, TODAY)
    assert (sheet.in_play, sheet.attempt.result, sheet.streak) == (False, None, Streak())


def test_a_result_outlasts_its_game_in_the_history(store):
    first = finish(store, begin_daily(store))
    store.archive.delete((first.id, 0))
    points = replay(first.record).standing.points[0]
    assert store.daily.sheet(DAILY, TODAY).own.result.total == points


def test_nothing_is_given_away_while_the_attempt_is_in_play(store):
    first = begin_daily(store)
    record = record_of(at_random(first.preset, DAILY.rules), first.id)
    keep(store, stopped(replace(first, record=record), 1, 3))
    store.daily.keep_line(DAILY, quick_line(DAILY, Level.HARD))
    assert store.daily.sheet(DAILY, TODAY).bots == {}
    shown = repr(store.archive.game((first.id, 0)))
    assert [deal.hands[1] in shown for deal in first.preset.deals] == [True, False, False, False]


def test_a_streak_is_of_days_begun_on_time_whenever_they_were_finished(store, monkeypatch):
    for days in (4, 2, 1):
        monkeypatch.setattr(daily, "today", lambda days=days: days_ago(days).day)
        begun = begin_daily(store, days_ago(days, "complex"))
        monkeypatch.setattr(daily, "today", lambda: TODAY)
        finish(store, begun)
    finish(store, begin_daily(store, days_ago(3, "complex")))
    assert store.summary().streak == Streak(2, today=False)
    finish(store, begin_daily(store))
    assert store.summary().streak == Streak(3, today=True)
    monkeypatch.setattr(daily, "today", lambda: TODAY + timedelta(2))
    assert store.summary().streak == Streak()


def test_a_result_is_set_only_beside_bots_of_its_own_version(store, monkeypatch):
    finish(store, begin_daily(store))
    store.daily.keep_line(DAILY, quick_line(DAILY, Level.NORMAL))
    assert store.daily.to_come(DAILY) == YARDSTICKS[1:]
    monkeypatch.setattr(edition, "CODE", edition.CODE + 1)
    store.daily.keep_line(DAILY, quick_line(DAILY, Level.HARD))
    sheet = store.daily.sheet(DAILY, TODAY)
    assert (list(sheet.bots), sheet.to_come) == ([Level.NORMAL], ())


def test_a_game_that_spans_an_update_of_the_bots_compares_with_nothing(store, monkeypatch):
    first = begin_daily(store)
    store.daily.keep_line(DAILY, quick_line(DAILY, Level.NORMAL))
    monkeypatch.setattr(edition, "CODE", edition.CODE + 1)
    finish(store, first)
    sheet = store.daily.sheet(DAILY, TODAY)
    assert (sheet.own.result.bots, sheet.bots, sheet.to_come) == (lines.MIXED_BOTS, {}, ())
