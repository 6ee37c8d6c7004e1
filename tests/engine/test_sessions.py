"""Hosts and guests, each a real engine with a store of its own."""

import socket
import subprocess
import sys
from dataclasses import replace

import pytest
from msgspec import structs

from tests.engine.engines import Noticeboard, until
from trix_desktop.bots.levels import Level
from trix_desktop.engine.commands import (
    Abandon,
    Browse,
    Continue,
    Host,
    Join,
    Leave,
    Refresh,
    Reopen,
)
from trix_desktop.net import limits
from trix_desktop.net.address import parse_address
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.discovery import Listing
from trix_desktop.net.status import Condition, Failure, LinkStatus, TablesFound
from trix_desktop.storage.store import Role
from trix_desktop.table import protocol
from trix_desktop.table.door import WRONG_CODES
from trix_desktop.table.lobby import Denial, Denied, Phrase, Remove, Said, Say, Sit, Stage, Start
from trix_desktop.table.messages import Update
from trix_desktop.table.setup import Terms


def start_game(host, *guests, stake=50):
    lobby = host.host(stake=stake)
    for guest in guests:
        guest.sit(lobby)
    host.send(Start())
    until(lambda: all(each.state for each in (host, *guests)))
    return lobby


def play_into_second_deal(*windows):
    """Stops where the table waits for one of them, and all have seen it."""

    def early(state):
        return state.view.deal.number == 0 or len(state.view.hand) > 10

    for window in windows:
        window.play(early)
    until(lambda: any(each.my_turn and not early(each.state) for each in windows))
    until(lambda: len({each.state.decisions for each in windows}) == 1)


def finish(*windows):
    for window in windows:
        window.play()
    until(lambda: all(window.game_over for window in windows))


def unfinished(window):
    window.summary = None
    window.send(Refresh())
    return until(lambda: window.summary).unfinished


def winnings(window):
    return window.state.settlement[window.state.view.seat]


def test_a_game_and_its_rematch_each_settle_once_in_each_players_chips(window):
    host, guest, watcher = window("host"), window("guest"), window("watcher")
    watcher.join(start_game(host, guest), watch=True)
    finish(host, guest)
    first = {each: winnings(each) for each in (host, guest)}
    host.send(Sit(50))
    guest.send(Sit(50))
    until(lambda: not host.game_over and not guest.game_over)
    finish(host, guest, watcher)
    assert (host.state.view.seat, guest.state.view.seat) == (0, 1)
    for each in (host, guest):
        assert each.summary.chips == 1000 + first[each] + winnings(each)
    assert not any(update.state.view.hand for update in watcher.all(Update))
    assert (unfinished(watcher), watcher.summary.chips) == (None, 1000)


def test_chat_reaches_everyone_as_plain_text(window):
    host, guest = window("host"), window("guest")
    guest.join(host.host())
    guest.send(Say("\u202ehi\nall"))
    guest.send(Say(phrase=Phrase.THANKS))
    until(lambda: len(host.all(Said)) == len(guest.all(Said)) == 2)
    me = guest.lobby.me
    assert host.all(Said) == guest.all(Said)
    lines = [(said.member, said.text, said.phrase) for said in host.all(Said)]
    assert lines == [(me, "hi all", None), (me, "", "thanks")]


def test_a_guest_who_restarts_the_app_is_back_at_the_same_hand(window):
    host, guest = window("host"), window("guest")
    start_game(host, guest)
    play_into_second_deal(host, guest)
    guest.quit()
    until(lambda: host.state.away == (1,))
    assert host.state.left == ()
    again = window("guest")
    assert unfinished(again).role is Role.GUEST
    again.send(Continue(again.summary.unfinished))
    until(lambda: again.state and not host.state.away)
    assert again.state.view.seat == 1
    assert set(again.state.view.hand) <= set(guest.state.view.hand)
    finish(host, again)
    assert again.summary.chips == 1000 + winnings(again)


def test_guests_find_a_host_who_resumes_on_another_port(window):
    board = Noticeboard()
    host, guest = window("host"), window("guest", network=replace(LOOPBACK, discovery=board))
    lobby = start_game(host, guest)
    play_into_second_deal(host, guest)
    view = guest.state.view
    host.quit()
    until(lambda: guest.condition is Condition.HOST_GONE and board.readers)
    assert len(guest.all(LinkStatus)[-1].unfinished.game.record.deals) == 1

    with socket.create_server(("127.0.0.1", parse_address(lobby.addresses[0]).port)):
        again = window("host")
        assert unfinished(again).role is Role.HOST
        again.send(Continue(again.summary.unfinished))
        assert until(lambda: again.lobby).stage is Stage.RESUMING
    assert (again.lobby.code, again.lobby.member_at(1).present) == (lobby.code, False)
    assert again.lobby.addresses != lobby.addresses

    guest.state, table = None, again.summary.unfinished.game.ticket.venue.id
    board.pin(Listing(table, "Home", (parse_address(again.lobby.addresses[0]),)))
    assert guest.redial_until(lambda: guest.state).view == view
    assert (guest.condition, board.readers) == (Condition.CONNECTED, [])


