"""What holds for any game of random play."""

from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import random_game, random_play, with_hidden_cards_reshuffled
from trix_desktop.rules import documents
from trix_desktop.rules.actions import IllegalAction, Play
from trix_desktop.rules.cards import DECK, Suit
from trix_desktop.rules.places import places, settle
from trix_desktop.rules.record import read_record, record_of, replay
from trix_desktop.rules.seats import SEATS, after
from trix_desktop.rules.variants import SCHEDULES, Rules

seeds = st.integers(0, 2**32)
any_rules = st.builds(Rules, st.sampled_from(list(SCHEDULES)), st.booleans())


@given(seeds, any_rules)
def test_cards_are_conserved(seed, rules):
    for game in random_play(seed, rules):
        held = [card for hand in game.deal.hands for card in hand]
        assert tuple(sorted([*held, *game.deal.board.plays])) == DECK
        assert game.deal.board.hand_sizes == tuple(map(len, game.deal.hands))


@given(seeds, any_rules)
def test_only_legal_cards_can_be_played(seed, rules):
    for game in random_play(seed, rules):
        for seat in game.to_act:
            hand, view = game.deal.hands[seat], game.view(seat)
            if view.deal.trick.cards:
                legal = [card for card in hand if card.suit is view.deal.trick.suit]
            else:
                banned = Suit.HEARTS if view.deal.contract == "king" else None
                legal = [card for card in hand if card.suit is not banned]
            assert [action.card for action in view.actions] == (legal or list(hand))
            for card in view.refusals:
                with pytest.raises(IllegalAction):
                    game.act(seat, Play(card))


@given(seeds)
def test_the_deals_sum_to_their_printed_totals_and_the_deal_moves_on(seed):
    sheet = random_game(seed).sheet
    assert [sum(line.points) for line in sheet] == [-75, -100, -130, 500]
    assert [line.dealer for line in sheet] == [after(sheet[0].dealer, n) for n in range(4)]


@given(seeds, any_rules, st.integers(0, 211))
def test_a_record_replays_to_the_same_game(seed, rules, stop):
    game = list(random_play(seed, rules))[stop]
    written = msgspec.json.encode(record_of(game))
    assert replay(read_record(documents.load(written))) == game


@given(seeds, any_rules, st.sampled_from([*SEATS, None]))
def test_reshuffling_the_hidden_cards_changes_no_view(seed, rules, viewer):
    rng = Random(seed)
    for game in random_play(seed, rules):
        assert with_hidden_cards_reshuffled(game, viewer, rng).view(viewer) == game.view(viewer)


@given(seeds)
def test_a_decided_deal_keeps_its_points_whatever_is_played(seed):
    states = list(random_play(seed))
    for view in (game.view(None) for game in states):
        if view.deal.decided and view.deal.contract != "trex":
            assert view.deal.scores == states[-1].sheet[view.deal.number].scores


@given(st.integers(0, 1000), st.lists(st.integers(0, 3), min_size=4, max_size=4))
def test_a_settled_stake_sums_to_zero(stake, totals):
    assert sum(settle(stake, places(totals))) == 0
