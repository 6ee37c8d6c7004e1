"""Positions of the kingdom games in which any regular knows what to do."""

from random import Random

import pytest

from tests.games import CLASSIC, PARTNERS, board, dealt, view_on_turn
from trix_desktop.bots.levels import Level, choose
from trix_desktop.bots.protocol import write_answer
from trix_desktop.rules.actions import Name
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import Card
from trix_desktop.rules.doubling import OwnDouble, Shown
from trix_desktop.rules.variants import Rules

COMPLEX = Rules("complex")
LOW = "2C 3C 4C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S"
NEAR_THE_JACKS = "TC JC QC TD JD QD TH JH QH TS JS QS KS"


def answers(view, level=Level.NORMAL):
    return {write_answer(choose(level, view, Random(seed))) for seed in range(20)}


def named(hand, *left, level=Level.NORMAL):
    position = Board(CLASSIC, 0, tuple(map(CLASSIC.contract, left)))
    return answers(view_on_turn(position, hand), level)


def doubled(hand, rules=COMPLEX, level=Level.NORMAL):
    return answers(dealt(rules, hand).act(0, Name("complex")).view(0), level)


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_name_tricks_to_avoid_with_low_cards_and_the_layout_with_cards_near_the_jacks(level):
    every = ("king", "queens", "diamonds", "ltoosh", "layout")
    assert named(LOW, *every, level=level) == {"ltoosh"}
    assert named(NEAR_THE_JACKS, *every, level=level) == {"layout"}


def test_spend_a_bad_hand_on_the_contract_in_which_it_matters_least():
    assert named(NEAR_THE_JACKS, "ltoosh", "diamonds") == {"diamonds"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_double_a_well_guarded_card_and_not_a_bare_one(level):
    assert doubled("QC 2D 5D 9D 2H 4H 6H 8H KH 3S 4S 7S 9S", level=level) == {"KH"}


def test_be_more_careful_with_a_partner_to_catch_it_and_less_when_it_costs_nothing():
    hand = "2C 5C QC 2D QD 2H 4H 6H 8H 3S 4S 7S 9S"
    assert doubled(hand) == {"QC"}
    assert doubled(hand, Rules("complex", partners=True)) == {"-"}
    assert doubled(hand, Rules("complex", own_double=OwnDouble.PLAIN)) == {"QC QD"}


def test_in_the_layout_open_the_way_to_a_far_card_and_keep_a_block():
    view = view_on_turn(board("layout", "JC JD", rules=CLASSIC), "2C TC TD KH AH")
    assert answers(view) == {"TC"}


def test_in_the_layout_play_a_card_that_lets_nobody_out_before_giving_up_a_block():
    view = view_on_turn(board("layout", "JC QC KC JD", rules=CLASSIC), "AC TD 5H")
    assert answers(view) == {"AC"}


@pytest.mark.parametrize(("partners_two", "rivals_two"), ["CD", "DC"])
def test_in_the_layout_open_a_partners_two_and_block_a_rivals(partners_two, rivals_two):
    twos = [Shown(Card(f"2{partners_two}"), 2), Shown(Card(f"2{rivals_two}"), 1)]
    position = board("layout", "JC JD QC QD", rules=PARTNERS).with_twos(twos)
    assert answers(view_on_turn(position, "TC TD 5H")) == {f"T{partners_two}"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_drop_the_queen_on_a_rival_and_never_on_a_partner(level):
    hand = "2C 6C TC 3D 7D 9D 4H 8H JH 2S JS QS 3S"
    on_rival, on_partner = (board("queens", p, rules=PARTNERS) for p in ("4S KS", "KS 4S"))
    assert answers(view_on_turn(on_rival, hand), level) == {"QS"}
    assert "QS" not in answers(view_on_turn(on_partner, hand), level)


def test_in_complex_throw_the_doubled_queen_before_the_plain_one():
    position = board("complex", "AC", rules=COMPLEX, doubled=("", "QS"))
    assert answers(view_on_turn(position, "2D 3D 4D 2H 3H 4H 5H QH 2S 3S 4S 5S QS")) == {"QS"}
