"""Positions in which any regular knows what to do."""

from random import Random

import pytest

from tests.games import board
from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.rules.view import build_view

UPSIDE_DOWN = Rules("standard", lowest_signed_wins=True)


def played(contract, plays, hand, level=Level.NORMAL, rules=STANDARD):
    """Returns every card that the level plays here, over many seeds."""
    table, cards = board(contract, plays, rules=rules), tuple(sorted(parse_cards(hand)))
    assert len(cards) == table.hand_sizes[table.turn]
    view = build_view(0, table, table.turn, cards)
    return {str(choose(level, view, Random(seed)).card) for seed in range(20)}


def test_duck_with_the_highest_card_that_loses():
    assert played("queens", "JC", "2C 6C TC KC 3D 7D 9D 4H 8H JH 5S 6S 9S") == {"TC"}


def test_last_to_a_harmless_trick_be_rid_of_the_ace():
    assert played("queens", "5C 7C 9C", "2C AC 2D 3D 7D 9D 2H 4H 8H JH 3S 6S 9S") == {"AC"}


def test_with_no_duck_and_nobody_left_to_play_take_it_with_the_highest():
    assert played("diamonds", "2C 3C 4C", "9C KC 2D 3D 7D 9D 2H 4H 8H JH 3S 6S 9S") == {"KC"}


def test_never_take_a_trick_with_the_queen_when_another_card_will_do():
    assert played("queens", "2C 3C 4C", "JC QC 2D 3D 7D 9D 2H 4H 8H JH 3S 6S 9S") == {"JC"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_throw_the_king_at_the_first_chance(level):
    assert played("king", "5C", "AD KD 2H 3H 4H 5H 6H KH AH JS QS KS AS", level) == {"KH"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_drop_the_queen_under_the_king(level):
    assert played("queens", "KS", "2C 6C TC 3D 7D 9D 4H 8H JH 2S JS QS AS", level) == {"QS"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_duck_when_the_king_is_on_the_table(level):
    assert played("king", "5C KH 9C", "2C AC 2D 3D 7D 9D 2H 4H 8H JH 3S 6S 9S", level) == {"2C"}


def test_throw_a_bare_ace_before_a_guarded_one():
    assert played("king", "5C", "2D 3D 4D 5D 6D AD 2H 3H 4H 5H 6H 7H AS") == {"AS"}


def test_lead_low_from_a_short_suit():
    assert played("diamonds", "", "2C 8D 9D JD KD 8H TH QH AH 9S JS QS KS") == {"2C"}


def test_do_not_lead_high_into_a_void():
    hand = "KC 2D 3D 4D 2H 3H 4H 5H 2S 3S 4S 5S"
    assert played("queens", "AC 2C QD 3C", hand) != {"KC"}


def test_once_the_deal_is_decided_go_on_ducking():
    assert played("king", "AC KH 2C 3C JD", "2D 6D TD KD 2H 4H 8H JH 3S 6S 9S TS") == {"TD"}


def test_in_trex_win_as_cheaply_as_possible():
    assert played("trex", "5C 7C 9C", "2C TC AC 3D 7D 9D 2H 4H 8H JH 3S 6S 9S") == {"TC"}


def test_in_trex_lose_as_cheaply_as_possible():
    assert played("trex", "AC", "2C TC KC 3D 7D 9D 2H 4H 8H JH 3S 6S 9S") == {"2C"}


def test_in_trex_keep_the_guard_of_a_king():
    assert played("trex", "AC", "2D KD 4H 5H 7H 8H 9H 3S 4S 5S 6S 8S 9S") & {"2D", "KD"} == set()


def test_in_trex_lead_a_card_that_counting_has_made_the_highest():
    plays = "AC KC QC 2C"
    assert played("trex", plays, "JC 3C 3D 7D 9D 2H 4H 8H JH 3S 6S 9S") == {"JC"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_when_the_lowest_sum_wins_take_the_king(level):
    hand = "2C AC 2D 3D 7D 9D 2H 4H 8H JH 3S 6S 9S"
    assert played("king", "5C KH 9C", hand, level, UPSIDE_DOWN) == {"AC"}


@pytest.mark.parametrize("level", [Level.EASY, Level.NORMAL, Level.HARD])
def test_when_the_lowest_sum_wins_duck_in_trex(level):
    hand = "8C TC 2D 3D 7D 9D 2H 4H 8H JH 3S 6S 9S"
    assert played("trex", "5C 7C 9C", hand, level, UPSIDE_DOWN) == {"8C"}
