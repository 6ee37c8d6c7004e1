"""A diagram tells all that a solver needs, and nothing that the seat could not see."""

from random import Random

from tests.games import board, view_on_turn
from trix_desktop.bots.levels import Level
from trix_desktop.rules.cards import Card, Suit, format_cards, parse_cards
from trix_desktop.rules.variants import Rules
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import Player, Terms, with_bots
from trix_desktop.ui.review.diagram_tags import spans
from trix_desktop.ui.review.position_facts import SeatFacts, cards_gone, in_words, seats_in_order
from trix_desktop.ui.wording.screen_reader import spoken

PARTNERS = Rules("complex", partners=True)


def second_trick():
    """Seat 0 is to play. Its partner has thrown a club on spades, and seat 1 has doubled K♥."""
    position = board("complex", "2S 9S 3C AS 4D", rules=PARTNERS, doubled=("", "KH", "", ""))
    return view_on_turn(position, "3S 4S 5S 2C 4C 5C 6C 2D 5D 6D 2H 3H")


def test_it_has_the_partner_the_doubled_cards_the_voids_and_the_cards_gone():
    view = second_trick()
    assert seats_in_order(view) == [
        SeatFacts(3),
        SeatFacts(0),
        SeatFacts(1, face_up=(Card("KH"),)),
        SeatFacts(2, partner=True, void=(Suit.SPADES,)),
    ]
    gone = {suit: format_cards(cards) for suit, cards in cards_gone(view).items()}
    assert gone == {"C": "3C", "D": "", "H": "", "S": "2S 9S AS"}


def test_in_trex_it_has_each_seats_tricks():
    view = view_on_turn(board("trex", "AS 9S 3S 2S"), "4S 5S 6S 2C 4C 5C 6C 2D 5D 6D 2H 3H")
    assert [each.tricks for each in seats_in_order(view)] == [1, 0, 0, 0]


def test_a_screen_reader_is_told_the_same(launch):
    launch()
    players = with_bots(Player("Salma", 0), Level.NORMAL, Random(1))
    state = State.on_show("a" * 32, players, Terms(PARTNERS), Phase.PLAYING, second_trick())
    said = spoken(in_words(state))
    assert "Partner, has no spades" in said
    assert "shows the king of hearts" in said
    assert "Doubled: king of hearts" in said
    assert "Gone: 3 of clubs, 2 of spades, 9 of spades, ace of spades." in said


def test_only_a_long_run_of_cards_gone_is_written_with_a_dash():
    written = spans(parse_cards("2S 3S 4S 6S 7S 8S 9S TS AS"))
    assert list(map(format_cards, written)) == ["2S", "3S", "4S", "6S TS", "AS"]
