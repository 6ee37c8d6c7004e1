"""Seats, terms and news at a shared table, through the real dialogs."""

import pytest

from tests.ui.person import Key
from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import Card
from trix_desktop.table.messages import Declined, Missed, Phase, Update
from trix_desktop.ui.lan.connection import ConnectionPanel
from trix_desktop.ui.scene.geometry import side_of
from trix_desktop.ui.selftest.driver import play_together
from trix_desktop.ui.wording import words


@pytest.fixture
def pair(launch):
    host = launch("host", name="Hala", stake=50)
    guest = launch("guest", seed=2, name="Ghassan")
    guest.join(host.host())
    host.wait_until(lambda: host.lobby.member_at(1))
    return host, guest


def test_the_host_changes_the_terms_and_the_guest_accepts_them_again(pair):
    host, guest = pair
    for name in ("terms", "game:complex", "stake:100", "use"):
        host.press(name)
    guest.wait_until(lambda: "You need 200 chips to sit down." in guest.text)
    host.wait_until(lambda: "Has not agreed yet" in host.text)
    guest.press("sit")
    host.start_with(2)
    assert (guest.state.terms.stake, guest.state.terms.rules.game) == (100, "complex")


@pytest.mark.deals(1)
def test_the_host_gives_an_absent_guests_seat_to_their_other_computer(pair, launch):
    host, guest = pair
    host.start_with(2)
    hand = guest.state.view.hand
    guest.quit()
    other = launch("other", name="Ghassan")
    other.press("join")
    other.type("address", host.lobby.addresses[0])
    other.type("code", host.lobby.code)
    other.press("enter")
    other.press("watch")
    host.wait_until(lambda: host.note.startswith("Ghassan is watching"))
    for name in ("menu", "lobby", f"give:{host.lobby.members[-1].id}:1"):
        host.press(name)
    other.wait_until(lambda: other.view.state and other.state.view.hand == hand)
    host.press("close")
    host.press("resume")
    play_together(host, other)
    assert (other.summary.chips, other.button("review")) == (1000, None)
    assert "You pay" not in other.text


def test_a_closed_table_is_said_to_be_over_and_its_game_ends_at_no_cost(pair):
    host, guest = pair
    host.start_with(2)
    guest.wait_until(lambda: guest.view.state)
    host.wait_until(lambda: host.summary.unfinished)
    for name in ("menu", "abandon", "confirm"):
        host.press(name)
    guest.wait_for_panel(ConnectionPanel)
    assert "This table is over" in guest.text
    guest.press("abandon")
    assert "costs you no chips" in guest.text
    guest.press("confirm")
    guest.wait_until(lambda: guest.button("play"))
    assert guest.summary.chips == 1000


def test_a_guest_with_a_panel_open_is_reminded_of_their_turn(pair):
    host, guest = pair
    host.start_with(2)
    guest.press("scores")
    play_together(host, until=lambda: guest.button("reminder"))
    assert "Your turn" in guest.button("reminder").text()
    guest.press("reminder")
    assert (guest.panel, guest.button("reminder")) == (None, None)


def test_a_returning_player_is_shown_what_was_played_until_they_put_it_away(launch):
    me = launch()
    state = me.sit_down()
    me.trix.controller.table.show_update(Update((), state, (Missed(0, Play(Card("KH"))),)))
    assert "Played for you while you were away" in me.text
    me.press("seen")
    assert "while you were away" not in me.text


@pytest.mark.deals(1)
def test_a_time_out_while_doubling_says_that_the_marked_cards_were_dropped(launch):
    me = launch(game="cc", clock=8)
    state = me.sit_down(lambda state: state.phase is Phase.DOUBLING and state.view.doublable)
    me.click(state.view.doublable[0])
    me.time.reach = 60
    told = []
    me.view.remarked.connect(told.append)
    me.key(Key.Key_Escape)
    me.press("resume")
    me.wait_until(lambda: told)
    assert "not doubled" in told[0]


@pytest.mark.deals(1)
def test_a_guest_whose_game_ended_unseen_is_told_the_result_during_the_next(pair, launch):
    host, guest = pair
    host.start_with(2)
    guest.wait_until(lambda: guest.view.state and guest.summary.unfinished)
    for name in ("menu", "leave"):
        guest.press(name)
    end = host.play_to_the_end()
    host.press("again")
    host.wait_until(lambda: host.state.game_id != end.game_id)
    guest.press("continue")
    guest.wait_until(lambda: "Your game ended while you were away" in guest.text)
    assert f"Your place: {words.place(end.view.standing.places[1])}." in guest.text
    guest.wait_until(lambda: guest.summary.chips == 1000 + end.settlement[1])


def test_a_guests_card_sets_off_before_the_table_answers_and_returns_if_it_is_declined(pair):
    host, guest = pair
    host.start_with(2)
    play_together(host, guest, until=lambda: guest.is_awaited)
    state, view = guest.state, guest.view
    card = state.view.actions[0].card
    view.acted.disconnect()  # As on a link so slow that nothing ever arrives.
    guest.click(card)
    assert view.cards.sprites[card].target == view.places.trick_card(side_of(1, 1))
    view.decline(Declined(state.decision_of(1).id, None))
    assert view.cards.sprites[card].target.y > view.places.trick_card(side_of(1, 1)).y
