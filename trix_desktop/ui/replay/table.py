"""The real table, showing any moment of a recorded game. Nothing can be played on it."""

from msgspec.structs import replace
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QWidget

from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import Event, Pending, Phase, State, Update
from trix_desktop.table.setup import SavedGame
from trix_desktop.table.timeline import Timeline
from trix_desktop.text import plain_name
from trix_desktop.ui.art import theme
from trix_desktop.ui.replay.geometry import OpenGeometry
from trix_desktop.ui.scene import motion
from trix_desktop.ui.scene.accessibility import AccessibleTable
from trix_desktop.ui.scene.arrange import in_fan_order
from trix_desktop.ui.scene.geometry import Geometry
from trix_desktop.ui.scene.signs import Note
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.wording import words


class ReplayTable(TableView):
    timeline: Timeline

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        self.seat: Seat = 0
        self.open_hands, self.index = False, 0
        self._own_seat: Seat | None = None
        self._saved: SavedGame | None = None
        self._line = ""
        super().__init__(settings, parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        AccessibleTable(self)

    def show_game(self, saved: SavedGame, seat: Seat | None) -> None:
        """Shows a game from its first deal, which it must have.

        `seat` is the reader's own, if they had one.
        """
        self._saved, self._own_seat, self.timeline = saved, seat, Timeline(saved.record)
        self.seat, self.index, self._line = seat or 0, 0, ""
        self.redraw()

    def look(self, seat: Seat, open_hands: bool) -> None:
        """Shows the table from `seat`.

        Without `open_hands`, it shows only what that seat could see.
        """
        if (seat, open_hands) != (self.seat, self.open_hands):
            self.seat, self.open_hands = seat, open_hands
            self.redraw()

    def go_to(self, index: int) -> None:
        """Moves to a step.

        One step forwards is played out as it was at the table, and a longer move is instant.
        """
        steps, self.index, self._line = index - self.index, index, ""
        if steps != 1:
            self.animator.finish()
            self._counted = self._counted_state()
        events = self.timeline.moments[index].events if steps == 1 else ()
        self.show_update(Update(events, self._state_at(index)))
        if abs(steps) != 1:
            self.animator.finish()

    def say(self, text: str) -> None:
        """Shows a remark in the line above the hand, until the next move."""
        self._line = text
        self._show()

    def redraw(self) -> None:
        if self._saved:
            self.state, self._counted = self._state_at(self.index), self._counted_state()
        if self.isVisible():  # Until then its size is not known, and 52 faces take long to draw.
            super().redraw()

    def pick(self, card: Card) -> None:
        pass

    def showEvent(self, _: object) -> None:
        self.redraw()

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()

    def _geometry(self, size: QSize, text_percent: int, mirrored: bool) -> Geometry:
        if self.open_hands:
            return OpenGeometry(size, mirrored)
        return Geometry(size, text_percent, mirrored)

    def _show(self, events: tuple[Event, ...] = (), seconds: float = motion.LIFT) -> None:
        if self.isVisible():
            super()._show(events, seconds)

    def _note(self, state: State) -> Note | None:
        return Note(self._line, theme.PEARL, theme.INK) if self._line else None

    def _counted_state(self) -> State:
        """Returns the state for the plates, which count a trick only once it is gathered."""
        waiting = self.timeline.moments[self.index].phase is Phase.FULL_TRICK
        return self._state_at(self.index - waiting)

    def _state_at(self, index: int) -> State:
        assert self._saved is not None
        saved, game = self._saved, self.timeline.game_at(index)
        phase, view = self.timeline.moments[index].phase, game.view(self.seat)
        if self.open_hands:
            high_first = self._settings.now.high_cards_first
            hands = tuple(in_fan_order(hand, high_first) for hand in game.deal.hands)
            view = replace(view, deal=replace(view.deal, face_up=hands))
        # Named here, or whoever is nameless and at the bottom would be called "You".
        players = tuple(
            replace(player, name=plain_name(words.player_name(player, seat == self._own_seat)))
            for seat, player in enumerate(saved.players)
        )
        awaited = game.to_act if phase.acting else ()
        decisions = tuple(Pending(index, seat, None, None) for seat in awaited)
        # Paused, so that the table asks nothing, and plays no card by itself.
        return State.on_show(saved.id, players, saved.terms, phase, view, decisions, paused=True)
