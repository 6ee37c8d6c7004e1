"""A guest, against a host who lies."""

import json
from contextlib import suppress
from copy import copy
from random import Random

import pytest
from msgspec.structs import replace

from tests.games import SHORT_GAMES
from tests.table.rooms import Party, Person
from trix_desktop.rules.actions import Name
from trix_desktop.rules.cards import DECK, Card
from trix_desktop.rules.doubling import Shown
from trix_desktop.table import protocol
from trix_desktop.table.door import new_venue
from trix_desktop.table.effects import Keep
from trix_desktop.table.guest_state import GuestState
from trix_desktop.table.lobby import Denial, Denied, Said, Sit, Start
from trix_desktop.table.messages import Acted, Actor, Doubled, Phase, TwosShown, Update, WentOut
from trix_desktop.table.protocol import Malformed, Recorded

TOKEN = "7" * 32


def as_lina(venue):
    visit = GuestState(venue)
    visit.token = TOKEN
    return visit


def all_that_is_sent(**terms):
    party = Party(stake=10, **terms)
    [guest] = party.start(Person("Lina", as_lina(party.door.venue)))
    party.finish()
    return guest.sent


@pytest.fixture(scope="module")
def honest():
    return all_that_is_sent()


@pytest.fixture(scope="module")
def honest_kingdom():
    return all_that_is_sent(rules=SHORT_GAMES[1])


def nth(messages, kind, number):
    return [message for message in messages if isinstance(message, kind)][number]


def visit_before(messages, message, agrees=True):
    visit = as_lina(new_venue("", Random(1)))
    for index, each in enumerate(messages[: messages.index(message)]):
        visit.hear(each)
        if index == 1 and agrees:
            visit.agree(Sit(10))
    return visit


def at_stake(message, stake):
    return replace(message, terms=replace(message.terms, stake=stake))


def test_a_guest_agrees_only_to_the_stake_that_was_shown(honest):
    visit = visit_before(honest, honest[2], agrees=False)
    assert visit.agree(Sit(250)) == Denied(Denial.OTHER_STAKE)


@pytest.mark.parametrize("number", [0, -1])
def test_a_games_stake_is_the_one_that_was_accepted(honest, number):
    message = nth(honest, Recorded, number)
    with pytest.raises(Malformed):
        visit_before(honest, message).hear(at_stake(message, 250))


def test_a_guest_cannot_be_seated_in_a_game_without_agreeing(honest):
    first, last = nth(honest, Recorded, 0), nth(honest, Recorded, -1)
    with pytest.raises(Malformed, match="not agreed"):
        visit_before(honest, first, agrees=False).hear(first)
    another = replace(last, game_id="1" * 32, record=replace(last.record, id="1" * 32))
    with pytest.raises(Malformed, match="not agreed"):
        visit_before(honest, honest[-1]).hear(another)


def test_a_guest_cannot_be_moved_to_the_losers_seat(honest):
    last = nth(honest, Recorded, -1)
    moved = replace(last, keys=last.keys[::-1], players=last.players[::-1])
    with pytest.raises(Malformed, match="seat"):
        visit_before(honest, last).hear(moved)


@pytest.mark.parametrize(
    "forge",
    [
        lambda deal: replace(deal, plays=deal.plays[3:] + " " + deal.plays[:2]),
        lambda deal: replace(deal, plays=deal.plays[:-12]),
        lambda deal: replace(deal, hands=deal.hands[:1] * 4),
        lambda deal: replace(deal, dealer=(deal.dealer + 1) % 4),
        lambda deal: replace(deal, contract="king"),
    ],
    ids=["illegal", "unfinished", "misdealt", "another dealer", "another contract"],
)
def test_a_record_must_follow_the_rules(honest, forge):
    last = nth(honest, Recorded, -1)
    deals = (*last.record.deals[:-1], forge(last.record.deals[-1]))
    with pytest.raises(Malformed):
        visit_before(honest, last).hear(replace(last, record=replace(last.record, deals=deals)))


