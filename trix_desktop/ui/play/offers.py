"""The button above the hand that offers to spare the player some clicks."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QPushButton, QWidget

from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.scene.picker import my_decision
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import button, icon_button

_HURRY, _FORCED = "hurry", "forced"


class Offers(QObject):
    hurry = Signal()

    def __init__(
        self,
        page: QWidget,
        view: TableView,
        settings: Settings,
        lies_clear: Callable[[QWidget], bool],
    ) -> None:
        super().__init__(page)
        self._view, self._settings, self._lies_clear = view, settings, lies_clear
        self.button: QPushButton | None = None
        keys.bind(page, keys.HURRY, self._accept)

    def follow(self) -> None:
        """Offers to finish a deal whose rest is certain, or else to play every forced card."""
        offer = self._offer
        if offer != (self.button.objectName() if self.button else None):
            self.withdraw()
            if offer:
                self._show(offer)

    def withdraw(self) -> None:
        if self.button:
            self.button.hide()
            self.button.deleteLater()
            self.button = None

    @property
    def _offer(self) -> str | None:
        state = self._view.state
        if state and state.may_hurry:
            return _HURRY
        forced = state and my_decision(state) and len(state.view.actions) == 1
        return _FORCED if forced and not self._settings.now.play_only_card else None

    def _show(self, offer: str) -> None:
        """Puts the button above the end of the hand, or else by the seat on the right."""
        places = self._view.places
        plate = places.plate(TableSide.RIGHT)
        under_seat = (plate.bottom() + places.hand_top) / 2 + 12 * places.unit
        feet = places.hand_top - 14 * places.unit, plate.top() - 16 * places.text_unit, under_seat
        for worded in (True, False) if offer == _FORCED else (True,):
            self.withdraw()
            shown = self.button = self._built(offer, worded)
            shown.setParent(self._view.viewport())
            shown.adjustSize()
            for foot in feet:
                shown.move(round(plate.right()) - shown.width(), round(foot) - shown.height())
                if self._lies_clear(shown):
                    shown.show()
                    return
        shown.setVisible(offer == _HURRY)  # The menu offers forced cards as well.

    def _built(self, offer: str, worded: bool) -> QPushButton:
        if offer == _HURRY:
            built = button(offer, self.tr("Play the rest"), self._accept, "primary", "hurry")
            built.setToolTip(self.tr("Nothing is left for you to decide in this deal"))
            return built
        text = self.tr("Always play forced cards")
        if not worded:
            return icon_button(offer, text, self._accept, "hurry")
        built = button(offer, text, self._accept, "tool", "hurry")
        built.setToolTip(self.tr("When only one card can be played, Trix plays it for you"))
        return built

    def _accept(self) -> None:
        if offer := self._offer:
            self._view.setFocus()
            if offer == _HURRY:
                self.hurry.emit()
            else:
                self._settings.change(play_only_card=True)
                self._view.take_up_choices()
                self.follow()
