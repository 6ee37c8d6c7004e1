"""`trix rate`: one seat's rating over some records. See docs/reference/rating.md."""

import argparse
import sys
import time
from collections.abc import Sequence
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import msgspec
from tqdm import tqdm

from trix_desktop.cli.score import read_game
from trix_desktop.coach.findings import coached
from trix_desktop.coach.rating.form import LATEST_GAMES, Form, PlayedGame, form_of
from trix_desktop.coach.rating.losses import GameLoss, game_loss
from trix_desktop.coach.rating.scale import calibration
from trix_desktop.errors import BadInput
from trix_desktop.rules.record import Record
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.storage import exchange
from trix_desktop.text import plain
from trix_desktop.workers.children import cores, run_batch


class _File(NamedTuple):
    name: str
    record: Record
    seat: Seat
    when: float


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE", help="game records (.trix)")
    parser.add_argument(
        "--seat",
        type=int,
        choices=SEATS,
        metavar="N",
        help="0 to 3 (default: the seat that each file was exported from, or else 0)",
    )
    parser.add_argument("--json", action="store_true", help="print the rating as JSON")


def run(arguments: argparse.Namespace) -> int:
    left_out: list[str] = []
    files = _usable(arguments.files, arguments.seat, left_out)
    games = []
    for file, loss in zip(files, _measured(files), strict=True):
        games.append(PlayedGame(file.when, loss.deals))
        if not loss.deals:
            left_out.append(f"{file.name}: seat {file.seat} played no finished deal by hand")
    if (form := form_of(games)) is None:
        raise BadInput(f"there is no game to rate ({left_out[0]})")
    for line in left_out:
        print(f"trix rate: left out {line}", file=sys.stderr)
    print(msgspec.json.encode(form.now.rating).decode() if arguments.json else _as_text(form))
    return 0


def _usable(paths: Sequence[Path], seat: Seat | None, left_out: list[str]) -> list[_File]:
    """Reads every file, and adds a line to `left_out` for each that cannot count."""
    now, files = time.time(), dict[object, _File]()
    for path in paths:
        name, (record, game) = plain(str(path), 200), read_game(path)
        if record.assisted:
            left_out.append(f"{name}: the game was assisted")
        elif not coached(game.rules):
            left_out.append(f"{name}: the coach cannot judge lowest_signed_wins")
        elif not game.sheet:
            left_out.append(f"{name}: no deal is finished")
        else:
            copy = exchange.read(path, [""] * len(SEATS))
            rated = (copy.seat or 0) if seat is None else seat
            file = _File(name, record, rated, copy.started or now)
            if (first := files.setdefault((copy.game.id, rated), file)) is not file:
                left_out.append(f"{name}: it is the same game as {first.name}")
    oldest = min(sorted(file.when for file in files.values())[-LATEST_GAMES:], default=0)
    faded = (file.name for file in files.values() if file.when < oldest)
    left_out += (f"{name}: it is older than the latest {LATEST_GAMES} games" for name in faded)
    return [file for file in files.values() if file.when >= oldest]


def _measured(files: Sequence[_File]) -> list[GameLoss]:
    calls = [(file.record, file.seat) for file in files]
    try:
        with closing(run_batch(game_loss, calls, cores())) as results:
            done = dict(tqdm(results, total=len(calls), unit="game", leave=False, disable=None))
    except BrokenProcessPool:
        raise SystemExit("trix rate: a process that was measuring games has died") from None
    return [done[index] for index in range(len(calls))]


def _as_text(form: Form) -> str:
    _, games, rating = form.now
    bots = (f"{level} {place.rating}" for level, place in calibration().bots.items())
    costs = (f"{contract} {cost:.1f}" for contract, cost in form.costs.items())
    return (
        f"Rating: {rating.rating} ± {rating.error}, over {games} game{'s' * (games != 1)}\n"
        f"The bots: {', '.join(bots)}\n"
        f"Points lost in a deal: {', '.join(costs)}"
    )
