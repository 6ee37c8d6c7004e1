"""Nothing passes behind a panel, and no line of chat is lost."""

from dataclasses import replace

import pytest

from tests.engine.engines import until
from tests.phone.table_time import open_window, skip_until
from trix_desktop.rules.variants import Rules
from trix_desktop.table.chat import CHAT_LINES
from trix_desktop.table.lobby import Said, Say
from trix_desktop.table.timing import FAST


@pytest.fixture
def host(window):
    return open_window(window, "Hala", pace=replace(FAST, result=600))


def test_the_turn_the_clock_a_timeout_and_a_result_all_show_on_an_open_panel(seated, host):
    phone = seated(clock=60)
    phone.press("menu")
    phone.reads("seconds")
    assert phone.each("#panel [name=turn]")[0].startswith("Your turn")
    host.time.skipped += 62
    phone.reads("was played for you")
    assert phone.spot("#panel [name=read]")
    skip_until(host, lambda: host.state.view.sheet)
    host.play(lambda state: state.view.deal.number == 0)
    phone.reads("The deal is over: see its result")
    host.time.skipped += 600
    phone.reads("King of Hearts has ended. Your score:")
    assert phone.count(".menu")


def test_a_timeout_while_doubling_says_that_the_marked_cards_were_not_doubled(seated, host):
    phone = seated(Rules("cc", kingdoms=1), clock=60)
    phone.play_until(lambda question: question == "double")
    phone.tap(".offered")
    phone.wait_for(".marked")
    host.time.skipped += 62
    phone.reads("the cards that you marked were not doubled")
    assert not phone.count(".marked")


def test_chat_outlives_too_fast_and_a_reload_with_its_draft(host, handset):
    lobby = host.host()
    phone = handset().join(lobby.addresses[0], lobby.code, "Lina")
    phone.press("chat")
    phone.type("line", "\u202e \u200f")  # The table would never repeat it.
    phone.press("send")
    for _ in range(CHAT_LINES):
        phone.press("phrase:hello")
    host.time.skipped -= 600  # So that a slow machine is too fast as well.
    phone.press("phrase:thanks")
    phone.reads("Wait a moment")
    assert phone.each(".unsent") == ["Lina: ThanksNot sent yet"]
    phone.type("line", "half a sent")
    phone.put_away()
    host.time.skipped += 700
    host.send(Say("Hurry"))
    until(lambda: len(host.all(Said)) == CHAT_LINES + 1)

    phone.page.reload()
    phone.wait_for(".unread")
    phone.press("chat")
    lines = ["Lina: Thanks", "Hala: Hurry", *["Lina: Hello!"] * CHAT_LINES]
    until(lambda: phone.each(".log li") == lines)
    assert phone.each("[name=line]", "value") == ["half a sent"]
