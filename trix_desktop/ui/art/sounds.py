"""The game's sounds. Where there is no audio device or library, it is silent and unharmed."""

import logging
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl, Slot

from trix_desktop.resources import ASSETS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QAudioDevice, QMediaDevices, QSoundEffect

log = logging.getLogger(__name__)


class Sound(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    TAKE = "take"
    SHEIKH = "sheikh"
    TICK = "tick"
    TURN = "turn"
    WIN = "win"
    DOUBLED_KING = "doubled_king"
    DOUBLED_QUEEN = "doubled_queen"
    ESCAPE = "escape"
    FIRST_OUT = "first_out"
    REACTION = "reaction"

    @property
    def file(self) -> Path:
        return ASSETS / "sounds" / f"{self}.wav"


class Speaker(QObject):
    """Plays on the system's default output, whichever that is at each sound.

    Qt Multimedia is loaded at the first sound, which keeps it out of the launch.
    """

    def __init__(self) -> None:
        super().__init__()
        self._output: QAudioDevice | None = None
        self._effects: dict[Sound, QSoundEffect] = {}

    def play(self, sound: Sound, percent: int) -> None:
        if effect := self.effects().get(sound):
            effect.setVolume((percent / 100) ** 2)  # The ear hears a linear scale as top-heavy.
            effect.play()

    def effects(self) -> "dict[Sound, QSoundEffect]":
        """Returns the loaded sounds. There are none while there is nothing to play them on."""
        if self._devices and (output := self._devices.defaultAudioOutput()) != self._output:
            self._unload()
            self._load(output)
        return self._effects

    @cached_property
    def _devices(self) -> "QMediaDevices | None":
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices
        except ImportError as error:
            log.info("No sound: %s", error)
            return None
        devices = QMediaDevices(self)
        # An output that is unplugged and plugged in again looks the same, but its stream is dead.
        devices.audioOutputsChanged.connect(self._unload)
        return devices

    def _load(self, output: "QAudioDevice") -> None:
        from PySide6.QtMultimedia import QSoundEffect

        self._output = output
        if not output.isNull():
            self._effects = {sound: QSoundEffect(output, self) for sound in Sound}
        for sound, effect in self._effects.items():
            effect.setSource(QUrl.fromLocalFile(sound.file))

    @Slot()
    def _unload(self) -> None:
        for effect in self._effects.values():
            effect.deleteLater()
        self._output, self._effects = None, {}
