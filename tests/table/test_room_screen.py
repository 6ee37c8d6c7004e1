"""A host with no seat: one screen for the room."""

import msgspec
import pytest

from tests.table.rooms import Party, restarted
from trix_desktop.rules.variants import GAMES, Rules
from trix_desktop.table.effects import Keep
from trix_desktop.table.lobby import Denial, Denied, Remove, Sit, Stage, Start, Watch
from trix_desktop.table.messages import Pause, Update
from trix_desktop.table.setup import SavedGame

FAMILY = ("Ali", "Badr", "Dima", "Jad")


def screen(*names, **terms):
    party = Party(**terms)
    party.ask(party.host, Watch())
    return party, party.start(*names)


@pytest.mark.parametrize("game", GAMES)
def test_the_screen_is_sent_no_hand_while_four_people_play_and_settle(game):
    party, guests = screen(*FAMILY, stake=50, rules=Rules.fitted(game, {"kingdoms": 1}))
    party.finish()
    views = [update.state.view for update in party.host.shown[Update]]
    assert not any(view.hand or view.actions or view.seat is not None for view in views)
    assert {keep.seat for keep in party.host.keeps} == {None}
    assert [[keep.seat for keep in guest.settled] for guest in guests] == [[0], [1], [2], [3]]


def test_a_screen_starts_no_game_of_bots_alone_and_can_take_a_seat_again():
    party, _ = screen()
    assert party.host.shown[Denied] == [Denied(Denial.NOBODY_SEATED)]
    assert (party.room.stage, party.host.lobby.is_screen) == (Stage.GATHERING, True)
    party.ask(party.host, Sit(0))
    party.ask(party.host, Start())
    assert party.host.state.view.seat == 0


def test_the_screen_resumes_its_game_with_everyone_in_their_seat():
    party, guests = screen(*FAMILY)
    party.run_until(lambda: len(party.host.state.view.deal.tricks) == 3)
    saved = msgspec.json.decode(msgspec.json.encode(party.host.keeps[-1].game), type=SavedGame)
    again = Party(Keep(saved, None, None), seed=2)
    assert (again.host.lobby.is_screen, again.host.lobby.me.name) == (True, "Me")
    back = [again.enter(restarted(guest)) for guest in reversed(guests)][::-1]
    assert [each.state.view.hand for each in back] == [each.state.view.hand for each in guests]
    assert again.host.state.view == party.host.state.view


def test_a_rematch_needs_only_the_players_and_never_starts_with_none():
    party, guests = screen("Ali", "Badr")
    party.finish()
    for guest in guests:
        assert party.room.stage is Stage.FINISHED
        party.ask(guest, Sit(0))
    assert (party.room.stage, party.host.state.view.seat) == (Stage.PLAYING, None)
    party.finish()
    for guest in guests:
        party.ask(guest, Watch())
    assert party.room.stage is Stage.FINISHED


def test_a_bot_stands_in_for_one_who_drops_but_the_game_waits_when_all_have():
    party, (ali, badr) = screen("Ali", "Badr")
    party.drop(ali)
    party.run_until(lambda: len(party.host.state.view.deal.tricks) == 2)
    party.drop(badr)
    party.ask(party.host, Pause(True))
    party.ask(party.host, Pause(False))
    assert (party.host.state.paused, party.room.next_deadline) == (True, None)
    assert party.enter(restarted(ali)).state.paused is False
    party.finish()


def test_players_who_go_after_the_last_card_do_not_hold_up_the_standings():
    party, [ali] = screen("Ali")
    party.run_until(lambda: party.host.state.view.finished)
    party.drop(ali)
    assert not party.host.state.paused
    party.finish()


def test_a_game_whose_last_player_is_removed_or_leaves_ends_unfinished():
    party, (ali, badr) = screen("Ali", "Badr", stake=50)
    party.leave(badr)
    party.ask(party.host, Remove(ali.lobby.you))
    assert (party.host.voided.id, party.room.stage) == (ali.state.game_id, Stage.GATHERING)
    assert ali.settled == badr.settled == []
