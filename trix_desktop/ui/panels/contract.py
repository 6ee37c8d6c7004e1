"""The contract that is being played: its aim, its cost, and its rules as this table has them."""

from PySide6.QtWidgets import QLabel, QLayout

from trix_desktop.rules.house_rules import HOUSE_RULES
from trix_desktop.table.messages import State
from trix_desktop.ui.art.cards import Deck, fan_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import (
    column,
    frame,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import games, narration
from trix_desktop.ui.wording.contracts import how_to_play, present, present_deal


class ContractPanel(Panel):
    WIDTH = 700

    def __init__(self, state: State, settings: Settings) -> None:
        super().__init__()
        self._state, self._settings = state, settings
        keys.bind(self, keys.CONTRACT, self.dismiss)

    def follow(self, state: State) -> None:
        """Turns to the next contract, at a shared table that goes on behind it."""
        before, self._state = self._state, state
        if present_deal(before) != present_deal(state):
            self.rebuild()

    def title(self) -> str:
        return present_deal(self._state).name

    def gist(self) -> str:
        return narration.sentences(*(each.text() for each in self._body.findChildren(QLabel)))

    def body(self) -> QLayout:
        """Until a contract is named, it shows the aim of each that may be."""
        view = self._state.view
        named, left = view.deal.contract, view.kingdom.left if view.kingdom else ()
        contracts = [named] if named else list(dict.fromkeys(left))
        layout = column(*map(self._aim, contracts), gap=8)
        for text in how_to_play(named, view.rules) if named else ():
            layout.addWidget(paragraph(text))
        if house_rules := self._house_rules(contracts):
            layout.addWidget(label(self.tr("At this table"), "heading"))
            layout.addWidget(frame("row", column(*house_rules, gap=2)))
        return layout

    def _aim(self, key: str) -> QLayout:
        view = self._state.view
        contract, named = present(key, view.rules), view.deal.contract is not None
        deck, width = Deck.of(self._settings.now), px(50 if named else 28)
        aim = contract.aim if named else f"{contract.name}: {contract.aim}"
        cost = paragraph(contract.cost, "strong")
        lines = column(None, paragraph(aim, "lead"), cost, None, gap=0)
        layout = row(picture(fan_picture(deck, contract.emblem, screen_ratio(), width)), lines)
        layout.setStretch(1, 1)
        return layout

    def _house_rules(self, contracts: list[str]) -> list[QLayout]:
        """Returns a line for each that bears on these contracts. An unusual choice stands out."""
        rules, lines = self._state.view.rules, list[QLayout]()
        for key, rule in games.house_rules(rules).items():
            if HOUSE_RULES[key].bears_on(contracts):
                unusual = key in rules.house_rules
                value = label(rule.values[rules.in_effect[key]], "lead" if unusual else "")
                lines.append(row(label(rule.title, "muted"), None, value))
                if unusual and len(rule.values) == 2:  # Its meaning is then that of this choice.
                    lines.append(row(paragraph(rule.meaning, "small")))
        return lines
