import copy
import json

import pytest

from tests.games import RECORDED, RECORDED_KINGDOMS
from trix_desktop.errors import BadInput
from trix_desktop.rules import documents
from trix_desktop.rules.board import Step
from trix_desktop.rules.record import read_record
from trix_desktop.rules.replay import record_of, replay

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


@pytest.mark.parametrize("line", RECORDED + RECORDED_KINGDOMS)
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
    "curly quotes in UTF-16": CLEAN.replace('"', "”").encode("utf-16"),
    "curly quotes in a name": edited(names=["x"]).replace(b'"x"', '"“Abu”"'.encode()),
    "a chat's code fence": f"```json\n{CLEAN}\n```\n".encode(),
    "10": respelled(lambda cards: cards.replace("T", "10")),
    "suit signs": respelled(lambda cards: cards.translate(str.maketrans("CDHS", "♣♦♥♠"))),
    "emoji": respelled(lambda cards: cards.replace("H", "♥\ufe0f\u200e")),
    "commas": respelled(lambda cards: cards.replace(" ", ",")),
    "extra spaces": respelled(lambda cards: f" {cards.replace(' ', ' ,  ')} "),
    "a capital on the game": edited(rules={"game": " Standard"}),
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
    "not valid JSON: expecting ',' delimiter on line 3": b'{\n"format": 1\n"rules": {}}',
    "it is nested more than 32": edited(note=json.loads("[" * 40 + "]" * 40)),
    "not valid JSON: unterminated string on line 1": b'{"format',
    "trailing comma": b'{"format": 1,}',
    "a number is out of range": edited(note=float("nan")),
    "not valid JSON: a number": b"9" * 5000,
    "not text in UTF-8": edited(rules={"\ud800": 1}),
    "not text": b"\x89PNG\xff\xfe",
    "it is empty": b" \n",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_bad_record_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput) as raised:
        read(REFUSED[cause])
    assert cause in str(raised.value)


KINGDOMS = RECORDED_KINGDOMS[-1]["record"]
"""Complex Partners: complex, layout, layout, and a complex in which seat 2 deals and leads."""
LAYOUT_PLAYS = KINGDOMS["deals"][1]["plays"]


def kingdoms(deal=3, rules=None, **changes):
    """Returns the record up to one deal, which is changed."""
    record = copy.deepcopy(KINGDOMS)
    del record["deals"][deal + 1 :]
    record["deals"][deal].update(changes)
    return json.dumps(record | {"rules": record["rules"] | (rules or {})}).encode()


def test_passes_may_be_left_out_and_are_written_back():
    game = read(kingdoms(1))
    written = record_of(game).deals[1].plays
    assert ("-" in LAYOUT_PLAYS, "-" in written) == (False, True)
    assert read(kingdoms(1, plays=written)) == read(kingdoms(1, plays=written.replace("-", "–")))
    assert read(kingdoms(1, plays=written)) == game


@pytest.mark.parametrize(
    ("changes", "step", "to_act"),
    [
        ({"doubled": ""}, Step.DOUBLING, (2, 3, 0, 1)),
        ({"doubled": "QC", "answered": [1, 3]}, Step.DOUBLING, (2, 0)),
        ({"doubled": "QC"}, Step.PLAYING, (2,)),
        ({"doubled": "", "answered": [0, 1, 2, 3]}, Step.PLAYING, (2,)),
    ],
)
def test_a_record_may_stop_anywhere_in_doubling(changes, step, to_act):
    game = read(kingdoms(plays="", **changes))
    assert (game.deal.board.step, game.to_act) == (step, to_act)


def test_a_kingdom_that_stops_before_its_contract_waits_for_the_owner():
    game = read(kingdoms(2, contract=None, plays=""))
    assert (game.deal.board.step, game.to_act) == (Step.NAMING, (2,))


REFUSED_IN_KINGDOMS = {
    "deal 1: the dealer must be seat 1, who holds 7H, not seat 0": kingdoms(0, dealer=0),
    "deal 3: the dealer must be seat 2, not seat 1": kingdoms(2, dealer=1),
    "deal 2: the contract must be 'layout', not 'complex'": kingdoms(1, contract="complex"),
    "must be 'complex' or 'layout', not 'king'": kingdoms(0, contract="king"),
    "deal 3: this game has only 2 deals": kingdoms(rules={"kingdoms": 1}),
    "deal 1: this game has no doubling": kingdoms(rules={"doubling": "off"}),
    "deal 2: this contract has no doubling": kingdoms(1, doubled="QS"),
    "deal 1: it has doubling but no contract": kingdoms(0, contract=None, plays=""),
    "deal 4: AD cannot be doubled in complex": kingdoms(doubled="AD"),
    "deal 4: QC is doubled twice": kingdoms(doubled="QC QC"),
    "deal 4: KH is doubled, but its holder has not answered": kingdoms(plays="", answered=[1]),
    "deal 4: seat 1 has answered on doubling before its turn": kingdoms(
        rules={"doubling": "open"}, plays="", answered=[1, 2]
    ),
    "deal 2, play 1: a pass is illegal: seat 1 has a card to play": kingdoms(1, plays="-"),
    "deal 4, play 1: a pass is illegal": kingdoms(plays="-"),
    "deal 2, play 1: 5C is illegal: seat 1 must play a jack": kingdoms(1, plays="5C"),
    "deal 2, play 52: 2S is illegal: the deal is already over": kingdoms(
        1, plays=LAYOUT_PLAYS + " 2S"
    ),
    "`rules`: `partners` does not apply to standard": edited(
        rules={"game": "standard", "partners": True}
    ),
    "`rules.kingdoms`: invalid enum value 3": kingdoms(rules={"kingdoms": 3}),
    "`rules.doubling`: invalid enum value 'loud'": kingdoms(rules={"doubling": "loud"}),
}


@pytest.mark.parametrize("cause", REFUSED_IN_KINGDOMS)
def test_a_bad_record_of_a_kingdom_game_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput) as raised:
        read(REFUSED_IN_KINGDOMS[cause])
    assert cause in str(raised.value)
