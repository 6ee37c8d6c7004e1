"""Worked cases of the kingdom games: the schedule, the contracts, doubling and the layout."""

from random import Random

import pytest

from tests.games import CLASSIC, PARTNERS, board, dealt, plays, random_play, view_on_turn
from trix_desktop.rules.actions import Double, IllegalAction, Name, Pass, Play, Refusal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import SEVEN_OF_HEARTS, Card, format_cards, parse_cards
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.game import Game
from trix_desktop.rules.scores import DoubleGain, Penalty, TrickPenalty, points_of
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import Kingdom

COMPLEX = Rules("complex")
QD, QS = Card("QD"), Card("QS")


def refusal(game, seat, action):
    with pytest.raises(IllegalAction) as raised:
        game.act(seat, action)
    return raised.value.refusal


@pytest.mark.parametrize("seed", range(4))
def test_the_seven_of_hearts_owns_the_first_kingdom(seed):
    game = Game(CLASSIC).with_shuffled_deal(Random(seed))
    (owner,) = game.to_act
    assert SEVEN_OF_HEARTS in game.deal.hands[owner]
    assert game.view(None).kingdom == Kingdom(0, owner, (), game.view(None).contracts)


def test_the_owner_names_only_a_contract_that_is_left():
    game = next(game for game in random_play(1, CLASSIC) if len(game.deals) == 2)
    (owner,), used = game.to_act, game.sheet[0].contract
    view = game.view(owner)
    assert (view.deal.step, view.deal.contract, view.kingdom.used) == (Step.NAMING, None, (used,))
    assert view.actions == tuple(Name(key) for key in view.contracts if key != used)
    assert refusal(game, owner, Name(used)) is Refusal.NOT_ON_OFFER
    assert refusal(game, owner, Play(view.hand[0])) is Refusal.WRONG_STEP


def test_the_only_contract_left_needs_no_naming():
    view = dealt(Rules("cc")).view(0)
    assert (view.deal.step, view.deal.contract) == (Step.DOUBLING, "complex")
    assert view.kingdom == Kingdom(0, 0, ("complex",), ("complex",))


def test_a_deal_ends_with_the_trick_that_takes_its_last_penalty_card():
    assert not board("king", "AS KH 2S", rules=CLASSIC).finished
    assert board("king", "AS KH 2S 3S", rules=CLASSIC).finished
    assert board("queens", "QC QD QH QS", rules=CLASSIC).finished
    assert not board("complex", "QC QD QH QS KH 2H 3H 4H", rules=COMPLEX).finished


def test_ltoosh_costs_fifteen_a_trick_whatever_is_in_it():
    assert board("ltoosh", "2D QD KH QS", rules=CLASSIC).scores == (TrickPenalty(1, -15),)


def test_in_complex_the_penalties_stack_and_hearts_may_be_led():
    assert points_of(board("complex", "2C 3C QD KH", rules=COMPLEX).scores) == (0, -125, 0, 0)
    assert view_on_turn(board("complex", rules=COMPLEX), "2C 3H").actions == plays("2C 3H")


def test_a_doubled_queen_of_diamonds_doubles_its_25_and_not_its_10():
    assert board("complex", "2C 3C QD 2H", rules=COMPLEX, doubled=("", "", "QD")).scores == (
        Penalty(1, -50, QD, "queens", doubled=True),
        DoubleGain(2, 25, QD),
        Penalty(1, -10, QD, "diamonds"),
        TrickPenalty(1, -15),
    )


def test_doubling_is_offered_card_by_card_and_to_every_seat():
    game = dealt(COMPLEX, "QS KH", "QC QD QH").act(0, Name("complex"))
    offered = [format_cards(action.cards) for action in game.view(0).actions]
    assert (offered, game.view(0).doublable) == (["", "KH", "QS", "KH QS"], parse_cards("KH QS"))
    assert game.view(3).actions == (Double(),)
    assert refusal(game, 0, Double((QD,))) is Refusal.NOT_IN_HAND
    assert refusal(game, 0, Double((Card("2C"),))) is Refusal.CANNOT_DOUBLE


def test_a_doubled_card_lies_face_up_until_it_is_played():
    held, played = (board("queens", p, rules=CLASSIC, doubled=("", "QS")) for p in ("2S", "2S QS"))
    assert (held.face_up, played.face_up) == (((), (QS,), (), ()), ((), (), (), ()))
    assert held.doubled == played.doubled == (Shown(QS, 1),)


def test_a_jack_opens_a_row_which_grows_one_rank_at_a_time():
    view = view_on_turn(board("layout", "JC QC KC AC TC", rules=CLASSIC), "8C 9C JD QH")
    assert view.actions == plays("9C JD")
    assert set(view.refusals.values()) == {Refusal.DOES_NOT_FIT}
    clubs, diamonds, *_ = view.deal.layout.rows
    assert (format_cards(clubs.cards), format_cards(clubs.ends)) == ("TC JC QC KC AC", "9C")
    assert (diamonds.cards, format_cards(diamonds.ends)) == ((), "JD")


def test_a_seat_passes_only_if_it_cannot_play():
    game = dealt(CLASSIC, "JC JD JH JS", "TC").act(0, Name("layout"))
    assert refusal(game, 0, Pass()) is Refusal.MUST_PLAY
    game = game.act(0, Play(Card("JS")))
    assert game.view(1).actions == (Pass(),)
    assert game.act(1, Pass()).view(None).deal.layout.passed == (1,)


def test_the_layout_pays_by_going_out_and_ends_when_the_third_is_out():
    games = [game for game in random_play(1, COMPLEX) if game.view(None).deal.layout]
    first_out = next(game.view(None) for game in games if game.deal.board.scores)
    assert (first_out.deal.step, first_out.deal.scores[0].points) == (Step.PLAYING, 200)
    end = next(game for game in games if game.between_deals)
    out = end.view(None).deal.layout.out
    assert [end.sheet[-1].points[seat] for seat in out] == [200, 150, 100, 50]
    assert [bool(end.deal.hands[seat]) for seat in out] == [False, False, False, True]


def test_partners_pool_their_points_and_the_higher_side_is_first():
    view = view_on_turn(board("queens", "2C AC QD 3C", rules=PARTNERS), "2H")
    assert (view.running.points, view.running.places) == ((0, -25, 0, -25), (1, 2, 1, 2))
    assert view.sides == ((0, 2), (1, 3))


def test_partners_each_win_or_pay_one_stake_and_a_tie_moves_no_chips():
    sides = PARTNERS.sides
    assert sides.settle(10, (2, 1, 2, 1)) == (-10, 10, -10, 10)
    assert PARTNERS.standing((5, 5, 5, 5)).places == (1, 1, 1, 1)
    assert sides.settle(10, (1, 1, 1, 1)) == (0, 0, 0, 0)
