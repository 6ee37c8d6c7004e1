"""A table of the four players, one to a row, as the score sheet and the results use it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QLayout, QWidget

from trix_desktop.rules.cards import Cards
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.ui import theme, words
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.cards import Deck, tiles_picture
from trix_desktop.ui.art.emblems import avatar_picture
from trix_desktop.ui.theme import px, text_px
from trix_desktop.ui.widgets import frame, holder, label, picture, row, screen_ratio

Column = tuple[str, Callable[[Seat], QWidget]]
"""A heading, and what each seat has under it."""


def player_rows(state: State, seats: Sequence[Seat], columns: Sequence[Column]) -> QLayout:
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(10))
    grid.setVerticalSpacing(px(5))
    for index, (heading, _) in enumerate(columns, start=1):
        title = label(heading, "small", centred=True, wrap=True)
        title.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(title, 0, index)
        grid.setColumnStretch(index, 1)
    for line, seat in enumerate(seats, start=1):
        band = frame("own row" if seat == state.view.seat else "row")
        grid.addWidget(band, line, 0, 1, len(columns) + 2)
        grid.addWidget(_player(state, seat), line, 0)
        for index, (_, cell) in enumerate(columns, start=1):
            grid.addWidget(cell(seat), line, index, Qt.AlignmentFlag.AlignCenter)
    return grid


def tiles(deck: Deck, cards: Cards, zoom: float = 0.9) -> QLabel:
    shown = tiles_picture(deck, cards, screen_ratio(), px(100 * zoom) / 100)
    return picture(shown, words.listed([words.card_name(card) for card in cards]))


def name_label(name: str, width: int = 120) -> QLabel:
    result = label(elided(name, text_px(theme.Type.BODY), px(width)), "strong")
    result.setAccessibleName(name)
    return result


def _player(state: State, seat: Seat) -> QWidget:
    avatar = picture(avatar_picture(state.players[seat].avatar, px(32), screen_ratio()))
    layout = row(avatar, name_label(words.seat_name(state, seat)), None, gap=8)
    layout.setContentsMargins(px(8), px(6), px(8), px(6))
    return holder(layout)
