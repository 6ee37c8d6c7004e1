"""The `trix` command. Each subcommand is one module, imported only when it is asked for.

A subcommand's module has `configure(parser)`, which adds its arguments, and `run(arguments)`, which
returns the exit status. Bad input is raised as BadInput, and ends as one line and status 2.
"""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from trix_desktop import __version__
from trix_desktop.errors import BadInput
from trix_desktop.workers.blas import limit_blas_threads

BAD_INPUT = 2
INTERRUPTED = 130

_SUBCOMMANDS = {
    "score": "replay a game record and print its score sheet",
    "review": "judge each choice in a game record",
    "rate": "rate one seat over some game records",
    "bot": "answer positions on standard input with a bot's choices",
    "arena": "measure one bot against another",
    "serve": "host a table on the network, with no window",
    "join": "join a table, on the network or by an invitation",
    "relay": "carry sealed messages between hosts and their guests from afar",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {message} (see `{self.prog} --help`)\n")


def main(argv: Sequence[str] | None = None) -> int:
    limit_blas_threads()
    words = _with_file_as_option(sys.argv[1:] if argv is None else argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name may hold letters that the terminal's encoding lacks.
        sys.stdout.reconfigure(errors="replace")
    arguments = _parser(words).parse_args(words)
    try:
        status: int = import_module(f"{__name__}.{arguments.command or 'play'}").run(arguments)
    except BadInput as error:
        print(f"trix {arguments.command or ''}".strip() + f": {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left. Without this, Python complains again as it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return status


def _with_file_as_option(words: Sequence[str]) -> Sequence[str]:
    """Turns `trix game.trix` into `--open`, or argparse would take it for a subcommand."""
    if not words or not words[-1].lower().endswith(".trix") or set(words) & set(_SUBCOMMANDS):
        return words
    is_a_value = words[-1].startswith("--") or words[-2:-1] in (["--open"], ["--data-dir"])
    return words if is_a_value else [*words[:-1], f"--open={words[-1]}"]


def _parser(words: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="trix",
        description="Trix, the Levant's four-player card game. With no command, opens the game.",
    )
    parser.add_argument("--version", action="version", version=f"trix {__version__}")
    parser.add_argument(
        "--lang", choices=("ar", "en"), help="the language for this run (default: the last chosen)"
    )
    parser.add_argument(
        "--data-dir",
        type=Path,
        metavar="FOLDER",
        help="where games, chips and settings are kept (default: your user's data folder)",
    )
    parser.add_argument(
        "--open",
        type=Path,
        metavar="FILE",
        help="show a record's score sheet, or a challenge (`trix FILE.trix` does the same)",
    )
    parser.add_argument(
        "--self-test",
        action="store_true",
        help="check that this copy is whole, with throw-away data; exit 0 only if all is well",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    for name, summary in _SUBCOMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        if name in words:
            import_module(f"{__name__}.{name}").configure(command)
    return parser
