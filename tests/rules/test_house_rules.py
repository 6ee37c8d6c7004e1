"""The house rules: the rules of play said a second way, and a worked case of each."""

import pytest

from tests.games import (
    EACH_RULE,
    HOUSES,
    board,
    dealt,
    game_name,
    plays,
    random_game,
    turns,
    view_on_turn,
)
from trix_desktop.rules.actions import Double, Name, Pass, Play, Refusal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import JACK, KING_OF_HEARTS, Card, Suit, format_cards
from trix_desktop.rules.doubling import Doubling, OwnDouble, Shown
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.variants import Rules

QS = Card("QS")


def legal_cards(rules, view):
    """The rules of play, said a second way."""
    deal, hand = view.deal, view.hand
    if deal.contract == "layout":
        laid = {(m.card.suit, m.card.rank) for m in deal.moves if isinstance(m, Play)}
        towards_jack = {card: card.rank + (1 if card.rank < JACK else -1) for card in hand}
        return [c for c in hand if c.rank == JACK or (c.suit, towards_jack[c]) in laid]
    if not deal.trick.cards:
        until_the_king = rules.complex_lead_ban and Play(KING_OF_HEARTS) not in deal.moves
        bans = {"king": rules.heart_lead_ban, "complex": until_the_king}
        banned = Suit.HEARTS if bans.get(deal.contract) else None
        return [card for card in hand if card.suit is not banned] or list(hand)
    forced = rules.forced_discard and deal.contract in ("king", "complex")
    thrown = [card for card in hand if forced and card is KING_OF_HEARTS]
    return [card for card in hand if card.suit is deal.trick.suit] or thrown or list(hand)


@pytest.mark.parametrize("rules", [*HOUSES, *EACH_RULE.values()], ids=game_name)
def test_the_cards_on_offer_are_those_that_the_rules_allow(rules):
    for game, seat in turns(1, rules):
        if game.deal.board.step is Step.PLAYING:
            view = game.view(seat)
            allowed = tuple(map(Play, legal_cards(rules, view))) or (Pass(),)
            assert view.actions == allowed, "`legal_cards` above does not know this rule"


def queens(doubling):
    return dealt(Rules("classic", doubling=doubling), "QS").act(0, Name("queens"))


@pytest.mark.parametrize("kingdoms", [4, 2, 1])
def test_a_game_has_as_many_kingdoms_as_the_house_says(kingdoms):
    sheet = random_game(1, Rules("complex", kingdoms=kingdoms)).sheet
    assert [line.kingdom for line in sheet] == [n for n in range(kingdoms) for _ in range(2)]


def test_closed_doubling_shows_nothing_until_all_four_have_answered():
    game = queens(Doubling.CLOSED)
    public = game.view(None)
    for seat in (2, 0, 3):
        game = game.act(seat, Double((QS,) if seat == 0 else ()))
        assert game.view(None) == public
    assert (game.view(0).sealed, game.view(0).actions) == ((QS,), ())
    assert game.act(1, Double()).view(None).deal.doubled == (Shown(QS, 0),)


def test_open_doubling_goes_round_from_the_owner_and_each_answer_is_seen():
    game = queens(Doubling.OPEN)
    assert game.to_act == (0,)
    deal = game.act(0, Double((QS,))).view(1).deal
    assert (deal.turn, deal.asked, deal.doubled) == (1, (1, 2, 3), (Shown(QS, 0),))


def test_with_doubling_off_play_follows_the_naming():
    assert queens(Doubling.OFF).deal.board.step is Step.PLAYING


