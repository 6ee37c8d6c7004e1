"""The questions that come before the first lead. They lie on the felt, with the hand in view."""

from collections.abc import Iterator
from enum import IntEnum
from functools import partial

from PySide6.QtCore import QRect, QRectF, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.rules.actions import Double, Name, Redeal
from trix_desktop.rules.cards import Card
from trix_desktop.rules.doubling import OwnDouble
from trix_desktop.rules.variants import Rules
from trix_desktop.rules.view import View
from trix_desktop.signals import TypedSignal
from trix_desktop.table.messages import Act, Phase
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.cards import Deck, Look, card_picture, card_rect, tiles_picture
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.scene.geometry import TableSide
from trix_desktop.ui.scene.picker import my_question
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import (
    button,
    column,
    directed,
    frame,
    label,
    row,
    screen_ratio,
    set_icon,
)
from trix_desktop.ui.widgets.rebuildable import Rebuildable, height_at, main_control
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.contracts import present


class _Fit(IntEnum):
    """The ways to lay a question out, in the order in which they are tried."""

    ROOMY = 0
    WIDE = 1
    NARROW = 2
    BARE = 3


class Prompt(Rebuildable):
    acted = TypedSignal[Act]()
    changed = Signal()
    """It has opened or closed."""

    def __init__(self, view: TableView, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._view, self._settings = view, settings
        self._showing: object = None
        self._advised = ""
        """The contract that a hint has named, which Enter takes."""
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.hide()
        view.shown.connect(self._follow)

    def build(self) -> QWidget:
        """Builds a prompt that covers no seat and no card.

        It is packed closer, and after that its text shrinks.
        """
        return self.first_that_fits(self._room.size(), self._candidates())

    def arrange(self) -> None:
        """Puts the prompt in the middle of the table, or as near to it as there is room."""
        super().arrange()
        room, centre = self._room, self._view.places.centre.toPoint()
        width = max(min(text_px(340), room.width()), self.minimumSizeHint().width())
        if height_at(self, width) > room.height():
            width = room.width()
        height = height_at(self, width)
        top = min(max(centre.y() - height // 2 + px(10), room.top()), room.bottom() - height)
        self.setGeometry(centre.x() - width // 2, top, width, height)

    @property
    def _room(self) -> QRect:
        places = self._view.places
        room, shown = places.clearing, places.held_cards(TableSide.TOP, 0, 1)[0]
        above = [self._view.signs.boxes.get("plaque", QRectF())]
        if self._view.state and any(self._view.state.view.deal.face_up):
            above.append(card_rect(shown.width).translated(shown.x, shown.y))
        for box in filter(room.intersects, above):
            room.setTop(box.bottom() + px(2))
        return room.toRect()

    def _candidates(self) -> Iterator[QWidget]:
        state, sizes = self._view.state, theme.text_sizes()
        assert state is not None
        ask = {Phase.NAMING: self._naming, Phase.REDEAL: self._redeal}.get(
            state.phase, self._doubling
        )
        ways = [(size, fit) for size in sizes for fit in _Fit if fit < _Fit.BARE]
        for size, fit in (*ways, (sizes[-1], _Fit.BARE)):
            with theme.text_size(size):
                panel = frame("panel", ask(state.view, fit), padding=7 if fit else 12)
                if size != sizes[0]:
                    panel.setStyleSheet(theme.style_sheet())
            yield panel

    def point_out(self, contract: str) -> None:
        self._advised = contract
        self.rebuild()
        self._focus(f"contract:{contract}")

    def _focus(self, name: str) -> None:
        if choice := self.findChild(QWidget, name):
            choice.setFocus()

    def _follow(self) -> None:
        view = self._view
        question = my_question(view.state) if view.state else None
        showing = question and (question.id, view.picker.doubling, view.picker.redeal, view.places)
        if showing == self._showing:
            return
        if showing is None:
            self._advised = ""
        was_open, self._showing = self._showing is not None, showing
        self.setVisible(showing is not None)
        if showing:
            self.rebuild()
            if view.picker.redeal.show:
                self._focus("redeal")
        if was_open != (showing is not None):
            self.changed.emit()

    def _naming(self, view: View, fit: _Fit) -> QLayout:
        assert view.kingdom is not None
        grid = QGridLayout()
        grid.setSpacing(px(2 if fit >= _Fit.NARROW else 4))
        left = list(view.kingdom.left)
        for index, key in enumerate(view.contracts):
            contract, offered = present(key), key in left
            text = "  " + contract.name + ("" if offered else words.SEPARATOR + self.tr("played"))
            role = "listed close" if fit else "listed"
            choice = button(f"contract:{key}", text, partial(self._act, Name(key)), role)
            if fit:  # The tick is left to say that it was played.
                choice.setText(directed(" " + contract.name))
            choice.setEnabled(offered)
            choice.setAccessibleDescription(f"{contract.aim}. {contract.cost}")
            if offered:
                left.remove(key)
                if key == self._advised:
                    main_control(choice)
                choice.setToolTip(f"{contract.aim}\n{contract.cost}")
                mark = tiles_picture(
                    self._deck, contract.emblem[-1:], screen_ratio(), px(60 if fit else 72) / 100
                )
            else:
                mark = icon_picture("done", px(18), screen_ratio(), theme.MUTED)
            set_icon(choice, mark)
            grid.addWidget(choice, *divmod(index, 2 if fit is _Fit.WIDE else 1))
        return column(_heading(self.tr("Your kingdom: name a contract"), fit), grid, gap=4)

    def _redeal(self, view: View, fit: _Fit) -> QLayout:
        title = self.tr("{contract}: deal again?").format(
            contract=present(view.deal.contract or "").name
        )
        meaning = narration.redeal_offer(view)
        answers = []
        for name, text, action in (
            ("keep", self.tr("Keep my hand"), Redeal(False)),
            ("redeal", self.tr("Deal again"), Redeal(True)),
        ):
            if action == self._view.picker.redeal:
                answers.append(
                    main_control(button(name, text, partial(self._act, action), "primary"))
                )
                answers[-1].setAccessibleDescription(meaning if fit is _Fit.BARE else "")
            elif action in view.actions:
                answers.append(button(name, text, partial(self._act, action)))
        layout = column(_heading(title, fit), gap=3 if fit else 6)
        if fit is not _Fit.BARE:
            layout.addWidget(label(meaning, "small", centred=True, wrap=True))
        layout.addLayout((row if fit <= _Fit.WIDE else column)(*answers, gap=6))
        return layout

    def _doubling(self, view: View, fit: _Fit) -> QLayout:
        chosen = self._view.picker.doubling
        title = self.tr("{contract}: will you double?").format(
            contract=present(view.deal.contract or "").name
        )
        meaning = self.tr(
            "Choose the cards to double. Whoever takes one pays twice, and you gain its value."
        )
        meaning += " " + self._own_double(view.rules)
        if not view.doublable:
            meaning = self.tr(
                "You hold nothing to double. Everyone is asked, so that nobody can tell."
            )
        text = self.tr("Double %Ln card(s)", None, len(chosen)) if chosen else self.tr("No doubles")
        answer = button("double", text, partial(self._act, Double(chosen)), "primary")
        main_control(answer).setAccessibleDescription(meaning if fit is _Fit.BARE else "")
        toggles = [self._toggle(card, card in chosen, 42 if fit else 58) for card in view.doublable]
        cards = row(None, *toggles, None, gap=0 if fit else 2)
        layout = column(_heading(title, fit), gap=3 if fit else 6)
        if fit is not _Fit.BARE:
            layout.addWidget(label(meaning, "small", centred=True, wrap=True))
        if fit is _Fit.WIDE:
            layout.addLayout(row(cards, column(None, answer, None, gap=0), gap=6))
        else:
            layout.addLayout(column(cards, answer, gap=6))
        return layout

    def _own_double(self, rules: Rules) -> str:
        """Returns what happens if the doubler's own side takes the card."""
        if rules.partners:
            return {
                OwnDouble.OTHER_GAINS: self.tr(
                    "If your side takes it, you pay twice and the other side gains."
                ),
                OwnDouble.NOBODY_GAINS: self.tr(
                    "If your side takes it, you pay twice and nobody gains."
                ),
                OwnDouble.PLAIN: self.tr("If your side takes it, you pay only its usual value."),
            }[rules.own_double]
        return {
            OwnDouble.OTHER_GAINS: self.tr(
                "If you take it, you pay twice and the trick's leader gains."
            ),
            OwnDouble.NOBODY_GAINS: self.tr("If you take it, you pay twice and nobody gains."),
            OwnDouble.PLAIN: self.tr("If you take it, you pay only its usual value."),
        }[rules.own_double]

    def _toggle(self, card: Card, chosen: bool, width: int) -> QWidget:
        name = self.tr("Double the {card}").format(card=words.card_name(card))
        toggle = button(f"double:{card}", name, partial(self._view.pick, card), "card")
        toggle.setText("")
        toggle.setCheckable(True)
        toggle.setChecked(chosen)
        look = Look.OUTLINED | Look.DOUBLED if chosen else Look.PLAIN
        set_icon(toggle, card_picture(self._deck, card, px(width), screen_ratio(), look))
        return toggle

    @property
    def _deck(self) -> Deck:
        return Deck.of(self._settings.now)

    def _act(self, action: Name | Redeal | Double) -> None:
        if self._view.state and (question := my_question(self._view.state)):
            self.acted.emit(Act(question.id, action))


def _heading(text: str, fit: _Fit) -> QWidget:
    return label(text, "lead" if fit else "heading", centred=True, wrap=True)
