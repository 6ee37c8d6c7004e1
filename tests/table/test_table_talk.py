"""Highlights, the bots' quips and people's reactions."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.table.rooms import Party
from tests.tables import ME
from tools.benchmark_quips import updates_of_a_game
from trix_desktop.bots.levels import Level
from trix_desktop.rules.actions import Pass, Play
from trix_desktop.rules.board import Board
from trix_desktop.rules.cards import DECK
from trix_desktop.rules.doubling import Shown
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import build_view
from trix_desktop.table import banter
from trix_desktop.table.banter import Banter
from trix_desktop.table.broadcast import REACTION_SECONDS, REACTIONS
from trix_desktop.table.characters import CHARACTERS
from trix_desktop.table.consequences import consequences
from trix_desktop.table.highlights import highlight, occasions
from trix_desktop.table.messages import Acted, Actor, Phase, State, Update
from trix_desktop.table.setup import AVATAR_COUNT, Player, Terms
from trix_desktop.table.table_talk import Occasion, React, Reacted, Reaction

CARDS = {str(card): card for card in DECK}
ALONE, PAIRS = Rules("complex"), Rules("complex", partners=True)
BOTS = tuple(Player("", avatar, Level.NORMAL) for avatar in (1, 3, 5))


def after(moves, rules=ALONE, contract="complex", doubled=(), twos=()):
    """Returns the last move's events and the public's view. Seat 0 leads, and "-" is a pass."""
    board = Board.start(rules, 0, rules.schedule.contracts).named(contract)
    board = board.with_doubles(Shown(CARDS[card], seat) for card, seat in doubled)
    board = replace(board, asked=()).with_twos(Shown(CARDS[card], seat) for card, seat in twos)
    for word in moves.split():
        before, move = board, Pass() if word == "-" else Play(CARDS[word])
        board = board.after(move)
    events = Acted(before.turn, move, Actor.PLAYER), *consequences(before, board)
    return events, build_view(0, board, None, ())


def found(events, view):
    feat = highlight(events, view)
    return feat and (feat.feat, feat.seat), [(q.occasion, q.seat) for q in occasions(events, view)]


@pytest.fixture
def chatty(monkeypatch):
    """The bots take every occasion."""
    monkeypatch.setattr(banter, "CHANCES", dict.fromkeys(Occasion, 9))


@pytest.mark.parametrize(
    ("position", "feat", "causes"),
    [
        (after("2C 9C 3C 4C"), None, []),
        (after("2C 9C KH"), None, []),
        (after("2C 9C KH 4C"), ("king", 1), [("stung", 1)]),
        (after("2C 9C KH 8C"), ("king", 1), [("escaped", 3), ("stung", 1)]),
        (after("2C 5C KH JC"), ("king", 3), [("escaped", 1), ("stung", 3)]),
        (after("9C QS TC QH"), ("escape", 0), [("escaped", 0), ("stung", 2)]),
        (
            after("2C 9C KH 4C", doubled=[("KH", 2)]),
            ("doubled_king", 1),
            [("ate_doubled_king", 1), ("double_paid", 2)],
        ),
        # Its leader gains, but by no doing of its own.
        (after("2H KH 3H 4H", doubled=[("KH", 1)]), ("doubled_king", 1), [("ate_doubled_king", 1)]),
        (
            after("2C 9C QS 4C", doubled=[("QS", 2)]),
            ("doubled_queen", 1),
            [("double_paid", 2), ("stung", 1)],
        ),
        (after("9C 2C QS 4C", PAIRS), None, [("partners_gift", 0)]),
        (after("2C 9C KH 8C", PAIRS), ("king", 1), [("partners_help", 0), ("stung", 1)]),
        (after("JC TC 9C - 8C 7C 6C - 5C 4C QC -", contract="layout"), None, [("stuck", 3)]),
        (
            after("JC TC 9C 8C 7C 6C 5C 4C 3C", PAIRS, "layout", twos=[("2C", 2)]),
            None,
            [("partners_help", 2)],
        ),
        (after("JC TC 9C 8C 7C 6C 5C 4C 3C", PAIRS, "layout", twos=[("2C", 1)]), None, []),
    ],
)
def test_a_moment_earns_its_flourish_and_its_words(position, feat, causes):
    assert found(*position) == (feat, causes)


def test_going_out_first_is_a_highlight():
    clubs = ["JC", "QC", "KC", "AC", "TC", "9C", "8C", "7C", "6C", "5C", "4C", "3C", "2C"]
    position = after(" - - - ".join(clubs), contract="layout")
    assert found(*position) == (("first_out", 0), [("first_out", 0)])


def test_where_the_lowest_points_win_nobody_mourns_the_king():
    rules = Rules("standard", lowest_signed_wins=True)
    board = Board.start(rules, 0, rules.schedule.contracts[:1])
    for card in ("2C", "9C", "KH", "4C"):
        board = board.after(move := Play(CARDS[card]))
    assert found((Acted(3, move, Actor.PLAYER),), build_view(0, board, None, ())) == (None, [])


def test_every_avatar_has_its_own_short_line_for_every_occasion():
    assert [set(each.lines) for each in CHARACTERS] == [set(Occasion)] * AVATAR_COUNT
    lines = [line for each in CHARACTERS for line in each.lines.values()]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 36


def test_a_quip_depends_only_on_what_all_can_see(monkeypatch):
    """Someone who sees no hand, and has none of the table's luck, foretells every quip."""
    monkeypatch.setattr(banter, "CHANCES", dict.fromkeys(Occasion, 0.5))
    party = Party(rules=Rules("complex", partners=True, kingdoms=2), clock=8)
    watcher = party.enter("Wafa")
    party.start()
    party.finish()
    seen, onlooker = [each for each in watcher.shown[Update] if each.events], Banter()
    assert not any(each.state.view.hand for each in seen)
    foretold = [
        (highlight(each.events, each.state.view), onlooker.follow(each.events, each.state))
        for each in seen
    ]
    assert sum(quip is not None for _, quip in foretold) >= 3
    for person in (watcher, party.host):
        assert [(u.highlight, u.quip) for u in person.shown[Update] if u.events] == foretold


