"""What is heard at the table: sounds, a screen reader's words, and the call to an absent player."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from trix_desktop.rules.actions import Play
from trix_desktop.rules.cards import KING_OF_HEARTS
from trix_desktop.rules.scores import Penalty
from trix_desktop.table.messages import (
    Acted,
    Dealt,
    Doubled,
    Event,
    Phase,
    State,
    ThrownIn,
    TrickTaken,
    TwosShown,
    Update,
)
from trix_desktop.ui.art.sounds import Sound, Speaker
from trix_desktop.ui.scene.picker import my_decision, my_question
from trix_desktop.ui.scene.signs import LAST_SECONDS
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.wording import narration
from trix_desktop.ui.wording.screen_reader import announce


class Cues(QObject):
    def __init__(self, view: TableView, settings: Settings, speaker: Speaker) -> None:
        super().__init__(view)
        self._view, self._settings, self._speaker = view, settings, speaker
        self._turn: int | None = None
        self._celebrated = ""
        view.countdown.ticked.connect(self._count_down)
        view.remarked.connect(self._announce)

    def follow(self, update: Update) -> None:
        state = update.state
        for event in update.events:
            if sound := _sound_of(event):
                self._play(sound)
            self._announce(narration.event(state, event))
        if (decision := my_decision(state) or my_question(state)) and decision.id != self._turn:
            self._turn = decision.id
            self._announce(narration.turn(state))
            if not self._view.isActiveWindow():
                self._play(Sound.TURN)
                QApplication.alert(self._view.window())
        if _won(state) and self._celebrated != state.game_id:
            self._celebrated = state.game_id
            self._play(Sound.WIN)

    def _count_down(self) -> None:
        state = self._view.state
        left = self._view.countdown.seconds_left(state.view.seat) if state else None
        if state and (my_decision(state) or my_question(state)) and left and left <= LAST_SECONDS:
            self._play(Sound.TICK)
            if left == LAST_SECONDS:
                self._announce(narration.seconds_left(left))

    def _announce(self, text: str) -> None:
        announce(self._view, text)

    def _play(self, sound: Sound) -> None:
        preferences = self._settings.now
        if preferences.volume and not preferences.muted:
            self._speaker.play(sound, preferences.volume)


def _sound_of(event: Event) -> Sound | None:
    match event:
        case Dealt():
            return Sound.DEAL
        case Doubled(cards=cards) | TwosShown(cards):
            return Sound.PLAY if cards else None
        case Acted(action=Play()) | ThrownIn():
            return Sound.PLAY
        case TrickTaken(scores=scores):
            sheikh = any(isinstance(s, Penalty) and s.card is KING_OF_HEARTS for s in scores)
            return Sound.SHEIKH if sheikh else Sound.TAKE
    return None


def _won(state: State) -> bool:
    seat = state.view.seat
    return (
        state.phase is Phase.GAME_OVER
        and seat is not None
        and state.view.standing.places[seat] == 1
    )
