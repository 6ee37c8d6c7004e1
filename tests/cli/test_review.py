import json
import multiprocessing

import msgspec
import pytest

from tests.engine import searches
from tests.games import SHORT_GAMES, random_game, random_play
from trix_desktop.cli import main
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import STANDARD, Rules


@pytest.fixture
def review(tmp_path, capsys):
    def run(game, *flags, status=0):
        path = tmp_path / "game.trix"
        path.write_bytes(msgspec.json.encode(record_of(game)))
        assert main(["review", str(path), "--worlds", "8", *flags]) == status
        assert not multiprocessing.active_children()
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_json_has_every_seats_cards_in_order_even_in_an_unfinished_deal(review):
    game = list(random_play(1))[8]
    printed = json.loads(review(game, "--json"))
    decisions, trick = printed["decisions"], game.deal.board.tricks[0]
    assert [each["play"] for each in decisions] == sorted({each["play"] for each in decisions})
    assert (decisions[0]["deal"], decisions[0]["play"], decisions[0]["seat"]) == (
        0,
        0,
        trick.leader,
    )
    assert len({each["seat"] for each in decisions}) == 4
    for each in decisions:
        assert each["card"] == str(game.deal.board.plays[each["play"]])
        assert each["best"] in map(str, game.deal.dealt[each["seat"]])
        assert each["loss"] == 0 if each["best"] == each["card"] else each["loss"] >= 0


def test_naming_is_listed_apart_and_passes_are_not_counted(review):
    game = random_game(1, SHORT_GAMES[1])
    owner = game.deal.board.dealer
    printed = json.loads(review(game, "--json", "--seat", str(owner)))
    assert printed["calls"][0]["contract"] == game.sheet[0].contract
    assert {each["deal"] for each in printed["decisions"]} == {0, 1}
    for each in printed["decisions"]:
        assert each["seat"] == owner
        assert each["card"] == str(game.deals[each["deal"]].board.plays[each["play"]])
    (split,) = printed["seats"]
    parts = (split[key] for key in ("usual", "cards", "choices", "rest"))
    assert sum(parts) == game.standing.points[owner]


def test_the_text_has_the_split_then_the_faults_with_their_reasons(review):
    game = next(each for each in random_play(1) if len(each.sheet) == 1)
    lines = review(game, "--seat", "2").splitlines()
    assert lines[0].startswith(f"Seat 2: {game.standing.points[2]:+} points = -19 usual")
    assert " is better by " in lines[2]
    reasons = [line for line in lines if line.startswith("    ")]
    assert reasons
    assert all(line.isascii() for line in reasons)


def test_a_process_that_dies_ends_the_review_in_one_line(review, monkeypatch):
    monkeypatch.setattr("trix_desktop.cli.review.review_deal", searches.dies)
    with pytest.raises(SystemExit, match="a process that was reviewing deals has died"):
        review(random_game(1, STANDARD))


def test_a_record_with_no_deal_has_no_decisions(review):
    assert json.loads(review(Game(STANDARD), "--json"))["decisions"] == []


def test_lowest_signed_wins_is_refused_with_the_cause(review):
    game = random_game(1, Rules("standard", lowest_signed_wins=True))
    assert "cannot judge lowest_signed_wins" in review(game, status=2)


def test_bad_arguments_are_refused_in_one_line(review, capsys):
    assert review(Game(STANDARD), "--worlds", "1", status=2).count("\n") == 1
    assert main(["review", "missing.trix"]) == 2
    assert capsys.readouterr().err == "trix review: missing.trix: no such file or directory\n"
    with pytest.raises(SystemExit, match="2"):
        main(["review", "game.trix", "--seat", "4"])
