"""The people who share this computer. Each has a folder, with their settings, games and chips.

The first has the data folder itself, and the others are numbered under `players/`.
"""

import time
from itertools import count
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings

FILE_NAME = "computer.ini"


class Profiles:
    def __init__(self, root: Path) -> None:
        self.root, self._others = root, root / "players"
        self._file = QSettings(str(root / FILE_NAME), QSettings.Format.IniFormat)

    @property
    def folders(self) -> list[Path]:
        try:
            found = [each for each in self._others.iterdir() if each.name.isdecimal()]
        except OSError:
            found = []
        return [self.root, *sorted(found, key=lambda folder: int(folder.name))]

    @property
    def current(self) -> Path:
        """Returns the folder of whoever played last."""
        name = self._file.value("player")
        return next((each for each in self.folders[1:] if each.name == name), self.root)

    @current.setter
    def current(self, folder: Path) -> None:
        self._file.setValue("player", "" if folder == self.root else folder.name)
        self._file.sync()

    @property
    def window_geometry(self) -> QByteArray:
        stored = self._file.value("window")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @property
    def felt(self) -> str:
        """Returns the window's last felt, which is painted before any settings are read."""
        return str(self._file.value("felt"))

    @property
    def main_button(self) -> object:
        """Returns the home page's main button as it last looked, for the next launch to show."""
        return self._file.value("main_button")

    @main_button.setter
    def main_button(self, look: object) -> None:
        self._file.setValue("main_button", look)
        self._file.sync()

    def remember_window(self, geometry: QByteArray, felt: str) -> None:
        self._file.setValue("window", geometry)
        self._file.setValue("felt", felt)
        self._file.sync()

    def add(self) -> Path:
        """Raises OSError."""
        folder = next(each for n in count(2) if not (each := self._others / str(n)).exists())
        folder.mkdir(parents=True)
        return folder

    def remove(self, folder: Path) -> None:
        """Removes a player by renaming the folder, so that a mistake can be undone by hand.

        Raises OSError.
        """
        folder.rename(folder.with_name(f"removed-{folder.name}-{time.time_ns()}"))
