"""One screen for the room, through the real dialogs."""

import logging

import pytest
from PySide6.QtWidgets import QLabel

from trix_desktop.rules.cards import Card
from trix_desktop.ui.lan.lobby import LobbyPanel
from trix_desktop.ui.lan.room_screen import RoomScreen
from trix_desktop.ui.selftest.driver import play_together


@pytest.mark.deals(1)
def test_a_screen_shows_no_hand_stakes_nothing_and_outlasts_a_restart_and_a_rematch(launch, caplog):
    caplog.set_level(logging.DEBUG)
    terms = {"stake": 250, "game": "cc", "kingdoms": 1}
    screen, guest = launch("screen", **terms), launch("guest", seed=2)
    for name in ("host", "room_screen:True", "open"):
        screen.press(name)
    screen.wait_for_panel(LobbyPanel)
    assert screen.panel.findChild(QLabel, "qr").isVisible()
    screen.press("start")
    screen.wait_until(lambda: "Nobody has sat down" in screen.text)
    screen.press("ok")
    guest.join(screen.lobby)
    screen.start_with(1)
    hand = guest.play_until(lambda state: len(state.view.deal.tricks) == 2).view.hand
    screen.wait_until(lambda: screen.state.view.deal == guest.state.view.deal)
    assert screen.window.isFullScreen()
    deal, sprites = screen.state.view.deal, screen.view.cards.sprites
    in_view = {key for key, sprite in sprites.items() if sprite.target.opacity}
    assert in_view == {*deal.trick.cards, *(card for cards in deal.face_up for card in cards)}
    assert in_view == {key for key in sprites if isinstance(key, Card)}

    screen.press("menu")
    screen.press("leave")
    screen.wait_until(lambda: screen.button("continue"))
    assert (screen.window.isFullScreen(), screen.trix.settings.now.text_percent) == (False, 100)
    tickets = [each.summary.unfinished.game.ticket for each in (screen, guest)]
    screen.quit()
    screen = launch("screen", seed=3)
    screen.press("continue")
    screen.wait_until(lambda: screen.view.state and guest.panel is None and guest.is_awaited)
    assert (guest.state.view.hand, screen.view.for_the_room) == (hand, True)

    play_together(screen, guest)
    end = guest.state
    assert (screen.summary.chips, screen.summary.unfinished) == (1000, None)
    assert guest.summary.chips == 1000 + end.settlement[end.view.seat]
    assert (screen.button("review"), bool(guest.button("review"))) == (None, True)
    guest.press("again")
    screen.wait_until(lambda: screen.state.game_id != end.game_id)

    guest.quit()
    screen.wait_until(lambda: screen.note == "Waiting for the players to come back")
    screen.press("menu")
    screen.press("abandon")
    assert "costs you nothing" in screen.text
    screen.press("confirm")
    screen.wait_until(lambda: screen.summary.unfinished is None)
    assert screen.summary.chips == 1000
    for secret in (tickets[0].venue.code, *(ticket.token for ticket in tickets)):
        assert secret not in caplog.text


def test_a_screen_that_is_closed_opens_as_a_window_again(launch):
    me = launch()
    RoomScreen(me.window, me.trix.settings).follow(True)
    assert me.window.isFullScreen()
    me.quit()
    assert not launch().window.isFullScreen()


def test_a_seated_host_can_become_the_screen_in_the_lobby_and_sit_again(launch):
    me = launch()
    me.host()
    me.press("stand")
    me.wait_until(lambda: "The room's screen" in me.text)
    me.press("sit")
    me.wait_until(lambda: not me.lobby.is_screen)
    me.press("start")
    assert (me.state.view.seat, me.window.isFullScreen()) == (0, False)
