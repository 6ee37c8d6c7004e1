"""Easy and Normal, which play by rules of thumb."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games import HOUSES, SHORT_GAMES, game_name, turns, with_hidden_cards_reshuffled
from trix_desktop.bots import arena
from trix_desktop.bots.arena import Match
from trix_desktop.bots.entrants import enter
from trix_desktop.bots.levels import Level, choose
from trix_desktop.rules.board import Step
from trix_desktop.rules.contracts import Avoid
from trix_desktop.rules.variants import STANDARD, Rules

UPSIDE_DOWN = Rules("standard", lowest_signed_wins=True)
BY_RULE = (Level.EASY, Level.NORMAL)


@pytest.mark.parametrize("rules", HOUSES, ids=game_name)
@pytest.mark.parametrize("level", BY_RULE)
def test_a_choice_is_legal_and_owes_nothing_to_the_hidden_cards(level, rules):
    shuffler = Random(0)
    for game, seat in turns(1, rules):
        action = choose(level, game.view(seat), Random(1))
        assert action in game.deal.actions(seat)
        reshuffled = with_hidden_cards_reshuffled(game, seat, shuffler)
        assert choose(level, reshuffled.view(seat), Random(1)) == action


@pytest.mark.parametrize("level", Level)
def test_every_level_obeys_a_rule_that_it_has_never_heard_of(level, monkeypatch):
    monkeypatch.setattr("trix_desktop.bots.expert._ROUNDS", (4, 4))
    rng, positions = Random(0), list(turns(1, SHORT_GAMES[1]))
    views = [game.view(seat) for game, seat in positions if game.deal.board.step is Step.PLAYING]
    views = [view for view in views if view.actions[2:]]
    assert len(views) > 20
    for view in views[:: 6 if level is Level.EXPERT else 1]:
        allowed = tuple(rng.sample(view.actions, 2))
        assert choose(level, replace(view, actions=allowed), rng) in allowed


@pytest.mark.parametrize("rules", [STANDARD, SHORT_GAMES[0]], ids=game_name)
def test_normal_leaves_nothing_to_chance(rules):
    rng = Random(0)
    for game, seat in turns(1, rules):
        choose(Level.NORMAL, game.view(seat), rng)
    assert rng.getstate() == Random(0).getstate()


@pytest.mark.parametrize("level", BY_RULE)
def test_no_level_tops_a_penalty_when_it_can_duck(level):
    rng, chances = Random(0), 0
    for game, seat in turns(8):
        contract, trick = game.deal.board.contract, game.deal.board.trick
        after = {action: trick.with_card(action.card) for action in game.deal.actions(seat)}
        if isinstance(contract, Avoid) and any(t.winner != seat for t in after.values()):
            absurd = [
                action
                for action, then in after.items()
                if then.winner == seat and contract.penalties.keys() & set(then.cards)
            ]
            chances += bool(absurd)
            assert not absurd or choose(level, game.view(seat), rng) not in absurd
    assert chances > 20


def test_in_trex_easy_never_throws_away_a_card_while_holding_a_lower_one_of_its_suit():
    rng, losers = Random(0), 0
    for game, seat in turns(6):
        if game.deal.board.contract.key == "trex":
            card = choose(Level.EASY, game.view(seat), rng).card
            if game.deal.board.trick.with_card(card).winner != seat:
                losers += 1
                assert card is min(c for c in game.deal.hands[seat] if c.suit is card.suit)
    assert losers > 20


def edge(hero, field, rules, games):
    match = Match(hero, field, rules, seed=0)
    with enter(hero, timeout=1) as hero_bot, enter(field, timeout=1) as field_bot:
        outcomes = arena.play(match, range(games), hero_bot, field_bot)
    return arena.report(match, outcomes).edge


@pytest.mark.parametrize(("rules", "sign"), [(STANDARD, 1), (UPSIDE_DOWN, -1)])
@pytest.mark.parametrize("level", BY_RULE)
def test_every_level_beats_random_play_whichever_sum_wins(level, rules, sign):
    result = edge(level, "random", rules, games=8)
    assert sign * result.mean > 2 * result.standard_error


@pytest.mark.parametrize("partners", [False, True])
@pytest.mark.parametrize("level", BY_RULE)
def test_every_level_beats_random_play_in_a_kingdom(level, partners):
    result = edge(level, "random", Rules("complex", partners=partners, kingdoms=1), games=6)
    assert result.mean > 2 * result.standard_error


@pytest.mark.parametrize("level", BY_RULE)
def test_no_level_adds_a_penalty_to_its_partners_trick_while_it_has_another_card(level):
    rng, chances = Random(0), 0
    for game, seat in turns(2, Rules("classic", partners=True)):
        board = game.deal.board
        if board.trick.winner == (seat + 2) % 4:
            penalties = [a for a in game.deal.actions(seat) if a.card in board.contract.penalties]
            if 0 < len(penalties) < len(game.deal.actions(seat)):
                chances += 1
                assert choose(level, game.view(seat), rng) not in penalties
    assert chances > 20


def test_easy_often_misses_the_card_that_normal_finds():
    rng = Random(0)
    views = [game.view(seat) for game, seat in turns(2) if len(game.deal.actions(seat)) > 1]
    misses = sum(choose(Level.EASY, v, rng) != choose(Level.NORMAL, v, rng) for v in views)
    assert 0.2 < misses / len(views) < 0.6
