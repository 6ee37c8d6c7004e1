"""`trix relay`, `trix serve --relay` and `trix join INVITATION`, as real processes."""

import json
import re
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

import pytest

from tests.net.client import GIVE_UP_SECONDS, Client, served
from tools.relay_site import PASSWORD, free_port, relay
from trix_desktop.cli import main

TRIX = [sys.executable, "-m", "trix_desktop"]


@pytest.fixture(scope="module")
def origin():
    with relay() as (process, port):
        yield f"http://127.0.0.1:{port}"
    assert process.returncode == 0


def invitation_from(server, origin):
    return next(filter(None, (re.search(rf"{origin}/\S+#\S+", line) for line in server.stdout)))[0]


def test_a_bot_joins_by_the_link_which_outlasts_a_restart(origin, monkeypatch, tmp_path):
    monkeypatch.setenv("TRIX_RELAY_PASSWORD", PASSWORD)
    flags = "--relay", origin, "--players", "1", "--port", str(free_port())
    with served(*flags, folder=tmp_path) as (server, _):
        link = invitation_from(server, origin)
    with served(*flags, folder=tmp_path) as (server, _), Client(link) as watcher:
        assert invitation_from(server, origin) == link
        with build_opener(ProxyHandler({})).open(link) as page:
            assert b"/phone/main.js" in page.read()
        watcher.enter(watch=True)
        printed = subprocess.check_output(
            [*TRIX, "join", link, "--bot", "easy"], timeout=GIVE_UP_SECONDS
        )
        assert json.loads(printed)["places"] == watcher.play_to_the_end()["places"]


def test_a_wrong_password_is_one_line_and_status_2(origin, monkeypatch, tmp_path):
    monkeypatch.setenv("TRIX_RELAY_PASSWORD", "guess")
    flags = ["--bind", "127.0.0.1", "--port", "0", "--data-dir", tmp_path, "--relay", origin]
    run = subprocess.run([*TRIX, "serve", *flags], capture_output=True, timeout=GIVE_UP_SECONDS)
    [line] = run.stderr.decode().splitlines()
    assert (run.returncode, "wrong password" in line) == (2, True)


@pytest.mark.parametrize(
    ("words", "password", "cause"),
    [
        ("relay", " ", "TRIX_RELAY_PASSWORD"),
        ("relay --bind kitchen", "x", "not an IP address"),
        ("serve --bind 127.0.0.1 --relay http://127.0.0.1:1", "", "TRIX_RELAY_PASSWORD"),
        ("serve --bind 127.0.0.1 --relay http://trix.example.org", "x", "https://"),
        ("join https://trix.example.org/t/0123456789abcdef#abcdef", "", "cut short"),
        ("join https://trix.example.org", "", "a whole invitation"),
        ("join 127.0.0.1", "", "--code"),
    ],
)
def test_bad_input_is_one_line_and_status_2(qapp, capsys, monkeypatch, words, password, cause):
    monkeypatch.setenv("TRIX_RELAY_PASSWORD", password)
    assert main(words.split()) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
