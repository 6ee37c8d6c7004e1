"""What spares a phone's player taps."""

from dataclasses import replace

from tests.engine.engines import until
from tests.phone.table_time import open_window
from trix_desktop.bots.levels import Level
from trix_desktop.engine.commands import Host
from trix_desktop.table.lobby import Start
from trix_desktop.table.messages import Phase
from trix_desktop.table.setup import Terms
from trix_desktop.table.timing import FAST


def test_forced_cards_are_offered_and_then_played_and_each_bot_shows_its_level(seated):
    phone = seated()
    assert phone.each(".tag.status") == ["Easy"] * 2
    assert phone.page.evaluate("JSON.parse(localStorage.trix).explained") == ["king"]
    phone.play_until(lambda _: phone.count("[name=forced]"))
    [only] = phone.each(".offered", "name")
    phone.press("forced")
    until(lambda: only not in phone.hand)
    phone.press("menu")
    assert phone.each("[name=playForced]", "ariaChecked") == ["true"]


def test_a_tap_on_the_felt_skips_a_pause_when_the_phone_is_alone_with_bots(window, handset):
    host = open_window(window, "Hala", pace=replace(FAST, dealing=600))
    host.send(Host(host.person, "Home", Level.EASY, Terms(clock=None), seated=False))
    lobby = until(lambda: host.lobby)
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    until(lambda: any(member.seat is not None for member in host.lobby.members))
    host.send(Start())
    phone.wait_for(".opening")
    assert (host.state.phase, phone.question) == (Phase.DEALING, None)
    phone.tap(".middle")
    until(lambda: phone.question)
