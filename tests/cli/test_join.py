import json
import subprocess
import sys

import pytest

from tests.net.client import CODE, GIVE_UP_SECONDS, Client, served
from trix_desktop.cli import main
from trix_desktop.engine.commands import Join
from trix_desktop.table.setup import Player


def bot(address, *flags, code=CODE):
    command = [sys.executable, "-m", "trix_desktop", "join", address, "--code", code]
    pipe = subprocess.PIPE
    return subprocess.Popen(
        [*command, "--bot", "easy", *flags], stdout=pipe, stderr=pipe, text=True
    )


def outcome(process):
    out, err = process.communicate(timeout=GIVE_UP_SECONDS)
    return process.returncode, out, err


@pytest.mark.parametrize("game", ["", "--game classic --partners --kingdoms 1"])
def test_a_bot_plays_its_seat_and_prints_what_trix_score_does(tmp_path, capsys, game):
    flags = ("--players", "1", "--once", *game.split())
    with served(*flags) as (server, address), Client(address) as watcher:
        watcher.enter()
        status, out, err = outcome(bot(address, "--name", "Lina"))
        watcher.play_to_the_end()
        watcher.hang_up()
        assert (status, err, server.wait(GIVE_UP_SECONDS)) == (0, "", 0)
    recorded = [m for m in map(json.loads, watcher.received) if m["type"] == "recorded"][-1]
    (tmp_path / "game.trix").write_text(json.dumps(recorded["record"]))
    main(["score", str(tmp_path / "game.trix"), "--json"])
    assert out == capsys.readouterr().out
    assert recorded["players"][0]["name"] == "Lina"


def test_an_expert_whose_level_the_table_does_not_offer_plays_as_normal_and_says_so():
    with served("--players", "1", "--once", "--lowest-signed-wins") as (_, address):
        status, out, err = outcome(bot(address, "--bot", "expert"))
    assert (status, json.loads(out)["finished"]) == (0, True)
    assert err.endswith(": expert is not offered under this table's rules, so normal plays\n")


def test_a_bot_that_is_turned_away_says_why():
    with served() as (_, address):
        status, out, err = outcome(bot(address, code="654321"))
    assert (status, out) == (2, "")
    assert err == f"trix join: {address}: wrong code; ask the host for it\n"


def test_a_bot_gives_up_on_a_host_that_was_killed():
    with served() as (server, address), Client(address) as watcher:
        watcher.enter()
        guest = bot(address, "--patience", "0")
        watcher.until(lambda: any(member["agreed"] for member in watcher.lobby["members"]))
        server.kill()
        status, _, err = outcome(guest)
    assert status == 2
    assert err.endswith("the host has not come back\n")


def test_without_a_bot_the_window_opens_at_the_table(monkeypatch):
    opened = []
    monkeypatch.setattr(
        "trix_desktop.cli.play.open_window", lambda arguments, join: opened.append(join) or 0
    )
    assert main(["join", "١٢٧.0.0.1:4000", "--code", "١٢٣ ٤٥٦", "--name", "Lina"]) == 0
    assert opened == [Join("127.0.0.1:4000", "123456", Player("Lina", 0))]


@pytest.mark.parametrize(
    ("address", "code", "cause"),
    [("1.2.3", CODE, "IP address"), ("localhost:0", CODE, "port"), ("localhost", "abc", "digits")],
)
def test_bad_input_is_one_line_and_status_2(capsys, address, code, cause):
    assert main(["join", address, "--code", code]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
