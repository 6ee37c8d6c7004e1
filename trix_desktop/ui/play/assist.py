"""Offers the help that the table's state allows, asks for it, and shows what comes back."""

from PySide6.QtCore import QObject, QRect, Signal
from PySide6.QtWidgets import QWidget

from trix_desktop.coach.findings import Hint, coached
from trix_desktop.rules.actions import Name
from trix_desktop.rules.seats import HAND_SIZE
from trix_desktop.signals import TypedSignal
from trix_desktop.table.assistance import AskHint, Assistance, CountCards, Hinted, Undo
from trix_desktop.table.messages import State
from trix_desktop.ui.play.assist_bar import AssistBar, OfferedHelp
from trix_desktop.ui.play.cards_out import CardsOut
from trix_desktop.ui.play.hint_bubble import HintBubble, Words
from trix_desktop.ui.scene.geometry import EDGE, TableSide
from trix_desktop.ui.scene.picker import my_decision, my_question
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.wording import coaching
from trix_desktop.ui.wording.screen_reader import announce


class Assist(QObject):
    requested = TypedSignal[Assistance]()
    contract_advised = TypedSignal[str]()
    used = Signal()
    """The keyboard is wanted back at the cards."""
    room_changed = Signal()
    """The cards that are still out have taken their line from the table, or given it back."""

    def __init__(self, page: QWidget, view: TableView, settings: Settings) -> None:
        super().__init__(page)
        self._view = view
        self._asked: int | None = None
        """The decision that the bubble is about."""
        self.bar, self.cards_out, self.bubble = (
            AssistBar(page),
            CardsOut(settings, page),
            HintBubble(page),
        )
        self.bubble.clicked.connect(self.put_hint_away)
        # Enter takes the advice. Before there is any, it must not take something else.
        self._early_enter = keys.bind(page, ("Return", "Enter", "Space"), lambda: None)
        self._early_enter.setEnabled(False)
        for signal, shortcut, action in (
            (self.bar.hint, keys.HINT, self._ask_hint),
            (self.bar.undo, keys.UNDO, self.undo),
            (self.bar.cards_out, keys.CARDS_OUT, self._toggle_cards_out),
        ):
            signal.connect(action)
            signal.connect(self.used)
            keys.bind(page, shortcut, action)

    def follow(self, afresh: bool = False) -> None:
        """Updates the help for a new state, or `afresh` for a new size, language or look."""
        state = self._state
        if state is None:
            self.clear()
            return
        if not any(pending.id == self._asked for pending in state.decisions):
            self.put_hint_away()
        self._offer(state, afresh)
        if not self.cards_out.isHidden():
            self.cards_out.follow(state, afresh)
        if afresh and not self.bubble.isHidden():
            self.bubble.room = self._bubble_room()
            self.bubble.rebuild()

    def clear(self) -> None:
        """Closes all help, since a panel left open must not mark the next game as assisted."""
        self.put_hint_away()
        self._close_cards_out()
        self.bar.hide()

    def hear(self, hinted: Hinted) -> None:
        state, hint = self._state, hinted.hint
        if state is None or hinted.decision != self._asked:
            return
        self._early_enter.setEnabled(False)
        if hint is None:
            self._asked = None
            self._say(lambda: (self.tr("No hint could be worked out"), self.tr("Try once more.")))
            return
        self._say(lambda: (coaching.advice(hint), coaching.because(hint, state)))
        self._view.suggest(hint.action)
        if isinstance(hint.action, Name):
            self.contract_advised.emit(hint.action.contract)

    def put_hint_away(self) -> bool:
        """Hides the hint. Returns False if none was showing."""
        showing, self._asked = not self.bubble.isHidden(), None
        self._early_enter.setEnabled(False)
        if showing:
            self.bubble.hide()
            self._view.suggest(None)
        return showing

    def undo(self) -> None:
        if self._state and self._state.may_undo:
            # Otherwise a card chosen ahead would be played in its place.
            self._view.picker.cancel()
            self.requested.emit(Undo())
            announce(self._view, self.tr("Your last choice is taken back"))

    @property
    def _state(self) -> State | None:
        state = self._view.state
        return state if state and state.may_assist and not state.view.finished else None

    def _offer(self, state: State, afresh: bool) -> None:
        places, bar = self._view.places, self.bar
        right = places.plate(TableSide.RIGHT).right()
        last = places.own_card(HAND_SIZE - 1, HAND_SIZE)
        room = round(right - last.x - last.width * 0.65)
        offer = OfferedHelp(room, _decision(state) is not None, state.may_undo, state.assisted)
        bar.show()
        if afresh or offer != bar.offer:
            bar.offer = offer
            bar.rebuild()
            bottom = places.height - EDGE * places.unit
            bar.move(round(right) - bar.width(), round(bottom) - bar.height())

    def _ask_hint(self) -> None:
        state = self._state
        if state is None or (decision := _decision(state)) is None or decision == self._asked:
            return
        self._asked = decision
        if len(state.view.actions) == 1:
            forced = Hint(state.view.actions[0])
            self._say(lambda: (coaching.advice(forced), self.tr("You have no other choice.")))
            self._view.suggest(forced.action)
        elif coached(state.view.rules):
            self._say(lambda: (self.tr("Thinking…"), ""))
            self._early_enter.setEnabled(True)
            self.requested.emit(AskHint(decision))
        else:
            self._say(lambda: (self.tr("No hint under these rules"), coaching.not_coached()))

    def _toggle_cards_out(self) -> None:
        if self._state is None or not self.cards_out.isHidden():
            self._close_cards_out()
            return
        self.requested.emit(CountCards())
        self.cards_out.show()
        self.room_changed.emit()
        announce(self._view, self.cards_out.in_words())

    def _close_cards_out(self) -> None:
        if not self.cards_out.isHidden():
            self.cards_out.hide()
            self.room_changed.emit()

    def _say(self, words: Words) -> None:
        self.bubble.room = self._bubble_room()
        self.bubble.say(words)

    def _bubble_room(self) -> QRect:
        """Returns the room under the seat on the right, and above the hand and any offer."""
        places, state = self._view.places, self._state
        room = places.plate(TableSide.RIGHT)
        lift = 60 if state and (state.may_hurry or len(state.view.actions) == 1) else 6
        room.setBottom(min(places.hand_top, self.bar.y()) - lift * places.unit)
        return room.toRect()


def _decision(state: State) -> int | None:
    pending = my_decision(state) or my_question(state)
    return pending.id if pending and not state.paused else None
