"""The rules in lock step are held to the real engine, move by move, on random play."""

from collections import defaultdict
from itertools import groupby

import numpy as np
import pytest

from tests.games import (
    EACH_RULE,
    HOUSES,
    SHORT_GAMES,
    UNUSUAL,
    board,
    game_name,
    random_play,
    view_on_turn,
)
from trix_desktop.bots.lockstep import bits
from trix_desktop.bots.lockstep.bits import CARDS, NO_CARD, NUMBERS
from trix_desktop.bots.lockstep.families import family_of
from trix_desktop.bots.lockstep.from_view import row_of
from trix_desktop.bots.lockstep.terms import terms_of
from trix_desktop.rules.actions import Play
from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.scores import points_of

FORGOTTEN = "bots/lockstep/ does not play by these rules: see terms.py there"


def played_deals(rules, games):
    """Returns by family, for each deal, the game before each of its moves and after the last."""
    found = defaultdict(list)
    for seed in range(games):
        playing = (
            g for g in random_play(seed, rules) if g.deal.board.step in (Step.PLAYING, Step.OVER)
        )
        for _, states in groupby(playing, key=lambda game: game.deal.number):
            states = list(states)
            found[family_of(states[0].deal.board.contract)].append(states)
    return found


def shown_to(family, row):
    return (*family.own(row), *family.hidden(row), *family.choices(row, row.choices()))


def in_lock_step(family, deals):
    """Yields the rows before each move and after the last, with the games that they mirror."""
    firsts = [states[0].deal for states in deals]
    rows = family.deals.dealt(
        np.array([terms_of(deal.board.rules, deal.board.contract) for deal in firsts]),
        np.array([[bits.set_of(hand) for hand in deal.hands] for deal in firsts]),
        np.array([deal.board.dealer for deal in firsts]),
    )
    rows.show(np.array([[bits.set_of(up) for up in deal.board.face_up] for deal in firsts]))
    while deals:
        yield rows, [states[rows.moves] for states in deals]
        for states, undecided in zip(deals, rows.undecided(), strict=True):
            assert undecided or states[rows.moves].deal.board.decided
        going = np.flatnonzero(rows.undecided())
        rows, deals = rows.take(going), [deals[row] for row in going]
        moves = [states[rows.moves + 1].deal.board.moves[-1] for states in deals]
        if deals:
            rows.play(
                np.array([NUMBERS[m.card] if isinstance(m, Play) else NO_CARD for m in moves])
            )


@pytest.mark.parametrize("rules", [*HOUSES, *EACH_RULE.values()], ids=game_name)
def test_turns_legal_cards_and_points_are_the_engines(rules):
    for family, deals in played_deals(rules, games=2).items():
        for rows, games in in_lock_step(family, deals):
            legal, sizes, undecided = rows.legal(), rows.sizes(), rows.undecided()
            for row, game in enumerate(games):
                deal, board = game.deal, game.deal.board
                assert tuple(rows.points[row]) == points_of(board.scores), FORGOTTEN
                assert tuple(rows.pooled()[row]) == rules.sides.pooled(points_of(board.scores))
                assert tuple(sizes[row]) == board.hand_sizes
                assert not (rows.hands[row] & rows.barred[row]).any()
                if undecided[row]:
                    assert rows.turn[row] == board.turn
                    cards = (a.card for a in deal.actions(board.turn) if isinstance(a, Play))
                    assert legal[row] == bits.set_of(cards), FORGOTTEN


@pytest.mark.parametrize("rules", [*UNUSUAL, SHORT_GAMES[1]], ids=game_name)
def test_a_network_sees_no_more_in_training_than_a_view_gives_it(rules):
    for family, deals in played_deals(rules, games=1).items():
        for rows, games in in_lock_step(family, deals):
            for row in np.flatnonzero(rows.undecided() & (rows.legal() != 0)):
                board = games[row].deal.board
                whole = rows.take(np.array([row]))
                seen = row_of(games[row].view(board.turn), board.contract)
                assert all(map(np.array_equal, shown_to(family, whole), shown_to(family, seen)))
                seen.hands = whole.hands
                for field, value in vars(whole).items():
                    assert np.array_equal(value, getattr(seen, field)), field


@pytest.mark.parametrize("rules", UNUSUAL, ids=game_name)
def test_the_choices_share_out_the_legal_cards_among_them(rules):
    for family, deals in played_deals(rules, games=3).items():
        for rows, _ in in_lock_step(family, deals):
            at, choices = bits.members(rows.choices())
            each = rows.take(at)
            equals, total = each.equals(choices), np.zeros(len(rows), np.uint64)
            np.add.at(total, at, equals)
            assert np.array_equal(total, rows.legal())
            assert (bits.ONLY[each.natural(choices)] & equals).all()


def test_cards_are_equal_only_with_nothing_live_between_them_and_at_the_same_cost():
    table = board("queens", "4S 2S 3S 5S 7C")
    hand = "3C 4C 6C 8C 9C JC QC KC AC 6S 7D 8D"
    row = row_of(view_on_turn(table, hand), table.contract)
    _, choices = bits.members(row.choices())
    groups = [bits.members(row.equals(np.array([choice])))[1] for choice in choices]
    assert [tuple(CARDS[card] for card in group) for group in groups] == [
        parse_cards(cards) for cards in ("3C 4C", "6C", "8C 9C", "JC", "QC", "KC AC")
    ]


def test_a_suit_is_squeezed_from_either_end():
    ours, among = (
        bits.holdings(np.array([bits.set_of(parse_cards(cards))]))
        for cards in ("2C 9C", "2C 5C 9C JC KC")
    )
    assert bits.from_bottom(ours, among)[0, 0] == 0b00101
    assert bits.from_top(ours, among)[0, 0] == 0b10100
