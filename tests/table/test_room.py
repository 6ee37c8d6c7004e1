from itertools import permutations

import pytest

from tests.table.rooms import Party, restarted
from trix_desktop.bots.levels import Level
from trix_desktop.table.chat import CHAT_LINES, CHAT_SECONDS
from trix_desktop.table.lobby import (
    MAX_MEMBERS,
    Denial,
    Denied,
    Remove,
    Said,
    Say,
    SetBot,
    Sit,
    Stage,
    Start,
    Swap,
    Watch,
)
from trix_desktop.table.messages import Act, Acted, Actor, Declined, Pause, Phase
from trix_desktop.table.protocol import RefusalReason, Refused
from trix_desktop.table.timing import ABSENCE


def denials(person):
    return [denied.denial for denied in person.shown[Denied]]


def actors(person, seat):
    return [event.by for event in person.events if isinstance(event, Acted) and event.seat == seat]


def test_a_guest_has_no_seat_before_accepting_the_tables_stake():
    party = Party(stake=50)
    guest = party.enter("Lina")
    party.ask(guest, Sit(10))
    assert (guest.lobby.me.seat, denials(guest)) == (None, [Denial.OTHER_STAKE])
    party.ask(party.host, Start())
    party.finish()
    assert (guest.state.view.seat, guest.keeps) == (None, [])


def test_the_host_arranges_people_and_bots():
    party = Party()
    [guest] = party.seat("Lina")
    party.ask(party.host, SetBot(2, Level.EASY))
    party.ask(party.host, Swap(1, 2))
    party.ask(party.host, Swap(0, 3))
    party.ask(party.host, Start())
    seated = [player.level or player.name for player in guest.state.players]
    assert seated == [Level.NORMAL, Level.EASY, "Lina", "Me"]
    assert (guest.state.view.seat, party.host.keeps[-1].seat) == (2, 3)
    party.ask(party.host, Swap(1, 2))
    party.ask(guest, Watch())
    assert denials(party.host) == denials(guest) == [Denial.NOT_NOW]


@pytest.mark.parametrize("command", [Start(), Pause(True), Remove(0), Swap(0, 1)])
def test_only_the_host_gives_commands(command):
    party = Party()
    [guest] = party.seat("Lina")
    party.ask(guest, command)
    assert (denials(guest), party.room.stage) == ([Denial.NOT_HOST], Stage.GATHERING)


def test_a_fifth_person_can_watch_or_take_the_seat_of_one_who_has_left():
    party = Party()
    _, gone, away = party.seat("A", "B", "C")
    party.drop(away)
    assert party.enter("D", watch=False) is RefusalReason.FULL
    [fifth] = party.seat("D")
    assert denials(fifth) == [Denial.NO_SEAT]
    party.leave(gone)
    party.ask(fifth, Sit(0))
    assert fifth.lobby.me.seat == 2


def test_a_full_room_still_lets_its_players_back_in():
    party = Party()
    [guest] = party.start("Lina")
    party.drop(guest)
    outcomes = [party.enter(f"Watcher {n}") for n in range(MAX_MEMBERS - 1)]
    assert outcomes.index(RefusalReason.FULL) == MAX_MEMBERS - 2
    assert party.enter(guest, code="").state.view.seat == 1


def test_a_far_member_is_marked_and_is_told_neither_the_code_nor_the_addresses():
    party = Party()
    party.carry_out(party.room.set_addresses(("192.168.1.20:27452",)))
    near, far = party.enter("Lina"), party.enter("Omar", far=True)
    party.carry_out(party.room.set_poor(far.key, True))
    assert (far.lobby.code, far.lobby.addresses) == ("", ())
    assert (near.lobby.code, near.lobby.addresses) == (party.door.venue.code, party.door.addresses)
    marks = [(each.far, each.poor) for each in near.lobby.members]
    assert marks == [(False, False), (False, False), (True, True)]


def test_names_and_chat_cannot_steer_text_and_chat_is_rationed():
    party = Party()
    guest = party.enter("\u202eLina\u2066\n" + "a" * 30)
    for _ in range(CHAT_LINES + 1):
        party.ask(guest, Say("\u202e" + "x" * 300))
    assert {(said.member.name, said.text) for said in party.host.shown[Said]} == {
        ("Lina " + "a" * 15, "x" * 200)
    }
    party.wait(CHAT_SECONDS)
    party.ask(guest, Say("again"))
    assert (len(party.host.shown[Said]), denials(guest)) == (CHAT_LINES + 1, [Denial.TOO_FAST])


def test_a_spectator_cannot_play():
    party = Party()
    party.start()
    watcher = party.enter("Eve")
    party.run_until(lambda: party.host.my_turn)
    party.ask(watcher, Act(party.host.my_turn.id, party.host.state.view.actions[0]))
    assert watcher.shown[Declined] == [Declined(party.host.my_turn.id, None)]


def test_everyone_sees_one_clock_and_has_a_second_after_it():
    party = Party()
    [guest] = party.start("Lina")
    party.run_until(lambda: guest.my_turn)
    assert guest.state.decisions == party.host.state.decisions
    party.wait(16.9)
    assert actors(guest, 1) == []
    party.wait(0.2)
    assert actors(guest, 1) == [Actor.CLOCK]


