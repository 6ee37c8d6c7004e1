"""`trix score`: replays a record through the rules, and prints its score sheet."""

import argparse
import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from trix_desktop import text
from trix_desktop.errors import BadInput
from trix_desktop.rules import documents
from trix_desktop.rules.cards import format_cards
from trix_desktop.rules.game import Game
from trix_desktop.rules.record import Record, is_a_challenge, read_record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import SEATS, BySeat
from trix_desktop.rules.variants import Standing
from trix_desktop.rules.view import DealResult


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game record (.trix)")
    parser.add_argument("--json", action="store_true", help="print the result as JSON")


def run(arguments: argparse.Namespace) -> int:
    _, game = read_game(arguments.file)
    print(as_json(game.sheet, game.standing, game.finished) if arguments.json else as_sheet(game))
    return 0


def as_json(sheet: Sequence[DealResult], standing: Standing, finished: bool) -> str:
    return json.dumps(
        {
            "deals": [line.points for line in sheet],
            "points": standing.points,
            "places": standing.places,
            "finished": finished,
        }
    )


def as_sheet(game: Game) -> str:
    schedule = game.rules.schedule
    lines = _by_kingdom(game) if schedule.kingdoms else _by_seat(game)
    if not game.finished:
        lines.append(f"Not finished: {len(game.sheet)} of {schedule.deal_count} deals scored.")
    return "\n".join(lines)


def _by_seat(game: Game) -> list[str]:
    """Lays out a row for each seat, and a column for each deal."""
    standing = game.standing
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
    return _aligned(list(zip(*columns, strict=True)))


def _by_kingdom(game: Game) -> list[str]:
    """Lays out a row for each deal, since there may be twenty, and a column for each side."""
    sides, standing = game.rules.sides.seats, game.standing
    seats = "Seats" if game.rules.partners else "Seat"
    rows = [["", *(f"{seats} {'+'.join(map(str, side))}" for side in sides)]]
    for kingdom, lines in groupby(game.sheet, lambda line: line.kingdom or 0):
        for index, line in enumerate(lines):
            if index == 0:
                rows.append([f"Kingdom {kingdom + 1}: seat {line.dealer}", *("" for _ in sides)])
            doubled = format_cards(each.card for each in line.doubled)
            label = f"  {line.contract.capitalize()}{f' ({doubled} doubled)' if doubled else ''}"
            rows.append([label, *_signed(line.points[: len(sides)])])
    rows.append(["Points (highest wins)", *_signed(standing.points[: len(sides)])])
    if not game.rules.partners:
        rows.append(["Place", *map(str, standing.places)])
    elif game.finished:
        rows.append(["Result", *_results(standing.places[: len(sides)])])
    return _aligned(rows)


def _results(places: Sequence[int]) -> list[str]:
    """A pair has no place: it wins, loses or draws."""
    return ["Draw" if max(places) == 1 else "Won" if place == 1 else "Lost" for place in places]


def _aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Aligns the labels to the left, and the figures to the right."""
    first, *others = (max(map(len, column)) for column in zip(*rows, strict=True))
    return [
        "  ".join([label.ljust(first), *map(str.rjust, figures, others)]).rstrip()
        for label, *figures in rows
    ]


def _signed(points: BySeat) -> list[str]:
    return [f"{figure:+}" if figure else "0" for figure in points]


def read_game(path: Path) -> tuple[Record, Game]:
    """Reads a record and replays it. Raises BadInput, naming the file."""
    name = text.plain(str(path), 200)
    try:
        with path.open("rb") as file:
            document = documents.load_from(file)
        if is_a_challenge(document):
            raise BadInput("it is a challenge, not a record; open it with `trix FILE`")
        record = read_record(document)
        return record, replay(record)
    except OSError as error:
        raise BadInput(f"{name}: {str(error.strerror).lower()}") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