def test_only_bots_quip_once_a_deal_and_never_the_same_twice_in_a_game():
    for seed in range(2):
        updates = updates_of_a_game(PAIRS, Random(seed))
        made = [(each.state.view.deal.number, each.quip) for each in updates if each.quip]
        assert 0 not in {quip.seat for _, quip in made}
        assert len({quip for _, quip in made}) == len(made)
        by_deal = Counter(deal for deal, quip in made if quip.occasion is not Occasion.GREETING)
        assert set(by_deal.values()) == {1}
        assert len(by_deal) < PAIRS.schedule.deal_count


def test_a_reaction_reaches_everyone_and_a_flood_of_them_is_cut_short():
    party = Party()
    watcher, [guest] = party.enter("Wafa"), party.seat("Ghassan")
    party.ask(guest, React(Reaction.TEARS))  # There is no table to fly over yet.
    party.start()
    for _ in range(REACTIONS + 2):
        party.ask(guest, React(Reaction.TEARS))
    party.ask(watcher, React(Reaction.LAUGH))
    party.now += REACTION_SECONDS
    party.ask(guest, React(Reaction.LAUGH))
    expected = [*[(1, "tears")] * REACTIONS, (None, "laugh"), (1, "laugh")]
    for person in (party.host, guest, watcher):
        assert [(each.member.seat, each.reaction) for each in person.shown[Reacted]] == expected


@pytest.mark.usefixtures("chatty")
def test_a_bot_answers_a_treat_or_a_laugh_at_its_cost_once():
    def answers(moves, reaction):
        state = State.on_show("id", (ME, *BOTS), Terms(ALONE), Phase.PLAYING, after(moves)[1])
        talk = Banter()
        quips = [talk.answer(reaction, state) for _ in range(5)]
        return [(each.occasion, each.seat) for each in quips if each]

    assert answers("2C", Reaction.COFFEE) == [("treated", seat) for seat in (1, 2, 3)]
    assert answers("2C 9C KH 4C", Reaction.LAUGH) == [("teased", 1)]
    assert answers("9C 2C KH 4C", Reaction.LAUGH) == []  # The person took it.
    assert answers("2C 9C 3C 4C", Reaction.LAUGH) == []
