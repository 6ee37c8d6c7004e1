"""The table on screen: it shows a State, and sends an Act for each card that is picked."""

import math
from dataclasses import replace

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QWidget

from trix_desktop.rules.actions import Action, Refusal
from trix_desktop.rules.cards import Card
from trix_desktop.rules.scores import points_of
from trix_desktop.rules.seats import SEATS
from trix_desktop.signals import TypedSignal
from trix_desktop.table.messages import (
    Act,
    Acted,
    Actor,
    Declined,
    Event,
    Phase,
    State,
    TrickTaken,
    Update,
    WentOut,
)
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.felt import table_top
from trix_desktop.ui.scene import motion, remarks
from trix_desktop.ui.scene.arrange import HELD_Z, arrange, in_fan_order
from trix_desktop.ui.scene.card_layer import CardLayer
from trix_desktop.ui.scene.countdown import Countdown
from trix_desktop.ui.scene.geometry import Geometry, side_of
from trix_desktop.ui.scene.motion import Animator
from trix_desktop.ui.scene.picker import Picked, Picker
from trix_desktop.ui.scene.room_geometry import RoomGeometry
from trix_desktop.ui.scene.sign_layer import SignLayer
from trix_desktop.ui.scene.signs import Note, Ring, with_medallion
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.wording import words

_REMARK_MS = 4000


