"""Doubling at a table: nothing that the others are sent, nor when, tells what a seat holds."""

import pytest
from msgspec.structs import replace

from tests.games import dealt
from tests.table.rooms import Party
from tests.tables import Driver
from trix_desktop.rules.actions import Double
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card
from trix_desktop.rules.doubling import Doubling, Shown
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.variants import Rules
from trix_desktop.table.effects import Keep
from trix_desktop.table.messages import Act, Declined, Doubled, Phase, Update
from trix_desktop.table.timing import FOR_PEOPLE, GRACE

QS, INTERVAL = Card("QS"), FOR_PEOPLE.doubling
HOST = "7H QC QD QH KH 2C 3C 4C 5C 6C 7C 8C 9C"
"""Seat 0 holds all that can be doubled but Q♠, which has no guard wherever it lies."""
NO_SPADES = "2D 3D 4D 5D 6D 7D 8D 9D TD JD KD AD"
styles = pytest.mark.parametrize("style", [Doubling.CLOSED, Doubling.OPEN])


def party_with_the_queen_at(seat, style=Doubling.CLOSED, guests=("Lina",), seed=1, **terms):
    """Seat 0 is the host, the guests take the next seats, and all are being asked."""
    rules = Rules("cc", doubling=style)
    first = Party(rules=rules, **terms)
    people = first.start(*guests)
    holdings = [HOST, *(f"QS {NO_SPADES}" if each == seat else "" for each in (1, 2, 3))]
    kept = first.host.keeps[-1]
    record = record_of(dealt(rules, *holdings), kept.game.id)
    party = Party(Keep(replace(kept.game, record=record), kept.seat, None), seed)
    for person in people:
        party.enter(person, code="")
    return party, *people


def answer(party, person, *cards):
    party.ask(person, Act(person.my_turn.id, Double(cards)))


def hosts_news(party, *declining):
    """Returns when the host is sent what. The host and those `declining` double nothing at once."""
    news = []
    while party.host.state.view.deal.step is Step.DOUBLING:
        seen = len(party.host.sent)
        if due := [person for person in (party.host, *declining) if person.my_turn]:
            answer(party, due[0])
        else:
            party.wait(max(party.room.next_deadline - party.now, 0))
        news += [(party.now, message) for message in party.host.sent[seen:]]
    return news


@styles
def test_a_person_who_declines_in_time_looks_like_one_with_nothing(style):
    holder, other = (party_with_the_queen_at(seat, style) for seat in (1, 2))
    assert hosts_news(*holder) == hosts_news(*other)


@styles
def test_a_bot_takes_as_long_whatever_it_holds(style):
    one, other = (party_with_the_queen_at(seat, style, guests=()) for seat in (1, 3))
    news = hosts_news(*one)
    assert news == hosts_news(*other)
    assert news[-1][0] - news[0][0] == pytest.approx(
        FOR_PEOPLE.doubling_alone * (2 if style is Doubling.OPEN else 1)
    )


@styles
def test_a_stand_in_takes_as_long_whatever_the_seat_holds(style):
    parties = [party_with_the_queen_at(seat, style) for seat in (1, 2)]
    for party, guest in parties:
        party.drop(guest)
    assert hosts_news(parties[0][0]) == hosts_news(parties[1][0])


def test_a_closed_answer_is_news_to_nobody_else_until_all_are_revealed():
    party, guest = party_with_the_queen_at(1)
    watcher = party.enter("Eve")
    sent, decision = (len(party.host.sent), len(watcher.sent)), guest.my_turn.id
    answer(party, guest, QS)
    party.wait(INTERVAL)
    assert (len(party.host.sent), len(watcher.sent)) == sent
    assert (guest.state.view.sealed, guest.state.decision_of(1)) == ((QS,), None)
    assert len(party.enter("Late").state.decisions) == 4
    party.ask(guest, Act(decision, Double()))
    assert guest.shown[Declined] == [Declined(decision, None)]
    answer(party, party.host)
    party.run_until(lambda: watcher.state.phase is Phase.SHOWING)
    assert watcher.shown[Update][-1].events == (Doubled((0, 1, 2, 3), (Shown(QS, 1),)),)


def test_a_timeout_never_doubles_and_is_not_announced():
    party, guest = party_with_the_queen_at(1)
    began, seen = party.now, len(guest.events)
    party.run_until(lambda: guest.state.phase is not Phase.DOUBLING)
    assert party.now - began == pytest.approx(16 + GRACE)
    assert guest.events[seen:] == [Doubled((0, 1, 2, 3), ())]


@styles
def test_a_person_who_stays_silent_takes_as_long_whatever_the_hand(style):
    holder, other = (party_with_the_queen_at(seat, style)[0] for seat in (1, 2))
    assert hosts_news(holder) == hosts_news(other)


def test_a_person_alone_with_bots_need_not_click_with_nothing_to_double():
    asked = (
        Driver(seed=n, rules=Rules("cc"), clock=None).to_phase(Phase.DOUBLING) for n in range(99)
    )
    driver = next(each for each in asked if not each.state.view.doublable)
    driver.to_phase(Phase.PLAYING)
    assert driver.state.view.deal.step is Step.PLAYING
