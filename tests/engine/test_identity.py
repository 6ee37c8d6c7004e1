"""Which tables a guest takes for their own, and what becomes of a game from before keys."""

from dataclasses import replace

import pytest
from msgspec import structs

from tests.engine.engines import Noticeboard, until
from tests.engine.released_game import released_ticket, released_window, resume_released_game
from tests.engine.test_sessions import finish, start_game, unfinished, winnings
from trix_desktop.engine.commands import Continue, Leave, Reopen
from trix_desktop.net.address import parse_address
from trix_desktop.net.config import LOOPBACK
from trix_desktop.net.discovery import Listing
from trix_desktop.net.handshake import TableHandshake
from trix_desktop.net.status import Condition
from trix_desktop.table.effects import Keep
from trix_desktop.table.guest_state import GUESSES_TO_SPARE, GuestState
from trix_desktop.table.keys import key_of
from trix_desktop.table.lobby import Remove
from trix_desktop.table.protocol import VERSION, Greeting, Way


def test_a_table_that_copies_anothers_id_and_code_is_sent_nothing(window, monkeypatch):
    board = Noticeboard()
    host, guest = window("host"), window("guest", network=replace(LOOPBACK, discovery=board))
    start_game(host, guest)
    ticket = unfinished(guest).game.ticket
    copy = structs.replace(ticket.venue, proven=(), port=0)
    monkeypatch.setattr("trix_desktop.engine.thread.new_venue", lambda *_: copy)
    lobby, knocks = window("impostor").host(), []
    host.quit()
    until(lambda: board.readers)
    with monkeypatch.context() as patch:
        patch.setattr(TableHandshake, "hear_knock", lambda *heard: knocks.append(heard))
        board.pin(Listing(copy.id, "Home", (parse_address(lobby.addresses[0]),)))
        guest.redial_until(lambda: guest.clock.now > 4)
    assert (knocks, guest.condition) == ([], Condition.HOST_GONE)

    # Someone who chooses to join it comes as a stranger, and keeps their own game.
    assert guest.join(lobby).me.seat is None
    assert unfinished(guest).game.ticket.token == ticket.token


@pytest.mark.parametrize(("name", "command"), [("Hala", Continue), ("Omar", Reopen)])
def test_a_game_that_the_first_release_saved_goes_on_and_settles(window, tmp_path, name, command):
    host = resume_released_game(window, tmp_path, name, command)
    guest = released_window(window, tmp_path, "Lina")
    old = guest.summary.unfinished.game.ticket
    assert guest.join(host.lobby).me.seat == 1

    # The old token has been replaced, in the store too, though the game has not yet gone on.
    guest.quit()
    guest = window("Lina")
    new = unfinished(guest).game.ticket
    assert (new.token != old.token, new.keys[1]) == (True, key_of(new.token))
    guest.send(Continue(unfinished(guest)))
    assert until(lambda: guest.lobby).me.seat == 1
    [absent] = [each for each in host.lobby.members if each.name not in (name, "Lina")]
    host.send(Remove(absent.id))
    until(lambda: guest.state)
    assert len(guest.state.view.sheet) == 1
    finish(host, guest)
    until(lambda: guest.summary.chips == 1000 + winnings(guest))


def test_an_old_token_works_only_once(window, tmp_path):
    host = resume_released_game(window, tmp_path)
    guest = released_window(window, tmp_path, "Lina")
    assert guest.join(host.lobby).me.seat == 1
    guest.send(Leave())
    (tmp_path / "Lina").rename(tmp_path / "hers")
    thief = released_window(window, tmp_path, "Lina")
    assert thief.join(host.lobby, watch=True).me.seat is None


def test_an_old_token_is_offered_only_behind_the_saved_code_and_only_a_few_times(window, tmp_path):
    ticket, _ = released_ticket(tmp_path, "Lina")
    saved = released_window(window, tmp_path, "Lina").summary.unfinished
    kept, person = Keep(saved.game, saved.seat, None), saved.game.players[1]
    greeting = Greeting(VERSION, ticket.venue.id, "0" * 64)

    visit = GuestState(ticket.venue, kept)
    *tries, last = (visit.approach(greeting, person, True) for _ in range(GUESSES_TO_SPARE + 1))
    assert {(each.way, each.secret) for each in tries} == {(Way.CODE, ticket.venue.code)}
    assert last is None
    for code, secret in (("000000", None), (ticket.venue.code, "a" * 32)):
        asked = GuestState.meeting(greeting, structs.replace(ticket.venue, code=code), kept, secret)
        assert asked.approach(greeting, person, True).hello.old_token is None
