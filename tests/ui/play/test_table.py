from itertools import pairwise

import pytest
from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtTest import QTest

from tests.ui.person import Key
from trix_desktop.rules.actions import Refusal
from trix_desktop.rules.cards import Card
from trix_desktop.table.messages import Phase
from trix_desktop.ui.art.cards import Look
from trix_desktop.ui.panels.last_trick import LastTrickPanel
from trix_desktop.ui.panels.menu import MenuPanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.scene.arrange import arrange
from trix_desktop.ui.scene.countdown import Countdown
from trix_desktop.ui.scene.geometry import Geometry, Pose, TableSide
from trix_desktop.ui.scene.motion import Animator, Sprite
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken


def must_follow(state):
    return Refusal.FOLLOW_SUIT in state.view.refusals.values() and len(state.view.actions) > 1


def test_play_is_one_click_to_a_hand_and_the_deal_opens_with_its_aim_and_cost(launch):
    me = launch(reach=0)
    me.press("play")
    assert len(me.state.view.hand) == 13
    me.click(me.state.view.hand[0])
    assert me.view.picker.queued is None
    opening = me.view.signs.showing["opening"]
    contract, count = opening.contract, opening.count
    assert (contract.aim, spoken(contract.cost)) == ("Avoid the king of hearts", "−75 for the king")
    assert spoken(count) == "Deal 1 of 4"


def test_an_illegal_card_says_why_and_stays_in_the_hand(launch):
    me = launch()
    view = me.sit_down(must_follow).view
    me.click(next(iter(view.refusals)))
    assert me.note == f"You must follow {view.deal.trick.suit.name.lower()}"
    me.click(view.actions[0].card)
    me.wait_until(lambda: len(me.state.view.hand) < len(view.hand))
    assert set(view.hand) - set(me.state.view.hand) == {view.actions[0].card}


def test_legal_cards_are_brighter_and_stand_higher(launch):
    me = launch()
    state = me.sit_down(must_follow)
    placed = arrange(state, me.view.places, me.view.picker, None)
    for index, card in enumerate(me.view.picker.hand):
        raised = placed[card].pose.y < me.view.places.own_card(index, len(state.view.hand)).y
        assert raised == (placed[card].look is Look.PLAIN) == (card not in state.view.refusals)


def test_a_card_is_played_by_dragging_it_out_but_not_by_dragging_it_along_the_hand(launch):
    me = launch()
    kept, card = (action.card for action in me.sit_down(must_follow).view.actions[:2])
    before = len(me.played)
    me.drag(kept, me.index_of(kept) + QPointF(90, 10))
    me.drag(card, me.view.places.centre)
    me.wait_until(lambda: len(me.played) > before)
    assert me.played[before:] == [card]


def test_confirming_takes_a_second_click(launch):
    me = launch(confirm_cards=True)
    first, second = (action.card for action in me.sit_down(must_follow).view.actions[:2])
    before = len(me.played)
    me.click(first)
    assert me.note == "Choose it again to play it"
    me.click(second)
    me.click(second)
    me.wait_until(lambda: len(me.played) > before)
    assert me.played[before:] == [second]


def test_the_menu_pauses_and_sets_the_clock(launch):
    me = launch()
    me.sit_down()
    me.key(Key.Key_Escape)
    me.wait_until(lambda: me.state.paused)
    me.press("clock:30")
    me.press("resume")
    me.wait_until(lambda: not me.state.paused)
    assert me.state.decision_of(0).seconds == 30
    assert me.view.signs.showing["ring", TableSide.BOTTOM].seconds == 30
    assert me.view.hasFocus()


def test_the_last_trick_and_the_scores_are_one_click_away(launch):
    me = launch(name="Salma")
    trick = me.sit_down(lambda state: state.view.deal.tricks).view.deal.tricks[-1]
    me.press("last_trick")
    gist = spoken(me.wait_for_panel(LastTrickPanel).gist())
    assert f"Salma: {spoken(words.card_name(dict(trick.plays())[0]))}" in gist
    assert "Took it" in me.text
    me.press("close")
    me.press("scores")
    me.wait_for_panel(SheetPanel)