def test_the_hosts_pause_holds_everyone_and_a_stand_in_too():
    party = Party()
    guest, gone = party.start("Lina", "Omar")
    party.run_until(lambda: gone.my_turn)
    party.ask(party.host, Pause(True))
    party.drop(gone)
    assert (guest.state.paused, party.room.next_deadline) == (True, None)


def test_a_blip_costs_a_guest_nothing():
    party = Party()
    [guest] = party.start("Lina")
    party.run_until(lambda: guest.my_turn)
    before = guest.state
    party.drop(guest)
    party.wait(ABSENCE - 0.1)
    party.enter(guest)
    party.wait(10)
    assert (guest.state.view, guest.my_turn.id) == (before.view, before.decisions[0].id)
    assert actors(party.host, 1) == []


def test_a_stand_in_holds_a_seat_even_with_no_clock():
    party = Party(clock=None)
    [guest] = party.start("Lina")
    party.drop(guest)
    party.play(party.host, until=lambda: party.room.stage is Stage.FINISHED)
    assert actors(party.host, 1) == ([Actor.STAND_IN] * 12 + [Actor.TABLE]) * 4
    assert all(len(deal.auto) == 13 for deal in party.host.keeps[-1].game.record.deals)


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_a_resumed_game_gives_everyone_their_own_seat_in_any_order(order):
    party = Party()
    guests = party.start("A", "B", "C")
    party.run_until(lambda: guests[0].my_turn and len(guests[0].state.view.hand) == 7)
    again, back = Party(party.host.keeps[-1], seed=2), [restarted(guest) for guest in guests]
    for index in order:
        assert again.room.stage is Stage.RESUMING
        again.enter(back[index], code="")
    assert [guest.state.view for guest in back] == [guest.state.view for guest in guests]


@pytest.mark.parametrize("deals", [0, 2])
def test_a_guest_reopens_at_the_last_finished_deal_and_the_old_host_can_come(deals):
    party = Party(stake=50)
    heir, guest = party.start("Heir", "Lina")
    party.run_until(lambda: heir.state.view.deal.number == deals and heir.state.view.deal.tricks)
    again, old_host = Party(heir.keeps[-1], seed=2), restarted(party.host)
    again.enter(guest, code="")
    again.ask(again.host, Start())
    assert (guest.state.view.sheet, guest.state.away) == (heir.state.view.sheet, (0,))
    again.enter(old_host, code="")
    again.finish()
    ends = [keep for person in (old_host, again.host, guest) for keep in person.settled]
    assert [(end.game.id, end.seat) for end in ends] == [(heir.state.game_id, n) for n in range(3)]


def test_a_rematch_keeps_the_seats_and_waits_for_each_to_agree():
    party = Party(stake=10)
    one, two = party.start("A", "B")
    party.finish()
    first = one.state.game_id
    party.ask(two, Sit(10))
    party.ask(party.host, Sit(10))
    assert party.room.stage is Stage.FINISHED
    party.ask(one, Sit(10))
    assert one.state.game_id != first
    assert [player.name for player in one.state.players] == ["Me", "A", "B", ""]


def test_one_who_did_not_agree_to_a_rematch_is_not_staked_in_it():
    party = Party(stake=10)
    [guest] = party.start("Lina")
    party.finish()
    party.ask(party.host, Start())
    party.finish()
    assert (guest.state.view.seat, len(guest.settled), len(party.host.settled)) == (None, 1, 2)


def test_a_guest_who_missed_the_end_settles_once_even_during_the_next_game():
    party = Party(stake=10)
    [guest] = party.start("Lina")
    party.drop(guest)
    party.finish()
    party.ask(party.host, Start())
    back = party.enter(restarted(guest), code="")
    party.drop(back)
    party.enter(back, code="")
    assert [keep.places for keep in back.settled] == [party.host.settled[0].places]
    assert back.state.view.seat is None


@pytest.mark.parametrize("phase", [Phase.PLAYING, Phase.DEAL_OVER])
def test_a_removed_guests_seat_goes_to_a_bot_for_good(phase):
    party = Party()
    removed, guest = party.start("Eve", "Lina")
    party.run_until(lambda: guest.state.phase is phase and guest.state.decision_of(1))
    code = guest.lobby.code
    party.ask(party.host, Remove(removed.lobby.you))
    assert removed.sent[-1] == Refused(RefusalReason.REMOVED)
    assert party.enter(removed) is RefusalReason.REMOVED
    assert party.enter("Eve again", code=code) is RefusalReason.WRONG_CODE
    assert guest.state.players[1].level is Level.NORMAL
    assert guest.keeps[-1].game.ticket.keys[1] is party.host.keeps[-1].game.ticket.keys[1] is None
    party.finish()
    assert (len(guest.settled), removed.settled) == (1, [])


def test_sitting_down_again_and_again_is_throttled():
    party = Party()
    guest = party.enter("Lina")
    for _ in range(6):
        party.ask(guest, Sit(0))
    assert guest.shown[Denied] == [Denied(Denial.TOO_FAST)]


def test_the_lobby_takes_a_rematch_by_the_time_the_game_is_seen_to_be_over():
    party = Party()
    [guest] = party.start("Lina")
    party.finish()
    lobby, update = guest.sent[-2:]
    assert (lobby.stage, update.state.phase) == ("finished", "game_over")
