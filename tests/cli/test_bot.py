import io
import subprocess
from random import Random

import pytest

from tests.bots.commands import TRIX
from tests.games import random_play
from trix_desktop.bots.levels import Level, choose
from trix_desktop.bots.protocol import write_position
from trix_desktop.cli import main

VIEWS = [game.view(seat) for game in random_play(0) for seat in game.to_act][::5]
LINES = [write_position(view) for view in VIEWS]


@pytest.fixture
def bot(monkeypatch, capsys):
    def run(lines, *flags):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(lines))))
        status = main(["bot", *flags])
        out, err = capsys.readouterr()
        return status, out.split(), err

    return run


def test_each_position_is_answered_before_the_next_is_sent():
    command = [*TRIX, "bot", "--level", "normal"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        for view, line in zip(VIEWS, LINES, strict=True):
            process.stdin.write(line + b"\n")
            process.stdin.flush()
            expected = choose(Level.NORMAL, view, Random()).card
            assert process.stdout.readline().decode().strip() == str(expected)
    assert process.returncode == 0


def test_an_answer_depends_on_the_seed_but_not_on_the_lines_before_it(bot):
    _, answers, _ = bot(LINES, "--level", "easy", "--seed", "1")
    assert bot(LINES[::-1], "--level", "easy", "--seed", "1")[1] == answers[::-1]
    assert bot(LINES, "--level", "easy", "--seed", "2")[1] != answers


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_a_line_reads_the_same_in_any_encoding_and_with_a_carriage_return(bot, encoding):
    assert bot([f"{LINES[0].decode()}\r".encode(encoding)]) == bot(LINES[:1])


@pytest.mark.parametrize(("length", "cause"), [(100_000, "nested"), (2_000_000, "larger")])
def test_a_line_that_is_too_deep_or_too_long_is_refused(bot, length, cause):
    status, _, err = bot([b"[" * length])
    assert (status, err.startswith(f"trix bot: line 1: it is {cause}")) == (2, True)


def test_a_bad_line_is_named_and_ends_the_run(bot):
    status, answers, err = bot([LINES[0], b"", b"{}", LINES[1]])
    assert (status, len(answers)) == (2, 1)
    assert err == "trix bot: line 3: missing required field `rules`\n"


def test_a_level_that_does_not_exist_is_refused(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["bot", "--level", "master"])
    assert "no level 'master', only easy, normal, hard, expert" in capsys.readouterr().err
