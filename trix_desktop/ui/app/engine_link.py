"""The window's lasting link to the engine, which is started afresh for each player's folder."""

from dataclasses import replace
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from trix_desktop.engine.commands import Command, Refresh, SetSpeed
from trix_desktop.engine.config import EngineConfig
from trix_desktop.engine.thread import EngineThread
from trix_desktop.net.status import News
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.safe_database import Notice
from trix_desktop.storage.store import Summary
from trix_desktop.table.assistance import Hinted
from trix_desktop.table.messages import Declined, Update
from trix_desktop.ui.settings.preferences import Settings

if TYPE_CHECKING:
    from trix_desktop.engine.pad_session import PadNews  # noqa: F401


class EngineLink(QObject):
    """Its signals are the engine's own, and arrive in the window's thread."""

    received = TypedSignal[Update | Declined]()
    heard = TypedSignal[News | Hinted]()
    heard_from_pad = TypedSignal["PadNews"]()
    summarised = TypedSignal[Summary | None]()
    """None while the store is being opened."""
    noticed = TypedSignal[Notice]()
    left = Signal()

    def __init__(self, config: EngineConfig, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._config, self._settings = config, settings
        self.firewall = config.firewall
        self._thread: EngineThread | None = None
        settings.changed.connect(self._set_speed)

    def start(self) -> None:
        """Starts the engine on the present player's folder, after stopping any that is running."""
        if self._thread:
            self.stop()
            self.summarised.emit(None)
        self._thread = EngineThread(replace(self._config, data_dir=self._settings.folder))
        engine = self._thread.engine
        engine.received.connect(self.received)
        engine.heard.connect(self.heard)
        engine.heard_from_pad.connect(self.heard_from_pad)
        engine.summarised.connect(self.summarised)
        engine.noticed.connect(self.noticed)
        engine.left.connect(self.left)
        self._set_speed()
        self.send(Refresh())

    def stop(self) -> None:
        if self._thread:
            self._thread.stop()

    def send(self, command: Command) -> None:
        if self._thread:
            self._thread.send(command)

    def _set_speed(self) -> None:
        self.send(SetSpeed(self._settings.now.stretch))
