"""A table of the players, a side to a row, as the score sheet and the standings use it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from trix_desktop.rules.cards import Cards
from trix_desktop.rules.seats import HAND_SIZE, Seat
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.cards import Deck, tiles_picture
from trix_desktop.ui.art.emblems import avatar_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.widgets.basic import frame, holder, label, picture, row, screen_ratio
from trix_desktop.ui.wording import words

Column = tuple[str, Callable[[Seat], QWidget]]
"""A heading, and what each seat has under it."""


def side_rows(state: State, sides: Sequence[Sequence[Seat]], columns: Sequence[Column]) -> QLayout:
    """Builds a row for each side, first place first. A side's cells are those of its first seat."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(10))
    grid.setVerticalSpacing(px(5))
    for index, (heading, _) in enumerate(columns, start=1):
        title = label(heading, "small", centred=True, wrap="\n" not in heading)
        title.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(title, 0, index)
        grid.setColumnStretch(index, 1)
    by_place = sorted(sides, key=lambda side: state.view.standing.places[side[0]])
    for line, side in enumerate(by_place, start=1):
        band = frame("own row" if state.view.seat in side else "row")
        grid.addWidget(band, line, 0, 1, len(columns) + 2)
        grid.addWidget(_side(state, side), line, 0)
        for index, (_, cell) in enumerate(columns, start=1):
            grid.addWidget(cell(side[0]), line, index, Qt.AlignmentFlag.AlignCenter)
    return grid


def tiles(deck: Deck, cards: Cards, zoom: float = 0.9, per_row: int = HAND_SIZE) -> QLabel:
    shown = tiles_picture(deck, cards, screen_ratio(), px(100 * zoom) / 100, per_row)
    return picture(shown, words.listed([words.card_name(card) for card in cards]))


def name_label(name: str, width: int = 120) -> QLabel:
    result = label(elided(name, text_px(theme.Type.BODY), px(width)), "strong")
    result.setAccessibleName(name)
    return result


def avatars(state: State, side: Sequence[Seat], size: int = 32) -> QLayout:
    pictures = (
        avatar_picture(state.players[seat].avatar, px(size), screen_ratio()) for seat in side
    )
    return row(*map(picture, pictures), gap=2)


def _side(state: State, side: Sequence[Seat]) -> QWidget:
    name = name_label(words.side_name(state, side), 120 * len(side))
    layout = row(avatars(state, side), name, None, gap=8)
    layout.setContentsMargins(px(8), px(6), px(8), px(6))
    return holder(layout)
