"""Tables of mixed bots whose seats are measured as if they were people's.

The rating's calibration and its benchmark both play these. One game measures four seats.
"""

import argparse
from collections.abc import Iterable, Sequence
from pathlib import Path
from random import Random

import msgspec
from tqdm import tqdm

from trix_desktop.bots.levels import Level, choose
from trix_desktop.coach.rating.form import PlayedGame, form_of
from trix_desktop.coach.rating.losses import DealLoss, edition, game_loss
from trix_desktop.coach.rating.scale import Calibration, Rating
from trix_desktop.rules.game import Game
from trix_desktop.rules.replay import record_of
from trix_desktop.rules.seats import SEATS
from trix_desktop.rules.variants import Rules
from trix_desktop.workers.blas import limit_blas_threads
from trix_desktop.workers.children import cores, run_batch

KEPT = Path(__file__).parent.parent / "build" / "rating"


class BotGame(msgspec.Struct, frozen=True):
    """One seat's game."""

    level: Level
    points: int
    deals: tuple[DealLoss, ...]


def parser_for(description: str | None) -> argparse.ArgumentParser:
    limit_blas_threads()
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--size", type=float, default=1, help="scales every number of games")
    parser.add_argument("--jobs", type=int, default=cores())
    return parser


def one_kingdom(game: str, partners: bool) -> Rules:
    return Rules(game, partners=partners, kingdoms=1)


def tables(
    seed: str, rules: Rules, levels: Sequence[Level], count: int, jobs: int, measured: bool = True
) -> list[BotGame]:
    """Returns every seat of `count` games. Each is kept in `KEPT`, so a second run is quick."""
    name = "-".join(map(str, (seed, rules.game, rules.partners, *levels, measured, *edition())))
    files = [KEPT / name / f"{number}.json" for number in range(count)]
    (KEPT / name).mkdir(parents=True, exist_ok=True)
    missing = [file for file in files if not file.exists()]
    calls = [
        (f"{seed}/{rules.game}/{rules.partners}/{file.stem}", rules, levels, measured)
        for file in missing
    ]
    for index, seats in tqdm(run_batch(_play, calls, jobs), seed, len(calls), False, disable=None):
        missing[index].write_bytes(msgspec.json.encode(seats))
    return [
        seat
        for file in files
        for seat in msgspec.json.decode(file.read_bytes(), type=list[BotGame])
    ]


def rating_over(games: Iterable[BotGame], level: Level, scale: Calibration | None = None) -> Rating:
    """Returns a level's rating, with none of its games faded."""
    form = form_of((PlayedGame(0, game.deals) for game in games if game.level is level), scale)
    assert form is not None
    return form.now.rating


def _play(seed: str, rules: Rules, levels: Sequence[Level], measured: bool) -> list[BotGame]:
    rng, game = Random(seed), Game(rules)
    seated = rng.sample(levels, len(SEATS))
    while not game.finished:
        game = game.with_shuffled_deal(rng)
        while game.to_act:
            seat = game.to_act[0]
            game = game.act(seat, choose(seated[seat], game.view(seat), rng))
    record, points = record_of(game), game.standing.points
    return [
        BotGame(level, points[seat], game_loss(record, seat).deals if measured else ())
        for seat, level in enumerate(seated)
    ]
