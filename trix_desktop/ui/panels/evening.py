"""The evening's standings: a strip of the leaders, and the whole table that it opens."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.table.lobby import EveningLine, Lobby
from trix_desktop.ui.art.emblems import avatar_picture, icon_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
    tile,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import evening, words
from trix_desktop.ui.wording.words import translate

_LEADERS = 4


def evening_strip(lobby: Lobby | None, on_click: Callable[[], object]) -> list[QWidget]:
    """Builds one button that shows the leaders and the reader, if there are standings."""
    if lobby is None or (standings := lobby.evening) is None:
        return []
    shown = list(standings.lines[:_LEADERS])
    if own := [line for line in standings.lines[_LEADERS:] if line.member == lobby.you]:
        shown[-1:] = own
    games = translate("evening", "%Ln game(s)", None, standings.games)
    about = column(label(translate("evening", "The evening"), "lead"), label(games, "small"), gap=0)
    face = row(about, gap=6)
    face.addSpacing(px(6))
    for line in shown:
        face.addWidget(_leader(line, line.member == lobby.you), 1)
    if len(shown) < _LEADERS:
        face.addStretch(_LEADERS - len(shown))
    if len(shown) < len(standings.lines):
        face.addWidget(label("…", "muted"))
    padded = frame("", face)
    face.setContentsMargins(px(12), px(5), px(8), px(5))
    title, spoken = evening.title(standings), evening.spoken(standings)
    return [tile("evening", title, spoken, on_click, padded)]


def _leader(line: EveningLine, is_own: bool) -> QWidget:
    figures = row(_stars(line, "strong"), label(evening.gained(line), "small"), None, gap=6)
    layout = row(
        label(words.number(line.place), "lead"),
        _avatar(line, 30),
        column(name_label(evening.name(line), 96), figures, gap=0),
        None,
        gap=6,
    )
    card = frame("own chart" if is_own else "chart", layout)
    layout.setContentsMargins(px(8), px(1), px(4), px(1))
    return card


def _avatar(line: EveningLine, size: int) -> QWidget:
    return picture(avatar_picture(line.avatar, px(size), screen_ratio()))


def _stars(line: EveningLine, role: str) -> QLayout:
    star = picture(icon_picture("evening", text_px(15), screen_ratio()))
    return row(star, label(evening.stars(line.stars), role), gap=3)


class EveningPanel(Panel):
    WIDTH = 600

    starting_afresh = Signal()

    def __init__(self, lobby: Lobby) -> None:
        """The lobby must have standings, and so must any that takes its place."""
        super().__init__()
        self.lobby = lobby

    def title(self) -> str:
        assert self.lobby.evening is not None
        return evening.title(self.lobby.evening)

    def gist(self) -> str:
        assert self.lobby.evening is not None
        return ". ".join(map(evening.spoken_line, self.lobby.evening.lines))

    def body(self) -> QLayout:
        assert self.lobby.evening is not None
        grid, middle = QGridLayout(), Qt.AlignmentFlag.AlignCenter
        grid.setHorizontalSpacing(px(10))
        grid.setVerticalSpacing(px(5))
        headings = self.tr("Games"), self.tr("Wins"), self.tr("Last game"), self.tr("Stars")
        for index, heading in enumerate(headings, start=1):
            grid.addWidget(label(heading, "small"), 0, index, middle)
            grid.setColumnStretch(index, 1)
        grid.setColumnMinimumWidth(len(headings), text_px(84))
        for at, line in enumerate(self.lobby.evening.lines, start=1):
            band = frame("own row" if line.member == self.lobby.you else "row")
            grid.addWidget(band, at, 0, 1, len(headings) + 1)
            place = label(words.number(line.place), "heading", centred=True)
            place.setMinimumWidth(text_px(22))
            who = row(place, _avatar(line, 32), name_label(evening.name(line), 170), None, gap=8)
            who.setContentsMargins(px(8), px(6), px(8), px(6))
            grid.addLayout(who, at, 0)
            latest = "–" if line.gained is None else evening.gained(line) or words.figure(0)
            figures = words.figure(line.games), words.figure(line.wins), latest
            for index, figure in enumerate(figures, start=1):
                grid.addWidget(label(figure), at, index, middle)
            grid.addLayout(_stars(line, "figure"), at, len(headings), middle)
        return column(grid, paragraph(evening.how_it_counts(), "small"))

    def buttons(self) -> Sequence[Part]:
        if not (self.lobby.is_host and self.lobby.stage.seating):
            return ()
        return None, button("new_evening", self.tr("New evening"), self.starting_afresh.emit)
