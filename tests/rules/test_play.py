import pytest

from tests.games import board, plays, random_play, view_on_turn
from trix_desktop.rules.actions import IllegalAction, Play, Refusal
from trix_desktop.rules.cards import Card, parse_cards
from trix_desktop.rules.contracts import TREX
from trix_desktop.rules.places import places
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.seats import after
from trix_desktop.rules.sides import ALONE
from trix_desktop.rules.tricks import Trick
from trix_desktop.rules.variants import STANDARD, Rules


def view(contract, hand, played=""):
    return view_on_turn(board(contract, played), hand)


def tricks(*piles):
    """Each pile is how many tricks a seat took, and the cards of every one of them."""
    return tuple(
        Trick(seat, parse_cards(cards), seat)
        for seat, (count, cards) in enumerate(piles)
        for _ in range(count)
    )


def test_the_led_suit_must_be_followed():
    seen = view("queens", "2C 9C QS", played="5C")
    assert seen.actions == plays("2C 9C")
    assert seen.refusals == {Card("QS"): Refusal.FOLLOW_SUIT}


def test_a_void_hand_may_play_anything():
    assert view("king", "KH QS", played="5C").actions == plays("KH QS")


def test_the_highest_card_of_the_led_suit_takes_the_trick_and_leads():
    position = board("queens", "5C AS TC 9C", dealer=3)
    assert position.tricks[0].winner == position.turn == 1


def test_hearts_may_not_be_led_in_king_while_holding_another_suit():
    assert view("king", "2C 3H").refusals == {Card("3H"): Refusal.HEART_LEAD}
    assert view("king", "3H KH").actions == plays("3H KH")
    assert view("queens", "2C 3H").actions == plays("2C 3H")


def test_the_heart_lead_ban_outlasts_the_king():
    assert view("king", "2C 3H", played="AS KH 2S 3S").actions == plays("2C")


@pytest.mark.parametrize(
    ("contract", "points"),
    [("king", -75), ("queens", -50), ("diamonds", -20), ("trex", 0)],
)
def test_the_taker_pays_for_the_penalty_cards_in_the_trick(contract, points):
    assert points_of(board(contract, "2D QD KH QS").scores) == (0, points, 0, 0)


def test_a_tie_on_tricks_in_trex_goes_to_the_higher_face_value():
    taken = tricks((5, "2C 3C 4C 5C"), (5, "2C 3C 4C 6C"), (1, "AC KC QC JC"), (2, "2C 2D 2H 2S"))
    assert points_of(TREX.scores(taken)) == (150, 200, 50, 100)


def test_players_still_tied_in_trex_split_their_bonuses():
    two = tricks((7, "2C 3C 4C 5C"), (0, ""), (6, "2C 3C 4C 5C"), (0, ""))
    assert points_of(TREX.scores(two)) == (200, 75, 150, 75)
    assert points_of(TREX.scores(tricks((13, "2C 3C 4C 5C")))) == (200, 100, 100, 100)


def test_a_deal_is_decided_once_its_last_penalty_is_taken():
    assert not view("king", "2C", played="AS KH 2S").deal.decided
    assert view("king", "2C", played="AS KH 2S 3S").deal.decided


def test_trex_is_decided_only_when_no_rank_can_change():
    assert TREX.decided(tricks((6, "2C"), (4, "2C"), (2, "2C"), (0, "")))
    assert not TREX.decided(tricks((7, "2C"), (3, "2C"), (2, "2C"), (0, "")))


def test_the_lowest_penalty_total_wins():
    standing = STANDARD.standing((155, 120, 65, -145))
    assert standing.penalty_totals == (-155, -120, -65, 145)
    assert standing.places == (1, 2, 3, 4)


def test_the_house_rule_ranks_by_the_lowest_signed_sum():
    rules = Rules("standard", lowest_signed_wins=True)
    assert rules.standing((155, 120, 65, -145)).places == (4, 3, 2, 1)


def test_equal_totals_share_a_place():
    assert places([5, 7, 7, 9]) == (1, 2, 2, 4)


@pytest.mark.parametrize(
    ("seat_places", "chips"),
    [
        ((2, 1, 4, 3), (0, 20, -20, 0)),
        ((1, 1, 3, 3), (10, 10, -10, -10)),
        ((1, 2, 2, 4), (20, 0, 0, -20)),
        ((4, 1, 1, 1), (-20, 7, 7, 6)),
        ((2, 2, 1, 2), (-6, -7, 20, -7)),
        ((1, 1, 1, 1), (0, 0, 0, 0)),
    ],
)
def test_a_stake_goes_from_last_place_to_first_and_ties_split_it(seat_places, chips):
    assert ALONE.settle(10, seat_places) == chips


def test_a_play_out_of_turn_or_from_another_hand_is_refused():
    game = next(random_play(1))
    seat = game.to_act[0]
    others_card = Play(game.deal.hands[after(seat)][0])
    for actor, refusal in ((after(seat), Refusal.NOT_YOUR_TURN), (seat, Refusal.NOT_IN_HAND)):
        with pytest.raises(IllegalAction) as raised:
            game.act(actor, others_card)
        assert raised.value.refusal is refusal
