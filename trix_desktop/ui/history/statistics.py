"""The statistics: how a player has done, as charts."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QSizePolicy, QWidget

from trix_desktop.bots.levels import Level
from trix_desktop.rules.variants import CONTRACTS
from trix_desktop.storage.statistics import DRAW, ContractFigures, Results, Scope, Statistics
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    holder,
    label,
    paragraph,
    row,
    scrolling,
)
from trix_desktop.ui.widgets.charts import Bar, BarChart, LineChart, Point, day_ticks
from trix_desktop.ui.widgets.dropdown import dropdown
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.query_view import QueryView, game_options, notice
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, words
from trix_desktop.ui.wording.contracts import distinct_name

_STRETCHES = 100
"""Of the line of chips. Each keeps only its highest and its lowest point."""


class Charts(QueryView[Statistics]):
    wants_assisted = Signal()

    def present(self, answer: Statistics) -> QWidget:
        if not answer.left_out:
            return self._figures(answer)
        text = self.tr("%Ln assisted game(s) are not counted here.", None, answer.left_out)
        count = button("count_assisted", self.tr("Count assisted games"), self.wants_assisted.emit)
        remark = row(paragraph(text), count)
        remark.setStretch(0, 1)
        remark.insertSpacing(0, px(6))
        layout = column(frame("chart", remark, padding=6), self._figures(answer), gap=6)
        layout.setStretch(1, 1)
        return holder(layout)

    def _figures(self, answer: Statistics) -> QWidget:
        if not answer.overall.games and not answer.chips:
            text = self.tr("Your figures appear here once you have finished a game.")
            if answer.left_out:
                text = self.tr("Every game that you have finished here was assisted.")
            return notice("statistics", self.tr("Nothing to count yet"), text)
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(8))
        across = 3 if self.width() >= text_px(780) else 2
        grid.addLayout(self._headlines(answer), 0, 0, 1, across)
        cards = (
            self._places(answer),
            self._points(answer.contracts),
            self._losses(answer.contracts),
            self._levels(answer.levels),
        )
        for index, card in enumerate(cards):
            grid.addWidget(card, 1 + index // across, index % across)
            grid.setColumnStretch(index % across, 1)
            grid.setRowStretch(1 + index // across, 1)
        line, first = divmod(len(cards), across)
        grid.addWidget(self._chips(answer.chips), 1 + line, first, 1, across - first)
        grid.setRowStretch(1 + line, 1)
        return scrolling(grid)

    def _headlines(self, figures: Statistics) -> QLayout:
        overall, contracts = figures.overall, figures.contracts.values()
        reviewed = sum(each.reviewed_deals for each in contracts)
        loss = sum((each.mean_loss or 0) * each.reviewed_deals for each in contracts)
        tiles = (
            (words.number(overall.games), self.tr("Games finished")),
            (_share(overall.won, overall.games) if overall.games else "–", self.tr("Games won")),
            (words.number(sum(each.deals for each in contracts)), self.tr("Deals played")),
            (words.tenths(loss / reviewed) if reviewed else "–", self.tr("Average loss in a deal")),
        )
        layout = row(gap=8)
        for figure, text in tiles:
            lines = column(label(figure, "title", True), label(text, "small", True), gap=0)
            layout.addWidget(frame("chart", lines, padding=4), 1)
        return layout

    def _places(self, figures: Statistics) -> QWidget:
        alone, paired = figures.places_alone, figures.places_with_partner
        partnered = self.tr("Won in a pair"), self.tr("Lost in a pair")
        groups = (alone, [words.place(n) for n in (1, 2, 3, 4)]), (paired, partnered)
        bars = [
            Bar(name, n, words.number(n), theme.BRASS if place == 1 else theme.BRASS_DARK)
            for counts, names in groups
            if counts
            for place, name in enumerate(names, start=1)
            for n in (counts.get(place, 0),)
        ]
        if drawn := paired.get(DRAW):
            bars.append(Bar(self.tr("Drawn in a pair"), drawn, words.number(drawn), theme.MUTED))
        return self._bars("places", self.tr("Places"), self.tr("Games ended in each"), bars)

    def _points(self, contracts: Mapping[str, ContractFigures]) -> QWidget:
        means = {key: round(contracts[key].mean_points) for key in CONTRACTS if key in contracts}
        bars = [
            Bar(distinct_name(key), mean, words.signed(mean), theme.points_colour(mean))
            for key, mean in means.items()
        ]
        title, note = self.tr("Points by contract"), self.tr("Your own average in a deal")
        return self._bars("points", title, note, bars)

    def _losses(self, contracts: Mapping[str, ContractFigures]) -> QWidget:
        bars = [
            Bar(distinct_name(key), loss, words.tenths(loss), theme.LOSS)
            for key in CONTRACTS
            if key in contracts and (loss := contracts[key].mean_loss) is not None
        ]
        title, note = self.tr("Loss by contract"), self.tr("What your choices cost in a deal")
        empty = self.tr("Review a game to see where you lose points.")
        return self._bars("losses", title, note, bars, empty=empty)

    def _levels(self, levels: Mapping[Level | None, Results]) -> QWidget:
        names = {level: words.level_name(level) for level in Level} | {None: self.tr("Mixed")}
        bars = []
        for level, name in names.items():
            if results := levels.get(level):
                text = self.tr("{won} of {games}").format(
                    won=words.number(results.won), games=words.number(results.games)
                )
                bars.append(Bar(name, results.won / results.games, text))
            elif level and levels:
                bars.append(Bar(name, 0, "–"))
        title, note = self.tr("Results by level"), self.tr("Games won against each")
        return self._bars("levels", title, note, bars, full=1)

    def _chips(self, chips: Sequence[tuple[float, int]]) -> QWidget:
        title, note = self.tr("Chips"), self.tr("After each game with a stake")
        if not chips:
            return _card(title, note, _nothing(self.tr("Play for a stake to start this chart.")))
        # A step for each change: by the clock, an evening's games would be one upright line.
        points = [
            Point(
                n, chips[n][1], dates.day(chips[n][0]) + words.SEPARATOR + words.chips(chips[n][1])
            )
            for n in outline([balance for _, balance in chips], _STRETCHES)
        ]
        chart = LineChart(title, points, day_ticks([when for when, _ in chips]), signed=False)
        chart.setObjectName("chips_chart")
        return _card(title, note, chart)

    def _bars(
        self, name: str, title: str, note: str, bars: Sequence[Bar], full: int = 0, empty: str = ""
    ) -> QWidget:
        if not bars:
            return _card(title, note, _nothing(empty or self.tr("No finished games here yet.")))
        chart = BarChart(f"{title}. {note}", bars, full)
        chart.setObjectName(name)
        return _card(title, note, chart)


class StatisticsPage(FramedPage):
    def __init__(self, store: StoreClient) -> None:
        super().__init__()
        self.charts, self._scope = Charts(store), Scope()
        self.charts.wants_assisted.connect(self._count_assisted)
        self._narrow()

    def title(self) -> str:
        return self.tr("Statistics")

    def tools(self) -> Sequence[Part]:
        counted = (False, self.tr("Without assisted games")), (True, self.tr("With assisted games"))
        return (
            dropdown(
                "game",
                self.tr("Game"),
                game_options(),
                self._scope.game,
                lambda game: self._narrow(game=game),
            ),
            dropdown(
                "assisted",
                self.tr("Games with hints or undo"),
                counted,
                self._scope.with_assisted,
                lambda counts: self._narrow(with_assisted=counts),
            ),
        )

    def body(self) -> QLayout:
        return column(self.charts)

    def arrange(self) -> None:
        super().arrange()
        self.charts.rebuild()

    def _count_assisted(self) -> None:
        self._narrow(with_assisted=True)
        self.rebuild()

    def _narrow(self, **changes: Any) -> None:  # noqa: ANN401
        scope = self._scope = replace(self._scope, **changes)
        self.charts.ask(lambda archive: archive.statistics(scope))


def outline(values: Sequence[int], stretches: int) -> list[int]:
    """Returns the indexes of the two ends, and of the peak and the trough of each stretch."""
    kept, length = {0, len(values) - 1}, len(values) // stretches + 1
    for start in range(0, len(values), length):
        stretch = values[start : start + length]
        kept |= {start + stretch.index(min(stretch)), start + stretch.index(max(stretch))}
    return sorted(kept)


def _card(title: str, note: str, chart: QWidget) -> QWidget:
    layout = column(column(label(title, "strong"), paragraph(note, "small"), gap=0), gap=4)
    chart.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    layout.addWidget(chart, 1)
    return frame("chart", layout)


def _nothing(text: str) -> QWidget:
    return label(text, "muted", centred=True, wrap=True)


def _share(part: int, whole: int) -> str:
    return words.percent(round(100 * part / whole))
