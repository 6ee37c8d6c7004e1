"""Starts, continues, leaves and abandons games. Every way to a table goes through here."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Slot

from trix_desktop.engine.commands import (
    Abandon,
    Continue,
    Leave,
    PlayOffline,
    PlayPreset,
    Practise,
    StartGame,
)
from trix_desktop.storage.store import Summary, Unfinished
from trix_desktop.table.lobby import Lobby, Sit
from trix_desktop.ui.app.engine_link import EngineLink
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.unfinished import UnfinishedPanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.overlay import Overlay
from trix_desktop.ui.wording import lan_words, notices


class GameStarter(QObject):
    def __init__(self, engine: EngineLink, overlay: Overlay, settings: Settings) -> None:
        super().__init__(engine)
        self._engine, self._overlay, self._settings = engine, overlay, settings
        self._summary: Summary | None = None
        self._after_leaving: Callable[[], None] | None = None
        self._dealing = False
        self.lobby: Lobby | None = None
        """Of the shared table that the player is at."""
        self.leaving = False
        """Until the engine has left the table, whatever it still sends from there is stale."""
        self.preset_keys: dict[str, str] = {}
        """By id, the games with preset cards that have been in play."""
        engine.summarised.connect(self._summarise)

    @property
    def unfinished(self) -> tuple[Unfinished, ...]:
        return self._summary.every_unfinished if self._summary else ()

    def start(self, command: StartGame) -> None:
        if isinstance(command, Practise | PlayPreset):
            self._move_to(command)
        else:
            self._engine.send(command)

    def play(self) -> None:
        """Starts a game against bots on the player's own terms, or asks for a rematch.

        Any unfinished game is kept.
        """
        summary, preferences = self._summary, self._settings.now
        if self.lobby:
            self._engine.send(Sit(self.lobby.terms.stake, self.lobby.terms.rules))
        elif summary and not self._dealing:
            self._dealing = True
            terms = preferences.terms_within(summary)
            self.start(PlayOffline(preferences.person, preferences.levels, terms))

    def continue_latest(self) -> None:
        """Starts a new game instead, if another copy of the app has just finished that one."""
        if self.unfinished:
            self.start(Continue(self.unfinished[0]))
        else:
            self.play()

    def show_unfinished(self) -> None:
        panel = UnfinishedPanel(self.unfinished)
        panel.continuing.connect(lambda unfinished: self.start(Continue(unfinished)))
        panel.abandoning.connect(self.abandon)
        self._overlay.open(panel)

    def abandon(self, unfinished: Unfinished) -> None:
        """Asks the player first."""

        def confirmed() -> None:
            self._after_leaving, self.leaving = None, True
            self._engine.send(Abandon(unfinished))

        question = partial(notices.before_abandoning, unfinished.game, unfinished.seat is not None)
        self._overlay.open(MessagePanel(question, confirmed))

    def leave(self, then: Callable[[], None] | None = None) -> None:
        self._after_leaving, self.leaving = then or self._after_leaving, True
        self._engine.send(Leave())

    def note_dealt(self) -> None:
        self._dealing = False

    def note_left(self) -> None:
        """Goes on with whatever was waiting for the engine to leave its table."""
        self.leaving = self._dealing = False
        self.lobby, then, self._after_leaving = None, self._after_leaving, None
        if then:
            then()

    def _move_to(self, command: Practise | PlayPreset) -> None:
        """Leaves whatever table or page is open, and sits down at these cards."""

        def sit_down() -> None:
            self._overlay.clear()
            self._dealing = True
            self._engine.send(command)

        leave = partial(self.leave, sit_down)
        if lobby := self.lobby:
            self._overlay.open(MessagePanel(lambda: lan_words.before_leaving(lobby), leave))
        else:
            leave()

    @Slot(object)
    def _summarise(self, summary: Summary | None) -> None:
        self._summary = summary
        games = (each.game for each in self.unfinished)
        self.preset_keys |= {game.id: game.preset.key for game in games if game.preset}
