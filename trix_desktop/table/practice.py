"""A game against bots that begins at a position of another game, for no stake and with no clock."""

from random import Random

from msgspec.structs import replace

from trix_desktop.bots.levels import Level
from trix_desktop.rules.seats import Seat
from trix_desktop.table.setup import Player, SavedGame, Terms, new_id, playable


def practice_game(position: SavedGame, seat: Seat, rng: Random) -> SavedGame:
    """Bots keep their levels, and Hard takes the other people's seats."""
    level = playable(Level.HARD, position.record.rules)
    players = tuple(
        replace(player, level=None)
        if each == seat
        else Player("", player.avatar, player.level or level)
        for each, player in enumerate(position.players)
    )
    game_id = new_id(rng)
    record = replace(position.record, id=game_id, assisted=True)
    return SavedGame(game_id, players, Terms(record.rules, clock=None), record)
