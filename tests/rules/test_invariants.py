"""What holds for any game of random play, under any house rules."""

from functools import cache
from random import Random

import msgspec
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.games import HOUSES, game_name, random_play, with_hidden_cards_reshuffled
from trix_desktop.rules import documents
from trix_desktop.rules.actions import Double, IllegalAction, Name, Pass, Play
from trix_desktop.rules.cards import DECK, KING_OF_HEARTS, QUEEN
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.rules.record import read_record
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.scores import DoubleGain, Penalty
from trix_desktop.rules.seats import SEATS, after
from trix_desktop.rules.sides import ALONE, PARTNERS
from trix_desktop.rules.variants import Rules

PRINTED = {"king": -75, "queens": -100, "diamonds": -130, "ltoosh": -195, "complex": -500}


LONGER = [Rules(game, kingdoms=2) for game in HOUSE_RULES["kingdoms"].games]
CASES = [(rules, seed) for seed, rules in enumerate([*HOUSES, *LONGER])]
every_game = pytest.mark.parametrize(
    ("rules", "seed"), CASES, ids=[f"{game_name(rules)}-{seed}" for rules, seed in CASES]
)


@cache
def states(rules, seed):
    return list(random_play(seed, rules))


@every_game
def test_cards_are_conserved(rules, seed):
    for deal in (game.deal for game in states(rules, seed)):
        held = [card for hand in deal.hands for card in hand]
        assert (len(held) + len(deal.board.plays), {*held, *deal.board.plays}) == (52, {*DECK})
        assert deal.board.hand_sizes == tuple(map(len, deal.hands))
        assert all(set(up) <= set(deal.hands[seat]) for seat, up in enumerate(deal.board.face_up))


@every_game
def test_only_the_actions_on_offer_are_taken(rules, seed):
    for game in states(rules, seed):
        for seat in game.to_act:
            view = game.view(seat)
            assert all(card.rank == QUEEN or card is KING_OF_HEARTS for card in view.doublable)
            tries = [*map(Play, view.hand), Pass(), Double(view.hand[:1]), Name("king")]
            for action in set(tries) - set(view.actions):
                with pytest.raises(IllegalAction):
                    game.deal.act(seat, action)


@every_game
def test_a_deal_sums_to_its_printed_total_but_for_its_doubles(rules, seed):
    for line in states(rules, seed)[-1].sheet:
        extra = sum(s.points // 2 for s in line.scores if isinstance(s, Penalty) and s.doubled)
        gains = sum(s.points for s in line.scores if isinstance(s, DoubleGain))
        assert sum(line.shares) - extra - gains == PRINTED.get(line.contract, 500)
        assert gains == -extra or rules.own_double is OwnDouble.NOBODY_GAINS
        assert line.points == tuple(sum(line.shares[s] for s in rules.sides.of(n)) for n in SEATS)


@every_game
def test_each_contract_is_played_once_a_round_and_the_deal_moves_on(rules, seed):
    view = states(rules, seed)[-1].view(None)
    assert (view.finished, len(view.sheet)) == (True, view.deal_count)
    for number, line in enumerate(view.sheet):
        steps = number if line.kingdom is None else line.kingdom
        assert line.dealer == after(view.sheet[0].dealer, steps)
        in_round = [other.contract for other in view.sheet if other.kingdom == line.kingdom]
        assert sorted(in_round) == sorted(view.contracts)


@every_game
def test_a_record_replays_to_the_same_game_wherever_it_stops(rules, seed):
    rng, games = Random(seed), states(rules, seed)
    before_a_lead = [game for game in games[:120] if not game.deal.board.moves]
    for game in (*before_a_lead, *rng.sample(games, 3), games[-1]):
        written = msgspec.json.encode(record_of(game))
        assert replay(read_record(documents.load(written))) == game


@every_game
def test_changing_the_hidden_cards_and_the_sealed_answers_changes_no_view(rules, seed):
    rng = Random(seed)
    for game in states(rules, seed):
        viewer = rng.choice([*SEATS, None])
        assert with_hidden_cards_reshuffled(game, viewer, rng).view(viewer) == game.view(viewer)


@every_game
def test_a_decided_deal_keeps_its_points_whatever_is_played(rules, seed):
    games = states(rules, seed)
    decided = [game.deal for game in games if game.deal.board.decided]
    assert decided
    for deal in decided:
        final = games[-1].sheet[deal.number]
        if final.contract == "layout":
            left = set(SEATS) - {score.seat for score in deal.board.scores}
            assert left <= set(rules.sides.of(final.scores[-1].seat))
        elif final.contract != "trex":
            assert deal.board.scores == final.scores


@given(st.integers(0, 1000), st.lists(st.integers(0, 3), min_size=4, max_size=4))
def test_a_settled_stake_sums_to_zero(stake, shares):
    for sides in (ALONE, PARTNERS):
        assert sum(sides.settle(stake, sides.places(sides.pooled(shares)))) == 0
