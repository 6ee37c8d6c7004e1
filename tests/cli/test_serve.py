import pytest

from tests.net.client import GIVE_UP_SECONDS, Client, served
from trix_desktop.cli import main
from trix_desktop.engine.room_file import RoomFile


def test_the_table_starts_with_k_people_and_bots_fill_the_rest():
    flags = ("--players", "2", "--level", "easy", "--stake", "10", "--clock", "0")
    with served(*flags) as (_, address), Client(address) as one, Client(address) as two:
        assert one.enter(name="Lina").sit().lobby["stage"] == "gathering"
        state = two.enter().sit().expect("update")["state"]
    assert [player["level"] for player in state["players"]] == [None, None, "easy", "easy"]
    assert state["terms"] == {"rules": {"game": "standard"}, "clock": None, "stake": 10}


def test_the_lobby_shows_the_game_and_the_house_rules_that_the_flags_chose():
    flags = "--game classic --partners --kingdoms 2 --doubling open --own-double plain"
    flags += " --no-heart-lead-ban --forced-discard --no-show-twos"
    with served(*flags.split()) as (_, address), Client(address) as guest:
        rules = guest.enter().lobby["terms"]["rules"]
    assert rules == {
        "game": "classic",
        "partners": True,
        "kingdoms": 2,
        "doubling": "open",
        "own_double": "plain",
        "heart_lead_ban": False,
        "forced_discard": True,
        "show_twos": False,
    }


def test_without_once_the_table_serves_the_next_person_and_says_when_it_closes():
    with served("--players", "1") as (server, address), Client(address) as second:
        with Client(address) as first:
            first.enter().sit().play_to_the_end()
        second.enter().sit()
        second.until(lambda: second.decision)
        assert second.state["game_id"] != first.state["game_id"]
        server.terminate()
        assert second.last_words() == "closed"
        server.wait(GIVE_UP_SECONDS)


def test_a_killed_table_goes_on_at_the_same_card(tmp_path):
    flags = "--players", "1", "--clock", "0"
    with served(*flags, folder=tmp_path) as (server, address), Client(address) as guest:
        guest.enter().sit()
        while not (guest.decision and guest.state["view"]["deal"]["number"]):
            guest.answer() if guest.decision else guest.read()
        server.kill()
    before, guest.state, guest.code = guest.state, None, ""
    with served("--port", address.partition(":")[2], folder=tmp_path), guest:
        assert guest.enter().expect("update")["state"]["view"] == before["view"]
        guest.play_to_the_end()


def test_a_saved_table_that_cannot_be_read_is_kept_and_named(tmp_path, caplog):
    (tmp_path / "served").mkdir()
    (tmp_path / "served" / "27452-123456.json").write_text('{"venue"')
    assert RoomFile.code_of_unfinished_game(tmp_path, 27452) is None
    [kept] = (tmp_path / "served").iterdir()
    assert (kept.read_text(), str(kept) in caplog.text) == ('{"venue"', True)


def test_a_heartbeat_comes_back_as_it_was_sent():
    with served() as (_, address), Client(address) as guest:
        guest.enter().send(type="heartbeat", sent=12.5)
        assert guest.expect("heartbeat")["sent"] == 12.5
        guest.send(type="leave")
        assert guest.last_words() == "left"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--code", "12345"], "six digits"),
        (["--game", "cc", "--no-show-twos"], "`show_twos` does not apply to cc"),
        (["--port", "70000"], "port"),
        (["--level", "hard", "--lowest-signed-wins"], "hard level is not offered"),
        (["--bind", "the kitchen"], "not an IP address"),
    ],
)
def test_bad_input_is_one_line_and_status_2(qapp, capsys, flags, cause):
    assert main(["serve", "--bind", "127.0.0.1", *flags]) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert cause in line
