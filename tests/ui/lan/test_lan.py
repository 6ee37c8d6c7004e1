"""Hosting and joining through the real dialogs, on loopback."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextEdit

from tests.engine.engines import Noticeboard
from tests.ui.person import LEFT, Key
from trix_desktop.net.address import parse_address
from trix_desktop.net.config import NetworkConfig
from trix_desktop.net.discovery import Listing
from trix_desktop.ui.lan.connection import ConnectionPanel
from trix_desktop.ui.lan.lobby import LobbyPanel
from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.selftest.driver import play_together
from trix_desktop.ui.wording.screen_reader import spoken


@pytest.fixture
def pair(launch):
    host = launch("host", name="Hala", stake=50)
    guest = launch("guest", seed=2, name="Ghassan")
    guest.join(host.host())
    return host, guest


def chat_log(person):
    logs = person.window.findChildren(QTextEdit, "chat_log")
    return "".join(spoken(log.toPlainText()) for log in logs if log.isVisible())


@pytest.mark.deals(1)
def test_a_hosted_game_is_played_to_the_end_settled_on_both_sides_and_rematched(pair, launch):
    host, guest = pair
    host.start_with(2)
    play_together(host, guest)
    end = host.state
    assert guest.state.view.sheet == end.view.sheet
    assert guest.view.signs.showing["plate", TableSide.BOTTOM].name == "\u2068Ghassan\u2069"
    for seat, person in enumerate(pair):
        assert (person.summary.chips, person.summary.unfinished) == (
            1000 + end.settlement[seat],
            None,
        )

    latecomer = launch("late")
    latecomer.press("join")
    latecomer.type("address", host.lobby.addresses[0])
    latecomer.type("code", host.lobby.code)
    latecomer.press("enter")
    latecomer.wait_until(lambda: "The usual house rules" in latecomer.text)

    host.press("again")
    guest.wait_until(lambda: "A rematch is waiting for Ghassan." in guest.text)
    host.press("menu")
    guest.press("again")
    guest.wait_until(lambda: guest.state.game_id != end.game_id and guest.state.paused)
    assert guest.state.view.seat == 1


def test_a_found_table_needs_only_its_code_and_shows_its_stake_before_a_guest_sits(launch):
    lobby = launch("host", stake=50).host()
    listing = Listing("a" * 32, lobby.name, (parse_address(lobby.addresses[0]),))
    board = Noticeboard()
    guest = launch("guest", network=NetworkConfig("127.0.0.1", 0, board))
    guest.press("join")
    assert "No table found yet" in guest.text
    guest.wait_until(lambda: board.readers)
    board.pin(listing)
    guest.wait_until(lambda: guest.button(f"table:{listing.table}"))
    guest.type("code", lobby.code.translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")))
    guest.key(Key.Key_Return)
    guest.wait_for_panel(LobbyPanel)
    assert "Stake: 50 chips" in guest.text
    assert guest.lobby.me.seat is None


def test_the_link_in_the_qr_code_can_be_pasted_into_the_join_dialog(launch):
    host, guest = launch("host"), launch("guest", seed=2)
    host.host()
    guest.press("join")
    guest.type("code", f"come: http://{host.lobby.addresses[0]}/#{host.lobby.code}")
    guest.press("enter")
    host.wait_until(lambda: len(host.lobby.members) == 2)


def test_each_failure_to_join_says_what_to_try(launch):
    host, guest = launch("host"), launch("guest")
    lobby = host.host()
    wrong = "000000" if lobby.code != "000000" else "111111"
    guest.press("join")

    def attempt(address, code, told):
        guest.type("address", address)
        guest.type("code", code)
        guest.press("enter")
        guest.wait_until(lambda: told in guest.text)

    attempt("", lobby.code, "No table was found")
    attempt("1.2.3", lobby.code, "That is not an address")
    attempt(lobby.addresses[0], wrong, "Wrong code")
    host.press("start")
    host.wait_until(lambda: host.view.state)
    attempt(lobby.addresses[0], lobby.code, "The table is full")
    guest.press("watch")
    assert (guest.state.view.hand, guest.note) == ((), "You are watching")
    guest.press("menu")
    guest.press("leave")
    host.quit()
    guest.press("join")
    attempt(lobby.addresses[0], lobby.code, "That computer refused")


def test_the_host_arranges_seats_sets_bots_and_removes_a_guest(pair):
    host, guest = pair
    host.wait_until(lambda: host.lobby.member_at(1))
    host.press("swap:1")
    host.wait_until(lambda: host.button("bot1:easy"))
    host.press("bot1:easy")
    guest.wait_until(lambda: guest.lobby.bots[1] == "easy")
    assert guest.lobby.me.seat == 2
    host.press(f"remove:{guest.lobby.me.id}")
    guest.wait_until(lambda: "The host has removed you" in guest.text)


def test_chat_stays_text_phrases_are_translated_and_it_can_be_muted(pair):
    host, guest = pair
    guest.face_the_window()
    guest.type("chat_text", "<h1>hi\u202e")
    guest.key(Key.Key_Return)
    guest.press("phrase:good_luck")
    host.wait_until(lambda: chat_log(host) == "Ghassan: <h1>hi\nGhassan: Good luck")
    host.trix.pages.switch_language()
    assert chat_log(host).endswith("Ghassan: بالتوفيق")
    host.press("mute_chat")
    guest.press("phrase:hello")
    guest.wait_until(lambda: chat_log(guest).count("\n") == 2)
    assert chat_log(host).count("\n") == 1


def test_only_the_hosts_menu_pauses_the_table(pair):
    host, guest = pair
    host.start_with(2)
    guest.wait_until(lambda: guest.view.state and guest.state.decisions)
    guest.press("menu")
    assert "Paused" not in guest.text
    guest.press("resume")
    host.press("menu")
    guest.wait_until(lambda: guest.note == "The host has paused the game")


@pytest.mark.deals(2)
def test_when_the_host_has_gone_a_guest_keeps_the_sheet_and_can_host_the_rest(pair):
    host, guest = pair
    host.start_with(2)
    play_together(host, guest, until=lambda: guest.view.state and guest.state.view.deal.number == 1)
    sheet = guest.state.view.sheet
    host.quit()
    guest.wait_until(lambda: isinstance(guest.panel, ConnectionPanel) and guest.button("reopen"))
    assert "−75" in guest.text
    guest.press("reopen")
    guest.wait_until(lambda: "Waiting for 1 more player." in guest.text)
    guest.press("start")
    guest.wait_until(lambda: guest.panel is None and guest.state.away == (0,))
    guest.time.reach = 60  # The absent host's first turn.
    guest.wait_until(lambda: guest.state.view.deal.tricks)
    end = guest.play_to_the_end()
    assert end.view.sheet[:1] == sheet
    assert guest.summary.chips == 1000 + end.settlement[1]


def test_a_lan_game_waits_while_its_host_plays_alone(launch):
    me = launch(stake=50)
    me.host()
    me.press("start")
    hosted = me.state.game_id
    for name in ("menu", "leave", "new_game", "menu", "leave", "unfinished", f"abandon:{hosted}"):
        me.press(name)
    me.press("confirm")
    me.wait_until(lambda: me.summary.chips == 900)
    assert [each.role.name for each in me.summary.every_unfinished] == ["OFFLINE"]


def test_a_guests_move_does_not_swallow_the_hosts_click(pair):
    host, guest = pair
    host.wait_until(lambda: host.lobby.member_at(1))
    start = host.button("start")
    QTest.mousePress(start, LEFT)
    guest.press("stand")
    host.wait_until(lambda: host.lobby.member_at(1) is None)
    QTest.mouseRelease(start, LEFT)
    assert host.state.players[1].level == "normal"


def test_keys_that_outlast_the_lobby_cannot_start_another_game(launch):
    me = launch()
    offline = me.sit_down().game_id
    me.press("menu")
    me.press("leave")
    me.host()
    me.press("start")
    while me.view.state is None:
        assert me.button("continue") is None
        QApplication.processEvents()
    assert me.state.game_id != offline


def test_two_people_with_no_name_are_told_apart(launch):
    host, guest = launch("host"), launch("guest")
    guest.join(host.host())
    assert {"Dallah", "Yasmin"} <= set(guest.text.splitlines())
