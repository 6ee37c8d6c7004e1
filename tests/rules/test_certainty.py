from random import Random

import pytest
from msgspec.structs import replace

from tests.games import board, random_play, with_hidden_cards_reshuffled
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.certainty import is_certain, sure_move
from trix_desktop.rules.doubling import Doubling
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import STANDARD, Rules

COMPLEX = Rules("complex", kingdoms=2, doubling=Doubling.OFF)
CLUBS = "AC 2C 3C 4C KC 5C 6C 7C"
"""Seat 0 takes two tricks, and leads again."""


@pytest.mark.parametrize(
    ("contract", "plays", "hand", "certain"),
    [
        ("king", CLUBS, "QC JC AS KS QS AD KD QD JD AH KH", True),
        ("king", CLUBS, "QC JC AS KS JS AD KD QD JD AH KH", False),
        ("trex", CLUBS, "QC JC TC 8C AS KS QS AD KD AH KH", True),
        ("king", CLUBS, "QC JC TC 8C AS KS QS AD KD AH KH", False),
        ("king", "2C AC 3C 4C", "5C 6C 2S 3S 4S 2D 3D 4D 5D 2H 3H 4H", True),
        ("king", "2C AC 3C 4C", "5C 6C 2S 3S 5S 2D 3D 4D 5D 2H 3H 4H", False),
        ("diamonds", "2C AC 3C 4C", "5C 6C 2S 3S 4S 2D 3D 4D 5D 2H 3H 4H", False),
    ],
)
def test_a_seat_takes_the_rest_or_takes_no_more(contract, plays, hand, certain):
    assert is_certain(board(contract, plays), 0, parse_cards(hand)) is certain


def own_points(game, seat, rng):
    """Returns the seat's share, when the table plays for it and the others play at random."""
    deal = game.deal
    while not deal.board.finished:
        [turn] = deal.to_act
        actions = deal.actions(turn)
        deal = deal.act(turn, sure_move(actions) if turn == seat else rng.choice(actions))
    shares = points_of(deal.board.scores)
    return sum(t.winner == seat for t in deal.board.tricks), shares[seat]


@pytest.mark.parametrize("rules", [STANDARD, COMPLEX, replace(COMPLEX, partners=True)])
def test_what_is_certain_comes_true_however_the_others_hold_and_play(rules):
    rng, found = Random(0), set()
    for game in (game for seed in range(5) for game in random_play(seed, rules)):
        deal = game.deal
        for seat in SEATS if not deal.board.decided else ():
            if deal.hands[seat][1:] and is_certain(deal.board, seat, deal.hands[seat]):
                worlds = [with_hidden_cards_reshuffled(game, seat, rng) for _ in range(3)]
                tricks, points = zip(*(own_points(w, seat, rng) for w in worlds), strict=True)
                assert len(set(tricks)) == 1
                # In Trex a seat's bonus also depends on how the others share their tricks.
                assert len(set(points)) == 1 or deal.board.contract.key == "trex"
                found.add(deal.board.contract.key)
    assert found >= ({"trex"} if rules is STANDARD else {"complex", "layout"})
