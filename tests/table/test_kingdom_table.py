"""The kingdom games in a room: naming, passes, pauses, and resuming. Guests vet every message."""

import subprocess
import sys

import pytest

from tests.games import CLASSIC, SHORT_GAMES, game_name
from tests.table.rooms import Party, restarted
from tests.tables import Driver
from trix_desktop.rules.actions import Double, Name, Pass, Play, Refusal
from trix_desktop.rules.board import Step
from trix_desktop.rules.replay import replay
from trix_desktop.rules.variants import Rules
from trix_desktop.table.assistance import Undo
from trix_desktop.table.effects import Reply
from trix_desktop.table.lobby import Start
from trix_desktop.table.messages import (
    Act,
    Acted,
    Actor,
    Declined,
    Doubled,
    Hurry,
    Phase,
    TwosShown,
    WentOut,
)
from trix_desktop.table.protocol import Recorded
from trix_desktop.table.timing import FOR_PEOPLE

COMPLEX_PARTNERS = Rules("complex", partners=True, kingdoms=1)


def to_my_naming(**terms):
    driver = Driver(rules=CLASSIC, seed=MY_KINGDOM, **terms).to_phase(Phase.NAMING)
    assert driver.state.view.kingdom.owner == 0
    return driver


MY_KINGDOM = next(s for s in range(99) if Driver(rules=CLASSIC, seed=s).state.view.deal.dealer == 0)
"""A seed with which the person owns the first kingdom."""


def test_naming_gets_twice_the_clock_and_then_the_table_names():
    driver = to_my_naming(clock=8)
    assert driver.state.decision_of(0).seconds == 16
    assert driver.wait(15.99) == []
    driver.wait(0.02)
    assert driver.events[-1] == Acted(0, Name(driver.state.view.deal.contract), Actor.CLOCK)


def test_the_record_marks_the_calls_that_the_clock_made_until_they_are_undone():
    driver = to_my_naming(clock=8)
    driver.wait(16.01)
    assert driver.saves[-1].game.record.deals[0].auto_calls == ((Step.NAMING, 0),)
    resumed = Driver(saved=driver.saves[-1].game)
    resumed.table.assist(0, Undo(), resumed.now)
    resumed.request(Act(resumed.state.decision_of(0).id, Name("queens")))
    assert resumed.saves[-1].game.record.deals[0].auto_calls == ()


def test_a_named_contract_is_left_to_be_seen_before_anyone_is_asked():
    driver = to_my_naming()
    driver.request(Act(driver.state.decision_of(0).id, Name("queens")))
    assert (driver.state.phase, driver.state.decisions) == (Phase.SHOWING, ())
    assert driver.table.next_deadline == pytest.approx(driver.now + FOR_PEOPLE.showing)
    driver.step()
    assert (driver.state.phase, len(driver.state.decisions)) == (Phase.DOUBLING, 4)


@pytest.mark.parametrize(
    ("action", "refusal"), [(Name("trex"), Refusal.NOT_ON_OFFER), (Double(), Refusal.WRONG_STEP)]
)
def test_a_wrong_answer_to_naming_is_declined(action, refusal):
    driver = to_my_naming()
    decision = driver.state.decision_of(0).id
    assert driver.request(Act(decision, action)) == [Reply(0, Declined(decision, refusal))]


def test_the_table_makes_a_forced_pass_after_a_pause_even_with_no_clock():
    driver = to_my_naming(clock=None)
    driver.request(Act(driver.state.decision_of(0).id, Name("layout")))
    while driver.state.phase is not Phase.PASSING:
        driver.request(driver.my_act()) if driver.my_turn else driver.step()
    seat = driver.state.view.deal.turn
    pause = FOR_PEOPLE.passing if seat == 0 else FOR_PEOPLE.thinking
    assert (driver.state.decisions, driver.wait(pause - 0.01)) == ((), [])
    driver.wait(0.02)
    assert Acted(seat, Pass(), Actor.TABLE) in driver.events[-2:]


def test_the_layout_announces_its_twos_and_each_place():
    driver = Driver(rules=COMPLEX_PARTNERS).to_phase(Phase.GAME_OVER)
    [shown] = [event for event in driver.events if isinstance(event, TwosShown)]
    assert [each.card.rank for each in shown.cards] == [2] * 4
    places = [(e.place, e.points) for e in driver.events if isinstance(e, WentOut)]
    assert places == [(1, 200), (2, 150), (3, 100), (4, 50)]


def is_out(state):
    return state.may_hurry and state.view.deal.layout and not state.view.hand


def test_a_person_who_has_gone_out_may_hurry_the_rest():
    drivers = (Driver(rules=Rules("complex", kingdoms=1), seed=seed) for seed in range(20))
    ended = (d.run_until(lambda d: is_out(d.state) or d.state.view.finished) for d in drivers)
    driver = next(driver for driver in ended if driver.state.may_hurry)
    assert (driver.state.view.hand, driver.state.view.deal.decided) == ((), False)
    driver.request(Hurry())
    driver.step()
    assert driver.table.next_deadline - driver.now == pytest.approx(FOR_PEOPLE.hurried_thinking)


