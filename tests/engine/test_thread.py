import subprocess
import sys

from tests.engine.engines import until
from tests.tables import JumpingTime
from trix_desktop.bots.levels import Level
from trix_desktop.engine.commands import Abandon, Continue, Leave, PlayOffline, Refresh
from trix_desktop.storage.store import Role
from trix_desktop.table.messages import Act, Acted, Actor, Declined, Pause, Update
from trix_desktop.table.setup import Terms
from trix_desktop.table.timing import FOR_PEOPLE


def play_offline(window, **terms):
    window.send(PlayOffline(window.person, Level.EASY, Terms(**terms)))


def my_plays(window):
    events = [event for update in window.all(Update) for event in update.events]
    return [event for event in events if isinstance(event, Acted) and event.seat == 0]


def test_the_timer_alone_finishes_a_game_and_settles_it(window):
    me = window("me", pace=FOR_PEOPLE, timekeeper=JumpingTime(reach=60))
    play_offline(me, stake=50)
    until(lambda: me.game_over)
    assert [play.by for play in my_plays(me)] == ([Actor.CLOCK] * 12 + [Actor.TABLE]) * 4
    assert (me.summary.chips, me.summary.unfinished) == (1000 + me.state.settlement[0], None)
    assert me.messages == me.all(Update)


def test_clicks_that_race_the_timeout_play_one_card_each(window):
    me = window("me", pace=FOR_PEOPLE, timekeeper=JumpingTime(reach=60))
    me.play(lambda state: state.view.actions)
    play_offline(me)
    until(lambda: me.game_over)
    timeouts = [play for play in my_plays(me) if play.by is not Actor.PLAYER]
    until(lambda: len(me.all(Declined)) >= len(timeouts))
    assert len(my_plays(me)) == 52
    assert len(me.all(Declined)) == len(timeouts)


def test_a_click_that_arrives_twice_plays_one_card(window):
    me = window("me")
    play_offline(me, clock=None)
    click = Act(until(lambda: me.my_turn).id, me.state.view.actions[0])
    me.send(click)
    me.send(click)
    assert until(lambda: me.all(Declined)) == [Declined(click.decision, None)]
    assert my_plays(me) == [Acted(0, click.action, Actor.PLAYER)]


def test_an_offline_game_continues_at_the_same_card_after_a_restart(window):
    before = window("me")
    play_offline(before, clock=None)
    before.play(lambda state: len(state.view.hand) > 9)
    until(lambda: before.my_turn and len(before.state.view.hand) == 9)
    before.quit()
    after = window("me")
    after.send(Refresh())
    assert until(lambda: after.summary).unfinished.role is Role.OFFLINE
    after.send(Continue(after.summary.unfinished))
    assert until(lambda: after.state).view == before.state.view


def test_leaving_keeps_a_game_and_abandoning_pays_for_it(window):
    me = window("me")
    play_offline(me, clock=None, stake=50)
    me.send(Leave())
    me.send(Pause(True))
    until(lambda: me.lefts == 1)
    assert me.summary.chips == 1000
    me.send(Abandon(me.summary.unfinished))
    until(lambda: me.lefts == 2)
    assert (me.summary.chips, me.summary.unfinished) == (900, None)


def test_the_engine_loads_no_network_library_until_it_is_needed():
    imports = "sys, trix_desktop.engine.thread, trix_desktop.ui.lan.controller"
    script = f"import {imports}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "trix_desktop.engine.host_session" in loaded
    assert not {"PySide6.QtNetwork", "PySide6.QtWebSockets", "zeroconf", "asyncio"} & {*loaded}
    assert not {"cryptography", "noise", "spake2", "trix_desktop.net.afar"} & {*loaded}
    assert "trix_desktop.ui.lan.invite" not in loaded
