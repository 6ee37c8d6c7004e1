from itertools import product
from math import prod

import pytest

from tests.games import CLASSIC, board
from trix_desktop.bots.counting import Count
from trix_desktop.rules.cards import Card, Suit, parse_cards
from trix_desktop.rules.view import build_view

HAND = tuple(sorted(parse_cards("9C 2D 3D 4D 2H 3H 4H 2S 3S 4S 5S")))
# Seat 2 threw Q♦ on the first club, and seat 0 leads to the third trick.
VIEW = build_view(1, board("queens", "AC 2C QD 3C KC 4C AS 5C"), 0, HAND)
COUNT = Count.of(VIEW)


def test_a_card_that_is_held_or_played_is_not_out():
    assert COUNT.below(Card("9C")) == parse_cards("6C 7C 8C")
    assert COUNT.above(Card("9C")) == parse_cards("TC JC QC")


def test_a_seat_that_shows_out_holds_none_of_that_suit_and_more_of_the_others():
    assert COUNT.shares[Suit.CLUBS] == {1: 0.5, 2: 0, 3: 0.5}
    assert COUNT.shares[Suit.HEARTS][2] > COUNT.shares[Suit.HEARTS][1]


def test_a_heart_lead_under_the_ban_shows_three_voids():
    count = Count.of(build_view(0, board("king", "AH"), 1, HAND))
    assert count.voids == {(0, Suit.CLUBS), (0, Suit.DIAMONDS), (0, Suit.SPADES)}


def test_forgetting_loses_cards_and_voids_but_not_the_penalties_that_lie_face_up():
    count = Count.of(VIEW, remembered=())
    assert Card("AC") in count.unseen[Suit.CLUBS]
    assert not count.voids
    assert Card("QD") not in count.unseen[Suit.DIAMONDS]


@pytest.mark.parametrize("seats", [(), (1,), (2, 3), (1, 2, 3)])
def test_the_odds_agree_with_going_through_every_layout(seats):
    card, clubs, shares = Card("9C"), COUNT.unseen[Suit.CLUBS], COUNT.shares[Suit.CLUBS]
    unbeatable = unforced = 0
    for holders in product(shares, repeat=len(clubs)):
        chance = prod(shares[holder] for holder in holders)
        layout = dict(zip(clubs, holders, strict=True))
        hands = [[club for club in clubs if layout[club] == seat] for seat in seats]
        unbeatable += chance * all(max(hand) < card for hand in hands if hand)
        unforced += chance * all(min(hand) < card for hand in hands if hand)
    assert COUNT.nobody_can_beat(card, seats) == pytest.approx(unbeatable)
    assert COUNT.nobody_must_beat(card, seats) == pytest.approx(unforced)


def test_a_doubled_card_is_known_to_be_at_its_seat():
    position = board("queens", rules=CLASSIC, doubled=("", "", "QS"))
    count = Count.of(build_view(0, position, 0, HAND))
    assert [count.holds(seat, Card("QS")) for seat in (1, 2, 3)] == [0, 1, 0]


def test_a_seat_that_shows_a_lower_card_can_duck_and_one_that_shows_a_higher_is_not_void():
    position = board("queens", rules=CLASSIC, doubled=("", "", "QS"))
    spades = parse_cards("2S 3S 4S 5S 6S 7S 8S 9S TS JS KS AS")
    count = Count.of(build_view(0, position, 0, (Card("2C"), *spades)))
    assert count.nobody_must_beat(Card("KS"), (1, 2, 3)) == pytest.approx(1)
    assert count.nobody_must_beat(Card("JS"), (1, 3)) == pytest.approx(1)
    assert count.nobody_must_beat(Card("JS"), (2,)) == pytest.approx(0)
