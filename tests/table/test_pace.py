"""What a table waits for, what a person can skip, and what its timing keeps from the others."""

import pytest

from tests.table.rooms import Party
from tests.tables import Driver
from trix_desktop.table.messages import Act, Acted, Actor, Hurry, Linger, Phase, Ready, Skip, Update
from trix_desktop.table.timing import FOR_PEOPLE

THINKING = FOR_PEOPLE.thinking


def wait_left(driver):
    return pytest.approx(driver.table.next_deadline - driver.now)


def test_a_trick_rests_longer_the_more_that_it_costs():
    driver, rests = Driver(), {}
    while driver.state.view.deal.contract != "trex":
        rest = wait_left(driver.to_phase(Phase.FULL_TRICK))
        driver.step()
        rests[min((each.points for each in driver.events[-1].scores), default=0)] = rest
    pace = FOR_PEOPLE
    dear = pace.dear_trick
    assert rests == {0: pace.free_trick, -10: pace.costly_trick, -25: dear, -75: dear}


def test_a_skip_ends_a_pause_and_stops_at_the_players_turn_or_a_full_trick():
    driver = Driver(clock=None)
    while driver.state.phase is not Phase.DEAL_OVER:
        if driver.my_turn and not driver.state.hurrying:
            driver.request(Skip())
            driver.request(driver.my_act())
            assert driver.table.next_deadline - driver.now >= THINKING - 1e-9
        began = driver.now
        driver.request(Skip())
        driver.step()
        driver.run_until(lambda d: d.my_turn or d.state.phase is not Phase.PLAYING)
        assert driver.now - began < THINKING / 2


def test_nobody_skips_among_people():
    party = Party()
    party.start("Lina")
    deadline = party.room.next_deadline
    party.ask(party.host, Skip())
    assert party.room.next_deadline == deadline


def test_the_first_lead_waits_once_for_someone_who_is_reading():
    driver = Driver()
    for _ in range(2):
        driver.request(Linger())
    assert wait_left(driver) == FOR_PEOPLE.dealing + FOR_PEOPLE.reading
    rest = wait_left(driver.to_phase(Phase.FULL_TRICK))
    driver.request(Linger())
    assert driver.table.next_deadline - driver.now == rest


def test_the_last_trick_plays_itself_even_with_no_clock():
    driver = Driver(clock=None)
    for _ in range(12):
        driver.to_my_turn().request(driver.my_act())
    assert (driver.state.hurrying, driver.state.may_hurry) == ((0,), False)
    driver.to_phase(Phase.DEAL_OVER)
    last = [each for each in driver.events if isinstance(each, Acted) and each.seat == 0][-1]
    assert (last.by, driver.saves[-1].game.record.deals[0].auto) == (Actor.TABLE, ())


def test_against_bots_a_forced_card_takes_as_long_as_a_bots():
    driver = Driver().run_until(lambda d: d.my_turn and len(d.state.view.actions) == 1)
    assert driver.request(Act(driver.my_turn.id, driver.state.view.actions[0], forced=True)) == []
    assert wait_left(driver) == THINKING


def test_among_people_a_forced_card_takes_as_long_as_the_players_own_choices():
    party, times = Party(clock=None), []
    [guest] = party.start("Lina")
    while len(times) < 2:
        party.play(party.host, until=lambda: guest.pending and not guest.state.hurrying)
        began, turn, actions = party.now, guest.pending, guest.state.view.actions
        forced = len(actions) == 1
        party.now += 0 if forced else 4
        party.ask(guest, Act(turn.id, actions[0], forced) if actions else Ready(turn.id))
        if forced:
            party.wait(party.room.next_deadline - party.now)
            assert guest.events[-1] == Acted(1, actions[0], Actor.PLAYER)
            times.append(party.now - began)
    assert len(set(times)) == len(times) > 1
    assert times == pytest.approx([4] * len(times), rel=0.15)


def test_among_people_nobody_learns_that_a_seats_own_cards_have_made_its_rest_certain():
    def sure():
        return guest.state.may_hurry and not guest.state.view.deal.decided

    for seed in range(50):
        party = Party(seed=seed, clock=None)
        [guest] = party.start("Lina")
        party.play(party.host, guest, until=lambda: sure() or guest.state.view.finished)  # noqa: B023
        if sure():
            break
    seen = len(party.host.shown[Update])
    party.ask(guest, Hurry())
    assert (len(party.host.shown[Update]), guest.state.hurrying) == (seen, (1,))
    party.play(party.host, until=lambda: guest.state.phase is Phase.DEAL_OVER)
    news = party.host.shown[Update][seen:]
    assert not any(1 in update.state.hurrying for update in news)
    assert Actor.HURRY not in {e.by for u in news for e in u.events if isinstance(e, Acted)}
