"""What passes at the table: sounds, flourishes, speech and a screen reader's words."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from trix_desktop.rules.actions import Play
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
from trix_desktop.table.table_talk import Feat, Quip, Reacted
from trix_desktop.ui.art.sounds import Sound, Speaker
from trix_desktop.ui.scene.flourishes import Flourishes
from trix_desktop.ui.scene.geometry import side_of
from trix_desktop.ui.scene.picker import my_decision, my_question
from trix_desktop.ui.scene.signs import LAST_SECONDS
from trix_desktop.ui.scene.speech import Speech
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.wording import lan_words, narration, table_talk, words
from trix_desktop.ui.wording.screen_reader import announce


class Cues(QObject):
    def __init__(self, view: TableView, settings: Settings, speaker: Speaker) -> None:
        super().__init__(view)
        self._view, self._settings, self._speaker = view, settings, speaker
        self._turn: int | None = None
        self._celebrated = ""
        self.speech, self.flourishes = Speech(view), Flourishes(view)
        view.countdown.ticked.connect(self._count_down)
        view.remarked.connect(self._announce)

    def follow(self, update: Update) -> None:
        state = update.state
        for event in update.events:
            if sound := _sound_of(event):
                self._play(sound)
            self._announce(narration.event(state, event))
        if highlight := update.highlight:
            self.flourishes.play(highlight.feat, side_of(highlight.seat, state.view.seat))
            self._play(Sound.SHEIKH if highlight.feat is Feat.KING else Sound(highlight.feat))
        self._quip(state, update.quip)
        if (decision := my_decision(state) or my_question(state)) and decision.id != self._turn:
            self._turn = decision.id
            self._announce(narration.turn(state))
            if not self._view.isActiveWindow():
                self._play(Sound.TURN)
                QApplication.alert(self._view.window())
        if _won(state) and self._celebrated != state.game_id:
            self._celebrated = state.game_id
            self._play(Sound.WIN)
            self.flourishes.play("victory", None)

    def show_reaction(self, reacted: Reacted) -> None:
        state, preferences, seat = self._view.state, self._settings.now, reacted.member.seat
        if state is None or not preferences.reactions:
            return
        mine = seat is not None and seat == state.view.seat
        if mine or not preferences.mute_chat:
            side = None if seat is None else side_of(seat, state.view.seat)
            self.flourishes.play("reaction", side, reacted.reaction)
            self._play(Sound.REACTION)
            member = reacted.member
            name = lan_words.member_name(member) if seat is None else words.seat_name(state, seat)
            self._announce(f"{name}: {table_talk.reaction(reacted.reaction)}")
            self._quip(state, reacted.quip)

    def _quip(self, state: State, quip: Quip | None) -> None:
        if quip and self._settings.now.quips and state.players[quip.seat].level:
            text = table_talk.quip(state, quip)
            self.speech.say(state, quip.seat, text)
            self._announce(f"{words.seat_name(state, quip.seat)}: {text}")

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
        case TrickTaken():
            return Sound.TAKE
    return None


def _won(state: State) -> bool:
    seat = state.view.seat
    return (
        state.phase is Phase.GAME_OVER
        and seat is not None
        and state.view.standing.places[seat] == 1 < max(state.view.standing.places)
    )
