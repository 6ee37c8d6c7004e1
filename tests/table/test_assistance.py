"""Hints, undo and the cards still out, at the table."""

import msgspec
import pytest

from tests.table.rooms import Party
from tests.tables import Driver
from trix_desktop.rules import documents
from trix_desktop.rules.record import read_record
from trix_desktop.rules.variants import Rules
from trix_desktop.table import protocol
from trix_desktop.table.assistance import AskHint, CountCards, Undo
from trix_desktop.table.effects import AskCoach, Reply
from trix_desktop.table.messages import Act, Declined, Hurry, Phase, Ready
from trix_desktop.table.setup import SavedGame


def assist(driver, assistance):
    return driver.carry_out(driver.table.assist(0, assistance, driver.now))


def has_choice(driver):
    return driver.state.decision_of(0) and driver.state.view.actions[1:]


def choose_last(driver):
    act = Act(driver.state.decision_of(0).id, driver.state.view.actions[-1])
    driver.request(act)
    return act


def test_undo_returns_to_the_last_choice_under_a_new_id_and_the_old_one_stays_closed():
    driver = Driver().run_until(has_choice)
    before = driver.state
    assert (before.may_undo, assist(driver, Undo()), before.assisted) == (False, [], False)
    act = choose_last(driver)
    later = driver.run_until(has_choice).my_act()
    assist(driver, Undo())
    assert (driver.state.view, driver.state.assisted) == (before.view, True)
    assert driver.my_turn.id > later.decision
    for stale in (act, later):
        assert driver.request(stale) == [Reply(0, Declined(stale.decision, None))]


@pytest.mark.parametrize("doubling", ["closed", "open"])
def test_undo_after_a_resume_goes_back_through_every_kind_of_choice(doubling):
    rules = Rules.fitted("complex", {"doubling": doubling})
    driver = next(
        each
        for each in (Driver(seed=seed, rules=rules) for seed in range(40))
        if each.state.view.deal.dealer == 0 and "KH" in map(str, each.state.view.hand)
    )
    seen = []
    for pick in (0, -1, 0, 0):
        seen.append(driver.run_until(has_choice).state)
        driver.request(Act(seen[-1].decision_of(0).id, seen[-1].view.actions[pick]))
    assert [each.phase for each in seen[:3]] == [Phase.NAMING, Phase.DOUBLING, Phase.PLAYING]
    resumed = Driver(driver.saves[-1].game)
    for state in reversed(seen):
        assist(resumed, Undo())
        assert (resumed.state.view, resumed.state.phase) == (state.view, state.phase)
    assert not resumed.state.may_undo


def test_undo_takes_back_a_deals_end_and_the_cards_that_were_played_for_the_player():
    driver = Driver().run_until(lambda d: d.state.may_hurry or d.state.view.sheet)
    driver.request(Hurry())
    driver.to_phase(Phase.DEAL_OVER)
    ready = Ready(driver.state.decision_of(0).id)
    while driver.state.may_undo:
        assist(driver, Undo())
    assert (driver.state.view.sheet, driver.state.hurrying, driver.request(ready)) == ((), (), [])
    played = len(driver.state.view.deal.moves)
    assert all(index < played for _, index in driver.saves[-1].game.record.auto)
    assert driver.to_phase(Phase.GAME_OVER).state.assisted


def test_a_game_that_is_settled_cannot_be_taken_back_or_marked():
    driver = Driver().run_until(lambda d: d.state.view.finished)
    assert not driver.state.may_undo
    assert assist(driver, Undo()) == assist(driver, CountCards()) == []


def test_a_hint_is_asked_of_the_players_own_view_and_stops_the_clock_for_that_card():
    driver = Driver().to_my_turn()
    driver.wait(10)
    assert assist(driver, AskHint(driver.my_turn.id + 1)) == []
    *_, asked = assist(driver, AskHint(driver.my_turn.id))
    assert asked == AskCoach(driver.my_turn.id, driver.state.view)
    assert (driver.table.next_deadline, driver.state.assisted) == (None, True)
    driver.request(driver.my_act())
    assert driver.to_my_turn().my_turn.seconds == 16


def test_the_mark_is_kept_in_the_saved_game_and_its_record_and_older_ones_have_none():
    driver = Driver().to_my_turn()
    assert b"assisted" not in msgspec.json.encode(driver.saves[-1].game)
    assist(driver, CountCards())
    saved = msgspec.json.decode(msgspec.json.encode(driver.saves[-1].game), type=SavedGame)
    ended = Driver(saved).to_phase(Phase.GAME_OVER)
    assert ended.state.assisted
    assert read_record(documents.load(msgspec.json.encode(ended.saves[-1].game.record))).assisted


def test_there_is_no_help_with_a_stake_or_on_the_network():
    staked = Driver(stake=10).run_until(has_choice)
    choose_last(staked)
    party = Party()
    party.start("Gus")
    party.run_until(lambda: party.host.state.view.deal.tricks and party.host.my_turn)
    for assistance in (Undo(), CountCards(), AskHint(party.host.my_turn.id)):
        assert assist(staked, assistance) == party.room.assist(assistance, party.now) == []
    for state in (staked.state, party.host.state):
        assert {state.may_assist, state.may_undo, state.assisted} == {False}
    with pytest.raises(protocol.Malformed):
        protocol.read_request('{"type": "undo"}')
