"""The table as a screen reader finds it.

Scene items do not reach assistive technology, so while a screen reader runs, an invisible widget
lies over each card of the hand, each seat and the trick. They are made from the viewer's own view:
a hidden hand has nothing to appear as.
"""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from trix_desktop.rules.cards import Card
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.messages import State
from trix_desktop.ui.art.canvas import around
from trix_desktop.ui.art.cards import card_rect
from trix_desktop.ui.scene.geometry import side_of
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.wording import narration
from trix_desktop.ui.wording.screen_reader import spoken


class _CardButton(QPushButton):
    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()  # The table moves the cursor and plays, as it does for everyone.


class AccessibleTable(QWidget):
    def __init__(self, view: TableView) -> None:
        super().__init__(view.viewport())
        self._view = view
        self._cards: dict[Card, _CardButton] = {}
        self._facts: dict[Hashable, QLabel] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet("* { background: none; border: none }")
        self.hide()
        view.shown.connect(self._reflect)

    def _reflect(self) -> None:
        view = self._view
        view.setAccessibleName(self.tr("Card table"))
        if view.state is None or not QAccessible.isActive():
            return
        self.setGeometry(view.rect())
        self.show()
        self._reflect_facts(view.state)
        self._reflect_hand(view.state)

    def _reflect_facts(self, state: State) -> None:
        places = self._view.places
        middle = around(places.centre, 130 * places.unit)
        self._say("deal", narration.deal(state), middle)
        self._say("trick", narration.middle(state), middle)
        for seat in SEATS:
            plate = places.plate(side_of(seat, state.view.seat))
            self._say(seat, narration.seat(state, seat), plate)

    def _say(self, key: Hashable, text: str, rect: QRectF) -> None:
        if key not in self._facts:
            self._facts[key] = QLabel(self)
        _describe(self._facts[key], text, rect)

    def _reflect_hand(self, state: State) -> None:
        view, picker = self._view, self._view.picker
        in_hand = view.hasFocus() or any(each.hasFocus() for each in self._cards.values())
        for card in picker.hand:
            if card not in self._cards:
                self._cards[card] = _CardButton(self)
                self._cards[card].setFocusPolicy(Qt.FocusPolicy.ClickFocus)
                self._cards[card].clicked.connect(partial(self._pick, card))
            pose = view.cards.sprites[card].target
            rect = card_rect(pose.width).translated(pose.x, pose.y)
            _describe(self._cards[card], narration.card(state, card), rect)
        if in_hand:
            (self._cards[picker.cursor] if picker.cursor else view).setFocus()
        for card in [card for card in self._cards if card not in picker.hand]:
            played = self._cards.pop(card)
            played.setParent(None)
            played.deleteLater()

    def _pick(self, card: Card) -> None:
        self._view.pick(card)


def _describe(widget: QWidget, text: str, rect: QRectF) -> None:
    if widget.accessibleName() != spoken(text):
        widget.setAccessibleName(spoken(text))
    widget.setGeometry(rect.toRect())
    widget.show()
