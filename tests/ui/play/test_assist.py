"""A hint, undo and the cards still out, in the real window."""

import pytest

from tests.engine import searches
from tests.games import dealt
from tests.tables import Driver
from tests.ui.misfits import misfits
from tests.ui.person import OWNS_FIRST, Key
from trix_desktop.coach.findings import Hint
from trix_desktop.coach.hints import hint
from trix_desktop.engine import bot_runner
from trix_desktop.engine.commands import Practise
from trix_desktop.rules.actions import Refusal
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.replay import replay
from trix_desktop.rules.scores import Penalty
from trix_desktop.rules.variants import Rules
from trix_desktop.table.assistance import Hinted
from trix_desktop.table.messages import Phase
from trix_desktop.ui.play.cards_out import still_out
from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.wording import coaching, words
from trix_desktop.ui.wording.screen_reader import spoken


def has_choice(state):
    return state.phase is Phase.PLAYING and state.view.actions[1:]


def is_captured_on_the_right(score):
    return isinstance(score, Penalty) and score.seat == 1


def assist(me):
    return me.trix.controller.table.assist


@pytest.mark.deals(1)
def test_a_hint_says_why_readies_its_card_and_marks_the_game_for_good(launch):
    me = launch(game="cc", kingdoms=1)
    state = me.sit_down(has_choice)
    assert not state.assisted
    me.key(Key.Key_I)
    me.wait_until(lambda: me.view.picker.suggested)
    expected = hint(state.view)
    assert spoken(coaching.advice(expected)) in me.text
    assert spoken(coaching.because(expected, state)) in me.text
    me.key(Key.Key_Return)
    me.wait_until(lambda: expected.action.card in me.played)
    assert not assist(me).bubble.isVisible()
    me.quit()

    me = launch()
    me.press("continue")
    me.play_to_the_end()
    assert "An assisted game" in me.text
    assert me.button("review")
    me.press("again")
    me.wait_until(lambda: not me.over)
    assert not me.state.assisted


def test_enter_plays_no_card_while_a_hint_is_being_worked_out(launch, monkeypatch):
    monkeypatch.setattr(bot_runner, "advise", searches.hangs)
    me = launch()
    me.sit_down(has_choice)
    for key in (Key.Key_Up, Key.Key_I, Key.Key_Return, Key.Key_Space):
        me.key(key)
    assert ("Thinking…" in me.text, me.view.picker.sent) == (True, None)
    me.key(Key.Key_Escape)
    me.key(Key.Key_Return)
    assert me.view.picker.sent


def test_a_hint_that_fails_says_so_and_can_be_asked_for_again(launch, monkeypatch):
    me = launch()
    me.sit_down(has_choice)
    with monkeypatch.context() as patch:
        patch.setattr(bot_runner, "advise", searches.dies)
        me.press("hint")
        me.wait_until(lambda: "No hint could be worked out" in me.text)
    me.press("hint")
    me.wait_until(lambda: me.view.picker.suggested)
    me.key(Key.Key_Escape)
    assert (me.view.picker.suggested, me.panel) == (None, None)


def test_where_there_is_nothing_to_advise_asking_marks_nothing(launch):
    me = launch(lowest_signed_wins=True)
    me.sit_down(has_choice)
    me.press("hint")
    assert spoken(coaching.not_coached()) in me.text
    me.play_until(lambda state: len(state.view.actions) == 1)
    me.press("hint")
    assert "You have no other choice." in me.text
    me.answer()
    assert not me.play_until(lambda _: True).assisted


def test_undo_puts_the_card_back_in_the_hand_even_from_the_deals_result(launch):
    me = launch()
    before = me.sit_down(has_choice)
    assert me.button("undo") is None
    me.answer()
    me.play_until(lambda state: state.view.actions)
    me.key(Key.Key_U)
    me.wait_until(lambda: me.state.view == before.view)
    assert set(before.view.hand) <= set(me.view.cards.sprites)

    me.play_until(lambda state: state.phase is Phase.DEAL_OVER)
    me.press("take_back")
    me.wait_until(lambda: has_choice(me.state))
    assert (me.state.view.sheet, me.button("ready")) == ((), None)


@pytest.mark.parametrize("layout", [False, True])
def test_the_cards_out_are_the_other_hands_and_a_void_is_true(layout):
    driver, voids = Driver(rules=Rules.fitted("complex", {"kingdoms": 1})), 0
    while not driver.state.view.finished:
        driver.step()
        view = driver.state.view
        if bool(view.deal.layout) == layout and len(view.deal.moves) % 5 == 0:
            hands = replay(driver.saves[-1].game.record).deal.hands
            out = still_out(view)
            assert {c for each in out for c in each.cards} == {c for h in hands[1:] for c in h}
            shown = [(seat, each.suit) for each in out for seat in each.void]
            assert not any(card.suit is suit for seat, suit in shown for card in hands[seat])
            voids += len(shown)
    assert bool(voids) != layout


