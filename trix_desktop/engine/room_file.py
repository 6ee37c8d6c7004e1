"""Where a table with no window keeps its room, so that it goes on after a restart."""

import logging
import time
from pathlib import Path

import msgspec
from PySide6.QtCore import QFile, QSaveFile

from trix_desktop.rules.replay import replay
from trix_desktop.table.saved_room import SavedRoom
from trix_desktop.table.setup import Code

log = logging.getLogger(__name__)


class RoomFile:
    """One JSON file for each port and code. It is replaced whole, so a crash leaves a sound one."""

    def __init__(self, data_dir: Path, port: int, code: Code) -> None:
        self._path = data_dir / "served" / f"{port}-{code}.json"
        self._written, self._warned = b"", False

    @staticmethod
    def code_of_unfinished_game(data_dir: Path, port: int) -> Code | None:
        files = sorted(
            data_dir.glob(f"served/{port}-??????.json"), key=lambda f: -f.stat().st_mtime
        )
        rooms = (RoomFile(data_dir, port, file.stem[-6:]).read() for file in files)
        return next((room.venue.code for room in rooms if room and room.game), None)

    def read(self) -> SavedRoom | None:
        """Returns the saved room, or None if there is none.

        A file that cannot be used is renamed, and the log says why.
        """
        try:
            saved = msgspec.json.decode(self._path.read_bytes(), type=SavedRoom)
            if saved.game:
                replay(saved.game.record)
            if not {*filter(None, saved.owners)} <= {member.key for member in saved.members}:
                raise ValueError("a player is missing")
        except (FileNotFoundError, NotADirectoryError):
            return None
        except (OSError, ValueError, msgspec.DecodeError) as error:
            kept = self._path.with_suffix(f".damaged-{time.time_ns()}")
            QFile.rename(str(self._path), str(kept))
            log.warning("The saved table cannot be read (%s). It is kept as %s", error, kept)
            return None
        return saved

    def write(self, room: SavedRoom) -> None:
        """Saves the room.

        If the disk refuses, the log says so once, and the next change tries again.
        """
        if (data := msgspec.json.encode(room)) == self._written:
            return
        try:
            self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds every hand.
            file = QSaveFile(str(self._path))
            opened = file.open(QSaveFile.OpenModeFlag.WriteOnly)
            if not (opened and file.write(data) == len(data) and file.commit()):
                raise OSError(file.errorString())
            self._written = data
        except OSError as error:
            if not self._warned:
                log.warning("The table cannot be saved in %s (%s). It plays on.", self._path, error)
            self._warned = True

    def delete(self) -> None:
        QFile.remove(str(self._path))
