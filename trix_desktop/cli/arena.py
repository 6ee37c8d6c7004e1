"""`trix arena`: measures one bot's edge over another."""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

import msgspec
from tqdm import tqdm

from trix_desktop.bots import arena, arena_checkpoint
from trix_desktop.bots.arena import Estimate, GameResult, Match, Report
from trix_desktop.bots.arena_workers import play_games
from trix_desktop.bots.entrants import BUILT_IN
from trix_desktop.cli import rules_flags
from trix_desktop.workers.children import MOST_CHILDREN, cores

_MOST_GAMES = 10_000_000
_LONGEST_TIMEOUT = 86_400


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = f"BOT is {', '.join(BUILT_IN)}, or a command that speaks the bot protocol."
    add = parser.add_argument
    add("--hero", required=True, metavar="BOT", help="the bot to measure")
    add("--field", required=True, metavar="BOT", help="the bot in the other three seats")
    add("--games", required=True, type=_up_to(_MOST_GAMES, int), metavar="N", help="how many")
    add("--seed", type=int, default=0, metavar="N", help="chooses the cards (default: 0)")
    add(
        "--jobs",
        type=_up_to(MOST_CHILDREN, int),
        default=cores(),
        metavar="N",
        help="games to play at once (default: one for each core)",
    )
    add(
        "--timeout",
        type=_up_to(_LONGEST_TIMEOUT, float),
        default=16,
        metavar="SECONDS",
        help="how long a command may take over an answer (default: %(default)s)",
    )
    add("--checkpoint", type=Path, metavar="FILE", help="save each game here, and resume from it")
    add("--json", action="store_true", help="print the result as JSON")
    rules_flags.configure(parser)


def run(arguments: argparse.Namespace) -> int:
    match = Match(arguments.hero, arguments.field, rules_flags.read(arguments), arguments.seed)
    saved = arena_checkpoint.resume(arguments.checkpoint, match) if arguments.checkpoint else []
    played = {outcome.number: outcome for outcome in saved if outcome.number < arguments.games}
    try:
        _play_the_rest(match, played, arguments)
    except KeyboardInterrupt:
        if played:
            path = arguments.checkpoint or _save_to_temporary_file(match, played)
            print(
                f"Stopped after {len(played)} of {arguments.games} games."
                f" To go on, run the same command with --checkpoint {path}",
                file=sys.stderr,
            )
        raise
    report = arena.report(match, [played[number] for number in range(arguments.games)])
    print(msgspec.json.encode(report).decode() if arguments.json else _as_text(report))
    return 0


def _play_the_rest(
    match: Match, played: dict[int, GameResult], arguments: argparse.Namespace
) -> None:
    numbers = [number for number in range(arguments.games) if number not in played]
    with (
        closing(play_games(match, numbers, arguments.jobs, arguments.timeout)) as outcomes,
        # The delay keeps the bar from coming before the one line that refuses a command.
        tqdm(total=arguments.games, initial=len(played), unit="game", delay=1e-3) as progress,
    ):
        for outcome in outcomes:
            if arguments.checkpoint:
                arena_checkpoint.append(arguments.checkpoint, outcome)
            played[outcome.number] = outcome
            progress.update()


def _save_to_temporary_file(match: Match, played: dict[int, GameResult]) -> Path:
    """Saves a run that was begun with no checkpoint, so that it too can be resumed."""
    descriptor, name = tempfile.mkstemp(prefix="trix-arena-", suffix=".jsonl")
    os.close(descriptor)
    path = Path(name)
    arena_checkpoint.resume(path, match)
    for outcome in played.values():
        arena_checkpoint.append(path, outcome)
    return path


def _as_text(report: Report) -> str:
    match, times = report.match, report.ms_a_move
    better = "lower" if match.rules.lowest_signed_wins else "higher"
    rows = {
        "Hero": match.hero,
        "Field": match.field,
        "Games": f"{report.games} (seed {match.seed})",
        "Edge": f"{_figure(report.edge)} points a game ({better} is better)",
        **{f"  {key}": _figure(edge) for key, edge in report.contracts.items()},
        "Won": f"{report.won:.1%} of games",
        "Time": f"{times['hero']:.2f} ms a move (the field: {times['field']:.2f} ms)",
    }
    return "\n".join(f"{label:<12}{value}" for label, value in rows.items())


def _figure(estimate: Estimate) -> str:
    error = "" if estimate.standard_error is None else f" ± {estimate.standard_error:.1f}"
    return f"{estimate.mean:+.1f}{error}"


def _up_to(limit: int, kind: Callable[[str], float]) -> Callable[[str], float]:
    def number(word: str) -> float:
        if not 0 < (value := kind(word)) <= limit:
            raise argparse.ArgumentTypeError(f"must be above 0 and at most {limit}, not {word}")
        return value

    return number
