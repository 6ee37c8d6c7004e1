from random import Random

import pytest

from tests.tables import Driver
from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.actions import Play, Refusal
from trix_desktop.rules.replay import replay
from trix_desktop.table.effects import AskBot, Reply, Save, Show
from trix_desktop.table.messages import (
    Act,
    Acted,
    Actor,
    Declined,
    Hurry,
    Pause,
    Phase,
    Ready,
    SetClock,
    TrickTaken,
)


def my_plays(driver):
    return [event for event in driver.events if isinstance(event, Acted) and event.seat == 0]


@pytest.mark.parametrize("clock", [8, 16, 30])
def test_a_timeout_plays_normals_card_when_the_clock_runs_out_and_says_so(clock):
    driver = Driver(clock=clock).to_my_turn()
    expected = choose(Level.NORMAL, driver.state.view, Random(9))
    assert driver.my_turn.remaining == pytest.approx(clock)
    assert driver.wait(clock - 0.01) == []
    driver.wait(0.02)
    assert my_plays(driver) == [Acted(0, expected, Actor.CLOCK)]
    deal = driver.saves[-1].game.record.deals[0]
    assert deal.auto == (len(deal.plays.split()) - 1,)


def test_with_no_clock_the_table_waits_for_a_person():
    driver = Driver(clock=None).to_my_turn()
    assert driver.table.next_deadline is None
    assert driver.wait(10_000) == []


def test_the_clock_does_not_run_while_cards_are_dealt_or_a_trick_rests():
    driver = Driver()
    assert (driver.state.phase, driver.state.decisions) == (Phase.DEALING, ())
    assert driver.to_phase(Phase.FULL_TRICK).state.decisions == ()
    driver.step()
    assert driver.state.decisions[0].remaining == pytest.approx(16)


def test_a_click_just_after_the_timeout_plays_no_second_card():
    driver = Driver().to_my_turn()
    click = driver.my_act()
    driver.wait(16.001)
    driver.to_my_turn()
    assert driver.request(click) == [Reply(0, Declined(click.decision, None))]
    assert len(my_plays(driver)) == 1


def test_a_timeout_just_after_the_click_plays_no_second_card():
    driver = Driver().to_my_turn()
    driver.now += 16.001
    click = driver.my_act()
    driver.request(click)
    driver.wait(0)
    assert my_plays(driver) == [Acted(0, click.action, Actor.PLAYER)]


def test_an_illegal_card_is_declined_and_the_decision_stays_open():
    driver = Driver().run_until(lambda d: d.my_turn and d.state.view.refusals)
    card, refusal = next(iter(driver.state.view.refusals.items()))
    decision = driver.my_turn.id
    assert refusal in (Refusal.FOLLOW_SUIT, Refusal.HEART_LEAD)
    assert driver.request(Act(decision, Play(card))) == [Reply(0, Declined(decision, refusal))]
    assert driver.my_turn.id == decision


def test_nobody_can_act_on_another_seats_decision():
    driver = Driver().to_my_turn()
    click = driver.my_act()
    assert driver.request(click, seat=1) == [Reply(1, Declined(click.decision, None))]


def test_a_pause_keeps_the_remaining_time_and_takes_no_card():
    driver = Driver().to_my_turn()
    driver.wait(5)
    driver.command(Pause(True))
    assert driver.table.next_deadline is None
    assert driver.wait(600) == []
    driver.request(driver.my_act())
    driver.command(Pause(False))
    assert my_plays(driver) == []
    assert driver.my_turn.remaining == pytest.approx(11)
    assert driver.table.next_deadline == pytest.approx(driver.now + 11)


def test_a_new_clock_starts_in_full_and_is_saved():
    driver = Driver().to_my_turn()
    driver.wait(12)
    driver.command(SetClock(8))
    assert driver.my_turn.remaining == pytest.approx(8)
    assert driver.saves[-1].game.terms.clock == 8


def test_a_play_is_saved_before_it_is_shown():
    driver = Driver().to_my_turn()
    click = driver.my_act()
    save, show, *_ = driver.request(click)
    assert isinstance(save, Save)
    assert save.game.record.deals[0].plays.endswith(str(click.action.card))
    assert show == Show((Acted(0, click.action, Actor.PLAYER),))


def test_a_bot_is_shown_only_its_own_seat():
    driver = Driver().to_phase(Phase.DEAL_OVER)
    dealt = driver.state.view.sheet[0].hands
    asked = [effect.view for effect in driver.effects if isinstance(effect, AskBot)]
    assert len(asked) == 39
    assert all(set(view.hand) <= set(dealt[view.seat]) for view in asked)


def test_a_bot_that_never_answers_does_not_stall_a_table_with_no_clock():
    driver = Driver(clock=None, bots_answer=False).to_my_turn()
    driver.request(driver.my_act())
    driver.to_my_turn()
    assert len(driver.state.view.deal.tricks) == 1


def test_a_game_resumes_at_every_card_with_new_decision_ids():
    driver = Driver(stake=50).to_phase(Phase.GAME_OVER)
    used = {effect.decision for effect in driver.effects if isinstance(effect, AskBot)}
    assert len(driver.saves) == 212
    for save in driver.saves[:-1]:
        state = Driver(save.game, seed=2).state
        assert state.view == replay(save.game.record).view(0)
        assert state.decisions[0].id not in used


def test_a_game_ends_with_its_places_and_a_settlement():
    driver = Driver(stake=50).to_phase(Phase.GAME_OVER)
    places = driver.state.view.standing.places
    assert [save.places for save in driver.saves if save.places] == [places]
    assert driver.state.settlement[places.index(1)] > 0
    assert sum(driver.state.settlement) == 0
    assert driver.table.next_deadline is None


def test_tricks_are_announced_with_their_penalties():
    driver = Driver().to_phase(Phase.GAME_OVER)
    taken = [event for event in driver.events if isinstance(event, TrickTaken)]
    assert len(taken) == 52
    assert sum(score.points for event in taken for score in event.scores) == -305
    assert all(score.seat == event.seat for event in taken for score in event.scores)


def test_the_next_deal_waits_until_the_result_is_read():
    driver = Driver().to_phase(Phase.DEAL_OVER)
    driver.command(SetClock(None))
    assert driver.table.next_deadline is None
    driver.request(Ready(driver.state.decision_of(0).id))
    assert (driver.state.phase, driver.state.view.deal.contract) == (Phase.DEALING, "queens")


def test_a_deal_can_be_hurried_only_once_nothing_is_at_stake():
    driver = Driver().to_my_turn()
    assert driver.request(Hurry()) == []
    driver.run_until(lambda d: d.my_turn and d.state.view.deal.decided)
    left, began = len(driver.state.view.hand), driver.now
    driver.request(Hurry())
    driver.to_phase(Phase.DEAL_OVER)
    assert [play.by for play in my_plays(driver)[-left:-1]] == [Actor.HURRY] * (left - 1)
    assert driver.now - began < left
    assert driver.state.hurrying == ()
