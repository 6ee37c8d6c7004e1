"""The score sheet. Any figure on it can be pressed, to have it explained."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.rules.seats import Seat
from trix_desktop.rules.view import DealResult, View, total
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.rows import Column, avatars, name_label, side_rows
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import (
    Part,
    column,
    directed,
    frame,
    label,
    paragraph,
    points_button,
    points_label,
    row,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import games, narration, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.scores import explain, own_side_first, place_so_far
from trix_desktop.ui.wording.screen_reader import announce, spoken
from trix_desktop.ui.wording.words import translate

Figure = Callable[[int, Seat], QWidget]
"""Makes the widget for a seat's points in a finished deal."""


def totals(
    state: State, *more: Column, figure: Figure | None = None, brief: bool = False
) -> QLayout:
    """Returns a row for each side, with its sums and place, and its deals unless `brief`."""
    view = state.view
    columns = _by_kingdom(view) if view.kingdom_count else _by_deal(view, figure)
    if brief:
        columns = columns[view.kingdom_count or len(view.contracts) :]
    place: Column = (
        translate("sheet", "Result") if view.rules.partners else translate("sheet", "Place"),
        lambda seat: label(
            place_so_far(view, view.standing.places, seat) or "–",
            "heading" if view.standing.places[seat] == 1 else "figure",
        ),
    )
    return side_rows(state, view.sides, [*columns, place, *more])


def _by_deal(view: View, figure: Figure | None) -> list[Column]:
    """Returns each deal with its printed signs, then both sums."""
    standing, by_points = view.standing, view.rules.lowest_signed_wins
    points, penalties = translate("sheet", "Points"), translate("sheet", "Penalty total")
    wins = "\n" + translate("sheet", "(lowest wins)")

    def deal(number: int, seat: Seat) -> QWidget:
        if number >= len(view.sheet):
            return label("–", "muted")
        return figure(number, seat) if figure else points_label(view.sheet[number].points[seat])

    return [
        *((present(key).name, partial(deal, number)) for number, key in enumerate(view.contracts)),
        (
            points + wins if by_points else points,
            lambda seat: points_label(standing.points[seat], "figure"),
        ),
        (
            penalties if by_points else penalties + wins,
            lambda seat: label(words.number(standing.penalty_totals[seat]), "strong"),
        ),
    ]


def _by_kingdom(view: View) -> list[Column]:
    def kingdom(number: int, seat: Seat) -> QWidget:
        lines = [line for line in view.sheet if line.kingdom == number]
        return points_label(total(lines)[seat]) if lines else label("–", "muted")

    return [
        *((kingdom_name(n), partial(kingdom, n)) for n in range(view.kingdom_count)),
        (
            translate("sheet", "Total") + "\n" + translate("sheet", "(highest wins)"),
            lambda seat: label(words.signed(view.standing.points[seat]), "figure"),
        ),
    ]


def kingdom_name(number: int) -> str:
    return translate("sheet", "Kingdom {number}").format(number=words.number(number + 1))


class SheetPanel(Panel):
    WIDTH = 800

    def __init__(self, state: State) -> None:
        super().__init__()
        self.state = state
        keys.bind(self, keys.SCORES, self.dismiss)

    def title(self) -> str:
        return self.tr("Scores")

    def gist(self) -> str:
        return narration.scores(self.state)

    def body(self) -> QLayout:
        view = self.state.view
        if view.kingdom_count:
            return column(self._deals(), paragraph(games.house_rules_line(view.rules), "small"))
        note = self.tr("The penalty total is a player's penalties less their bonuses.")
        return column(totals(self.state, figure=self._figure), paragraph(note, "small"))

    def buttons(self) -> Sequence[Part]:
        hint = self.tr("Choose any score to see its details.")
        waiting = self.tr("A deal is written here when it ends.")
        self._explanation = paragraph(hint if self.state.view.sheet else waiting, "muted")
        self._explanation.setMinimumHeight(2 * theme.text_px(theme.Type.BODY * 1.5))
        return (self._explanation,)

    def _deals(self) -> QLayout:
        """Returns a column for each side, with its total and then the latest deals first."""
        state, view, grid = self.state, self.state.view, QGridLayout()
        grid.setSpacing(px(3))
        grid.setColumnStretch(0, 1)
        sides = own_side_first(view)
        for index, side in enumerate(sides, start=1):
            grid.addWidget(self._side_heading(side), 0, index)
            grid.setColumnStretch(index, 1)
        deals = reversed(list(enumerate(view.sheet)))
        for kingdom, group in groupby(deals, key=lambda deal: deal[1].kingdom):
            lines = list(group)[::-1]
            owner = words.seat_name(state, lines[0][1].dealer)
            heading = label(kingdom_name(kingdom or 0) + words.SEPARATOR + owner, "heading")
            grid.addWidget(heading, grid.rowCount(), 0, 1, len(sides) + 1)
            for number, line in lines:
                at = grid.rowCount()
                grid.addWidget(label(present(line.contract).name, "muted"), at, 0)
                for index, side in enumerate(sides, start=1):
                    grid.addWidget(self._figure(number, side[0]), at, index)
        return grid

    def _side_heading(self, side: Sequence[Seat]) -> QWidget:
        view = self.state.view
        name = name_label(words.side_name(self.state, side), 120 * len(side))
        name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        figure = label(words.signed(view.standing.points[side[0]]), "figure")
        place = label(place_so_far(view, view.standing.places, side[0]), "small")
        layout = column(
            row(None, avatars(self.state, side), None), name, row(None, figure, place, None), gap=0
        )
        return frame("own row" if view.seat in side else "row", layout, padding=6)

    def _figure(self, number: int, seat: Seat) -> QWidget:
        line = self.state.view.sheet[number]
        show = partial(self._explain, line, seat)
        figure = points_button(f"figure:{number}:{seat}", line.points[seat], show)
        figure.setAccessibleDescription(spoken(self._explained(line, seat)))
        return figure

    def _explained(self, line: DealResult, seat: Seat) -> str:
        side = self.state.view.rules.sides.of(seat)
        whose = words.listed([present(line.contract).name, words.side_name(self.state, side)])
        return f"{whose}: {explain(line.scores, side)}"

    def _explain(self, line: DealResult, seat: Seat) -> None:
        self._explanation.setText(directed(self._explained(line, seat)))
        announce(self, self._explained(line, seat))
