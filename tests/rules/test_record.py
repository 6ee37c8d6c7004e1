import copy
import json

import pytest

from tests.games import RECORDED
from trix_desktop.rules import documents
from trix_desktop.rules.documents import BadInput
from trix_desktop.rules.record import read_record, replay

RECORD = RECORDED[0]["record"]
CLEAN = json.dumps(RECORD, indent=1)


def read(data):
    return replay(read_record(documents.load(data)))


def respelled(change):
    record = copy.deepcopy(RECORD)
    for deal in record["deals"]:
        deal["hands"] = [change(hand) for hand in deal["hands"]]
        deal["plays"] = change(deal["plays"])
    return json.dumps(record, ensure_ascii=False).encode()


def edited(deal=None, **changes):
    record = copy.deepcopy(RECORD)
    (record if deal is None else record["deals"][deal]).update(changes)
    return json.dumps(record).encode()


@pytest.mark.parametrize("line", RECORDED)
def test_a_recorded_game_scores_as_recorded(line):
    game = read(json.dumps(line["record"]).encode())
    assert {
        "deals": [list(result.points) for result in game.sheet],
        "points": list(game.standing.points),
        "places": list(game.standing.places),
        "finished": game.finished,
    } == line["result"]


SPELLINGS = {
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-be"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "lower case": CLEAN.lower().encode(),
    "curly quotes": CLEAN.replace('"', "”").encode(),
    "a chat's code fence": f"```json\n{CLEAN}\n```\n".encode(),
    "10": respelled(lambda cards: cards.replace("T", "10")),
    "suit signs": respelled(lambda cards: cards.translate(str.maketrans("CDHS", "♣♦♥♠"))),
    "emoji": respelled(lambda cards: cards.replace("H", "♥\ufe0f\u200e")),
    "commas": respelled(lambda cards: cards.replace(" ", ",")),
    "extra spaces": respelled(lambda cards: f" {cards.replace(' ', ' ,  ')} "),
    "unknown keys": edited(note={"by": ["me"]}),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_record_reads_the_same_however_people_spell_it(spelling):
    assert read(SPELLINGS[spelling]) == read(CLEAN.encode())


def test_a_record_may_stop_before_a_deal_or_before_its_contract_is_named():
    unnamed = {"dealer": 3, "hands": RECORD["deals"][0]["hands"]}
    for deals in ([], [unnamed]):
        game = read(edited(deals=deals))
        assert (game.sheet, game.standing.places, game.finished) == ((), (1, 1, 1, 1), False)


HANDS = RECORD["deals"][0]["hands"]
REFUSED = {
    "deal 1, play 2: 4C is illegal: seat 0 must follow diamonds": edited(0, plays="3D 4C"),
    "deal 1, play 1: 3H is illegal: seat 3 may not lead hearts": edited(0, plays="3H"),
    "deal 1, play 1: 4C is illegal: it is seat 3's turn": edited(0, plays="4C"),
    "deal 1, play 53: 2C is illegal: the deal is already over": edited(
        0, plays=RECORD["deals"][0]["plays"] + " 2C"
    ),
    "deal 1, play 2: '1X' is not a card": edited(0, plays="3D 1X"),
    "deal 2: the deal before it is not finished": edited(0, plays="3D"),
    "deal 2: the dealer must be seat 0, not seat 2": edited(1, dealer=2),
    "deal 2: the contract must be 'queens', not 'trex'": edited(1, contract="trex"),
    "deal 2: it has plays but no contract": edited(1, contract=None),
    "deal 1: this game has no doubling": edited(0, doubled="KH"),
    "deal 1: 2C is dealt twice": edited(0, hands=[HANDS[0].replace("4C", "2C"), *HANDS[1:]]),
    "deal 1: seat 0 is dealt 12 cards": edited(0, hands=[HANDS[0][3:], *HANDS[1:]]),
    "deal 1: it has 3 hands": edited(0, hands=HANDS[1:]),
    "deal 5: this game has only 4 deals": edited(deals=RECORD["deals"] * 2),
    "`deals[0].dealer`: expected `int` <= 3": edited(0, dealer=4),
    "`rules`: unknown field `jokers`": edited(rules={"game": "standard", "jokers": 2}),
    "`rules`: unknown game 'poker'": edited(rules={"game": "poker"}),
    "`rules.lowest_signed_wins`: expected `bool`": edited(
        rules={"game": "standard", "lowest_signed_wins": "maybe"}
    ),
    "format 2 is newer": edited(format=2, deals="elsewhere"),
    "missing required field `format`": b"{}",
    "larger than 1 MB": edited(note="x" * 1_000_000),
    "nested more than 32 levels": b"[" * 100_000,
    "not valid JSON: expected ',' or '}' on line 3": b'{\n"format": 1\n"rules": {}}',
    "not text": b"\x89PNG\xff\xfe",
    "it is empty": b" \n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_record_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput) as raised:
        read(REFUSED[cause])
    assert cause in str(raised.value)
