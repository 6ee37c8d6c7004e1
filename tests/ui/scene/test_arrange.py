from itertools import combinations, pairwise, permutations

import pytest
from PySide6.QtCore import QSize
from PySide6.QtWidgets import QGraphicsScene

from tests.games import board
from tests.tables import fresh_game
from trix_desktop.rules.cards import Card, parse_cards
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import build_view
from trix_desktop.table.messages import Phase, State
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.scene.arrange import arrange, in_fan_order
from trix_desktop.ui.scene.card_layer import CardLayer
from trix_desktop.ui.scene.geometry import Geometry
from trix_desktop.ui.scene.motion import Animator
from trix_desktop.ui.scene.picker import Picker

ACES = parse_cards("AC AD AH AS")


@pytest.mark.parametrize("hand", [ACES, *combinations(ACES, 3)], ids=str)
def test_red_and_black_alternate_in_a_hand_of_three_suits_or_four(hand):
    reds = [card.suit in "DH" for card in in_fan_order(hand, high_first=False)]
    assert all(one != other for one, other in pairwise(reds))


def test_the_last_two_suits_stay_where_they_were():
    for first, second in permutations(ACES, 2):
        three = in_fan_order(tuple({*ACES} - {first}), False, ACES)
        two = in_fan_order(tuple({*three} - {second}), False, three)
        assert two == tuple(card for card in three if card is not second)


def test_a_card_flies_over_the_rows_and_lands_under_its_higher_neighbour(prepared):
    places, scene, saved = Geometry(QSize(960, 640)), QGraphicsScene(), fresh_game()
    animator = Animator(scene, now=lambda: 0)
    cards = CardLayer(scene, animator, places, Deck("lapis", False, False), 1)
    for plays in ("JS QS", "JS QS TS"):
        animator.finish()
        view = build_view(0, board("layout", plays, rules=Rules("classic")), None, ())
        state = State.on_show("", saved.players, saved.terms, Phase.PLAYING, view)
        cards.show(arrange(state, places, Picker(), None), state)
    ten, jack, queen = (cards.sprites[Card(code)].item for code in ("TS", "JS", "QS"))
    assert ten.zValue() > queen.zValue()
    animator.finish()
    assert ten.zValue() < jack.zValue()
