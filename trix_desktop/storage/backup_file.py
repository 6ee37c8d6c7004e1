"""Everyone's games, chips and settings as one file, to keep or to take to another computer.

It is a zip archive. Players are numbered from 1, and each has `N/trix.sqlite3` and
`N/settings.ini`. No other member is ever unpacked.
"""

import errno
import os
import shutil
import sqlite3
import time
import zipfile
import zlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec

from trix_desktop.storage import database
from trix_desktop.storage.database import DamagedDatabase, NewerDatabase
from trix_desktop.storage.store import Store

SUFFIX = "trixbackup"
FORMAT = 1
SETTINGS = "settings.ini"

_CONTENTS = "backup.json"
_MOST_BYTES = 2**31


class BackupFlaw(Enum):
    NOT_A_BACKUP = auto()
    DAMAGED = auto()
    NEWER = auto()


class BadBackup(Exception):
    def __init__(self, flaw: BackupFlaw) -> None:
        self.flaw = flaw


class _Contents(msgspec.Struct):
    format: int
    made: Annotated[float, msgspec.Meta(ge=0, le=2**34)] = 0
    players: Annotated[int, msgspec.Meta(ge=1)] = 1


@dataclass(frozen=True)
class BackedUpPlayer:
    folder: Path
    """Laid out as a player's own, for as long as the backup is open."""
    games: int
    chips: int


@dataclass(frozen=True)
class Backup:
    made: float
    players: tuple[BackedUpPlayer, ...]


def write(target: Path, folders: Sequence[Path], running: Mapping[Path, Store]) -> None:
    """Writes the whole backup or nothing.

    `running` has the stores that are open. Raises OSError or BadBackup.
    """
    # Beside the target, since that may be the only disk with room.
    with _as_our_errors(), TemporaryDirectory(dir=target.parent) as scratch:
        unfinished, copy = Path(scratch, "backup"), Path(scratch, database.FILE_NAME)
        with unfinished.open("wb") as file:
            with zipfile.ZipFile(
                file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
            ) as zipped:
                contents = _Contents(FORMAT, time.time(), len(folders))
                zipped.writestr(_CONTENTS, msgspec.json.encode(contents))
                for number, folder in enumerate(folders, start=1):
                    with ExitStack() as stack:
                        (running.get(folder) or stack.enter_context(_store(folder))).copy_to(copy)
                    zipped.write(copy, f"{number}/{database.FILE_NAME}")
                    settings = folder / SETTINGS
                    kept = settings.read_bytes() if settings.exists() else b""
                    zipped.writestr(f"{number}/{SETTINGS}", kept)
            file.flush()
            os.fsync(file.fileno())
        unfinished.replace(target)


@contextmanager
def opened(source: Path) -> Iterator[Backup]:
    """Unpacks and checks all of it. Raises OSError or BadBackup."""
    with TemporaryDirectory() as scratch:
        with _as_our_errors(), source.open("rb") as file:
            # A file that is cut short has lost the zip's directory, but still starts as ours do.
            if _CONTENTS.encode() not in file.read(64) and not _lists_contents(source):
                raise BadBackup(BackupFlaw.NOT_A_BACKUP)
            with zipfile.ZipFile(file) as zipped:
                backup = _unpack(zipped, Path(scratch))
        yield backup


def restore(player: BackedUpPlayer, folder: Path) -> None:
    """Replaces what is in a player's folder. Raises OSError or BadBackup."""
    with _as_our_errors(), _store(folder) as store:
        store.replace_with(player.folder / database.FILE_NAME)
        shutil.copyfile(player.folder / SETTINGS, unfinished := folder / f"{SETTINGS}.part")
        unfinished.replace(folder / SETTINGS)


def _lists_contents(source: Path) -> bool:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(source) as zipped:
        return _CONTENTS in zipped.namelist()
    return False


def _unpack(zipped: zipfile.ZipFile, scratch: Path) -> Backup:
    if sum(member.file_size for member in zipped.infolist()) > _MOST_BYTES:
        raise BadBackup(BackupFlaw.NOT_A_BACKUP)
    contents = msgspec.json.decode(zipped.read(_CONTENTS), type=_Contents)
    if contents.format > FORMAT:
        raise BadBackup(BackupFlaw.NEWER)
    players = []
    for number in range(1, contents.players + 1):
        for name in (database.FILE_NAME, SETTINGS):
            zipped.extract(f"{number}/{name}", scratch)
        folder = scratch / str(number)
        database.check_file(folder / database.FILE_NAME)
        with _store(folder) as store:
            games = store.game_count() + len(store.pads.games())
            players.append(BackedUpPlayer(folder, games, store.summary().chips))
    return Backup(contents.made, tuple(players))


def _store(folder: Path) -> closing[Store]:
    return closing(Store(folder, lambda _: None))


@contextmanager
def _as_our_errors() -> Iterator[None]:
    unreadable = zipfile.BadZipFile, zlib.error, EOFError, KeyError, RuntimeError, ValueError
    try:
        yield
    except NewerDatabase:
        raise BadBackup(BackupFlaw.NEWER) from None
    except (*unreadable, msgspec.DecodeError, DamagedDatabase) as error:
        raise BadBackup(BackupFlaw.DAMAGED) from error
    except sqlite3.Error as error:
        full = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
        raise OSError(errno.ENOSPC if full else 0, str(error)) from error
