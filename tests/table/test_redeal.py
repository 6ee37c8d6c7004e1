"""A redeal at a table. Guests' messages are vetted, as they are over the network."""

import pytest
from msgspec.structs import replace

from tests.games import BARE_KING, offered_a_redeal
from tests.table.rooms import Party
from tests.tables import Driver, fresh_game
from trix_desktop.rules.actions import Redeal
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.table.assistance import Undo
from trix_desktop.table.effects import Keep
from trix_desktop.table.messages import Act, Dealt, HandsKept, Phase, ThrownIn, Update
from trix_desktop.table.protocol import Malformed
from trix_desktop.table.timeline import Timeline
from trix_desktop.table.timing import FOR_PEOPLE, GRACE

HAND = parse_cards(BARE_KING)
OWNERS = "2C 2D 2H 2S 7H"


def party_with_the_hand_at(seat):
    """The host is in seat 0 and the guest in seat 1, and all are being asked."""
    game = offered_a_redeal(seat, kingdoms=1)
    first = Party(rules=game.rules)
    [guest] = first.start("Lina")
    kept = first.host.keeps[-1]
    party = Party(Keep(replace(kept.game, record=record_of(game, kept.game.id)), kept.seat, None))
    party.enter(guest, code="")
    return party, guest


def alone_with_bots(game):
    saved = fresh_game(rules=game.rules, clock=None)
    return Driver(replace(saved, record=record_of(game, saved.id)))


def answer(party, person, show):
    party.ask(person, Act(person.my_turn.id, Redeal(show)))


def public_news(party, guest, behaviour):
    """Returns when a spectator is sent what, until the answers are revealed."""
    watcher, news = party.enter("Eve"), []
    answer(party, party.host, False)
    if behaviour == "declines":
        answer(party, guest, False)
    elif behaviour == "is away":
        party.drop(guest)
    while watcher.state.phase is Phase.REDEAL:
        party.wait(max(party.room.next_deadline - party.now, 0))
        news.append((party.now, list(watcher.sent)))
    assert watcher.events == [HandsKept()]
    return news


@pytest.mark.parametrize("behaviour", ["declines", "is silent", "is away"])
def test_a_guest_who_could_ask_looks_like_one_who_could_not(behaviour):
    could, could_not = (public_news(*party_with_the_hand_at(seat), behaviour) for seat in (1, 2))
    assert could == could_not
    waited = {"declines": FOR_PEOPLE.doubling}.get(behaviour, 16 + GRACE)
    assert could[-1][0] - 100 == pytest.approx(waited)


def test_a_shown_hand_is_public_and_the_record_has_only_the_deal_that_is_played():
    party, guest = party_with_the_hand_at(1)
    watcher = party.enter("Eve")
    answer(party, guest, True)
    answer(party, party.host, False)
    assert (guest.state.view.sealed, any(watcher.state.view.deal.face_up)) == (HAND, False)
    party.run_until(lambda: watcher.events)
    assert (watcher.state.phase, watcher.state.view.deal.face_up[1]) == (Phase.SHOWING, HAND)
    party.run_until(lambda: watcher.state.phase is Phase.NAMING)
    assert watcher.events == [ThrownIn(1), Dealt()]
    assert party.host.state.view.kingdom.left == ("complex", "layout")
    party.play(party.host, guest, until=lambda: guest.settled)
    played = replay(guest.keeps[-1].game.record)
    assert (len(played.deals), played.finished) == (2, True)
    assert played.deals[0].dealt[1] != HAND


@pytest.mark.parametrize(
    ("complaint", "face_up"),
    [
        ("no hand for a redeal", ((), (), HAND[1:], ())),
        ("no hand for a redeal", ((), (), parse_cards(BARE_KING.replace("KH", "QH")), ())),
        ("no one hand", ((), (), (), ())),
        ("a card twice", ((), (), HAND, ())),
    ],
)
def test_a_guest_refuses_a_redeal_that_the_rules_do_not_give(complaint, face_up):
    _, guest = party_with_the_hand_at(1)
    view = guest.state.view
    deal = replace(view.deal, step=Step.THROWN_IN, asked=(), face_up=face_up)
    state = replace(guest.state, phase=Phase.SHOWING, view=replace(view, deal=deal, actions=()))
    with pytest.raises(Malformed, match=complaint):
        guest.visit.hear(Update((), state))


def test_a_bot_asks_while_a_person_with_no_choice_is_spared_the_click():
    driver = alone_with_bots(offered_a_redeal(2)).to_phase(Phase.SHOWING)
    assert driver.now - 100 == pytest.approx(FOR_PEOPLE.doubling_alone)
    assert (driver.events, driver.state.may_undo) == ([ThrownIn(2)], False)
    for save in driver.saves:
        resumed = Driver(save.game).to_phase(Phase.NAMING)
        assert resumed.state.view.kingdom.used == ()


def test_an_answer_can_be_taken_back_until_a_hand_is_shown():
    driver = alone_with_bots(offered_a_redeal(0, OWNERS, "layout"))
    driver.request(Act(driver.state.decision_of(0).id, Redeal(False)))
    driver.run_until(lambda _: HandsKept() in driver.events)
    driver.carry_out(driver.table.assist(0, Undo(), driver.now))
    driver.request(Act(driver.state.decision_of(0).id, Redeal(True)))
    driver.to_phase(Phase.SHOWING)
    assert (driver.events[-1], driver.state.may_undo) == (ThrownIn(0), False)
    last = Timeline(driver.saves[-1].game.record).moments[-1]
    assert (last.phase, any(last.deal.board.face_up)) == (Phase.REDEAL, False)
