"""Going back to an earlier position."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.games import UNUSUAL, game_name
from tests.tables import fresh_game
from trix_desktop.bots.levels import Level
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.variants import STANDARD
from trix_desktop.table.practice import practice_game
from trix_desktop.table.rewind import choices
from trix_desktop.table.setup import Player


def played_at_random(rules):
    """Returns the finished game, and the game before each action with the seat that took it."""
    game, rng, moments = Game(rules), Random(3), []
    while not game.finished:
        if game.between_deals:
            game = game.with_shuffled_deal(rng)
        seat = game.to_act[0]
        moments.append((game, seat))
        game = game.act(seat, rng.choice(game.deal.actions(seat)))
    return game, moments


@pytest.mark.parametrize("rules", UNUSUAL, ids=game_name)
def test_every_real_choice_of_a_game_can_be_returned_to(rules):
    end, moments = played_at_random(rules)
    real = [game.deal for game, seat in moments if seat == 2 and game.deal.actions(2)[1:]]
    assert [each for deal in end.deals for each in choices(deal, 2)] == real


def test_a_practice_game_is_a_new_assisted_one_against_bots_for_no_stake():
    game, seat = played_at_random(STANDARD)[1][52 + 9]
    players = [Player("Rima", 1), Player("Sami", 2), Player("", 3, Level.EASY), Player("Lina", 4)]
    players = (*players[-seat:], *players[:-seat])
    record = record_of(game, "old")
    source = replace(fresh_game(stake=50), players=players, record=record)
    saved = practice_game(source, seat, Random(5))
    assert replay(saved.record) == game
    assert saved.id == saved.record.id != source.id
    assert (saved.assisted, saved.terms.stake, saved.terms.clock) == (True, 0, None)
    assert (*saved.players[seat:], *saved.players[:seat]) == (
        Player("Rima", 1),
        Player("", 2, Level.HARD),
        Player("", 3, Level.EASY),
        Player("", 4, Level.HARD),
    )
