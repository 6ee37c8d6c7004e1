"""The arena leaves out the field's own playing, and its edge is exactly the same without it."""

from statistics import fmean

import pytest

from trix_desktop.bots import arena
from trix_desktop.bots.entrants import random_action
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.variants import STANDARD, Rules


def last(questions):
    return [view.actions[-1] for view, _ in questions]


def at_random(questions):
    return [random_action(*each) for each in questions]


def points(match, heroes):
    table = arena._Table(match, 0, heroes)
    while table.game.to_act:
        table.answer(*(last if table.heros_turn else at_random)([table.question]), 0)
    return table.game.standing.points


@pytest.mark.parametrize(
    "rules",
    [
        STANDARD,
        Rules("classic", kingdoms=1),
        Rules("complex", kingdoms=1, partners=True, redeal=True),
        Rules("cc", kingdoms=2, own_double=OwnDouble.PLAIN),
        Rules("cc", kingdoms=2, own_double=OwnDouble.NOBODY_GAINS, partners=True),
    ],
    ids=str,
)
def test_the_edge_is_the_mean_over_the_seats_of_what_the_hero_scores_over_the_field(rules):
    match = arena.Match("last", "random", rules, seed=3)
    field = points(match, ())
    by_seat = [points(match, side)[side[0]] - field[side[0]] for side in rules.sides.seats]
    [result] = arena.play(match, [0], last, at_random)
    assert sum(result.edges.values()) == fmean(by_seat) != 0
