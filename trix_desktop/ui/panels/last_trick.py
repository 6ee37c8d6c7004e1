"""The last full trick: who played what."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QLayout

from trix_desktop.rules.cards import Card
from trix_desktop.rules.tricks import Trick
from trix_desktop.table.messages import State
from trix_desktop.ui.art.cards import Deck, Look, card_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import column, label, picture, row, screen_ratio
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import narration, words


def captioned_card(
    deck: Deck, card: Card, wins: bool, width: int, captions: Sequence[QLabel]
) -> QBoxLayout:
    look = Look.STARRED if wins else Look.PLAIN
    face = picture(card_picture(deck, card, px(width), screen_ratio(), look), words.card_name(card))
    layout = column(face, *captions, None, gap=0)
    layout.setAlignment(face, Qt.AlignmentFlag.AlignHCenter)
    for caption in captions:
        caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return layout


class LastTrickPanel(Panel):
    WIDTH = 540

    def __init__(self, state: State, trick: Trick, settings: Settings) -> None:
        super().__init__()
        self._state, self._trick, self._settings = state, trick, settings
        keys.bind(self, keys.LAST_TRICK, self.dismiss)

    def title(self) -> str:
        return self.tr("Last trick")

    def gist(self) -> str:
        return narration.trick(self._state, self._trick)

    def body(self) -> QLayout:
        trick, plays = self._trick, []
        for seat, card in trick.plays():
            parts = [self.tr("Led")] if seat == trick.leader else []
            parts += [self.tr("Took it")] if seat == trick.winner else []
            name = name_label(words.seat_name(self._state, seat), 108)
            captions = name, label(words.listed(parts), "small")
            deck = Deck.of(self._settings.now)
            plays.append(captioned_card(deck, card, seat == trick.winner, 96, captions))
        return row(*plays)
