"""What was played for a guest who was away. It lies beside the table until it is put away."""

from itertools import groupby

from PySide6.QtWidgets import QWidget

from trix_desktop.rules.actions import Name, Play
from trix_desktop.rules.cards import Card
from trix_desktop.table.messages import Missed, Update
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.panels.rows import tiles
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, column, frame, label, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.screen_reader import announce

_CARDS_A_ROW = 7


class MissedPlays(Rebuildable):
    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        self._settings, self._deal = settings, 0
        self._missed: tuple[Missed, ...] = ()
        self.hide()

    def tell(self, update: Update) -> None:
        self._missed, self._deal = update.missed, update.state.view.deal.number
        self.show()
        self.rebuild()
        cards = words.listed([words.card_name(card) for card in self._cards])
        announce(self, f"{self._title}: {cards}")

    def build(self) -> QWidget:
        parts: list[Part] = [label(self._title, "strong")]
        if deals := len({each.deal for each in self._missed} - {self._deal}):
            parts.append(label(self.tr("%Ln earlier deal(s): see Scores", None, deals), "small"))
        for each in self._in_this_deal:
            if isinstance(each, Name):
                parts.append(label(present(each.contract).name, "heading"))
        for _, cards in groupby(enumerate(self._cards), lambda each: each[0] // _CARDS_A_ROW):
            parts.append(tiles(Deck.of(self._settings.now), tuple(card for _, card in cards)))
        parts.append(row(None, button("seen", self.tr("OK"), self.hide, "chip")))
        return frame("panel", column(*parts, gap=4), padding=10)

    def arrange(self) -> None:
        super().arrange()
        self.adjustSize()

    @property
    def _title(self) -> str:
        return self.tr("Played for you while you were away")

    @property
    def _in_this_deal(self) -> list[Name | Play]:
        return [each.action for each in self._missed if each.deal == self._deal]

    @property
    def _cards(self) -> list[Card]:
        return [each.card for each in self._in_this_deal if isinstance(each, Play)]
