"""Plays that no level makes, and the judgement that keeps Easy and Normal from wanting to."""

import json
from random import Random

import pytest

from tests.games import CLASSIC, PARTNERS, SHORT_GAMES, board, turns, view_on_turn
from trix_desktop.bots import judge_avoiding
from trix_desktop.bots.absurd_plays import absurd
from trix_desktop.bots.counting import Count
from trix_desktop.bots.levels import Level, choose
from trix_desktop.bots.protocol import read_position
from trix_desktop.bots.situation import Situation
from trix_desktop.rules.actions import Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card, parse_cards
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.variants import STANDARD, Rules

COMPLEX = Rules("complex")
THREE_ROUNDS_OF_CLUBS = "AC 2C 3C 4C KC 5C 6C 7C QC 8C 9C TC"
"""Seat 0 takes them all, and the jack is the only club left."""

KEEPS_THE_KING = "last to play on a rival's trick, it keeps its doubled king"
DEAD_SUIT = "it leads a suit that nobody else has"
MISPLAYED = {
    KEEPS_THE_KING: (
        "5C",
        {
            "rules": {"game": "complex", "partners": True},
            "dealer": 1,
            "hand": "5C JD QD 2H 9H JH QH KH",
            "plays": "6H 4H 8H 5H 9D 5D 4D 8D TD KD 3D AD AC QC JC KC 9S 7S JS AS 6S 5S TS",
            "doubled": ["QH KH", "", "QS", "QC"],
        },
    ),
    "it leads an ace into a rival's doubled queen": (
        "AS",
        {
            "rules": {"game": "cc", "partners": True},
            "hand": "4C 7C 9C KC 5D 8D TD KD 3H 7H 9H JH AS",
            "doubled": ["", "QS", "", ""],
        },
    ),
    DEAD_SUIT: (
        "JC",
        {"hand": "JC 4D 8D TD 3H 7H 9H 4S 8S JS", "plays": THREE_ROUNDS_OF_CLUBS},
    ),
    "it leads its queen when the ace and the king are its own": (
        "QS",
        {"hand": "4C 7C 9C KC 5D 8D TD 3H 7H 9H QS KS AS"},
    ),
}


def view_of(position):
    usual = {"rules": {"game": "complex"}, "contract": "complex", "dealer": 0, "seat": 0}
    return read_position(json.dumps(usual | position).encode())


def situation_of(view):
    return Situation(view, view.rules.contract(view.deal.contract), Count.of(view))


@pytest.mark.parametrize(("never", "position"), MISPLAYED.values(), ids=MISPLAYED)
@pytest.mark.parametrize("level", Level)
def test_no_level_makes_the_play(level, never, position):
    view, seeds = view_of(position), range(30 if level is Level.EASY else 1)
    assert Play(Card(never)) in view.actions
    assert Play(Card(never)) not in {choose(level, view, Random(seed)) for seed in seeds}


@pytest.mark.parametrize("name", [KEEPS_THE_KING, DEAD_SUIT])
def test_normal_finds_the_play_bad_without_being_told(name):
    never, position = MISPLAYED[name]
    situation = situation_of(view_of(position))
    merits = judge_avoiding.merits(situation, situation.legal)
    assert (max(merits.values()) - merits[Card(never)]) * situation.aim.unit > 10