class TableView(QGraphicsView):
    acted = TypedSignal[Act]()
    remarked = TypedSignal[str]()
    """Something was said on the table: why a card is illegal, or that time ran out."""
    remark_ended = Signal()
    shown = Signal()
    """The state, the cursor or the layout has changed."""
    laid_out = Signal()
    """The scene has been emptied and measured afresh."""

    def __init__(self, settings: Settings, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        self.setScene(QGraphicsScene(self))
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setInteractive(False)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

        self.state: State | None = None
        self.for_the_room = False
        """As the one screen of people who hold their cards elsewhere. Redraw after setting it."""
        self.explains = True
        """Whether the sign before the first lead gives the contract's aim, or only its name."""
        self.picker, self.animator, self.countdown = Picker(), Animator(self), Countdown(self)
        self.countdown.ticked.connect(self._show_rings)
        self._counted: State | None = None
        self._pressed: tuple[Card, QPointF] | None = None
        self._dragged: tuple[Card, QPointF] | None = None
        self.remark = ""
        self._remark_timer = QTimer(self, singleShot=True, interval=_REMARK_MS)
        self._remark_timer.timeout.connect(self._forget_remark)
        self._lay_out()

    def redraw(self) -> None:
        """Snaps everything to the latest state, for a new size, screen, language or look."""
        self._forget_remark()
        self._lay_out()
        if self.state:
            self.take_up_choices()
            self.animator.finish()

    def clear(self) -> None:
        self.state = self._counted = None
        self.picker = Picker()
        self.countdown.follow(None)
        self.redraw()
        self.shown.emit()

    def show_update(self, update: Update) -> None:
        state = self.state = update.state
        if state.phase is not Phase.FULL_TRICK or self._counted is None:
            self._counted = state
        self.countdown.follow(state)
        if self.picker.doubling and state.view.sealed == ():
            self.say(remarks.doubling_timeout())
        for event in update.events:
            self._flourish(state, event)
        self._settle(self._take_hand(state), update.events, motion.MOVE)

    def take_up_choices(self) -> None:
        """Applies a changed preference to the turn that is open."""
        if self.state:
            self._settle(self._take_hand(self.state))

    def decline(self, declined: Declined) -> None:
        self.picker.reopen()
        self._settle(declined.refusal)

    def forget_pending(self) -> None:
        """Forgets the sent card and the clocks, which are unknown after a change of link."""
        self.picker.reopen()
        self.countdown.follow(None)
        self._show()

    def pick(self, card: Card) -> None:
        self._settle(self.picker.pick(card, self._settings.now.confirm_cards))

    def suggest(self, action: Action | None) -> None:
        self.picker.suggest(action)
        self._show()

    def _lay_out(self) -> None:
        self.animator.finish()
        scene, size, ratio = self.scene(), self.size(), self.devicePixelRatio()
        for item in scene.items():
            scene.removeItem(item)
        scene.setSceneRect(QRectF(self.rect()))
        preferences = self._settings.now
        self.animator.stretch = 0 if preferences.reduced_motion else preferences.stretch
        self.places = self._geometry(size, preferences.text_percent, QApplication.isRightToLeft())
        top = table_top(preferences.felt, size.width(), size.height(), ratio)
        cloth = scene.addPixmap(with_medallion(top, self.places.centre, self.places.unit))
        cloth.setZValue(HELD_Z - 2)
        deck = replace(
            Deck.of(preferences), large_index=preferences.large_index or self.for_the_room
        )
        self.cards = CardLayer(scene, self.animator, self.places, deck, ratio)
        self.signs = SignLayer(scene, self.animator, self.places, deck, ratio)
        self.laid_out.emit()

    def _geometry(self, size: QSize, text_percent: int, mirrored: bool) -> Geometry:
        if self.for_the_room:
            return RoomGeometry(size, mirrored)
        return Geometry(size, text_percent, mirrored)

    def _take_hand(self, state: State) -> Picked:
        preferences = self._settings.now
        hand = in_fan_order(state.view.hand, preferences.high_cards_first, self.picker.hand)
        if self._pressed and self._pressed[0] not in hand:
            self._pressed = self._dragged = None
        return self.picker.update(state, hand, preferences.play_only_card)

    def _settle(
        self, outcome: Picked, events: tuple[Event, ...] = (), seconds: float = motion.LIFT
    ) -> None:
        if isinstance(outcome, Act):
            self.remark, seconds = "", motion.MOVE
            self.acted.emit(outcome)
        elif isinstance(outcome, Refusal) and self.state:
            self.say(words.refusal(outcome, self.state.view))
        self._show(events, seconds)

    def _show(self, events: tuple[Event, ...] = (), seconds: float = motion.LIFT) -> None:
        if self.state is None or self._counted is None:
            return
        placements = arrange(self.state, self.places, self.picker, self._dragged)
        self.cards.show(placements, self.state, events, seconds)
        self.signs.show(self.state, self._counted, self.explains)
        self.signs.show_note(self._note(self.state))
        self._show_rings()
        self.shown.emit()

    def _show_rings(self) -> None:
        if (state := self.state) is None:
            return
        for seat in SEATS:
            pending, left = state.decision_of(seat), self.countdown.seconds_left(seat)
            ring = None
            if state.phase.acting and pending and pending.seconds and left is not None:
                ring = Ring(math.ceil(pending.seconds), left)
            self.signs.show_ring(side_of(seat, state.view.seat), ring)

    def _note(self, state: State) -> Note | None:
        if self.remark:
            return Note(self.remark, theme.ALARM, theme.PAPER)
        return remarks.standing_note(state, self.picker, self.for_the_room)

    def _flourish(self, state: State, event: Event) -> None:
        """Shows what an event brings besides moving cards."""
        match event:
            case TrickTaken(scores=scores):
                for seat, points in enumerate(points_of(scores)):
                    if points:
                        self.signs.float_points(side_of(seat, state.view.seat), points)
            case WentOut(seat, _, points):
                self.signs.float_points(side_of(seat, state.view.seat), points)
            case Acted(by=Actor.CLOCK):
                self.say(remarks.timeout(state, event))

    def say(self, remark: str) -> None:
        self.remark = remark
        self._remark_timer.start()
        self.remarked.emit(remark)
        self.signs.show_note(self._note(self.state) if self.state else None)

    def _forget_remark(self) -> None:
        self.remark = ""
        self.signs.show_note(self._note(self.state) if self.state else None)
        self.remark_ended.emit()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.DevicePixelRatioChange:
            self.redraw()
        return super().event(event)

    def resizeEvent(self, _: object) -> None:
        self.redraw()