@pytest.mark.parametrize(
    "forge",
    [
        lambda state: at_stake(state, 250),
        lambda state: replace(state, settlement=(20, -20, 0, 0)),
        lambda state: replace(state, view=replace(state.view, hand=DECK)),
        lambda state: replace(state, view=replace(state.view, contracts=("<b>",))),
        lambda state: replace(state, view=replace(state.view, seat=0)),
        lambda state: replace(state, may_assist=True),
    ],
    ids=["stake", "settlement", "hand", "contracts", "seat", "help"],
)
def test_a_state_must_follow_from_the_record(honest, forge):
    update = nth(honest, Update, 100)
    with pytest.raises(Malformed):
        visit_before(honest, update).hear(Update((), forge(update.state)))


def with_deal(update, **changes):
    view = update.state.view
    view = replace(view, deal=replace(view.deal, **changes))
    return Update((), replace(update.state, view=view))


ACE = (Shown(Card("AS"), 0),)
FORGERIES = {
    "not on offer": (Phase.NAMING, lambda update: with_deal(update, contract="king")),
    "cannot be doubled": (Phase.DOUBLING, lambda update: with_deal(update, asked=(), doubled=ACE)),
    "do not give": (Phase.DOUBLING, lambda update: with_deal(update, asked=(1, 2))),
    "out of step": (Phase.NAMING, lambda u: Update((), replace(u.state, phase=Phase.PLAYING))),
}


@pytest.mark.parametrize("complaint", FORGERIES)
def test_a_kingdoms_state_must_follow_the_rules(honest_kingdom, complaint):
    phase, forge = FORGERIES[complaint]
    update = next(m for m in honest_kingdom if isinstance(m, Update) and m.state.phase is phase)
    with pytest.raises(Malformed, match=complaint):
        visit_before(honest_kingdom, update).hear(forge(update))


@pytest.mark.parametrize(
    "event",
    [Acted(0, Name("<b>"), Actor.PLAYER), Doubled((0,), ACE), TwosShown(ACE), WentOut(0, 1, 999)],
)
def test_an_event_must_be_borne_out_by_the_view(honest_kingdom, event):
    update = nth(honest_kingdom, Update, 20)
    with pytest.raises(Malformed, match="an event"):
        visit_before(honest_kingdom, update).hear(Update((event,), update.state))


def test_a_hosts_words_are_made_plain(honest):
    visit, lobby = visit_before(honest, honest[2]), honest[1]
    assert visit.hear(replace(lobby, name="\u202eHome")).name == "Home"
    said = visit.hear(Said(replace(lobby.me, name="\u202eA"), "b\nc", None))
    assert (said.member.name, said.text) == ("A", "b c")


def test_a_game_hosted_again_by_one_who_missed_its_end_does_not_settle_again():
    party = Party(stake=10)
    missed, settled = party.start("Omar", "Lina")
    party.drop(missed)
    party.finish()
    again = Party(missed.keeps[-1], seed=2)
    again.enter(settled)
    again.ask(again.host, Start())
    again.finish()
    assert (len(settled.settled), settled.keeps[-1].places) == (1, party.host.settled[0].places)
    assert settled.state.settlement == (0, 0, 0, 0)


def mutated(document, rng):
    """One value, anywhere in the document, changed for another."""
    if isinstance(document, dict | list) and document and rng.random() < 0.9:
        document = copy(document)
        place = rng.choice([*document] if isinstance(document, dict) else range(len(document)))
        document[place] = mutated(document[place], rng)
        return document
    return rng.choice([None, True, -1, 0, 3, 10**30, 1.5, "", "KH", "finished", [], [0] * 9, {}])


@pytest.mark.parametrize("game", ["honest", "honest_kingdom"])
def test_no_damaged_message_raises_anything_but_malformed_or_changes_the_bet(request, game):
    honest = request.getfixturevalue(game)
    rng, visit, kept = Random(1), visit_before(honest, honest[2]), []
    for message in honest[2:]:
        document = json.loads(protocol.encode(message))
        for _ in range(10 if isinstance(message, Update) else 150):
            with suppress(Malformed):
                kept.append(
                    copy(visit).hear(protocol.read_reply(json.dumps(mutated(document, rng))))
                )
        visit.hear(message)
    bets = {(keep.game.terms.stake, keep.seat) for keep in kept if isinstance(keep, Keep)}
    assert bets == {(10, 1)}
