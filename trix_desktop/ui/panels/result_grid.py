"""A deal's result as a grid: a column for each player, with the sums on top."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.rows import avatars, name_label, tiles
from trix_desktop.ui.scene.arrange import in_fan_order
from trix_desktop.ui.settings.preferences import Preferences
from trix_desktop.ui.widgets.basic import Part, column, frame, holder, label, points_label, row
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.result import Cell, breakdown
from trix_desktop.ui.wording.scores import own_side_first
from trix_desktop.ui.wording.words import translate

_TILE_ZOOM = 0.72


def result_grid(
    state: State, preferences: Preferences, details: bool = True, hands_per_row: int = 0
) -> QLayout:
    """Builds the grid for the latest deal. With no `hands_per_row`, it leaves the hands out."""
    view, deck, grid = state.view, Deck.of(preferences), QGridLayout()
    result, sides = view.sheet[-1], own_side_first(view)
    seats = [seat for side in sides for seat in side]
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(6))
    grid.setVerticalSpacing(px(2))
    for side in sides:
        grid.addWidget(_sums(state, side), 0, 1 + seats.index(side[0]), 1, len(side))
    for index in range(len(seats)):
        grid.setColumnStretch(1 + index, 1)

    def add_line(title: str, cell: Callable[[Seat], QWidget], ruled: bool = True) -> None:
        at = grid.rowCount()
        if ruled:
            grid.addWidget(frame("rule"), at, 0, 1, 1 + len(seats))
        grid.addWidget(label(title, "small"), at + 1, 0)
        for index, seat in enumerate(seats, start=1):
            grid.addWidget(cell(seat), at + 1, index, Qt.AlignmentFlag.AlignCenter)

    def hand(seat: Seat) -> QWidget:
        cards = in_fan_order(result.hands[seat], preferences.high_cards_first)
        return tiles(deck, cards, _TILE_ZOOM, hands_per_row)

    if details and view.rules.partners:
        add_line("", lambda seat: holder(_who(state, (seat,), 26)), ruled=False)
    for index, line in enumerate(breakdown(result.scores) if details else ()):
        cells = {seat: _cell(deck, line.cells[seat]) for seat in seats}
        add_line(line.title, cells.__getitem__, ruled=bool(index) or view.rules.partners)
    if hands_per_row:
        add_line(translate("result", "Hand as dealt"), hand)
    return grid


def _sums(state: State, side: Sequence[Seat]) -> QWidget:
    view = state.view
    total = words.signed(view.standing.points[side[0]])
    so_far = label(translate("result", "Total {points}").format(points=total), "small", True)
    points = points_label(view.sheet[-1].points[side[0]], "title")
    if len(side) == 1:
        layout = column(_who(state, side, 26), points, so_far, gap=0)
    else:
        name = name_label(words.side_name(state, side), 150)
        layout = row(None, name, points, so_far, None, gap=10)
    return frame("own row" if view.seat in side else "row", layout, padding=4)


def _who(state: State, side: Sequence[Seat], size: int) -> QLayout:
    name = name_label(words.side_name(state, side), 90)
    return row(None, avatars(state, side, size), name, None, gap=6)


def _cell(deck: Deck, cell: Cell | None) -> QWidget:
    if cell is None:
        return label("–", "muted")
    parts: list[Part] = [tiles(deck, cell.cards, _TILE_ZOOM)] if cell.cards else []
    for card in cell.doubled:
        twice = label(words.left_to_right("×2"), "doubled")
        pair = row(tiles(deck, (card,), _TILE_ZOOM), twice, gap=0)
        pair.setAlignment(twice, Qt.AlignmentFlag.AlignVCenter)
        parts.append(pair)
    parts += [label(cell.text, "detail")] if cell.text else []
    parts += [] if cell.points is None else [points_label(cell.points, "strong")]
    layout = row(*parts, gap=6)
    layout.setContentsMargins(px(4), 0, px(4), 0)
    return holder(layout)