def test_the_cards_out_follow_the_play_and_close_with_the_game(launch):
    me = launch()
    me.sit_down()
    me.press("cards_out")
    panel = assist(me).cards_out
    state = me.play_until(lambda state: len(state.view.deal.tricks) == 3)
    assert state.assisted
    left = len(DECK) - len(state.view.deal.moves) - len(state.view.hand)
    assert sum(len(each.cards) for each in panel.suits) == left
    assert "Still out" in me.text
    for name in ("menu", "abandon", "confirm", "play"):
        me.press(name)
    me.wait_until(lambda: me.view.state and me.view.state.game_id != state.game_id)
    assert (panel.isVisible(), me.state.assisted) == (False, False)


def test_neither_the_cards_out_nor_a_hint_narrows_the_table_beside_captured_cards(launch):
    me = launch(game="complex", partners=True, seed=OWNS_FIRST)
    me.sit_down(lambda state: state.view.deal.contract == "complex")
    me.press("cards_out")
    me.play_until(lambda state: any(map(is_captured_on_the_right, state.view.deal.scores)))
    assist(me)._say(lambda: ("Play the 5 of hearts.", "With the king, you take this trick. " * 2))
    assert me.view.width() == me.window.width()
    assert list(misfits(me.trix)) == []
    me.press("cards_out")
    assert me.view.size() == me.window.size()


def test_a_hint_of_any_length_leaves_the_tags_under_a_plate_in_view(launch):
    me = launch(size=(1178, 736))
    me.sit_down(lambda _: me.button("forced"))  # That offer lifts the hint.
    plate = me.view.places.plate(TableSide.RIGHT)
    tags = plate.adjusted(0, plate.height(), 0, plate.height() / 5)
    for lines in range(1, 6):
        assist(me)._say(lambda lines=lines: ("Play the 5.", "\n".join(["Why."] * lines)))
        assert not tags.intersects(assist(me).bubble.geometry())


def test_a_game_with_a_stake_offers_no_help(launch):
    me = launch(stake=10)
    me.sit_down(has_choice)
    assert not any(me.button(name) for name in ("hint", "undo", "cards_out"))
    me.key(Key.Key_I, Key.Key_O)
    me.answer()
    state = me.play_until(has_choice)
    me.key(Key.Key_U)
    assert (state.assisted, assist(me).cards_out.isVisible()) == (False, False)


def test_a_second_try_asks_before_it_closes_a_hosted_table(launch):
    me = launch()
    me.host()
    order = Practise(Driver().to_my_turn().saves[-1].game, 0)
    me.trix.controller.games.start(order)
    assert "closes for everyone" in me.text
    me.press("cancel")
    assert me.lobby
    me.trix.controller.games.start(order)
    me.press("confirm")
    assert (me.state.assisted, me.lobby, me.panel) == (True, None, None)


def test_a_second_try_leaves_the_unfinished_game_alone_and_is_saved_only_if_played_on(launch):
    me = launch(stake=50)
    first = me.sit_down().game_id
    position = Driver(seed=4, stake=50).to_my_turn()
    cut = position.saves[-1].game
    me.trix.controller.games.start(Practise(cut, 0))
    me.wait_until(lambda: me.view.state and me.state.assisted)
    assert (me.state.view, me.state.terms.stake) == (position.state.view, 0)
    me.play_until(lambda state: state.phase is Phase.DEAL_OVER)
    assert [each.game.id for each in me.summary.every_unfinished] == [first]
    second = me.play_until(lambda state: state.view.deal.number == 1).game_id
    me.wait_until(lambda: me.summary.older)
    assert ({each.game.id for each in me.summary.every_unfinished}, me.summary.chips) == (
        {first, second},
        1000,
    )


def test_enter_names_the_advised_contract_even_after_another_aid_is_clicked(launch, monkeypatch):
    me = launch(game="classic", seed=OWNS_FIRST)
    state = me.sit_down(lambda state: state.phase is Phase.NAMING and state.view.actions)
    advice = Hint(state.view.actions[2])
    monkeypatch.setattr(assist(me), "_asked", state.decisions[0].id)
    assist(me).hear(Hinted(state.decisions[0].id, advice))
    me.press("hint")
    me.key(Key.Key_Return)
    me.wait_until(lambda: me.state.view.deal.contract)
    assert me.state.view.deal.contract == advice.action.contract


def test_the_lead_ban_in_complex_says_when_it_ends():
    view = dealt(Rules("cc", complex_lead_ban=True), "7H").view(0)
    assert "until the king" in words.refusal(Refusal.HEART_LEAD, view)
