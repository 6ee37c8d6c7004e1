from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from tests.ui.person import LEFT, Key
from trix_desktop.table.messages import Phase
from trix_desktop.ui.play.explainer import TIMES


def is_forced(state):
    return len(state.view.actions) == 1 and not state.may_hurry


def test_a_click_on_the_felt_or_a_key_skips_a_pause(launch):
    me = launch(reach=0.1)
    me.press("play")
    assert me.state.phase is Phase.DEALING
    QTest.mouseClick(me.view.viewport(), LEFT, pos=QPoint(300, 380))
    me.play_until(lambda _: True)
    me.answer()
    me.wait_until(lambda: me.played)
    if me.state.phase is Phase.PLAYING:
        me.key(Key.Key_X)
    me.wait_until(lambda: me.state.phase is Phase.FULL_TRICK)
    me.key(Key.Key_Space)
    me.wait_until(lambda: me.is_awaited)
    assert (len(me.played), me.view.picker.queued) == (1, None)


def test_forced_cards_are_offered_at_the_table_and_then_play_themselves(launch):
    me = launch()
    me.sit_down(lambda state: not is_forced(state))
    assert me.button("forced") is None
    [only] = me.play_until(is_forced).view.actions
    me.press("forced")
    me.wait_until(lambda: only.card not in me.state.view.hand)
    assert me.trix.settings.now.play_only_card
    me.press("menu")
    assert me.button("play_only_card:True").isChecked()


def test_a_contract_is_explained_only_the_first_few_times(launch):
    me = launch(reach=0, contracts_explained=("king",) * (TIMES - 1))
    for explained, start in ((True, "play"), (False, "new_game")):
        me.press(start)
        assert (me.state.view.deal.contract, me.view.explains) == ("king", explained)
        me.press("menu")
        me.press("leave")
        me.wait_until(lambda: me.view.state is None)
