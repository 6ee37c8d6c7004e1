"""The questions that come before the first lead. They lie on the felt, with the hand in view."""

from functools import partial

from PySide6.QtCore import QPoint, Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.rules.actions import Double, Name
from trix_desktop.rules.cards import Card
from trix_desktop.rules.view import View
from trix_desktop.table.messages import Act, Phase
from trix_desktop.ui import theme, words
from trix_desktop.ui.art.cards import Deck, Look, card_picture, tiles_picture
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.contracts import present
from trix_desktop.ui.preferences import Settings
from trix_desktop.ui.scene.geometry import Side
from trix_desktop.ui.scene.picker import my_question
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.surface import Surface, main_control
from trix_desktop.ui.theme import px, text_px
from trix_desktop.ui.widgets import button, column, frame, label, row, screen_ratio, set_icon


class Prompt(Surface):
    acted = Signal(object)
    changed = Signal()
    """It has opened or closed."""

    def __init__(self, view: TableView, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._view, self._settings = view, settings
        self._showing: object = None
        self.hide()
        view.shown.connect(self._follow)

    def build(self) -> QWidget:
        state = self._view.state
        assert state is not None
        layout = (
            self._naming(state.view) if state.phase is Phase.NAMING else self._doubling(state.view)
        )
        return frame("panel", layout, padding=12)

    def arrange(self) -> None:
        """In the middle of the table, or as much higher as keeps it off the hand."""
        super().arrange()
        places = self._view.places
        between_seats = round(places.plate(Side.RIGHT).left() - places.plate(Side.LEFT).right())
        width = max(min(text_px(340), between_seats - px(20)), self.minimumSizeHint().width())
        height = (
            self.heightForWidth(width) if self.hasHeightForWidth() else self.sizeHint().height()
        )
        self.resize(width, height)
        top = min(
            places.centre.y() - height / 2 + px(10), places.hand_top - 26 * places.unit - height
        )
        self.move(QPoint(round(places.centre.x() - width / 2), max(0, round(top))))

    def point_out(self, contract: str) -> None:
        if choice := self.findChild(QWidget, f"contract:{contract}"):
            choice.setFocus()

    def _follow(self) -> None:
        view = self._view
        question = my_question(view.state) if view.state else None
        showing = question and (question.id, view.picker.doubling, view.places)
        if showing == self._showing:
            return
        was_open, self._showing = self._showing is not None, showing
        self.setVisible(showing is not None)
        if showing:
            self.rebuild()
        if was_open != (showing is not None):
            self.changed.emit()

    def _naming(self, view: View) -> QLayout:
        assert view.kingdom is not None
        layout = column(
            label(self.tr("Your kingdom: name a contract"), "heading", centred=True, wrap=True),
            gap=4,
        )
        left = list(view.kingdom.left)
        for key in view.contracts:
            contract, offered = present(key), key in left
            text = "  " + contract.name + ("" if offered else words.SEPARATOR + self.tr("played"))
            choice = button(f"contract:{key}", text, partial(self._act, Name(key)), "listed")
            choice.setEnabled(offered)
            choice.setAccessibleDescription(f"{contract.aim}. {contract.cost}")
            if offered:
                left.remove(key)
                choice.setToolTip(f"{contract.aim}\n{contract.cost}")
                mark = tiles_picture(self._deck, contract.emblem[-1:], screen_ratio(), px(72) / 100)
            else:
                mark = icon_picture("done", px(18), screen_ratio(), theme.MUTED)
            set_icon(choice, mark)
            layout.addWidget(choice)
        return layout

    def _doubling(self, view: View) -> QLayout:
        chosen = self._view.picker.doubling
        title = self.tr("{contract}: will you double?").format(
            contract=present(view.deal.contract or "").name
        )
        meaning = self.tr(
            "Choose the cards to double. Whoever takes one pays twice, and you gain its value."
        )
        if not view.doublable:
            meaning = self.tr(
                "You hold nothing to double. Everyone is asked, so that nobody can tell."
            )
        text = self.tr("Double %Ln card(s)", None, len(chosen)) if chosen else self.tr("No doubles")
        answer = button("double", text, partial(self._act, Double(chosen)), "primary")
        return column(
            label(title, "heading", centred=True, wrap=True),
            label(meaning, "small", centred=True, wrap=True),
            row(
                None, *(self._toggle(card, card in chosen) for card in view.doublable), None, gap=2
            ),
            main_control(answer),
            gap=6,
        )

    def _toggle(self, card: Card, chosen: bool) -> QWidget:
        name = self.tr("Double the {card}").format(card=words.card_name(card))
        toggle = button(f"double:{card}", name, partial(self._view.pick, card), "card")
        toggle.setText("")
        toggle.setCheckable(True)
        toggle.setChecked(chosen)
        look = Look.OUTLINED | Look.DOUBLED if chosen else Look.PLAIN
        set_icon(toggle, card_picture(self._deck, card, px(58), screen_ratio(), look))
        return toggle

    @property
    def _deck(self) -> Deck:
        return Deck.of(self._settings.now)

    def _act(self, action: Name | Double) -> None:
        if self._view.state and (question := my_question(self._view.state)):
            self.acted.emit(Act(question.id, action))