def test_a_deal_that_ends_early_shows_its_last_trick_and_then_its_result():
    driver = to_my_naming()
    driver.request(Act(driver.state.decision_of(0).id, Name("king")))
    driver.run_until(lambda d: d.state.view.deal.step is Step.OVER)
    assert (driver.state.phase, bool(driver.state.view.hand)) == (Phase.FULL_TRICK, True)
    driver.step()
    assert driver.state.phase is Phase.DEAL_OVER


@pytest.mark.parametrize("rules", SHORT_GAMES, ids=game_name)
def test_a_stand_in_plays_every_card_and_never_doubles_and_the_stake_settles(rules):
    party = Party(rules=rules, stake=10)
    gone, guest = party.start("Omar", "Lina")
    party.drop(gone)
    party.finish()
    doubles = [event for event in guest.events if isinstance(event, Doubled)]
    assert {each.seat for event in doubles for each in event.cards} <= {3}
    [kept] = guest.settled
    assert kept.game.record == party.host.settled[0].game.record
    assert guest.state.settlement == rules.sides.settle(10, kept.places)
    for deal, written in zip(replay(kept.game.record).deals, kept.game.record.deals, strict=True):
        by_people = set(deal.board.plays) - set(deal.dealt[3])
        marked = {deal.board.plays[index] for index in written.auto}
        # The last card of someone who is here plays itself, and is not marked.
        assert marked <= by_people
        assert len(by_people - marked) <= 3
        if deal.board.contract.doubles:
            assert {seat for step, seat in written.auto_calls if step == Step.DOUBLING} == {0, 1, 2}


MOMENTS = {
    "naming": lambda view: view.deal.step is Step.NAMING,
    "doubling": lambda view: view.deal.step is Step.DOUBLING,
    "the layout": lambda view: view.deal.layout and view.deal.layout.twos,
}


def party_at(moment):
    """In doubling, one guest has doubled every card possible, and the other has not answered."""
    party = Party(rules=COMPLEX_PARTNERS, seed=2)  # Both sides then hold a two in the layout.
    guests = party.start("Lina", "Omar")
    party.run_until(lambda: party.host.state.decisions and MOMENTS[moment](party.host.state.view))
    if moment == "doubling":
        doubler = max(guests, key=lambda guest: guest.state.view.doublable)
        party.ask(doubler, Act(doubler.my_turn.id, doubler.state.view.actions[-1]))
        assert doubler.state.view.sealed
    return party, guests


def asked(state):
    return state.phase, state.view, [pending.seat for pending in state.decisions]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_killed_host_resumes_exactly(moment):
    party, guests = party_at(moment)
    again, back = Party(party.host.keeps[-1], seed=2), [restarted(guest) for guest in guests]
    for guest in back:
        again.enter(guest, code="")
    for before, after in zip((party.host, *guests), (again.host, *back), strict=True):
        assert asked(after.state) == asked(before.state)
    again.finish()
    assert [len(guest.settled) for guest in back] == [1, 1]


@pytest.mark.parametrize("moment", MOMENTS)
def test_a_dropped_guest_comes_back_to_the_same_view_and_decision(moment):
    party, guests = party_at(moment)
    for guest in guests:
        party.drop(guest)
        assert party.enter(restarted(guest), code="").state == guest.state


def test_a_game_resumes_from_every_save():
    saves = Driver(rules=COMPLEX_PARTNERS).to_phase(Phase.GAME_OVER).saves
    assert {replay(save.game.record).deal.board.step for save in saves[:8]} > {Step.NAMING}
    for save in saves[:-1:3]:
        resumed = Driver(save.game, seed=2)
        assert resumed.state.view == replay(save.game.record).view(0)
        assert resumed.table.next_deadline is not None


def test_a_guest_reopens_a_kingdom_with_the_same_owner_and_the_same_contracts_left():
    party = Party(rules=CLASSIC)
    [heir] = party.start("Heir")
    party.run_until(lambda: heir.state.view.deal.number == 2)
    kingdom = heir.state.view.kingdom
    party.run_until(lambda: any(isinstance(move, Play) for move in heir.state.view.deal.moves))
    assert len([each for each in heir.sent if isinstance(each, Recorded)][-1].record.deals) == 2
    again = Party(heir.keeps[-1], seed=2)
    again.ask(again.host, Start())
    again.run_until(lambda: again.host.state.phase is Phase.NAMING)
    assert again.host.state.view.kingdom == kingdom


def test_the_terms_of_a_table_load_neither_the_bots_nor_the_play():
    code = "import sys, trix_desktop.table.setup; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {"trix_desktop.bots.easy_and_normal", "trix_desktop.rules.board"}.isdisjoint(loaded)