@pytest.mark.parametrize(
    ("contract", "plays", "hand", "rules", "cards"),
    [
        ("king", "9C KH", "2C TC AC", STANDARD, "TC AC"),
        ("king", "9C KH", "TC AC", STANDARD, ""),
        ("king", "9C", "KH AH 2S", STANDARD, "AH 2S"),
        ("king", "9C", "KH AH 2S", PARTNERS, ""),
        ("king", "2C 9C", "KH AH 2S", PARTNERS, "AH 2S"),
        ("king", "9C KH", "2C TC AC", Rules("standard", lowest_signed_wins=True), ""),
        ("queens", "9C KH", "2C TC AC", STANDARD, ""),
        ("queens", "9C QC 3C", "2C AC", STANDARD, "AC"),
        ("queens", "9C 3C 4C", "2C QC AC", STANDARD, "QC"),
        ("queens", "9C", "2C QC", STANDARD, ""),
        ("queens", "2C AC 3C", "QS 4D", STANDARD, ""),
        ("queens", "2C AC 3C", "QS 4D", PARTNERS, "QS"),
        ("queens", "AC 3C", "QS 4D", PARTNERS, "QS"),
        ("queens", "5C 3C", "QS 4D", PARTNERS, ""),
        ("queens", "2C KC 3C", "QC AC", PARTNERS, ""),
        ("queens", "", "2D 3D 4D 5D QS KS AS", STANDARD, "QS"),
        ("queens", "", "2D 3D 4D QS KS AS", STANDARD, ""),
        ("complex", "2C 9C 3C", "KH AH QS", COMPLEX, "AH"),
        ("complex", "2C 9C", "KH AH QS", COMPLEX, ""),
        ("ltoosh", THREE_ROUNDS_OF_CLUBS, "JC 5D", CLASSIC, "JC"),
        ("complex", THREE_ROUNDS_OF_CLUBS, "JC AD", COMPLEX, "JC"),
        ("trex", "9C KH", "2C TC AC", STANDARD, ""),
        ("trex", THREE_ROUNDS_OF_CLUBS, "JC 5D", STANDARD, ""),
    ],
)
def test_only_what_cannot_be_right_is_ruled_out(contract, plays, hand, rules, cards):
    table = board(contract, plays, rules=rules)
    assert absurd(view_on_turn(table, hand), table.contract) == set(parse_cards(cards))


@pytest.mark.parametrize(
    ("doubled", "plays", "hand", "cards"),
    [
        (("", "QS"), "", "5D KS AS", "KS AS"),
        (("", "QS"), "", "AD AS", ""),
        (("", "QS"), "", "5D KS", ""),
        (("", "", "QS"), "", "5D AS", ""),
        (("", "", "", "KH"), "2C 3C 9C", "KH AH QS", "AH QS"),
        (("", "", "", "KH"), "2C 9C 3C", "KH AH 2S", "KH"),
    ],
)
def test_a_doubled_card_is_neither_caught_nor_kept_for_nothing(doubled, plays, hand, cards):
    table = board("complex", plays, rules=Rules("complex", partners=True), doubled=doubled)
    assert absurd(view_on_turn(table, hand), table.contract) == set(parse_cards(cards))


@pytest.mark.parametrize(("holder", "cards"), [(1, "3S"), (2, "")])
def test_the_last_card_of_a_rival_is_not_let_out_but_that_of_a_partner_is(holder, cards):
    outward = ["J", "Q", "K", "A", "T", "9", "8", "7", "6", "5", "4"]
    plays = " ".join(rank + suit for suit in "CDHS" for rank in outward)
    table = board("layout", f"{plays} 3C 2C 3H 2H", rules=PARTNERS)
    view = view_on_turn(table.with_twos([Shown(Card("2S"), holder)]), "3D 3S")
    assert view.deal.hand_sizes[holder] == 1
    assert absurd(view, table.contract) == set(parse_cards(cards))


def test_easy_slips_often_but_never_far():
    rng, losses = Random(0), []
    for game, seat in turns(3, SHORT_GAMES[1]):
        view = game.view(seat)
        if view.deal.step is not Step.PLAYING or view.deal.layout:
            continue
        situation = situation_of(view)
        merits = judge_avoiding.merits(situation, situation.legal)
        normal, easy = (choose(level, view, rng).card for level in (Level.NORMAL, Level.EASY))
        losses.append((merits[normal] - merits[easy]) * situation.aim.unit)
    assert sum(loss > 0 for loss in losses) > 10
    assert max(losses) <= 15
