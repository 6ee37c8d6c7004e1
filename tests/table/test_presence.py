"""Being away, coming back, leaving, and seats that change hands."""

import pytest
from msgspec.structs import replace

from tests.table.rooms import Party, Person, Served, restarted
from trix_desktop.bots.levels import Level
from trix_desktop.rules.variants import Rules
from trix_desktop.table.lobby import (
    Denial,
    Denied,
    GiveSeat,
    Said,
    Say,
    SetBot,
    SetTerms,
    Sit,
    Stage,
    Start,
)
from trix_desktop.table.messages import Acted, Actor, Phase, Update
from trix_desktop.table.setup import Terms
from trix_desktop.table.timing import FOR_PEOPLE, GRACE, UNTIMED_ABSENCE


def played_for(watcher, seat):
    acted = (event for event in watcher.events if isinstance(event, Acted))
    return [each.action for each in acted if each.seat == seat and each.by is not Actor.PLAYER]


def denials(person):
    return [denied.denial for denied in person.shown[Denied]]


def is_over(party):
    return lambda: party.room.stage is Stage.FINISHED


def test_a_lone_guests_game_waits_and_gives_a_whole_clock_on_return():
    party = Served(1, stake=250)
    [guest] = party.seat("Lina")
    party.run_until(lambda: guest.my_turn)
    before = guest.state
    party.wait(5)
    party.drop(guest)
    assert party.room.next_deadline is None
    party.wait(3600)
    party.enter(guest)
    assert (guest.state.view, guest.my_turn.remaining) == (before.view, pytest.approx(16))


@pytest.mark.parametrize(("clock", "held"), [(16, 16 + GRACE), (None, UNTIMED_ABSENCE)])
def test_a_first_absence_gets_the_turns_own_time_and_then_holds_nobody_up(clock, held):
    party = Party(clock=clock)
    [guest], host = party.start("Lina"), party.host
    party.play(host, until=lambda: guest.my_turn)
    party.drop(guest)
    party.wait(held - 0.1)
    assert played_for(host, 1) == []
    party.wait(0.2)
    began = party.now
    party.play(host, until=lambda: len(played_for(host, 1)) == 3)
    assert party.now - began < 10
    missed = party.enter(guest).shown[Update][-1].missed
    assert [(each.deal, each.action) for each in missed] == [(0, a) for a in played_for(host, 1)]
    party.drop(guest)
    assert party.enter(guest).shown[Update][-1].missed == ()


def test_the_stand_in_is_as_good_as_the_best_bot_even_after_a_change_of_host():
    party = Party(level=Level.EASY)
    party.ask(party.host, SetBot(3, Level.EXPERT))
    [guest] = party.start("Lina")
    again = Party(guest.keeps[-1], seed=2)
    again.ask(again.host, Start())
    again.run_until(lambda: played_for(again.host, 0))
    assert {level for seat, level in again.asked if seat == 0} == {Level.EXPERT}


def test_someone_who_locks_their_phone_in_the_lobby_is_dealt_in():
    party = Party(stake=10)
    [guest] = party.seat("Lina")
    party.drop(guest)
    party.ask(party.host, Start())
    assert party.enter(guest).state.view.seat == 1


def test_nobody_waits_for_someone_who_has_left():
    party = Party(clock=None)
    stays, goes = party.start("Lina", "Omar")
    party.leave(goes)
    assert stays.state.left == (2,)
    for keeper in (party.host, stays):  # Whichever of them reopens the game.
        again = Party(keeper.keeps[-1], seed=2)
        again.enter(restarted(stays if keeper is party.host else party.host))
        assert again.room.stage is Stage.PLAYING
    began = party.now
    party.play(party.host, stays, until=is_over(party))
    assert party.now - began < 52 * 4
    for each in (stays, party.host):
        party.ask(each, Sit(0))
    assert [player.name for player in stays.state.players] == ["Me", "Lina", "", ""]


def test_a_served_rematch_waits_for_its_players_but_not_to_replace_one_who_left():
    party = Served(3)
    one, two, goes = party.seat("A", "B", "C")
    party.play(one, two, goes, until=is_over(party))
    party.leave(goes)
    party.ask(one, Sit(0))
    watchers = party.seat("D", "E")
    assert (party.room.stage, two.lobby.me.seat, two.lobby.awaited) == (Stage.FINISHED, 1, 1)
    for each in watchers:
        party.leave(each)
    party.ask(two, Sit(0))
    assert party.room.stage is Stage.PLAYING


def test_a_rematch_waits_a_while_for_someone_who_is_away():
    party = Served(2)
    one, away = party.seat("A", "B")
    party.play(one, away, until=is_over(party))
    party.drop(away)
    party.ask(one, Sit(0))
    assert (party.room.next_deadline, one.lobby.may_start) == (
        party.now + FOR_PEOPLE.seat_kept,
        True,
    )
    party.wait(FOR_PEOPLE.seat_kept)
    assert party.room.stage is Stage.PLAYING


def test_a_game_that_all_have_left_is_kept_only_until_somebody_else_comes():
    party = Served(1, stake=50)
    [guest] = party.seat("Lina")
    hand = guest.state.view.hand
    party.leave(guest)
    assert party.enter(guest).state.view.hand == hand
    party.leave(guest)
    assert party.enter("Omar", watch=False).lobby.stage is Stage.GATHERING
    assert party.enter(guest).sent[-2].forgotten
    assert guest.settled == []


