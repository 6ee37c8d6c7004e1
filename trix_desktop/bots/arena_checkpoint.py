"""An arena run's progress on disk: a line that names the match, then a line for each game.

Lines are only ever appended, so a run that is killed loses at most the line it was writing.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from msgspec import Struct

from trix_desktop import __version__, text
from trix_desktop.bots.arena import GameResult, Match
from trix_desktop.errors import BadInput
from trix_desktop.rules.documents import MAX_BYTES


class _Heading(Struct, frozen=True):
    trix: str
    """The release, because the levels of another may play differently."""
    match: Match


def resume(path: Path, match: Match) -> list[GameResult]:
    """Returns the games already played.

    A missing file is created, and one from another match is refused and left untouched.
    """
    heading = _Heading(__version__, match)
    with _naming(path), path.open("a+b") as file:
        file.seek(0)
        first = file.readline(MAX_BYTES)
        if not first:
            file.write(msgspec.json.encode(heading) + b"\n")
            return []
        _check_heading(first, heading)
        *lines, torn = file.read().split(b"\n")
        outcomes = [_outcome(line, number) for number, line in enumerate(lines, start=2)]
        file.truncate(file.tell() - len(torn))
        return outcomes


def append(path: Path, outcome: GameResult) -> None:
    with _naming(path), path.open("ab") as file:
        file.write(msgspec.json.encode(outcome) + b"\n")


def _check_heading(line: bytes, expected: _Heading) -> None:
    try:
        found = msgspec.json.decode(line, type=_Heading)
    except (ValueError, RecursionError):
        raise BadInput("it is not an arena checkpoint") from None
    if found.trix != expected.trix:
        raise BadInput(f"it is from Trix {text.plain(found.trix, 20)}, and this is {expected.trix}")
    for key in Match.__struct_fields__:
        if (value := getattr(found.match, key)) != getattr(expected.match, key):
            theirs = msgspec.json.encode(value).decode()
            raise BadInput(f"it is from a different match, with {key} {theirs}")


def _outcome(line: bytes, number: int) -> GameResult:
    try:
        return msgspec.json.decode(line, type=GameResult)
    except (ValueError, RecursionError):
        raise BadInput(f"line {number} is damaged: delete it, and its game is replayed") from None


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    name = text.plain(str(path), 200)
    try:
        yield
    except OSError as error:
        raise BadInput(f"{name}: {(error.strerror or 'it is not a file').lower()}") from None
    except BadInput as error:
        raise BadInput(f"{name}: {error}") from None
