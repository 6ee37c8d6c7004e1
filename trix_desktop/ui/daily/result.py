"""A daily result beside the bots', as a grid and in a sentence."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.bots.edition import version_name
from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import YARDSTICKS
from trix_desktop.contests.lines import MIXED_BOTS, Line
from trix_desktop.storage.daily_results import DailySheet
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.share import result_headings
from trix_desktop.ui.widgets.basic import (
    column,
    frame,
    holder,
    label,
    points_button,
    points_label,
)
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.scores import final_place
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

Watch = Callable[[Line, int], object]
"""Opens a line's replay at a deal."""


def result_grid(sheet: DailySheet, awaited: Collection[Level], watch: Watch) -> QLayout:
    """Returns a row for the player and for each bot. Every figure opens its deal's replay."""
    rules, grid = sheet.daily.rules, QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setHorizontalSpacing(px(4))
    grid.setVerticalSpacing(px(4))
    headings = [
        games.deal_name(number) if rules.schedule.kingdoms else present(contract.key).name
        for number, contract in enumerate(rules.schedule.contracts)
    ]
    headings += result_headings(rules.partners)
    for index, heading in enumerate(headings, start=1):
        title = label(heading, "small", centred=True, wrap=True)
        title.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
        grid.addWidget(title, 0, index)
        grid.setColumnStretch(index, 1)
    rows: list[tuple[Level | None, Line | None]] = [(None, sheet.own)] if sheet.own else []
    rows += [(each, sheet.bots.get(each)) for each in YARDSTICKS if each in (*sheet.bots, *awaited)]
    for at, (level, line) in enumerate(rows, start=1):
        called = words.level_name(level) if level else translate("words", "You")
        name = label(called, "strong")
        name.setContentsMargins(px(10), px(11), px(10), px(11))
        grid.addWidget(frame("row" if level else "own row"), at, 0, 1, len(headings) + 2)
        grid.addWidget(name, at, 0)
        if line is None:
            waiting = label(translate("daily", "Still playing…"), "muted", centred=True)
            grid.addWidget(waiting, at, 1, 1, len(headings))
            continue
        cells = [_figure(line, n, called, watch) for n in range(len(line.result.points))]
        cells += [points_label(line.result.total, "figure"), label(place_of(line), "lead")]
        for index, cell in enumerate(cells, start=1):
            grid.addWidget(cell, at, index, Qt.AlignmentFlag.AlignCenter)
    return grid


def verdict(sheet: DailySheet) -> str:
    """Says how the player did against the strongest level that they matched."""
    assert sheet.own is not None
    own = sheet.own.result.total
    for level, line in reversed(sheet.bots.items()):
        if own >= line.result.total:
            beaten = translate("daily", "You did better than {level}!")
            text = beaten if own > line.result.total else translate("daily", "You matched {level}.")
            return text.format(level=words.level_name(level))
    if len(sheet.bots) == len(YARDSTICKS):
        return translate("daily", "The bots made more of these cards.")
    return translate("daily", "You scored {points}").format(points=words.signed(own))


def version_line(version: int) -> str:
    if version == MIXED_BOTS:
        return translate("daily", "The bots were updated during this game")
    name = words.left_to_right(version_name(version))
    return translate("daily", "Bots' version {version}").format(version=name)


def place_of(line: Line) -> str:
    return final_place(line.result.places, line.seat, line.record.rules.partners)


def _figure(line: Line, number: int, whose: str, watch: Watch) -> QWidget:
    points = line.result.points[number]
    contract = present(line.record.deals[number].contract or "").name
    name = f"figure:{line.person.level}:{number}"
    figure = points_button(name, points, partial(watch, line, number))
    figure.setAccessibleName(spoken(words.listed([whose, contract, words.signed(points)])))
    figure.setToolTip(translate("daily", "Replay this deal"))
    if not line.record.rules.schedule.kingdoms:
        return figure
    layout = column(figure, label(contract, "small", centred=True), gap=0)
    layout.setContentsMargins(0, px(2), 0, px(3))
    return holder(layout)
