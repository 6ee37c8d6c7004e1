"""The game's sounds. Where there is no audio device or library, it is silent and unharmed."""

import logging
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from trix_desktop.resources import ASSETS

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

log = logging.getLogger(__name__)


class Sound(StrEnum):
    DEAL = "deal"
    PLAY = "play"
    TAKE = "take"
    SHEIKH = "sheikh"
    TICK = "tick"
    TURN = "turn"
    WIN = "win"

    @property
    def file(self) -> Path:
        return ASSETS / "sounds" / f"{self}.wav"


class Speaker(QObject):
    """Loads Qt Multimedia at the first sound, which keeps it out of the launch."""

    def __init__(self) -> None:
        super().__init__()
        self._effects: dict[Sound, QSoundEffect] | None = None

    def play(self, sound: Sound, percent: int) -> None:
        if effect := self.effects().get(sound):
            effect.setVolume((percent / 100) ** 2)  # The ear hears a linear scale as top-heavy.
            effect.play()

    def effects(self) -> "dict[Sound, QSoundEffect]":
        if self._effects is None:
            self._effects = self._load()
        return self._effects

    def _load(self) -> "dict[Sound, QSoundEffect]":
        QLoggingCategory.setFilterRules("qt.multimedia*=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError as error:
            log.info("No sound: %s", error)
            return {}
        if not QMediaDevices.audioOutputs():
            return {}
        effects = {sound: QSoundEffect(self) for sound in Sound}
        for sound, effect in effects.items():
            effect.setSource(QUrl.fromLocalFile(sound.file))
        return effects
