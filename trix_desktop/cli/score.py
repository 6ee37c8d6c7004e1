"""`trix score`: replays a record through the rules, and prints its score sheet."""

import argparse
import json
from pathlib import Path

from trix_desktop import text
from trix_desktop.rules import documents
from trix_desktop.rules.documents import BadInput
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import read_record, replay
from trix_desktop.rules.seats import SEATS, BySeat


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record (.trix)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    game = _read(arguments.file)
    print(as_json(game) if arguments.json else as_sheet(game))
    return 0


def as_json(game: Game) -> str:
    return json.dumps(
        {
            "deals": [line.points for line in game.sheet],
            "points": game.standing.points,
            "places": game.standing.places,
            "finished": game.finished,
        }
    )


def as_sheet(game: Game) -> str:
    standing, schedule = game.standing, game.rules.schedule
    points, penalty_total = "Points", "Penalty total"
    if game.rules.lowest_signed_wins:
        points += " (lowest wins)"
    else:
        penalty_total += " (lowest wins)"
    columns = [
        ["", *(f"Seat {seat}" for seat in SEATS)],
        *([line.contract.capitalize(), *_signed(line.points)] for line in game.sheet),
        [points, *_signed(standing.points)],
        [penalty_total, *map(str, standing.penalty_totals)],
        ["Place", *map(str, standing.places)],
    ]
    padded = [[cell.rjust(max(map(len, column))) for cell in column] for column in columns]
    lines = ["  ".join(row) for row in zip(*padded, strict=True)]
    if not game.finished:
        lines.append(f"Not finished: {len(game.sheet)} of {schedule.deal_count} deals scored.")
    return "\n".join(lines)


def _signed(points: BySeat) -> list[str]:
    return [f"{figure:+}" if figure else "0" for figure in points]


def _read(path: Path) -> Game:
    name = text.plain(str(path), 200)
    try:
        with path.open("rb") as file:
            # One byte over the limit is enough to refuse it, however large it is.
            data = file.read(documents.MAX_BYTES + 1)
        return replay(read_record(documents.load(data)))
    except OSError as error:
        raise BadInput(f"{name}: {str(error.strerror).lower()}") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
