"""Games with preset cards, for the tests of the daily game and of challenges."""

from datetime import date
from random import Random

from msgspec.structs import replace

from tests.archives import keep
from tests.tables import ME
from trix_desktop.bots.edition import bots_version
from trix_desktop.contests.challenge import Challenge, key_of, line_of
from trix_desktop.contests.daily import SEAT, Daily
from trix_desktop.contests.lines import Line
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of
from trix_desktop.table.preset import with_next_deal
from trix_desktop.table.setup import Player, Terms
from trix_desktop.table.table import new_game

TODAY = date(2027, 3, 10)
DAILY = Daily(TODAY, "standard")
_IDS = Random(0)


def at_random(preset, rules, seed=0):
    game, rng = Game(rules), Random(seed)
    while not game.finished:
        if game.between_deals:
            game = with_next_deal(game, preset)
        game = game.act(game.to_act[0], rng.choice(game.deal.actions(game.to_act[0])))
    return game


def quick_line(daily, level):
    """Stands in for a bot's line, which would take Expert many seconds."""
    game = at_random(daily.preset(), daily.rules, level.value)
    return Line.of(game, daily.players(Player("", 0, level)), SEAT, bots_version())


def begin(store, preset, rules, players, seat=SEAT):
    return store.attempt(new_game(players, Terms(rules, clock=None), _IDS), preset, seat)


def begin_daily(store, daily=DAILY):
    return begin(store, daily.preset(), daily.rules, daily.players(ME))


def finish(store, saved, seed=0, seat=SEAT):
    game = at_random(saved.preset, saved.terms.rules, seed)
    saved = replace(saved, record=replace(record_of(game, saved.id), assisted=saved.assisted))
    keep(store, saved, seat=seat)
    return saved


def challenge_from(saved, seat=0, sender=77, name=None):
    line = line_of(saved, seat)
    line = line.played_by(Player(name or line.person.name, line.person.avatar))
    return Challenge(key_of(line.record, seat), sender, line)
