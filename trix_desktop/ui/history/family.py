"""The family's table, beside the record of whoever is chosen in it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.storage.family_table import FamilyLine, FamilyTable
from trix_desktop.table.names import known_as
from trix_desktop.table.setup import Player
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.history.family_names import NamesPanel, face_of, name_of
from trix_desktop.ui.history.head_to_head import head_to_head
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    holder,
    label,
    paragraph,
    picture,
    row,
    scrolling,
    tile,
)
from trix_desktop.ui.widgets.dropdown import dropdown
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.query_view import QueryView, game_options, notice, period_options
from trix_desktop.ui.widgets.rebuildable import is_low
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, narration, words
from trix_desktop.ui.wording.screen_reader import announce, spoken

_AT_FIRST = 12
"""The lines that are built before more are asked for, so that a long table opens as quickly."""


class FamilyView(QueryView[FamilyTable]):
    wants_names = TypedSignal[FamilyLine]()

    def __init__(self, store: StoreClient, chosen: str) -> None:
        super().__init__(store)
        self.chosen, self._shows_all = chosen, False

    def present(self, answer: FamilyTable) -> QWidget:
        if not answer.lines:
            return self._nothing(answer)
        first, *_ = lines = answer.lines
        chosen = next((line for line in lines if line.person.key == self.chosen), first)
        layout = row(self._table(answer, chosen), self._record(answer, chosen), gap=8)
        layout.setStretch(0, 11)
        layout.setStretch(1, 10)
        return holder(layout)

    def _nothing(self, answer: FamilyTable) -> QWidget:
        if answer.left_out:
            text = self.tr("Try another game or a longer time.")
            return notice("family", self.tr("No games match"), text)
        text = self.tr(
            "Finish a game with other people, at a shared table or on the score pad, "
            "and everyone's record appears here."
        )
        return notice("family", self.tr("No family games yet"), text)

    def _table(self, answer: FamilyTable, chosen: FamilyLine) -> QWidget:
        count = label(self.tr("%Ln game(s)", None, answer.games), "small")
        heading = row(count, None, *self._figures(self._headings(), "small"), gap=0)
        heading.setContentsMargins(px(10), 0, px(8), 0)
        lines = answer.lines if self._shows_all else answer.lines[:_AT_FIRST]
        layout = column(heading, *(self._line(answer, each, chosen) for each in lines), gap=4)
        if len(lines) < len(answer.lines):
            layout.addWidget(button("everyone", self.tr("Show everyone"), self._show_all))
        note = self.tr(
            "Ahead: how often someone finished ahead of another person at the table, in any kind "
            "of game. A tie counts half. Bots and partners are not rivals."
        )
        if any(each.games < answer.games_for_a_place for each in answer.lines):
            note += " " + self.tr(
                "It takes %Ln game(s) to get a place.", None, answer.games_for_a_place
            )
        layout.addSpacing(px(4))
        layout.addWidget(paragraph(note, "small"))
        layout.addStretch()
        return scrolling(layout)

    def _headings(self) -> Sequence[str]:
        return self.tr("Games"), self.tr("Wins"), self.tr("Ahead")

    def _line(self, answer: FamilyTable, line: FamilyLine, chosen: FamilyLine) -> QWidget:
        person, place = line.person, answer.places.get(line.person.key)
        ahead = words.percent(round(100 * line.overall.share)) if line.rivals else "–"
        texts = words.figure(line.games), words.figure(line.wins), ahead
        figures = self._figures(texts, "" if place else "muted")
        figures[-1].setProperty("role", "figure" if place else "muted")
        rank = label(words.number(place) if place else "–", "heading", centred=True)
        rank.setFixedWidth(text_px(22))
        who = row(rank, picture(face_of(person, 30)), name_label(name_of(person), 130), gap=8)
        layout = row(who, None, *figures, gap=0)
        face = frame("outline" if line is chosen else "", layout)
        above = px(3 if is_low(self) else 7)
        layout.setContentsMargins(px(8), above, px(8), above)
        said = [f"{title}: {text}" for title, text in zip(self._headings(), texts, strict=True)]
        placed = self.tr("Place {place}").format(place=words.number(place)) if place else ""
        about = spoken(narration.sentences(placed, *said))
        choose = partial(self._choose, line)
        return tile(f"person:{person.key}", spoken(name_of(person)), about, choose, face)

    def _figures(self, texts: Sequence[str], role: str) -> list[QWidget]:
        cells: list[QWidget] = [label(text, role, centred=True) for text in texts]
        for cell in cells:
            cell.setFixedWidth(max(px(56), text_px(44)))
        return cells

    def _record(self, answer: FamilyTable, line: FamilyLine) -> QWidget:
        edit = button("names", self.tr("Names…"), partial(self.wants_names.emit, line), "chip")
        name = name_label(name_of(line.person), 170)
        heading = row(picture(face_of(line.person, 30)), name, None, edit, gap=8)
        people = [each.person for each in answer.lines]
        layout = column(heading, scrolling(head_to_head(line, people)), gap=4)
        return frame("chart", layout)

    def _choose(self, line: FamilyLine) -> None:
        self.chosen = line.person.key
        self.rebuild()
        announce(self, self.tr("The record of {name}").format(name=name_of(line.person)))

    def _show_all(self) -> None:
        self._shows_all = True
        self.rebuild()


class FamilyPage(FramedPage):
    wants_panel = TypedSignal[Panel]()

    def __init__(self, store: StoreClient, reader: Player) -> None:
        super().__init__()
        self._store = store
        self._game: str | None = None
        self._days: int | None = None
        self.table = FamilyView(store, known_as(reader.name, reader.avatar))
        self.table.wants_names.connect(self._show_names)
        self._ask()

    def title(self) -> str:
        return self.tr("Family table")

    def tools(self) -> Sequence[Part]:
        return (
            dropdown("game", self.tr("Game"), game_options(), self._game, self._keep_to_game),
            dropdown("period", self.tr("Date"), period_options(), self._days, self._keep_to_days),
        )

    def body(self) -> QLayout:
        return column(self.table)

    def arrange(self) -> None:
        super().arrange()
        self.table.rebuild()

    def _keep_to_game(self, game: str | None) -> None:
        self._game = game
        self._ask()

    def _keep_to_days(self, days: int | None) -> None:
        self._days = days
        self._ask()

    def _ask(self) -> None:
        game, since = self._game, dates.days_ago(self._days - 1) if self._days else None
        self.table.ask(lambda archive: archive.family(game, since))

    def _show_names(self, line: FamilyLine) -> None:
        assert self.table.answer is not None
        self.table.chosen = line.person.key
        panel = NamesPanel(line, [each.person for each in self.table.answer.lines])
        panel.counting_as.connect(self._count_as)
        self.wants_panel.emit(panel)

    def _count_as(self, person: str, other: str | None) -> None:
        self._store.ask(lambda archive: archive.count_as(person, other))
        self._ask()