HOST_UNTIL_KILLED = """
import sys
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from tests.engine.engines import Window, until
from trix_desktop.table import lobby, protocol

app, host = QCoreApplication([]), Window(Path(sys.argv[1]), 9)
print(protocol.encode(host.host(stake=50)), flush=True)
until(lambda: host.lobby.member_at(2))
host.send(lobby.Start())
host.play()
until(lambda: False)
"""


def test_a_host_who_is_killed_resumes_at_the_same_card(window, tmp_path, request):
    guests = [window("one"), window("two")]
    command = [sys.executable, "-c", HOST_UNTIL_KILLED, tmp_path / "host"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=request.config.rootpath) as process:
        try:
            lobby = protocol.read_reply(process.stdout.readline())
            for guest in guests:
                guest.sit(lobby)
            until(lambda: all(guest.state for guest in guests))
            play_into_second_deal(*guests)
        finally:
            process.kill()
    for guest in guests:
        guest.redial_until(lambda guest=guest: guest.condition is Condition.HOST_GONE)
    views = [guest.state.view for guest in guests]

    host = window("host")
    host.send(Continue(unfinished(host)))
    until(lambda: host.lobby)
    for guest in reversed(guests):
        guest.state = None
        guest.redial_until(lambda guest=guest: guest.condition is Condition.CONNECTED)
    until(lambda: all(guest.state for guest in guests))
    assert [guest.state.view for guest in guests] == views
    finish(host, *guests)
    for each in (host, *guests):
        assert each.summary.chips == 1000 + winnings(each)


def test_a_guest_reopens_the_game_of_a_host_gone_for_good(window):
    host, heir, guest = window("host"), window("heir"), window("guest")
    start_game(host, heir, guest)
    play_into_second_deal(host, heir, guest)
    sheet = heir.state.view.sheet
    host.send(Abandon(host.summary.unfinished))
    until(lambda: heir.condition is guest.condition is Condition.OVER)
    heir.send(Reopen(heir.all(LinkStatus)[-1].unfinished))
    until(lambda: heir.lobby.is_host)
    guest.send(Leave())
    until(lambda: guest.lefts)
    assert guest.join(heir.lobby).me.seat == 2
    heir.send(Remove(heir.lobby.member_at(0).id))
    finish(heir, guest)
    assert heir.state.view.sheet[:1] == sheet
    assert host.summary.chips == 900
    for each in (heir, guest):
        assert (unfinished(each), each.summary.chips) == (None, 1000 + winnings(each))


def test_a_removed_guest_is_told_and_pays_nothing(window):
    host, guest = window("host"), window("guest")
    lobby = start_game(host, guest)
    host.send(Remove(guest.lobby.you))
    until(lambda: guest.lefts)
    assert (guest.failure, guest.summary.chips) == (Failure.REMOVED, 1000)
    assert guest.summary.unfinished is None
    assert guest.join(lobby, watch=True) is Failure.WRONG_CODE
    finish(host)


def test_a_player_who_cannot_afford_the_stake_can_neither_sit_nor_host(window):
    host, poor = window("host"), window("poor")
    for _ in range(2):
        poor.lobby = poor.state = None
        start_game(poor, stake=250)
        poor.send(Abandon(poor.summary.unfinished))
        until(lambda: poor.summary.unfinished is None)
    poor.send(Host(poor.person, "Home", Level.EASY, Terms(stake=10)))
    poor.join(host.host(stake=10))
    poor.send(Sit(10))
    until(lambda: len(poor.all(Denied)) == 2)
    assert set(poor.all(Denied)) == {Denied(Denial.CANNOT_AFFORD)}
    assert poor.lobby.me.seat is None


def test_two_copies_that_share_a_folder_can_be_host_and_guest(window):
    host, second = window("shared"), window("shared")
    lobby = start_game(host)
    assert second.join(lobby, watch=True).me.seat is None
    finish(host)
    assert host.summary.chips == 1000 + winnings(host)


