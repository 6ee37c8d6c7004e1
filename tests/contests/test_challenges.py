"""What becomes of a challenge between two players' stores."""

from contextlib import ExitStack, closing

import pytest
from msgspec.structs import replace

from tests.archives import keep, played
from tests.games import SHORT_GAMES
from tests.presets import DAILY, begin, begin_daily, challenge_from, finish, quick_line
from tests.tables import ME
from trix_desktop.bots.levels import Level
from trix_desktop.contests.challenge import Challenge, Outcome, line_of, outcome_of
from trix_desktop.contests.codes import challenges_in, code_of
from trix_desktop.contests.lines import Result
from trix_desktop.contests.parting import Parting, parting
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card
from trix_desktop.rules.record import DealRecord
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.storage.challenges import Receipt
from trix_desktop.storage.store import Store, Unfinished

GAME = played(1)


@pytest.fixture
def stores(tmp_path):
    with ExitStack() as stack:
        yield [stack.enter_context(closing(Store(tmp_path / name, print))) for name in "ab"]


def through_chat(challenge):
    return challenges_in(code_of(challenge))[0]


def sit_down(store, challenge):
    line = challenge.line
    return begin(store, challenge.preset(), line.record.rules, challenge.players(ME), line.seat)


def outcomes(store):
    return [entry.outcome for entry in store.challenges.overview().entries]


@pytest.mark.parametrize("noted", [True, False], ids=["sent", "only in the history"])
def test_a_challenge_and_its_answer_give_both_players_the_same_running_score(stores, noted):
    salma, samir = stores
    keep(salma, GAME)
    sent = through_chat(salma.challenges.to_send(line_of(GAME, 0)))
    if noted:
        assert salma.challenges.keep(sent) is Receipt.OWN
        assert outcomes(salma) == [Outcome.UNANSWERED]
    assert [samir.challenges.keep(sent) for _ in range(2)] == [Receipt.NEW, Receipt.KNOWN]
    assert outcomes(samir) == [Outcome.TO_PLAY]
    attempt = sit_down(samir, sent)
    assert outcomes(samir) == [Outcome.IN_PLAY]
    first = line_of(finish(samir, attempt), 0)
    practice = line_of(finish(samir, sit_down(samir, sent), seed=1), 0)
    answer = through_chat(samir.challenges.to_send(practice, sent.key))
    assert answer.line.record == first.record
    assert [salma.challenges.keep(answer) for _ in range(2)] == [Receipt.NEW, Receipt.KNOWN]
    ahead = first.result.total > sent.line.result.total
    assert first.result.total != sent.line.result.total
    assert samir.challenges.duel(sent.key).score[1:] == (ahead, 0, not ahead)
    assert salma.challenges.duel(sent.key).score[1:] == (not ahead, 0, ahead)


def test_a_friends_second_result_with_the_same_cards_does_not_replace_the_first(stores):
    store, first = stores[0], challenge_from(GAME)
    better = replace(first.line, result=replace(first.line.result, points=(0, 0, 0, 200)))
    store.challenges.keep(first)
    assert store.challenges.keep(first._replace(line=better)) is Receipt.KNOWN
    assert store.challenges.duel(first.key).theirs == first


def test_cards_from_a_table_that_both_sat_at_cannot_be_played_blind(stores):
    store, shared = stores[0], played(2, guest="Samir")
    keep(store, shared)
    store.challenges.keep(sent := challenge_from(shared, seat=1))
    assert outcomes(store) == [Outcome.SEEN]
    assert sit_down(store, sent).assisted


def test_abandoning_is_a_loss_and_removing_gives_no_fresh_attempt(stores):
    store, sent = stores[0], challenge_from(GAME)
    store.challenges.keep(sent)
    store.abandon(Unfinished(sit_down(store, sent), 0))
    assert store.challenges.duel(sent.key).score[1:] == (0, 0, 1)
    store.challenges.remove(sent.key, sent.sender)
    assert outcomes(store) == []
    store.challenges.keep(sent)
    assert outcomes(store) == [Outcome.GIVEN_UP]


def test_practice_can_be_sent_but_never_takes_the_place_of_an_abandoned_attempt(stores):
    store = stores[0]
    store.abandon(Unfinished(begin_daily(store), 0))
    practice = line_of(finish(store, begin_daily(store)), 0)
    store.challenges.keep(sent := store.challenges.to_send(practice, DAILY.key))
    assert sent.line.result.assisted
    assert store.challenges.own_line(DAILY.key) == practice
    assert store.daily.sheet(DAILY, DAILY.day).own is None


def test_a_daily_game_has_one_first_attempt_however_it_is_reached(stores):
    store, sent = stores[0], Challenge(DAILY.key, 5, quick_line(DAILY, Level.HARD).played_by(ME))
    store.challenges.keep(sent)
    attempt = sit_down(store, sent)
    assert begin_daily(store) == attempt
    finish(store, attempt)
    assert store.challenges.duel(DAILY.key).own == store.daily.sheet(DAILY, DAILY.day).own


def test_bots_keep_their_levels_and_hard_takes_the_seats_of_people():
    sent = challenge_from(played(2, level=Level.EASY, guest="Samir"), seat=1)
    players = through_chat(sent).players(ME)
    assert [each.level for each in players] == [Level.HARD, None, Level.EASY, Level.EASY]
    assert len({each.avatar for each in players}) == 4


def test_a_game_with_redeals_is_sent_as_the_deals_that_were_played():
    saved = played(4, replace(SHORT_GAMES[1], redeal=True))
    record = through_chat(challenge_from(saved)).line.record
    assert (record.rules, record.deals) == (SHORT_GAMES[1], saved.record.deals)


@pytest.mark.parametrize(
    ("key", "rules", "theirs", "outcome"),
    [
        ("cards/a", STANDARD, Result((10,), (), bots=2), Outcome.WON),
        ("cards/a", STANDARD, Result((20,), (), bots=1), Outcome.DRAWN),
        ("cards/a", Rules("standard", lowest_signed_wins=True), Result((10,), (), 1), Outcome.LOST),
        ("cards/a", STANDARD, Result((10,), (), 1, assisted=True), Outcome.ASSISTED),
        (DAILY.key, STANDARD, Result((10,), (), bots=2), Outcome.OTHER_BOTS),
    ],
)
def test_only_like_is_counted_against_like(key, rules, theirs, outcome):
    assert outcome_of(key, rules, Result((20,), (), bots=1), theirs) is outcome


def test_two_games_part_at_their_first_difference():
    one = DealRecord(contract="layout", dealer=0, hands=("JC", "", "QC TC", ""), plays="JC - QC")
    cards = (Card("QC"),), (Card("TC"),)
    assert parting(one, one) is None
    assert parting(one, replace(one, plays="JC - TC")) == Parting(Step.PLAYING, cards, 2, 2)
    assert parting(one, replace(one, doubled="QC")).cards == ((), cards[0])
    assert parting(one, replace(one, contract="complex")).step is Step.NAMING
