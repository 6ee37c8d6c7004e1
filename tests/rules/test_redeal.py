"""The house rule `redeal`: who may ask, what follows, and what a record keeps of it."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from tests.games import BARE_KING, dealt, offered_a_redeal
from trix_desktop.errors import BadInput
from trix_desktop.rules.actions import IllegalAction, Name, Redeal, Refusal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import SEVEN_OF_HEARTS, parse_cards
from trix_desktop.rules.deal import shuffled_hands
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.record import read_record
from trix_desktop.rules.redeal import grounds
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import Rules

CLASSIC = Rules("classic", redeal=True)


def answered(game, showing=None):
    for seat in SEATS:
        game = game.act(seat, Redeal(seat == showing))
    return game


@pytest.mark.parametrize(
    ("contract", "hand", "allowed"),
    [
        ("layout", "2C 2D 2H 2S", True),
        ("layout", "2C 2D 2H 3S", True),
        ("layout", "2C 2D 2H 3H 4S", False),
        ("layout", "2C 2D 3H 3S", False),
        ("layout", "KH 5S", False),
        ("king", "KH 5S", True),
        ("king", "KH AH", True),
        ("king", "QH KH", False),
        ("king", "AH", False),
        ("king", "2C 2D 2S 3H", False),
        ("king", "5S", False),
        ("queens", "KH", False),
    ],
)
def test_which_hands_allow_it(contract, hand, allowed):
    assert bool(grounds(CLASSIC.contract(contract), parse_cards(hand))) == allowed
    assert not grounds(Rules("classic").contract(contract), parse_cards(hand))


def test_all_four_are_asked_at_once_and_only_where_some_hand_could_ask():
    game = dealt(replace(CLASSIC, doubling=Doubling.OPEN))
    named = {each.contract: game.act(0, each) for each in game.deal.actions(0)}
    asking = {key: g.to_act for key, g in named.items() if g.deal.board.step is Step.REDEAL}
    assert asking == dict.fromkeys(("king", "layout"), (0, 1, 2, 3))


def test_no_answer_is_seen_until_all_are_in_and_then_doubling_follows():
    game = offered_a_redeal(1)
    assert game.view(1).actions == (Redeal(False), Redeal(True))
    assert game.view(1).doublable == ()
    assert game.act(1, Redeal(True)).view(0) == game.view(0)
    with pytest.raises(IllegalAction, match=Refusal.CANNOT_REDEAL):
        game.act(2, Redeal(True))
    deal = answered(game).view(None).deal
    assert (deal.step, deal.asked, any(deal.face_up)) == (Step.DOUBLING, (0, 1, 2, 3), False)


@pytest.mark.parametrize("seed", range(8))
def test_the_hand_is_shown_and_the_same_owner_names_afresh(seed):
    game = answered(offered_a_redeal(2), showing=2)
    assert game.view(None).deal.face_up == ((), (), parse_cards(BARE_KING), ())
    assert (game.to_act, game.sheet) == ((), ())
    again = game.with_shuffled_deal(Random(seed))
    assert again.deal.actions(0) == (Name("complex"), Name("layout"))
    assert SEVEN_OF_HEARTS in again.deal.hands[0]
    assert set(again.deal.hands) == set(shuffled_hands(Random(seed)))
    assert len(record_of(again).deals) == 1
    assert replay(record_of(again)) == again


def test_the_last_deal_of_a_game_needs_no_naming_and_is_offered_again():
    rng, game = Random(1), dealt(Rules("cc", kingdoms=1, redeal=True), "7H")
    while game.to_act:
        game = game.act(game.to_act[0], game.deal.actions(game.to_act[0])[0])
    game = answered(game.with_deal(offered_a_redeal(3).deal.hands, 0), showing=3)
    assert not game.finished
    again = game.with_shuffled_deal(rng)
    assert (again.sheet, again.deal.number, again.deal.board.dealer) == (game.sheet, 1, 0)
    assert again.deal.board.step is Step.REDEAL


@pytest.mark.parametrize("show", [False, True])
@pytest.mark.parametrize("doubling", [Doubling.CLOSED, Doubling.OFF])
def test_a_record_resumes_at_any_moment_of_the_asking(show, doubling):
    game = offered_a_redeal(1, doubling=doubling)
    for seat in (3, 1, 0, 2):
        game = game.act(seat, Redeal(show and seat == 1))
        assert replay(read_record(msgspec.to_builtins(record_of(game)))) == game


@pytest.mark.parametrize(
    ("cause", "changes"),
    [
        ("seat 2 has no hand for a redeal", {"thrown_in": 2}),
        ("both kept its hand and thrown it in", {"thrown_in": 1, "plays": "4C"}),
        ("it has no redeal", {"contract": None, "kept": (1,)}),
    ],
)
def test_a_record_of_an_impossible_redeal_is_refused(cause, changes):
    record = record_of(offered_a_redeal(1))
    with pytest.raises(BadInput, match=cause):
        replay(replace(record, deals=(replace(record.deals[0], **changes),)))


def test_a_deal_that_was_thrown_in_has_no_place_before_another():
    record = record_of(answered(offered_a_redeal(1), showing=1))
    with pytest.raises(BadInput, match="deal 2: the deal before it was thrown in"):
        replay(replace(record, deals=record.deals * 2))
