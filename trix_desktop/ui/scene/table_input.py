"""The mouse and the keys, at the table."""

from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from trix_desktop.rules.board import Step
from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.table.messages import Phase
from trix_desktop.ui.scene import motion
from trix_desktop.ui.scene.arrange import lit_slots
from trix_desktop.ui.scene.picker import my_decision, my_question
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.stray_presses import allow_repeats, same_spot


class PlayableTable(TableView):
    skipped = Signal()
    """Against bots, a click or a key has asked to end a pause."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(settings, parent)
        self.viewport().setMouseTracking(True)
        self._last_click: tuple[Card, QPointF] | None = None
        """Until the pointer leaves that spot."""
        self.may_skip = self._skipping = False
        self.shown.connect(self._follow_repeats)

    def card_at(self, point: QPointF) -> Card | None:
        """Returns the card under a point.

        Resting places count too, so that a card does not slip from under the pointer as it lifts.
        """
        hand = self.picker.hand
        for index, card in reversed(list(enumerate(hand))):
            resting = self.places.own_card(index, len(hand))
            if resting.covers(point) or self.cards.sprites[card].target.covers(point):
                return card
        return None

    def slot_at(self, point: QPointF) -> Card | None:
        """Returns the card whose lit slot in the layout lies under a point."""
        lit = lit_slots(self.state) if self.state else ()
        return next((card for card in lit if self.places.laid_card(card).covers(point)), None)

    def leaveEvent(self, _: object) -> None:
        self._point_at(None)

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        card = self.card_at(event.position())
        left = event.button() is Qt.MouseButton.LeftButton
        if left and self._in_a_pause and not (card and self._may_choose_ahead):
            self._skip()
        elif card and left:
            self._pressed = card, event.position()
            self.picker.point_at(card)
        elif left and (slot := self.slot_at(event.position())):
            self.pick(slot)
        elif self.picker.cancel():
            self._show()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._last_click and not same_spot(self._last_click[1], event.position()):
            self._last_click = None
        if self._pressed is None:
            self._point_at(self.card_at(event.position()) or self.slot_at(event.position()))
            return
        card, start = self._pressed
        moved = event.position() - start
        if self._dragged or moved.manhattanLength() > QApplication.startDragDistance():
            held = self.places.own_card(self.picker.hand.index(card), len(self.picker.hand), 14)
            self._dragged = card, QPointF(held.x, held.y) + moved
            self._show(seconds=0)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or event.button() is not Qt.MouseButton.LeftButton:
            return
        (card, start), dragged = self._pressed, self._dragged
        self._pressed = self._dragged = None
        moved = event.position() - start
        if dragged is None or moved.manhattanLength() < 24 * self.places.unit:
            self._click(card, start)
        elif dragged[1].y() < self.places.hand_top + 20 * self.places.unit:
            self.picker.cancel()
            self._settle(self.picker.pick(card, confirm=False), seconds=motion.MOVE)
        else:
            self._show(seconds=motion.MOVE)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        picker, key = self.picker, Qt.Key
        steps = {
            key.Key_Left: -1,
            key.Key_Right: 1,
            key.Key_Home: -HAND_SIZE,
            key.Key_End: HAND_SIZE,
        }
        if event.key() in (key.Key_Return, key.Key_Enter, key.Key_Space):
            if not event.isAutoRepeat():
                self._enter()
            return
        if event.text().strip() and event.text().isprintable() and self._in_a_pause:
            self._skip()
            return
        if event.key() in steps:
            picker.step(steps[key(event.key())])
        elif event.key() in (key.Key_Up, key.Key_Down):
            picker.step_to_legal(1 if event.key() == key.Key_Up else -1)
        elif not (event.key() == key.Key_Escape and picker.cancel()):
            event.ignore()
            return
        self._show()

    @property
    def _in_a_pause(self) -> bool:
        """Returns whether the player is waiting at a table where only bots would be hurried."""
        state = self.state
        if state is None or not self.may_skip or not state.against_bots or state.view.seat is None:
            return False
        return not (state.paused or my_decision(state) or my_question(state))

    @property
    def _may_choose_ahead(self) -> bool:
        state = self.state
        playing = state is not None and state.view.deal.step is Step.PLAYING
        return bool(state and playing and not state.hurrying and state.phase is not Phase.DEALING)

    def _skip(self) -> None:
        self._skipping = True
        self._follow_repeats()
        self.animator.finish()
        self.skipped.emit()

    def _follow_repeats(self) -> None:
        """Where playing takes two presses, the second may come at once. So may a skip's.

        A run of skips stops at the player's turn, so that it never plays a card.
        """
        self._skipping &= self._in_a_pause
        allow_repeats(self, self._skipping or self.picker.selected is not None)

    def _click(self, card: Card, spot: QPointF) -> None:
        last = self._last_click
        slid_under = last is not None and last[0] is not card and same_spot(last[1], spot)
        if slid_under:
            self.picker.aimed = False
        else:
            self._last_click = card, spot
        self._pick_if_meant(card, aimed=not slid_under)

    def _enter(self) -> None:
        picker = self.picker
        choosing = picker.by_keyboard and picker.aimed and picker.cursor and self._may_choose_ahead
        if self._in_a_pause and not choosing:
            self._skip()
        # A click on a card takes the focus from the prompt, whose button Enter is for.
        elif not (picker.by_keyboard and picker.cursor) and (answer := picker.sealed_answer()):
            self._settle(answer)
        elif picker.cursor:
            picker.by_keyboard = True
            self._pick_if_meant(picker.cursor, picker.aimed)
        else:
            picker.step_to_legal(1)
            picker.aimed = False  # This press only shows the cursor.
            self._show()

    def _pick_if_meant(self, card: Card, aimed: bool) -> None:
        self._settle(self.picker.pick(card, self._settings.now.confirm_cards, aimed))

    def _point_at(self, card: Card | None) -> None:
        # A nudge of the mouse over empty felt does not take the keyboard's cursor away.
        if card is not self.picker.cursor and (card or not self.picker.by_keyboard):
            self.picker.point_at(card)
            shape = Qt.CursorShape.PointingHandCursor if card else Qt.CursorShape.ArrowCursor
            self.viewport().setCursor(shape)
            self._show()
