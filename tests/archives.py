"""Stored games for the tests of the history."""

from functools import cache
from pathlib import Path
from random import Random

from msgspec.structs import replace

from tests.games import random_game
from tests.tables import ME
from trix_desktop.bots.levels import Level
from trix_desktop.coach.findings import DealReview, JudgedChoice, Review, Verdict
from trix_desktop.rules.actions import Pass
from trix_desktop.rules.replay import record_of, replay
from trix_desktop.rules.variants import STANDARD
from trix_desktop.table.setup import Player, SavedGame, Terms, Ticket, Venue, new_id, with_bots

RELEASED = Path(__file__).parent / "data" / "released-database-2"
"""A data folder that the release with database 2 wrote."""
TICKET = Ticket(Venue("1" * 32, "Salon", "482177"), "2" * 32, ("3" * 64, "4" * 64, None, None))


@cache
def played(seed, rules=STANDARD, stake=0, level=Level.NORMAL, assisted=False, guest=None):
    """Returns a finished game of random cards. With a `guest` at seat 1, it is a LAN game."""
    rng = Random(seed)
    game_id, players = new_id(rng), with_bots(ME, level, rng)
    if guest:
        players = (players[0], Player(guest, players[1].avatar), *players[2:])
    record = replace(record_of(random_game(seed, rules), game_id), assisted=assisted)
    return SavedGame(game_id, players, Terms(rules, stake=stake), record, guest and TICKET)


def stopped(saved, deals, plays):
    """Returns the game as it stood with `deals` finished, and `plays` made in the next."""
    *finished, last = saved.record.deals[: deals + 1]
    last = replace(last, plays=" ".join(last.plays.split()[:plays]))
    return replace(saved, record=replace(saved.record, deals=(*finished, last)))


def review(seat, **losses):
    """Returns a review that found this much lost in each contract."""
    deals = (
        DealReview(n, contract, 0, 0, 0, (JudgedChoice(n, 0, Verdict(Pass(), Pass(), 0, loss)),))
        for n, (contract, loss) in enumerate(losses.items())
    )
    return Review(seat, tuple(deals))


def keep(store, *games, seat=0):
    for saved in games:
        game = replay(saved.record)
        store.save(saved, seat, game.standing.places if game.finished else None)
