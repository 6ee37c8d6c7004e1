import json

import msgspec
import pytest
from msgspec.structs import replace

from tests.archives import played, stopped
from trix_desktop.cli import main, rate
from trix_desktop.coach.rating.form import PlayedGame, form_of
from trix_desktop.coach.rating.losses import game_loss
from trix_desktop.rules.variants import Rules

ONE_DEAL, ANOTHER = (stopped(played(seed), 1, 3).record for seed in (1, 2))
BY_THE_CLOCK = replace(ANOTHER, deals=(replace(ANOTHER.deals[0], auto=tuple(range(52))),))
LOWEST_WINS = played(1, Rules("standard", lowest_signed_wins=True)).record


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    """Measures in this process. The window's tests run the real children."""

    def here(function, calls, _):
        yield from enumerate(function(*call) for call in calls)

    def trix_rate(*records, flags=("--json",)):
        files = [tmp_path / f"{number}.trix" for number in range(len(records))]
        for file, record in zip(files, records, strict=True):
            file.write_bytes(msgspec.json.encode(record))
        return main(["rate", *map(str, files), *flags]), *capsys.readouterr()

    monkeypatch.setattr(rate, "run_batch", here)
    return trix_rate


def test_it_rates_the_seat_that_is_asked_for_in_any_order_of_undated_files(run):
    games = [PlayedGame(0, game_loss(record, 2).deals) for record in (ONE_DEAL, ANOTHER)]
    expected = form_of(games).now.rating
    status, out, err = run(ONE_DEAL, ANOTHER, flags=("--seat", "2", "--json"))
    assert (status, err) == (0, "")
    assert json.loads(out) == {"rating": expected.rating, "error": expected.error}
    text = run(ANOTHER, ONE_DEAL, flags=("--seat", "2"))[1]
    assert text.startswith(f"Rating: {expected.rating} ± {expected.error}, over 2 games\n")


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (replace(ANOTHER, assisted=True), "assisted"),
        (LOWEST_WINS, "lowest_signed_wins"),
        (stopped(played(2), 0, 9).record, "no deal is finished"),
        (BY_THE_CLOCK, "by hand"),
    ],
)
def test_a_game_that_cannot_count_is_named_and_alone_it_is_bad_input(run, record, cause):
    status, out, err = run(ONE_DEAL, record)
    assert (status, out) == (0, run(ONE_DEAL)[1])
    assert "1.trix" in err
    assert cause in err
    status, out, err = run(record)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_a_game_that_is_given_twice_counts_once(run):
    _, out, err = run(ONE_DEAL, ONE_DEAL)
    assert out == run(ONE_DEAL)[1]
    assert "the same game" in err


def test_a_file_that_is_no_record_is_refused_by_name(run):
    status, out, err = run(ONE_DEAL, {"format": 1})
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert "1.trix" in err


def test_a_challenges_file_is_told_from_a_record(run):
    status, _, err = run({"format": 1, "challenge": "TRIX1"})
    assert (status, "it is a challenge" in err) == (2, True)
