"""`trix bot`: answers one position a line on standard input with one action a line."""

import argparse
import sys
from functools import partial
from random import Random

from trix_desktop.bots import protocol
from trix_desktop.bots.levels import Level, choose
from trix_desktop.errors import BadInput
from trix_desktop.rules.documents import MAX_BYTES


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--level",
        type=_level,
        default=Level.NORMAL,
        metavar="|".join(Level),
        help="how well it plays (default: %(default)s)",
    )
    parser.add_argument(
        "--seed",
        type=int,
        default=0,
        metavar="N",
        help="varies Easy's errors and Expert's samples (default: 0)",
    )


def run(arguments: argparse.Namespace) -> int:
    # One byte over the limit is enough to refuse a line, even one that never ends.
    lines = iter(partial(sys.stdin.buffer.readline, MAX_BYTES + 1), b"")
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            view = protocol.read_position(line)
        except BadInput as error:
            raise BadInput(f"line {number}: {error}") from None
        # Seeded by the position, so that no answer depends on the lines before it.
        rng = Random(b"%d/%b" % (arguments.seed, protocol.write_position(view)))
        print(protocol.write_answer(choose(arguments.level, view, rng)), flush=True)
    return 0


def _level(word: str) -> Level:
    try:
        return Level(word.lower())
    except ValueError:
        raise argparse.ArgumentTypeError(
            f"this Trix has no level {word[:20]!r}, only {', '.join(Level)}"
        ) from None
