import json
import multiprocessing
import signal
import socket
import subprocess
import sys
from functools import partial

import pytest

from tests.bots.commands import TRIX, command, python
from tests.engine import searches
from trix_desktop.bots import arena_workers
from trix_desktop.cli import main

MATCH = ["arena", "--hero", "easy", "--field", "random", "--games", "6", "--jobs", "1"]


@pytest.fixture
def arena(capsys):
    """Returns the report, without the times: they alone may differ between runs."""

    def run(*flags):
        assert main([*MATCH, "--json", *map(str, flags)]) == 0
        report = json.loads(capsys.readouterr().out)
        assert set(report.pop("ms_a_move")) == {"hero", "field"}
        return report

    return run


@pytest.fixture
def refusal(capsys):
    def run(*flags):
        assert main([*MATCH, *map(str, flags)]) == 2
        assert not multiprocessing.active_children()
        (line,) = capsys.readouterr().err.splitlines()
        return line

    return run


def test_a_bot_has_no_edge_over_itself(arena):
    assert arena("--hero", "random")["edge"] == {"mean": 0, "standard_error": 0}


def test_a_command_plays_as_its_level_does(arena):
    match = ("--field", "normal", "--games", 2, "--lowest-signed-wins")
    report = arena("--hero", command(*TRIX, "bot", "--level", "normal"), *match)
    assert report["match"]["rules"] == {"game": "standard", "lowest_signed_wins": True}
    assert report["edge"] == {"mean": 0, "standard_error": 0}


def test_a_command_names_doubles_and_lays_cards_as_its_level_does(arena):
    match = ("--field", "normal", "--games", 1, "--game", "Classic", "--partners", "--kingdoms", 1)
    report = arena("--hero", command(*TRIX, "bot", "--level", "normal"), *match)
    assert report["match"]["rules"] == {"game": "classic", "partners": True, "kingdoms": 1}
    assert list(report["contracts"]) == ["king", "queens", "diamonds", "ltoosh", "layout"]
    assert report["edge"]["mean"] == 0


def test_a_house_rule_that_the_game_lacks_is_refused(refusal):
    assert refusal("--partners") == "trix arena: `partners` does not apply to standard"


def test_the_report_is_the_same_on_more_cores_and_after_a_kill_in_mid_line(arena, tmp_path):
    whole, saved = arena(), tmp_path / "run.jsonl"
    by_contract = sum(edge["mean"] for edge in whole["contracts"].values())
    assert by_contract == pytest.approx(whole["edge"]["mean"])
    arena("--games", 4, "--checkpoint", saved)
    saved.write_bytes(saved.read_bytes()[:-20])
    assert arena("--checkpoint", saved, "--jobs", 2) == whole
    assert len(saved.read_text().splitlines()) == 1 + 6


def test_the_text_report_has_every_figure_even_after_one_game(capsys):
    assert main([*MATCH, "--games", "1"]) == 0
    out, progress = capsys.readouterr()
    labels = " ".join(line.split()[0] for line in out.splitlines())
    assert labels == "Hero Field Games Edge king queens diamonds trex Won Time"
    assert "1/1" in progress


def test_a_checkpoint_of_another_match_is_refused(arena, refusal, tmp_path):
    saved = tmp_path / "run.jsonl"
    arena("--games", 1, "--checkpoint", saved)
    assert "a different match, with seed 0" in refusal("--checkpoint", saved, "--seed", 1)


def test_a_file_that_is_no_checkpoint_is_left_untouched(refusal, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("buy coffee")
    assert "notes.txt: it is not an arena checkpoint" in refusal("--checkpoint", notes)
    assert notes.read_text() == "buy coffee"


def test_a_command_that_fails_ends_the_run_in_one_line(refusal):
    assert "`no-such-bot` is not a bot" in refusal("--field", "no-such-bot")
    assert "stopped without answering" in refusal("--hero", python("pass"), "--jobs", 2)


def test_a_process_that_dies_ends_the_run_in_one_line(refusal, monkeypatch):
    monkeypatch.setattr(arena_workers, "_play", searches.dies)
    assert refusal() == "trix arena: a process that was playing games has died"


def test_a_command_has_the_users_own_thread_limit(refusal, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "8")
    tells = python("import os; raise SystemExit(os.environ['OMP_NUM_THREADS'])")
    assert refusal("--hero", tells).endswith("(status 1): 8")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_saves_the_games_so_far(arena, tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    # Tests that a script runs in the background inherit a deafness to Ctrl-C.
    hear = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    long_run = [*TRIX, *MATCH, "--games", "9999"]
    with subprocess.Popen(long_run, stderr=subprocess.PIPE, preexec_fn=hear) as process:
        process.stderr.read(1)  # The progress bar appears with the first finished game.
        process.send_signal(signal.SIGINT)
        err = process.stderr.read().decode()
    (saved,) = tmp_path.glob("trix-arena-*")
    assert process.returncode == 130
    assert err.endswith(f"--checkpoint {saved}\n")
    assert arena("--checkpoint", saved) == arena()


def test_not_even_a_hung_command_outlives_a_killed_arena():
    with socket.create_server(("127.0.0.1", 0)) as server:
        # The command holds a connection to the test, which only its death can close.
        hung = python(f"import socket; socket.create_connection({server.getsockname()}).recv(1)")
        server.settimeout(30)
        with subprocess.Popen([*TRIX, *MATCH, "--hero", hung, "--timeout", "600"]) as process:
            lifeline, _ = server.accept()
            process.kill()
        with lifeline:
            lifeline.settimeout(30)
            assert lifeline.recv(1) == b""
