"""Hard and Expert. Expert is slow, so it is shown a share of the positions that Hard is."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from tests.games import (
    HOUSES,
    SHORT_GAMES,
    board,
    game_name,
    turns,
    view_on_turn,
    with_hidden_cards_reshuffled,
)
from trix_desktop.bots import arena, result_value
from trix_desktop.bots.arena import Match
from trix_desktop.bots.entrants import enter
from trix_desktop.bots.instinct import instinct
from trix_desktop.bots.levels import Level, choose, offered
from trix_desktop.bots.trained_networks import WEIGHTS
from trix_desktop.rules.actions import Double, Name
from trix_desktop.rules.board import Board, Step
from trix_desktop.rules.cards import KING_OF_HEARTS, Card, parse_cards
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.variants import STANDARD, Rules
from trix_desktop.rules.view import build_view

STRONG = (Level.HARD, Level.EXPERT)


def real_choices(games, rules):
    return ((game, seat) for game, seat in turns(games, rules) if game.deal.actions(seat)[1:])


def some(level, positions, one_in):
    return positions if level is Level.HARD else islice(positions, 0, None, one_in)


def card_played(level, contract, plays, hand, **terms):
    return str(choose(level, view_on_turn(board(contract, plays, **terms), hand), Random(0)).card)


@pytest.mark.parametrize("rules", HOUSES, ids=game_name)
@pytest.mark.parametrize("level", STRONG)
def test_a_choice_is_legal_and_owes_nothing_to_the_hidden_cards(level, rules, monkeypatch):
    monkeypatch.setattr("trix_desktop.bots.expert._ROUNDS", (4, 4))
    shuffler, steps = Random(0), set()
    for number, (game, seat) in enumerate(real_choices(1, rules)):
        step = game.deal.board.step
        if level is Level.HARD or step not in steps or number % 47 == 0:
            steps.add(step)
            action = choose(level, game.view(seat), Random(1))
            assert action in game.deal.actions(seat)
            reshuffled = with_hidden_cards_reshuffled(game, seat, shuffler)
            assert choose(level, reshuffled.view(seat), Random(1)) == action
    assert Step.PLAYING in steps


@pytest.mark.parametrize("level", STRONG)
def test_neither_is_offered_where_the_lowest_sum_wins_and_normal_plays_for_it(level):
    rules = Rules("standard", lowest_signed_wins=True)
    assert level in offered(STANDARD)
    assert level not in offered(rules)
    for game, seat in islice(turns(1, rules), 30):
        view = game.view(seat)
        assert choose(level, view, Random(0)) == choose(Level.NORMAL, view, Random(0))


@pytest.mark.parametrize("level", STRONG)
def test_neither_takes_the_king_with_a_safe_duck_in_hand(level):
    def takers(game, seat):
        trick, actions = game.deal.board.trick, game.deal.actions(seat)
        tops = [action for action in actions if trick.with_card(action.card).winner == seat]
        return tops if KING_OF_HEARTS in trick.cards and len(tops) < len(actions) else []

    rules = Rules("cc", kingdoms=1, doubling=Doubling.OFF)
    chances = [(game, seat) for game, seat in real_choices(40, rules) if takers(game, seat)]
    assert len(chances) > 10
    for game, seat in some(level, chances, 3):
        assert choose(level, game.view(seat), Random(0)) not in takers(game, seat)


@pytest.mark.parametrize("level", STRONG)
def test_neither_drops_a_penalty_on_its_partner_for_nothing(level):
    def gifts(game, seat):
        table, actions = game.deal.board, game.deal.actions(seat)
        if len(table.trick.cards) < 3 or table.trick.winner != (seat + 2) % 4:
            return []
        ducks = [a for a in actions if table.trick.with_card(a.card).winner != seat]
        dear = [action for action in ducks if action.card in table.contract.penalties]
        return dear if len(dear) < len(ducks) else []

    rules = Rules("cc", kingdoms=1, partners=True, doubling=Doubling.OFF)
    chances = [(game, seat) for game, seat in real_choices(20, rules) if gifts(game, seat)]
    assert len(chances) > 10
    for game, seat in some(level, chances, 3):
        assert choose(level, game.view(seat), Random(0)) not in gifts(game, seat)


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize(
    ("contract", "plays", "hand", "card"),
    [
        ("queens", "JC", "5C 6C 7C 3D 7D 9D 4H 8H JH 5S 6S 9S TS", "7C"),
        ("trex", "AC", "5C 6C 7C 3D 7D 9D 4H 8H JH 5S 6S 9S TS", "5C"),
        ("trex", "2C 3C 4C", "5C 6C 7C 3D 7D 9D 4H 8H JH 5S 6S 9S TS", "7C"),
        ("diamonds", "", "2C 3C 4C 5C 6C 7C 8C 9C TC JC QC KC AC", "2C"),
    ],
)
def test_among_equal_cards_each_plays_the_natural_one(level, contract, plays, hand, card):
    assert card_played(level, contract, plays, hand) == card


@pytest.mark.parametrize("level", STRONG)
def test_each_throws_the_king_on_a_rivals_trick(level):
    hand = "3D 7D 9D AD 4H KH 2S 5S 6S 9S TS QS AS"
    assert card_played(level, "king", "2C AC 3C", hand) == "KH"


@pytest.mark.parametrize("level", STRONG)
def test_each_doubles_a_long_queen_and_not_a_bare_one_beside_its_ace(level):
    rules = Rules("classic")
    table = Board(rules, 0, (rules.contract("queens"),)).named("queens")
    view = build_view(0, table, 1, parse_cards("2C 3C 5C 6C 8C QC 2D 4D 3H 5H QS KS AS"))
    assert choose(level, view, Random(0)) == Double((Card("QC"),))


@pytest.mark.parametrize("level", STRONG)
@pytest.mark.parametrize(
    ("hand", "contract"),
    [
        ("2C 3C 5C 2D 3D 4D 2H 3H 6H 2S 3S 4S 7S", "complex"),
        ("TC JC QC KC JD QD KD JH QH KH JS QS AS", "layout"),
    ],
)
def test_each_names_the_contract_that_suits_its_hand(level, hand, contract):
    rules = Rules("complex")
    view = build_view(0, Board(rules, 0, rules.schedule.contracts), 0, parse_cards(hand))
    assert choose(level, view, Random(0)) == Name(contract)


def test_the_choices_are_the_legal_actions_each_once():
    for game, seat in turns(1, SHORT_GAMES[0]):
        felt = instinct(game.view(seat))
        actions = [action for choice in felt.choices for action in choice]
        assert sorted(map(repr, actions)) == sorted(map(repr, game.deal.actions(seat)))
        assert np.exp(felt.prior).sum() == pytest.approx(1, abs=1e-4)
        assert felt.sensible.any()


def test_only_in_the_last_deal_does_expert_give_up_points_for_first_place():
    more_points, first_place = np.array([[150, 200, 100, 50], [100, 50, 200, 150]])

    def prefers_the_place(number, contract, totals):
        view = build_view(number, board(contract), 0, (), totals)
        return result_value.worth(view, first_place) > result_value.worth(view, more_points)

    totals = (0, 0, -150, -155)
    assert prefers_the_place(3, "trex", totals)
    assert not prefers_the_place(1, "queens", totals)
    assert not prefers_the_place(3, "trex", (0, 0, 0, 0))


def test_hard_beats_easy_within_a_few_games():
    match = Match("hard", "easy", STANDARD, seed=0)
    with enter("hard", timeout=1) as hard, enter("easy", timeout=1) as easy:
        edge = arena.report(match, arena.play(match, range(5), hard, easy)).edge
    assert edge.mean > 2 * edge.standard_error


def test_the_weights_are_plain_numbers_and_under_ten_megabytes():
    files = list(WEIGHTS.glob("*.npz"))
    assert 0 < sum(file.stat().st_size for file in files) < 10_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as weights:
            assert all(np.isfinite(weights[name]).all() for name in weights)
