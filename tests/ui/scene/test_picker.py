import pytest
from msgspec.structs import replace

from tests.tables import Driver
from trix_desktop.rules.actions import Double, Play, Refusal
from trix_desktop.rules.variants import Rules
from trix_desktop.table.messages import Act, Phase
from trix_desktop.ui.scene.picker import Picker


def show(picker, state, play_only_card=False):
    return picker.update(state, state.view.hand, play_only_card)


@pytest.fixture
def before_and_on_my_turn():
    driver = Driver()
    while True:
        before = driver.state
        driver.step()
        if driver.my_turn and Refusal.FOLLOW_SUIT in driver.state.view.refusals.values():
            return before, driver.state


def test_a_card_chosen_early_is_played_as_the_turn_begins(before_and_on_my_turn):
    before, turn = before_and_on_my_turn
    picker, card = Picker(), turn.view.actions[0].card
    show(picker, before)
    assert picker.pick(card, confirm=False) is None
    assert show(picker, turn) == Act(turn.decision_of(0).id, Play(card))


def test_a_card_chosen_early_is_put_back_if_it_has_become_illegal(before_and_on_my_turn):
    before, turn = before_and_on_my_turn
    picker = Picker()
    show(picker, before)
    picker.pick(next(iter(turn.view.refusals)), confirm=False)
    assert (show(picker, turn), picker.queued) == (Refusal.FOLLOW_SUIT, None)


def test_choosing_a_card_again_takes_the_choice_back(before_and_on_my_turn):
    before, turn = before_and_on_my_turn
    picker = Picker()
    show(picker, before)
    for _ in range(2):
        picker.pick(turn.view.actions[0].card, confirm=False)
    assert show(picker, turn) is None


def test_one_act_is_sent_for_a_decision_unless_the_table_declines_it(before_and_on_my_turn):
    _, turn = before_and_on_my_turn
    picker, card = Picker(), turn.view.actions[0].card
    show(picker, turn)
    act = picker.pick(card, confirm=False)
    assert picker.pick(card, confirm=False) is None
    picker.reopen()
    assert picker.pick(card, confirm=False) == act == Act(turn.decision_of(0).id, Play(card))


def test_an_only_legal_card_is_played_at_once_only_if_asked_for():
    turn = Driver().run_until(lambda d: d.my_turn and len(d.state.view.actions) == 1).state
    assert show(Picker(), turn) is None
    picker, act = Picker(), Act(turn.decision_of(0).id, turn.view.actions[0], forced=True)
    assert [show(picker, turn, play_only_card=True) for _ in range(2)] == [act, None]


def test_a_card_chosen_early_does_not_outlive_its_deal():
    driver = Driver(rules=Rules("classic"))
    driver.run_until(lambda d: d.state.phase is Phase.DEAL_OVER and d.state.view.hand)
    picker, over = Picker(), driver.state
    picker.queued = over.view.hand[0]
    show(picker, over)
    assert picker.queued is None


def test_a_cursor_that_the_player_aimed_does_not_jump_as_the_turn_begins(before_and_on_my_turn):
    before, turn = before_and_on_my_turn
    picker, card = Picker(), next(iter(turn.view.refusals))
    show(picker, before)
    picker.point_at(card)
    picker.step(0)
    show(picker, turn)
    assert picker.cursor is card


def test_marks_for_doubling_do_not_outlive_their_question():
    driver = Driver(rules=Rules("cc"))
    asked = driver.run_until(lambda d: d.state.view.doublable and d.state.decision_of(0)).state
    picker = Picker()
    show(picker, asked)
    picker.suggest(Double(asked.view.doublable))
    show(picker, asked)
    assert picker.sealed_answer().action == Double(asked.view.doublable)
    again = replace(asked.decision_of(0), id=-1)
    show(picker, replace(asked, decisions=(again,)))
    assert picker.sealed_answer() == Act(-1, Double(()))