@pytest.mark.parametrize(
    ("letter", "panel"), [("s", SheetPanel), ("س", SheetPanel), ("ح", MenuPanel)]
)
def test_letter_keys_work_under_an_arabic_layout(launch, letter, panel):
    me = launch()
    me.sit_down()
    no_modifier = Qt.KeyboardModifier.NoModifier
    QTest.sendKeyEvent(
        QTest.KeyAction.Click, me.view, Key(ord(letter.upper())), letter, no_modifier
    )
    me.wait_for_panel(panel)


def test_the_rest_can_be_played_quickly_only_once_nothing_is_at_stake(launch):
    me = launch()
    me.sit_down()
    assert me.button("hurry") is None
    me.play_until(lambda state: state.may_hurry)
    me.press("hurry")
    me.wait_until(lambda: me.button("ready"))
    assert me.state.phase is Phase.DEAL_OVER
    assert "King of Hearts: the result" in me.text


def test_a_switch_of_language_mid_deal_mirrors_the_buttons_but_not_the_seats(launch):
    me = launch()
    state = me.sit_down(must_follow)
    toolbar = me.trix.controller.table.toolbar
    assert toolbar.x() > 480
    me.press("language")
    assert (me.note, me.window.windowTitle()) == ("دورك", "تركس")
    assert toolbar.x() < 480
    assert me.view.places.plate(TableSide.RIGHT).left() > 480
    assert me.view.signs.showing["plate", TableSide.RIGHT].avatar == state.players[1].avatar
    me.click(state.view.actions[0].card)
    me.wait_until(lambda: state.view.actions[0].card in me.played)


@pytest.mark.parametrize("size", [(960, 640), (960, 1200), (2560, 700), (3840, 2160)])
@pytest.mark.parametrize("text_percent", [100, 150])
def test_every_index_shows_and_no_plate_is_under_a_card(size, text_percent):
    places = Geometry(QSize(*size), text_percent)
    hand = [places.own_card(index, 13) for index in range(13)]
    assert all(b.x - a.x > 0.3 * a.width for a, b in pairwise(hand))
    assert hand[-1].x + hand[-1].width * 0.6 < size[0]
    for side in TableSide:
        plate = places.plate(side)
        corners = plate.topLeft(), plate.topRight(), plate.bottomLeft(), plate.bottomRight()
        for card in (*hand, *map(places.trick_card, TableSide)):
            assert not any(map(card.covers, corners))


def test_a_card_eases_to_its_place_and_a_new_move_takes_over(launch):
    me = launch()
    now = [0.0]
    animator = Animator(me.view, lambda: now[0])
    sprite = Sprite(me.view.scene(), Pose(0, 0, 90))
    animator.move(sprite, Pose(100, 0, 90), seconds=1)
    now[0] = 0.5
    animator.step()
    assert 50 < sprite.pose.x < 100
    animator.move(sprite, Pose(0, 40, 90), seconds=1)
    now[0] = 1.5
    animator.step()
    assert (sprite.pose, animator.busy) == (Pose(0, 40, 90), False)


def test_animated_cards_end_where_they_belong_and_leave_nothing_behind(launch):
    me = launch(reduced_motion=False)
    state = me.sit_down(lambda state: len(state.view.deal.tricks) == 2)
    me.view.animator.finish()
    placed = arrange(state, me.view.places, me.view.picker, None)
    assert {key: s.pose for key, s in me.view.cards.sprites.items()} == {
        key: placement.pose for key, placement in placed.items()
    }
    assert len(me.view.scene().items()) == len(placed) + len(me.view.signs.showing) + 1
    assert {key for key in placed if isinstance(key, Card)} == {
        *state.view.hand,
        *state.view.deal.trick.cards,
    }


def test_the_ring_counts_down_the_time_that_the_table_gave(launch):
    me = launch()
    now = [0.0]
    countdown = Countdown(me.view, lambda: now[0])
    countdown.follow(me.sit_down())
    now[0] = 11.5
    assert countdown.seconds_left(0) == 5


def test_the_speed_setting_stretches_the_tables_pauses_but_not_its_clock(launch):
    # Time jumps no further than a second: over a fast deal, but not over a normal one.
    assert launch(reach=1, speed="fast").sit_down().decision_of(0).seconds == 16
    usual = launch("usual", reach=1)
    usual.press("play")
    assert usual.state.phase is Phase.DEALING
