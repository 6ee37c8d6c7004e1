from itertools import product
from math import sqrt
from random import Random
from statistics import fmean

import numpy as np
import pytest
from msgspec.structs import replace

from tests.games import random_game, turns
from tests.ratings import HOUR, losing, standard
from trix_desktop.bots import search
from trix_desktop.bots.instinct import instinct
from trix_desktop.bots.levels import Level
from trix_desktop.coach import comparison
from trix_desktop.coach.rating.form import PlayedGame, form_of
from trix_desktop.coach.rating.losses import game_loss
from trix_desktop.coach.rating.scale import A_PAR, LOWEST, NO_LOSS, calibration
from trix_desktop.coach.seat_turns import moments
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import CONTRACTS, STANDARD, Rules


def form(*games, apart=HOUR):
    return form_of(PlayedGame(number * apart, deals) for number, deals in enumerate(games))


def rating(*games):
    return form(*games).now.rating


@pytest.fixture
def rigged(monkeypatch):
    """Puts every other choice this far behind the instinct's, in worlds with this much noise."""

    def rig(behind, noise=0):
        def outcomes(view, actions, worlds, rng, depth):
            gaps = np.random.default_rng(rng.getrandbits(32)).normal(behind, noise, worlds)
            points = np.zeros((2, worlds, 4))
            points[1] += gaps[:, None] / 3
            points[1, :, view.seat] = -gaps
            return points

        monkeypatch.setattr(search, "outcomes", outcomes)

    return rig


def second_deal_of(seed, auto=()):
    """Returns a record of two deals. The clock played the `auto` ones of seat 0's Queens."""
    game = Game(STANDARD, random_game(seed).deals[:2])
    plays = [turn.play for turn in moments(game, 1, 0)]
    return record_of(game, auto={(1, plays[index]) for index in auto})


def test_the_instincts_own_choice_loses_nothing():
    game, rng = Game(STANDARD, random_game(1).deals[:1]), Random(1)
    game = game.with_shuffled_deal(rng)
    while game.to_act:
        felt = instinct(game.view(seat := game.to_act[0]))
        game = game.act(seat, felt.choices[felt.sensible_prior.argmax()][-1])
    careless, flawless = game_loss(record_of(game), 0).deals
    assert (flawless.contract, flawless.loss, flawless.slips) == ("queens", 0, ())
    assert flawless.choices > 4
    assert careless == game_loss(record_of(game), 0).deals[0]


def test_noise_is_not_taken_for_loss(rigged):
    rigged(behind=0, noise=40)
    views = [game.view(seat) for game, seat in turns(1)]
    gaps = [g.mean for v in views if (g := comparison.behind_instinct(v, v.actions[-1]))]
    assert min(gaps) < -3
    assert abs(fmean(gaps)) < 3 * 5 / sqrt(len(gaps))


def test_only_a_clear_and_sizeable_loss_is_a_slip(rigged):
    rigged(behind=12)
    deal = game_loss(second_deal_of(1), 0).deals[1]
    assert deal.loss == pytest.approx(12 * len(deal.slips))
    assert deal.slips
    rigged(behind=2)
    assert not game_loss(second_deal_of(1), 0).deals[1].slips


def test_what_the_clock_played_counts_for_nothing_and_so_does_a_deal_that_it_mostly_played(rigged):
    rigged(behind=12)
    whole = game_loss(second_deal_of(1), 0).deals[1]
    index = whole.slips[0].play // 4
    less = game_loss(second_deal_of(1, auto=[index]), 0).deals[1]
    assert (less.choices, less.slips) == (whole.choices - 1, whole.slips[1:])
    assert less.loss == pytest.approx(whole.loss - 12)
    mostly = game_loss(second_deal_of(1, auto=range(1, 13)), 0)
    assert [deal.contract for deal in mostly.deals] == ["king"]


def test_assisted_games_and_those_where_the_lowest_wins_have_nothing_to_count():
    assert game_loss(replace(second_deal_of(1), assisted=True), 0).deals == ()
    lowest = random_game(1, Rules("standard", lowest_signed_wins=True))
    assert game_loss(record_of(lowest), 0).deals == ()
    assert form((), ()) is None


def test_every_contract_has_a_par_and_the_weaker_bots_stand_in_order():
    scale = calibration()
    assert set(scale.factors) == {*CONTRACTS, "partners", "doubling"}
    assert min(scale.factors.values()) > 0
    easy, normal, hard, expert = (scale.bots[level].rating for level in Level)
    assert easy < normal < min(hard, expert)


def test_the_same_share_of_par_is_the_same_rating_in_every_contract():
    for contract, partners in product(CONTRACTS, (False, True)):
        deals = [losing(0.5, contract, partners=partners, doubling=partners)] * 400
        assert rating(deals).rating == pytest.approx(NO_LOSS - A_PAR / 2, abs=2)


def test_one_flawless_deal_proves_little_and_the_worst_play_has_a_floor():
    lucky, proven = rating([losing(0, choices=3)]), rating(*[standard(0)] * 20)
    assert lucky.rating < calibration().bots[Level.NORMAL].rating + 50
    assert lucky.error > 20 * proven.error
    assert proven.rating > NO_LOSS - 10
    assert rating(standard(30)).rating == LOWEST


def test_old_form_fades_but_games_of_the_same_time_weigh_alike():
    games = [standard(2)] * 40 + [standard(0)] * 40
    assert rating(*games).rating > NO_LOSS - A_PAR * 0.5
    assert rating(*games[::-1]).rating < NO_LOSS - A_PAR * 1.5
    for order in (games, games[::-1]):
        assert form(*order, apart=0).now.rating.rating == NO_LOSS - A_PAR


def test_the_error_is_one_standard_error():
    rng, truth = Random(1), NO_LOSS - A_PAR * 0.8
    runs = [
        rating(*([losing(rng.gammavariate(0.7, 0.8 / 0.7)) for _ in range(4)] for _ in range(20)))
        for _ in range(300)
    ]
    assert 0.6 < fmean(abs(run.rating - truth) <= run.error for run in runs) < 0.76


def test_the_move_is_the_latest_sittings_and_names_the_contract_behind_it():
    earlier = [PlayedGame(day * 24 * HOUR, standard(1, queens=2)) for day in range(5)]
    for tonight, contract, sign in (
        (standard(1, queens=2, trex=-2), "trex", 1),
        (standard(1, king=5), "king", -1),
    ):
        after = form_of([*earlier, *(PlayedGame((200 + n) * HOUR, tonight) for n in range(2))])
        assert after.move == (2, after.now[2].rating - form_of(earlier).now[2].rating, contract)
        assert sign * after.move.change > 0
    assert form_of(earlier).costliest == "queens"
    assert form(standard(1)).move is None
    assert form(*[standard(1)] * 3).move.games == 1
    assert form(standard(-0.1)).costliest is None