def test_a_lent_seat_is_played_for_no_chips_and_goes_back_to_its_owner():
    party = Party(stake=50)
    [owner] = party.start("Lina")
    party.drop(owner)
    other = party.enter("Her tablet")
    assert party.host.lobby.open_seats == (1, 2, 3)
    party.ask(party.host, GiveSeat(1, other.lobby.you))
    assert (other.state.view.hand, other.state.has_stake) == (owner.state.view.hand, False)
    assert (party.host.state.players[1].name, party.host.state.away) == ("Her tablet", ())
    party.play(party.host, other, until=lambda: other.state.view.deal.tricks)
    party.enter(owner)
    assert (owner.state.view.seat, other.state.view.seat) == (1, None)
    party.finish()
    assert (len(owner.settled), other.keeps) == (1, [])


def test_a_borrower_keeps_the_seat_through_a_restart_and_for_the_rematch():
    party = Party()
    party.start()
    watcher = party.enter("Omar")
    party.ask(party.host, GiveSeat(2, watcher.lobby.you))
    hand, again = watcher.state.view.hand, Party(party.host.keeps[-1], seed=2)
    assert again.enter(watcher, code="").state.view.hand == hand
    again.finish()
    assert watcher.lobby.me.seat == 2


def test_someone_who_may_have_seen_one_hand_gets_another_seat_only_when_the_deal_ends():
    party = Party()
    [owner] = party.start("Lina")
    party.drop(owner)
    other = party.enter("Someone")
    party.ask(party.host, GiveSeat(2, other.lobby.you))
    assert (other.lobby.me.promised, other.state.view.seat) == (2, None)
    party.play(party.host, until=lambda: other.state.view.seat == 2)
    assert other.state.view.deal.step == "over"


def test_with_two_away_a_name_tells_whose_hand_a_newcomer_knows():
    party = Party()
    for guest in party.start("Lina", "Omar"):
        party.drop(guest)
    back = party.enter("omar")
    party.ask(party.host, GiveSeat(2, back.lobby.you))
    assert back.state.view.seat == 2


def test_with_no_host_the_players_give_seats_and_a_lone_one_takes_theirs_back():
    party = Served(1)
    [player], watcher = party.seat("Lina"), party.enter("Omar")
    party.ask(watcher, GiveSeat(1, watcher.lobby.you))
    party.ask(player, GiveSeat(0, watcher.lobby.you))
    assert (denials(watcher), denials(player)) == ([Denial.NOT_HOST], [Denial.NOT_NOW])
    party.ask(player, GiveSeat(1, watcher.lobby.you))
    party.leave(watcher)
    party.drop(player)
    other = party.enter("Lina")
    party.ask(other, GiveSeat(0, other.lobby.you))
    assert (other.state.view.hand, other.state.paused) == (player.state.view.hand, False)


def test_a_served_table_goes_on_after_a_restart_at_any_stage():
    party = Served(2, stake=10)
    [one] = party.seat("A")
    party.restart()
    [two] = party.seat("B")
    party.enter(one, code="")
    party.play(one, two, until=lambda: len(one.state.view.deal.tricks) == 3 and two.my_turn)
    before = two.state.view
    party.restart()
    assert party.enter(two, code="").state.view == before
    party.play(two, until=is_over(party))
    party.restart()
    party.enter(one, code="")
    assert (len(one.settled), one.lobby.me.seat) == (1, 0)


def test_new_terms_keep_the_seats_and_a_new_bet_must_be_accepted_again():
    party, rules = Party(), Rules("complex")
    [guest] = party.seat("Lina")
    party.ask(party.host, SetTerms(Terms(rules)))
    assert guest.lobby.me.agreed
    party.ask(party.host, SetTerms(Terms(rules, stake=50)))
    assert (guest.lobby.me.seat, guest.lobby.me.agreed) == (1, False)
    party.carry_out(party.room.request(guest.key, Sit(50, Rules("standard")), party.now))
    assert denials(guest) == [Denial.OTHER_STAKE]
    party.ask(guest, Sit(50))
    party.ask(party.host, Start())
    party.run_until(lambda: guest.state.phase is Phase.NAMING)
    assert guest.keeps[-1].game.terms == Terms(rules, stake=50)


def test_chat_survives_a_lost_link_and_is_never_said_twice():
    party = Party()
    party.ask(party.host, Say("before"))
    guest = party.enter("Lina")
    party.ask(guest, line := guest.visit.say(Say("once")))
    party.drop(guest)
    party.ask(party.host, Say("meanwhile"))
    reloaded = party.enter(Person("Lina", guest.visit))
    party.ask(reloaded, line)
    party.ask(reloaded, replace(line, id=None))
    assert [said.text for said in reloaded.sent[0].chat] == ["once", "meanwhile"]
    assert [said.text for said in party.host.shown[Said]] == ["before", "once", "meanwhile", "once"]
    assert not guest.visit.unsaid


def test_a_spectator_may_come_back_under_another_name_but_a_player_may_not():
    party = Party()
    [player], watcher = party.seat("Lina"), party.enter("Samer")
    for person in (player, watcher):
        person.name += " again"
        party.enter(person)
    assert [each.name for each in party.host.lobby.members[1:]] == ["Lina", "Samer again"]


@pytest.mark.parametrize("seed", range(8))
def test_no_bot_is_called_the_same_as_a_nameless_spectator(seed):
    party = Party(seed=seed)
    watcher = party.enter("")
    party.ask(party.host, Start())
    assert watcher.lobby.me.avatar not in [each.avatar for each in watcher.state.players]