def test_a_silent_host_is_only_said_to_be_unreachable_and_no_line_is_lost(window):
    host, guest = window("host"), window("guest")
    start_game(host, guest)
    host.clock.running.clear()
    guest.redial_until(lambda: guest.condition is Condition.UNREACHABLE)
    conditions = [news.condition for news in guest.all(LinkStatus)]
    assert conditions == [Condition.CONNECTED, Condition.RECONNECTING, Condition.UNREACHABLE]
    guest.send(Say("Are you there?"))
    guest.lobby = None
    host.clock.running.set()
    guest.redial_until(lambda: guest.condition is Condition.CONNECTED)
    assert until(lambda: guest.lobby).me.seat == 1
    assert [said.text for said in until(lambda: host.all(Said))] == ["Are you there?"]
    until(lambda: unfinished(guest).game.cost_of_abandoning == 100)


def test_a_guest_pays_nothing_to_give_up_a_game_whose_host_went_even_days_later(window):
    host, guest = window("host"), window("guest")
    start_game(host, guest)
    host.quit()
    until(lambda: guest.condition is Condition.HOST_GONE)
    guest.quit()
    again = window("guest")
    again.send(Abandon(unfinished(again)))
    until(lambda: again.lefts)
    assert (again.summary.chips, again.summary.unfinished) == (1000, None)


def test_a_guest_who_leaves_is_not_waited_for_and_pays_only_by_abandoning(window):
    host, guest = window("host"), window("guest")
    start_game(host, guest)
    guest.send(Abandon(unfinished(guest)))
    until(lambda: host.state.left == (1,) and guest.lefts)
    host.quit()
    again = window("host")
    again.send(Continue(unfinished(again)))
    assert until(lambda: again.state).left == (1,)
    assert guest.summary.chips == 900


def test_browsing_reports_tables_and_a_loopback_host_announces_none(window):
    board = Noticeboard()
    network = replace(LOOPBACK, discovery=board)
    host, guest = window("host", network=network), window("guest", network=network)
    lobby = host.host()
    guest.send(Browse(True))
    until(lambda: board.readers)
    unreachable = parse_address(f"127.0.0.1:{closed_port()}")
    board.pin(Listing("a", "Home", (unreachable, parse_address(lobby.addresses[0]))))
    [listing] = until(lambda: guest.all(TablesFound))[0].tables
    guest.send(Browse(False))
    guest.send(Join(listing, lobby.code, guest.person))
    assert until(lambda: guest.lobby).name == "Home"
    assert board.readers == board.announced == []


def closed_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


@pytest.mark.parametrize(
    ("address", "code", "failure"),
    [
        ("1.2.3", "123456", Failure.BAD_ADDRESS),
        ("127.0.0.1:{closed}", "12345", Failure.WRONG_CODE),
        ("127.0.0.1:{closed}", "123456", Failure.REFUSED),
    ],
)
def test_a_join_that_cannot_work_says_why(window, address, code, failure):
    guest = window("guest")
    guest.send(Join(address.format(closed=closed_port()), code, guest.person))
    until(lambda: guest.lefts)
    assert guest.failure is failure


def test_a_port_that_says_nothing_is_no_answer(window):
    guest = window("guest")
    with socket.create_server(("127.0.0.1", 0)) as mute:
        guest.send(Join(f"127.0.0.1:{mute.getsockname()[1]}", "123456", guest.person))
        with mute.accept()[0]:
            guest.clock.now += limits.NEAR.silence
            assert until(lambda: guest.failure) is Failure.NO_ANSWER


def test_wrong_codes_are_refused_and_then_throttled(window):
    host, guest = window("host"), window("guest")
    lobby = host.host()
    wrong = structs.replace(lobby, code="000000")
    assert {guest.join(wrong) for _ in range(WRONG_CODES)} == {Failure.WRONG_CODE}
    assert guest.join(lobby) is Failure.THROTTLED


def test_a_game_under_way_is_full_but_can_be_watched(window):
    lobby, guest = start_game(window("host")), window("guest")
    assert guest.join(lobby) is Failure.FULL
    assert guest.join(lobby, watch=True).stage is Stage.PLAYING


def test_a_host_of_another_version_is_named_as_such(window, monkeypatch):
    greeting = protocol.Greeting(protocol.VERSION + 1, "0" * 32, "0" * 64)
    monkeypatch.setattr("trix_desktop.net.guest_link.Greeting", lambda *_: greeting)
    assert window("guest").join(window("host").host()) is Failure.OTHER_VERSION


def test_an_address_that_is_not_ours_cannot_be_hosted_on(window):
    host = window("host", network=replace(LOOPBACK, bind="not an address"))
    host.send(Host(host.person, "Home", Level.EASY, Terms()))
    assert until(lambda: host.failure) is Failure.CANNOT_LISTEN
