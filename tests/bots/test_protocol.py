import json

import msgspec
import pytest

from tests.games import HOUSES, game_name, random_play
from trix_desktop.bots.protocol import read_answer, read_position, write_answer, write_position
from trix_desktop.errors import BadInput
from trix_desktop.rules.variants import Rules

HAND = "2C 9C TC 3D 7D AD 4H 8H KH 5S 6S 9S JS"
POSITION = {
    "rules": {"game": "standard"},
    "contract": "king",
    "dealer": 0,
    "seat": 2,
    "hand": HAND,
    "plays": "4D KD",
}


def line(**changes):
    return json.dumps(POSITION | changes, ensure_ascii=False).encode()


@pytest.mark.parametrize("rules", [*HOUSES, Rules("complex", kingdoms=2)], ids=game_name)
def test_a_position_reads_back_as_the_view_it_was_written_from(rules):
    for game in random_play(7, rules):
        for seat in game.to_act:
            view = game.view(seat)
            assert read_position(write_position(view)) == msgspec.structs.replace(view, sheet=())
            for action in view.actions:
                assert read_answer(write_answer(action), view.deal.step) == action


def test_a_standard_position_has_none_of_the_kingdom_games_keys():
    written = json.loads(write_position(read_position(line())))
    assert written == POSITION | {"points": [0, 0, 0, 0]}


def test_a_position_reads_the_same_however_people_spell_it():
    hand = "js, 9♠,6s  5s K♥ 8h 4h ad 7d 3d 10♣ 9c 2c"
    respelled = b"\xef\xbb\xbf" + line(hand=hand, contract="King", table=7) + b"\r\n"
    assert read_position(respelled) == read_position(line())


def in_classic(**changes):
    return line(**{"rules": {"game": "classic", "partners": True}} | changes)


REFUSED = {
    "missing required field `contract`": line(contract=None),
    "'king' is already used": in_classic(used=["king"]),
    "no such deal": in_classic(kingdom=4),
    "there can be no plays during naming": in_classic(contract=None),
    "there can be no plays during doubling": in_classic(step="doubling"),
    "this contract has no doubling": in_classic(contract="ltoosh", step="doubling"),
    "`doubled` has 1 lists": in_classic(doubled=["KH"]),
    "seat 0 cannot have shown QS as doubled": in_classic(doubled=["QS", "", "", ""]),
    "seat 0 has shown KH, but was not dealt it": in_classic(doubled=["KH", "", "", ""]),
    "these `twos` cannot have been shown": in_classic(twos=["", "", "2C", ""]),
    "play 1: 4D is illegal: seat 0 must play a jack": in_classic(contract="layout"),
    "play 3: a pass is illegal: seat 2 has a card": in_classic(
        contract="layout", plays="JH - - JD - -"
    ),
    "it is seat 2's turn, not seat 1's": line(seat=1),
    "seat 2 must hold 13 cards, not 12": line(hand=HAND[3:]),
    "2C appears twice": line(hand=HAND.replace("9C", "2C")),
    "3D appears twice": line(plays="4D 3D"),
    "'1X' is not a card": line(plays="4D 1X"),
    "no contract 'ltoosh'": line(contract="ltoosh"),
    "`seat`: expected `int` <= 3": line(seat=4),
    "`points` has 2 totals": line(points=[0, 0]),
    "unknown game 'poker'": line(rules={"game": "poker"}),
    "missing required field `rules`": b"{}",
    "not valid JSON": b"hello",
    "play 3: 2C is illegal: seat 2 must follow diamonds": line(
        hand=HAND[3:], plays="4D KD 2C 5D 3S"
    ),
    "play 2: 3C is illegal: seat 1 must follow diamonds": line(
        hand=HAND.replace("3D ", ""), plays="KD 3C 3D 5D 4D 6D"
    ),
    "play 1: AH is illegal: seat 0 may not lead hearts": line(
        hand=HAND.replace("4H ", ""), plays="AH 2H 4H 3H 2S 4S"
    ),
    "nobody is left to hold all the clubs": line(seat=0, hand=HAND[3:], plays="2C 2D 4D 5D"),
    "nobody is left to hold JD JH": line(
        rules={"game": "complex"},
        contract="layout",
        seat=0,
        hand="TC QC 3D 5D 9D 3H 4H 6H 8H 3S 4S JS",
        plays="JC - - -",
    ),
    "the deal is already over": line(
        hand="", plays=" ".join(rank + suit for suit in "CDHS" for rank in "23456789TJQKA")
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_an_impossible_position_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput) as raised:
        read_position(REFUSED[cause])
    assert cause in str(raised.value)
