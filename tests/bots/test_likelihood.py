"""Sifted worlds take account of what the other seats have done."""

from random import Random

import numpy as np
import pytest

from tests.games import SHORT_GAMES, board, game_name, plays, view_on_turn
from trix_desktop.bots import search, worlds
from trix_desktop.bots.instinct import contract_of, instinct
from trix_desktop.bots.likelihood import Likelihood
from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.terms import HEARTS, KING
from trix_desktop.rules.actions import Play
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.game import Game
from trix_desktop.rules.variants import STANDARD, Rules

HAND = "2C 5C 9C KC 3D 7D TD 4H 8H 5S 6S 9S KS"


def drawn(view, count, sift=1):
    return worlds.sample(view, contract_of(view), count, np.random.default_rng(0), sift)


def reading(view, world=0):
    return Likelihood(view, contract_of(view), drawn(view, 2).take(np.array([world])))


def sets_of(*hands):
    return np.array([bits.set_of(parse_cards(hand)) for hand in hands])


def late_positions(rules):
    """Yields a few positions from a game in which every seat follows the networks' instinct."""
    game, rng = Game(rules), Random(0)
    while not game.finished:
        game = game.with_shuffled_deal(rng)
        while game.to_act:
            view = game.view(seat := game.to_act[0])
            if isinstance(view.actions[0], Play) and len(view.deal.moves) in (18, 27):
                yield view, game.deal.hands
            felt = instinct(view)
            game = game.act(seat, felt.choices[felt.prior.argmax()][0])


@pytest.mark.parametrize("rules", [STANDARD, *SHORT_GAMES], ids=game_name)
def test_a_true_hand_explains_the_play_better_than_most_that_are_drawn(rules):
    beaten = []
    for view, hands in late_positions(rules):
        seat = (view.seat + 1) % 4
        rivals = np.append(drawn(view, 40).hands[:, seat], bits.set_of(hands[seat]))
        found = reading(view).of(seat, rivals)
        assert np.array_equal(found, reading(view, world=1).of(seat, rivals))
        beaten.append(np.mean(found[-1] >= found[:-1]))
    assert np.mean(beaten) > 0.6


def test_a_king_that_was_not_doubled_is_taken_to_have_fewer_hearts_beside_it():
    view = view_on_turn(board("complex", rules=Rules("cc")), HAND)

    def hearts_with_the_king(sift):
        hands = drawn(view, 200, sift).hands
        return bits.count(hands[hands & KING != 0] & HEARTS).mean()

    assert hearts_with_the_king(search.SIFT) < hearts_with_the_king(1) - 0.3


def test_naming_the_layout_tells_of_the_hand_only_where_there_was_a_choice():
    rules = Rules("complex")
    free = Board(rules, 0, rules.schedule.contracts).named("layout").with_redeal()
    high, low = "TC QC AC 9D JD QD KD JH QH KH JS QS", "3C 4C 6C 2D 4D 5D 2H 3H 5H 2S 3S 4S"

    def odds_of_the_high_hand(table):
        view = view_on_turn(table.after(*plays("JC")), HAND)
        return np.subtract(*reading(view).of(0, sets_of(high, low)))

    assert odds_of_the_high_hand(free) > odds_of_the_high_hand(board("layout", rules=rules)) + 2


def test_a_seat_that_ducks_with_the_7_is_less_likely_to_hold_the_8_than_the_6():
    view = view_on_turn(board("diamonds", "AC 7C"), HAND.replace("5C", "3C"))
    rest = "2D 4D 5D 2H 3H 5H 6H 2S 3S 4S 7S"
    with_the_8, with_the_6 = reading(view).of(1, sets_of(f"8C {rest}", f"6C {rest}"))
    assert with_the_8 < with_the_6 - 1
