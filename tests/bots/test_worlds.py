from collections import Counter
from itertools import permutations
from math import prod

import numpy as np
import pytest

from tests.games import SHORT_GAMES, board, game_name, turns, view_on_turn
from trix_desktop.bots import worlds
from trix_desktop.bots.lockstep import bits
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.deal import Deal
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import STANDARD, Rules


def sampled_hands(view, contract, count, sift=2):
    drawn = worlds.sample(view, contract, count, np.random.default_rng(0), sift)
    return [[{c for c in DECK if hand & bits.set_of([c])} for hand in row] for row in drawn.hands]


@pytest.mark.parametrize("rules", [STANDARD, *SHORT_GAMES], ids=game_name)
def test_the_play_so_far_is_legal_in_every_world(rules):
    openings = {}
    for number, (game, seat) in enumerate(turns(1, rules)):
        deal = game.deal
        if deal.board.step is not Step.PLAYING:
            continue
        opening = openings.setdefault(deal.number, deal.board)
        if number % 7:
            continue
        for hands in sampled_hands(game.view(seat), deal.board.contract, count=3):
            assert hands[seat] == set(deal.hands[seat])
            assert all(hands[each] >= set(deal.board.face_up[each]) for each in SEATS)
            dealt = tuple(
                tuple(sorted(hands[each] | set(deal.dealt[each]) - set(deal.hands[each])))
                for each in SEATS
            )
            again = Deal(0, dealt, dealt, opening)
            for move in deal.board.moves:
                again = again.act(again.to_act[0], move)
            assert again.board == deal.board


def test_twos_that_were_not_shown_are_all_with_one_side():
    table = board("layout", "JC TC JD JH", rules=Rules("complex", partners=True))
    view = view_on_turn(table, "2C 9C 8C 2D 3D 4D 5H 6H 7H JS QS KS")
    for hands in sampled_hands(view, table.contract, count=20):
        assert not any(card.rank == 2 for card in hands[1] | hands[3])


def test_a_world_is_drawn_as_often_as_its_odds_say():
    odds = np.array([[1, 2, 3], [4, 1, 1], [1, 0, 2], [1, 5, 1]], float)
    drawn, log_weight = worlds.deal_out(
        np.arange(4), odds, np.array([2, 1, 1]), 20_000, np.random.default_rng(0)
    )
    seen = Counter(tuple((hands & 1 << card).argmax() for card in range(4)) for hands in drawn)
    weights = {each: prod(odds[range(4), each]) for each in set(permutations((0, 0, 1, 2)))}
    assert np.exp(log_weight) == pytest.approx(sum(weights.values()))
    assert set(seen) == {each for each, weight in weights.items() if weight}
    for each, weight in weights.items():
        assert seen[each] / 20_000 == pytest.approx(weight / sum(weights.values()), abs=0.01)
