"""The score sheet."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.rules.view import View
from trix_desktop.table.messages import State
from trix_desktop.ui import keys, narration, words
from trix_desktop.ui.contracts import present
from trix_desktop.ui.overlay import Panel
from trix_desktop.ui.panels.rows import Column, player_rows
from trix_desktop.ui.widgets import column, label, paragraph, points_label
from trix_desktop.ui.words import translate


def by_place(view: View) -> list[Seat]:
    return sorted(SEATS, key=lambda seat: view.standing.places[seat])


def sheet_columns(view: View) -> list[Column]:
    """Each deal with its printed signs, then both sums, then the place."""
    standing, by_points = view.standing, view.rules.lowest_signed_wins
    points, total = translate("sheet", "Points"), translate("sheet", "Penalty total")
    wins = "\n" + translate("sheet", "(lowest wins)")

    def deal(number: int, seat: Seat) -> QWidget:
        if number < len(view.sheet):
            return points_label(view.sheet[number].points[seat])
        return label("–", "muted")

    def sum_of(figure: str, ranks: bool) -> QWidget:
        return label(figure, "figure" if ranks else "")

    return [
        *((present(key).name, partial(deal, number)) for number, key in enumerate(view.contracts)),
        (
            points + wins if by_points else points,
            lambda seat: sum_of(words.signed(standing.points[seat]), by_points),
        ),
        (
            total if by_points else total + wins,
            lambda seat: sum_of(words.number(standing.penalty_totals[seat]), not by_points),
        ),
        (
            translate("sheet", "Place"),
            lambda seat: label(words.place(standing.places[seat]), "heading"),
        ),
    ]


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
        note = self.tr("The penalty total is a player's penalties less his bonuses.")
        if not view.finished:
            note += " " + self.tr("A deal is written here when it ends.")
        return column(
            player_rows(self.state, by_place(view), sheet_columns(view)), paragraph(note, "small")
        )