@pytest.mark.parametrize(
    ("own_double", "partners", "played", "shares"),
    [
        (OwnDouble.PLAIN, False, "AS QS 2S 3S", (-50, 25, 0, 0)),
        (OwnDouble.OTHER_GAINS, False, "4S QS 2S 3S", (25, -50, 0, 0)),
        (OwnDouble.OTHER_GAINS, False, "2C AC 3C 4C QS 2S 3S 4S", (0, -25, 0, 0)),
        (OwnDouble.NOBODY_GAINS, False, "4S QS 2S 3S", (0, -50, 0, 0)),
        (OwnDouble.PLAIN, False, "4S QS 2S 3S", (0, -25, 0, 0)),
        (OwnDouble.OTHER_GAINS, True, "4S QS 2S AS", (25, 0, 0, -50)),
        (OwnDouble.OTHER_GAINS, True, "2C AC 3C 4C QS 2S 3S 4S", (0, -50, 25, 0)),
        (OwnDouble.NOBODY_GAINS, True, "4S QS 2S AS", (0, 0, 0, -50)),
        (OwnDouble.PLAIN, True, "4S QS 2S AS", (0, 0, 0, -25)),
    ],
)
def test_who_pays_and_gains_when_seat_1_has_doubled_a_queen(own_double, partners, played, shares):
    rules = Rules("classic", partners=partners, own_double=own_double)
    assert points_of(board("queens", played, rules=rules, doubled=("", "QS")).scores) == shares


@pytest.mark.parametrize(("ban", "leads"), [(True, "2C"), (False, "2C 3H")])
def test_the_heart_lead_ban_can_be_lifted(ban, leads):
    position = board("king", rules=Rules("classic", heart_lead_ban=ban))
    assert view_on_turn(position, "2C 3H").actions == plays(leads)


@pytest.mark.parametrize(
    ("played", "hand", "leads"),
    [
        ("", "2C 3H KH", "2C"),
        ("", "3H KH", "3H KH"),
        ("AS 2S AH 3S", "2C 3H", "2C"),
        ("AS 2S KH 3S", "2C 3H", "2C 3H"),
    ],
)
def test_the_ban_in_complex_lasts_until_the_king_has_been_played(played, hand, leads):
    position = board("complex", played, rules=Rules("cc", complex_lead_ban=True))
    assert view_on_turn(position, hand).actions == plays(leads)


def test_forced_discard_binds_only_a_player_who_cannot_follow_where_the_king_counts():
    def seen(contract, hand, forced=True):
        rules = Rules("classic", forced_discard=forced)
        return view_on_turn(board(contract, "5C", rules=rules), hand)

    assert seen("king", "KH QS").refusals == {QS: Refusal.THROW_KING}
    assert seen("king", "2C KH").actions == plays("2C")
    assert seen("queens", "KH QS").actions == seen("king", "KH QS", False).actions


@pytest.mark.parametrize(
    ("house", "twos", "shown"),
    [
        ({"partners": True}, ("2C 2D", "2H", "2S"), ["2C 2D", "2H", "2S", ""]),
        ({"partners": True}, ("2C 2D", "", "2H 2S"), [""] * 4),
        ({"partners": True, "show_twos": False}, ("2C 2D", "2H", "2S"), [""] * 4),
        ({}, ("2C 2D", "2H", "2S"), [""] * 4),
    ],
    ids=["shown", "one side has all four", "turned off", "alone"],
)
def test_partners_show_their_twos_once_every_seat_has_had_a_turn(house, twos, shown):
    game = dealt(Rules("classic", **house), *twos).act(0, Name("layout"))
    for seat in range(4):
        assert not any(game.view(None).deal.face_up)
        game = game.act(seat, game.deal.actions(seat)[0])
    assert [format_cards(cards) for cards in game.view(None).deal.face_up] == shown


@pytest.mark.parametrize(
    ("game", "key", "value"),
    [
        ("standard", "kingdoms", 1),
        ("standard", "doubling", Doubling.OFF),
        ("standard", "heart_lead_ban", False),
        ("classic", "lowest_signed_wins", True),
        ("complex", "heart_lead_ban", False),
        ("cc", "show_twos", False),
    ],
)
def test_a_house_rule_is_refused_in_a_game_that_does_not_have_it(game, key, value):
    with pytest.raises(ValueError, match=f"`{key}` does not apply to {game}"):
        Rules(game, **{key: value})
    assert Rules.fitted(game, {key: value}) == Rules(game)
