"""The pad's games, the latest first, and the way to a new one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.pad.game import PadGame
from trix_desktop.pad.messages import Sheet
from trix_desktop.rules.seats import Seat
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    icon_button,
    label,
    paragraph,
    picture,
    points_label,
    row,
    screen_ratio,
    scrolling,
    tile,
)
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.widgets.stray_presses import allow_repeats
from trix_desktop.ui.wording import dates, pad, words
from trix_desktop.ui.wording.screen_reader import spoken

_PER_PAGE = 6


class GamesPage(FramedPage):
    wants_new = Signal()
    wants_game = TypedSignal[PadGame]()
    wants_deletion = TypedSignal[PadGame]()

    def __init__(self) -> None:
        super().__init__()
        self.games: list[PadGame] | None = None
        """None until they have been read."""
        self._first = 0

    def show_games(self, games: list[PadGame]) -> None:
        if games != self.games:
            self.games = games
            self._turn_to(min(self._first, max(0, len(games) - 1) // _PER_PAGE * _PER_PAGE))
            self.take_focus()

    def title(self) -> str:
        return self.tr("Score pad")

    def tools(self) -> Sequence[Part]:
        if not self.games:
            return ()
        new = button("new", self.tr("New game"), self.wants_new.emit, "primary")
        new.setProperty("main", self.games[0].is_finished)
        return (new,)

    def body(self) -> QLayout:
        if not self.games:
            return column(None) if self.games is None else self._welcome()
        shown = self.games[self._first : self._first + _PER_PAGE]
        rows = (self._row(index, game) for index, game in enumerate(shown))
        layout = column(scrolling(column(*rows, None, gap=6)), gap=6)
        if len(self.games) > _PER_PAGE:
            layout.addLayout(self._pager(len(self.games)))
        return layout

    def _welcome(self) -> QLayout:
        emblem = picture(icon_picture("pad", px(72), screen_ratio(), theme.BRASS))
        about = self.tr(
            "Enter each deal in a few taps, here or from a phone. The pad knows whose kingdom it "
            "is, adds up the points, and refuses what cannot be."
        )
        text = label(about, "muted", centred=True, wrap=True)
        text.setContentsMargins(self.width() // 7, 0, self.width() // 7, px(8))
        heading = label(self.tr("Playing with real cards?"), "heading", centred=True)
        new = main_control(button("new", self.tr("New game"), self.wants_new.emit, "primary"))
        return column(None, row(None, emblem, None), heading, text, row(None, new, None), None)

    def _row(self, index: int, game: PadGame) -> QLayout:
        sheet, name = game.sheet(), pad.game_name(game.setup.rules)
        when = dates.moment(game.started)
        when += "" if game.is_finished else words.SEPARATOR + pad.progress(sheet)
        about = column(
            label(name, "strong" if game.is_finished else "lead"), paragraph(when, "small"), gap=0
        )
        ranked = sorted(sheet.sides, key=lambda side: sheet.standing.places[side[0]])
        face = row(about, *(self._side(sheet, side) for side in ranked), gap=4)
        face.setStretch(0, 9)
        for place, side in enumerate(ranked, start=1):
            face.setStretch(place, 4 * len(side))
        title, totals = words.listed([name, when]), pad.figures(sheet, sheet.standing.points)
        press = partial(self.wants_game.emit, game)
        opener = tile(f"game:{index}", spoken(title), spoken(totals), press, frame("", face))
        delete = partial(self.wants_deletion.emit, game)
        line = row(
            opener, icon_button(f"delete:{index}", self.tr("Delete"), delete, "delete"), gap=4
        )
        line.setStretch(0, 1)
        if under := opener.findChild(QWidget, f"game:{index}"):
            under.setProperty("main", index == 0 and not game.is_finished)
        return line

    def _side(self, sheet: Sheet, side: Sequence[Seat]) -> QLayout:
        has_won = sheet.due is None and sheet.standing.places[side[0]] == 1
        name = elided(pad.side_name(sheet, side), text_px(Type.BODY), px(104) * len(side))
        names = label(name, "lead" if has_won else "muted", centred=True)
        return column(names, points_label(sheet.standing.points[side[0]], "strong"), gap=0)

    def _pager(self, count: int) -> QLayout:
        first, last = self._first, min(self._first + _PER_PAGE, count)
        newer = button("newer", self.tr("Newer"), partial(self._turn_to, first - _PER_PAGE))
        older = button("older", self.tr("Older"), partial(self._turn_to, last))
        for each, is_possible in ((newer, first > 0), (older, last < count)):
            each.setEnabled(is_possible)
            allow_repeats(each)
        text = self.tr("{first} to {last} of {count}").format(
            first=words.number(first + 1), last=words.number(last), count=words.number(count)
        )
        return row(None, newer, label(text, "muted"), older, None)

    def _turn_to(self, first: int) -> None:
        self._first = first
        self.rebuild()
