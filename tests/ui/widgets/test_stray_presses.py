"""A press that was not meant for what it would land on does nothing, and every other works."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit

from tests.ui.devices import LATER, QUICKLY, Devices
from tests.ui.lan.test_lan import chat_log
from tests.ui.person import Key
from tests.ui.play.test_assist import has_choice
from trix_desktop.table.messages import Phase
from trix_desktop.ui.lan.connection import ConnectionPanel
from trix_desktop.ui.panels.menu import MenuPanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.scene.arrange import arrange

SLOWLY = 800
"""Too slow for a double press."""


def raised(me):
    """Returns the cards that stand clear of the legal ones."""
    places, hand = me.view.places, me.view.picker.hand
    placed = arrange(me.state, places, me.view.picker, None)
    level = (places.own_card(index, len(hand), 5).y for index in range(len(hand)))
    return [card for card, y in zip(hand, level, strict=True) if placed[card].pose.y < y]


def spot_of(me, card):
    return me.index_of(card).toPoint()


def stop_time(me):
    """The table stays in its next pause, as if the bots were still thinking."""
    me.time.reach = 0


@pytest.mark.parametrize(
    ("key", "panel"), [(Key.Key_S, SheetPanel), (Key.Key_P, MenuPanel), (Key.Key_Escape, MenuPanel)]
)
def test_a_shortcut_pressed_thrice_opens_its_panel_and_a_later_press_shuts_it(launch, key, panel):
    me = launch()
    me.sit_down()
    devices = Devices(me)
    for after in (LATER, QUICKLY, 3 * QUICKLY):
        devices.key(key, after)
        assert isinstance(me.panel, panel)
    devices.key(key, SLOWLY)
    assert me.panel is None


def test_someone_who_keeps_pressing_a_key_is_heard_again_after_a_second(launch):
    me = launch()
    me.sit_down()
    devices, opened = Devices(me), []
    for after in (LATER, 350, 350, 350):
        devices.key(Key.Key_Escape, after)
        opened.append(me.panel is not None)
    assert opened == [True, True, True, False]


def test_a_held_enter_presses_one_button(launch):
    me = launch()
    devices = Devices(me)
    me.button("options").setFocus()
    devices.key(Key.Key_Return)
    panel = me.panel
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Return, Qt.KeyboardModifier.NoModifier, "", True)
    QApplication.sendEvent(me.window.windowHandle(), held)
    assert me.panel is panel is not None


def test_a_quick_click_elsewhere_a_double_click_on_a_word_and_quick_keys_all_work(launch):
    me = launch(name="Umm Salma")
    devices = Devices(me)
    devices.click(devices.middle_of(me.button("game:cc")))
    devices.click(devices.middle_of(me.button("profile")), QUICKLY)
    field = me.panel.findChild(QLineEdit)
    word = field.mapTo(me.window, field.rect().topLeft()) + QPoint(25, field.height() // 2)
    devices.click(word, QUICKLY)
    devices.click(word, QUICKLY)
    assert (me.trix.settings.now.game, field.selectedText()) == ("cc", "Umm")
    devices.type("abbb")
    for key in (Key.Key_Backspace, Key.Key_Backspace, Key.Key_Right, Key.Key_Right):
        devices.key(key, QUICKLY)
    assert (field.text(), field.cursorPosition()) == ("ab Salma", 4)


@pytest.mark.parametrize("confirm", [False, True])
@pytest.mark.parametrize("gap", [QUICKLY, SLOWLY])
@pytest.mark.parametrize("device", ["mouse", "keyboard"])
def test_pressing_again_and_again_plays_one_card_and_chooses_no_other(launch, device, gap, confirm):
    me = launch(confirm_cards=confirm)
    card = me.sit_down().view.actions[0].card
    devices, spot = Devices(me), spot_of(me, card)
    stop_time(me)
    me.view.picker.point_at(card)

    def press(after):
        return (
            devices.click(spot, after) if device == "mouse" else devices.key(Key.Key_Return, after)
        )

    press(LATER)
    if confirm:
        press(gap)
    me.wait_until(lambda: me.played)
    assert me.view.card_at(spot.toPointF()) not in (None, card)
    press(gap)
    press(gap)
    assert (me.played, me.view.picker.queued, me.view.picker.selected) == ([card], None, None)

    if device == "mouse":
        devices.click(spot_of(me, me.view.picker.hand[-1]), QUICKLY)
    else:
        devices.key(Key.Key_End, QUICKLY)
        press(QUICKLY)
    assert (me.view.picker.selected or me.view.picker.queued) is me.view.picker.hand[-1]


def test_enter_for_a_card_does_not_skip_a_result_that_opens_at_that_moment(launch):
    me = launch()
    me.sit_down(lambda state: len(state.view.hand) == 2)
    devices = Devices(me)
    me.answer()
    me.wait_until(lambda: me.button("ready"))
    assert not devices.key(Key.Key_Return, QUICKLY)
    assert not devices.click(devices.middle_of(me.button("ready")), QUICKLY)
    devices.key(Key.Key_Return, SLOWLY)
    me.wait_until(lambda: me.state.view.deal.number == 1)


def test_a_card_clicked_at_the_doubling_prompt_is_raised_alone_and_enter_doubles_it(launch):
    me = launch(game="cc")
    chosen, dropped = me.sit_down(lambda state: len(state.view.doublable) > 1).view.doublable[:2]
    devices = Devices(me)
    for card in (dropped, chosen, dropped):
        devices.click(spot_of(me, card))
    assert raised(me) == [chosen]
    devices.click(spot_of(me, chosen))
    devices.click(spot_of(me, chosen))
    devices.key(Key.Key_Return, QUICKLY)
    me.wait_until(lambda: me.state.phase is Phase.PLAYING)
    assert me.state.view.deal.face_up[0] == (chosen,)


def test_after_an_undo_the_card_of_a_hint_is_back_in_line(launch):
    me = launch()
    before = me.sit_down(has_choice)
    me.answer()
    me.play_until(lambda state: len(state.view.actions) == 1)
    me.press("hint")
    assert raised(me) == [me.view.picker.suggested]
    hand = me.state.view.hand
    me.press("undo")
    me.wait_until(lambda: len(hand) < len(me.state.view.hand) <= len(before.view.hand))
    assert raised(me) == []


@pytest.fixture
def chatting(launch):
    """A host, and a guest who is in the middle of a line in the lobby's chat."""
    host, guest = launch("host"), launch("guest", seed=2, name="Ghassan")
    guest.join(host.host())
    guest.face_the_window()
    guest.wait_until(lambda: guest.lobby.me.agreed)
    guest.type("chat_text", "")
    devices = Devices(guest)
    devices.type("good l")
    host.start_with(2)

    def dealt():
        assert isinstance(QApplication.focusWidget(), QLineEdit)
        return guest.view.state and guest.state.decisions

    guest.wait_until(dealt)
    return host, guest, devices


def test_a_line_begun_in_the_lobby_is_finished_at_the_table(chatting):
    _, guest, devices = chatting
    devices.type("uck  pals")
    devices.key(Key.Key_Return, QUICKLY)
    guest.wait_until(lambda: chat_log(guest) == "Ghassan: good luck pals")
    assert (guest.panel, guest.played, guest.view.picker.cursor) == (None, [], None)
    devices.key(Key.Key_Escape)
    assert guest.view.hasFocus()


def test_the_rest_of_a_line_presses_nothing_on_a_panel_that_interrupts_it(chatting):
    host, guest, devices = chatting
    host.quit()
    guest.wait_for_panel(ConnectionPanel)
    guest.face_the_window()
    assert not any(devices.key(key, SLOWLY) for key in (*"uck all", Key.Key_Return))
    assert guest.trix.controller.lan.chat.draft == "good l"
    assert devices.key(Key.Key_Return, SLOWLY)
