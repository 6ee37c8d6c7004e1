import json
import subprocess
import sys

import pytest

from tests.games import RECORDED, RECORDED_KINGDOMS
from trix_desktop.cli import main

RECORD = RECORDED[0]["record"]


@pytest.fixture
def score(tmp_path, capsys):
    def run(record, *flags):
        path = tmp_path / "game.trix"
        path.write_text(json.dumps(record))
        assert main(["score", str(path), *flags]) == 0
        return capsys.readouterr().out

    return run


def test_every_recorded_game_scores_as_recorded(score):
    for line in RECORDED + RECORDED_KINGDOMS[-3:]:
        assert json.loads(score(line["record"], "--json")) == line["result"]


def test_the_sheet_has_the_deals_then_both_sums_and_the_places(score):
    assert score(RECORD).splitlines() == [
        "        King  Queens  Diamonds  Trex  Points  Penalty total (lowest wins)  Place",
        "Seat 0     0     -25       -30  +100     +45                          -45      2",
        "Seat 1     0     -50         0  +150    +100                         -100      1",
        "Seat 2   -75       0      -100  +200     +25                          -25      3",
        "Seat 3     0     -25         0   +50     +25                          -25      3",
    ]


def test_a_kingdom_games_sheet_groups_its_deals_and_has_a_column_for_each_side(score):
    assert score(RECORDED_KINGDOMS[-1]["record"]).splitlines() == [
        "                           Seats 0+2  Seats 1+3",
        "Kingdom 1: seat 1",
        "  Complex (QD QS doubled)        -80       -420",
        "  Layout                        +150       +350",
        "Kingdom 2: seat 2",
        "  Layout                        +250       +250",
        "Points (highest wins)           +320       +180",
        "Not finished: 3 of 8 deals scored.",
    ]


def test_partners_win_or_lose_and_only_players_who_are_alone_have_places(score):
    finished = [each for each in RECORDED_KINGDOMS if each["result"]["finished"]]
    for partners, label, words in (
        (True, "Result", {1: "Won", 2: "Lost"}),
        (False, "Place", {place: str(place) for place in (1, 2, 3, 4)}),
    ):
        case = next(c for c in finished if c["record"]["rules"].get("partners", False) == partners)
        places = case["result"]["places"][: len(words)]
        assert score(case["record"]).splitlines()[-1].split() == [label, *map(words.get, places)]


def test_the_label_moves_to_the_sum_that_wins(score):
    sheet = score(RECORD | {"rules": {"game": "standard", "lowest_signed_wins": True}})
    assert "Points (lowest wins)  Penalty total  Place" in sheet


@pytest.mark.parametrize("deals", [0, 2])
def test_an_unfinished_game_says_so(score, deals):
    sheet = score(RECORD | {"deals": RECORD["deals"][:deals]})
    assert sheet.endswith(f"Not finished: {deals} of 4 deals scored.\n")


@pytest.mark.parametrize(
    ("contents", "cause"),
    [(None, "no such file"), ("[]", "expected `object`"), (" " * 2_000_000, "larger than 1 MB")],
    ids=["missing", "not a record", "huge"],
)
def test_a_bad_file_is_refused_in_one_line(tmp_path, capsys, contents, cause):
    path = tmp_path / "game.trix"
    if contents:
        path.write_text(contents)
    assert main(["score", str(path)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "game.trix: " in err
    assert cause in err


def test_a_folder_is_refused(tmp_path, capsys):
    assert main(["score", str(tmp_path)]) == 2
    assert capsys.readouterr().err.startswith(f"trix score: {tmp_path}: ")


def test_the_subcommands_need_no_qt():
    imports = "import sys, trix_desktop.cli.arena, trix_desktop.cli.bot, trix_desktop.cli.score"
    check = [sys.executable, "-c", f"{imports}; print('PySide6' in sys.modules)"]
    assert subprocess.check_output(check, text=True).strip() == "False"
