"""The daily game's page: the calendar, and beside it the chosen day's game or its result."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import DAILY_RULES, YARDSTICKS, Daily
from trix_desktop.contests.lines import Line
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.daily_results import DailySheet
from trix_desktop.ui.art.canvas import canvas
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.daily import result
from trix_desktop.ui.daily.bot_lines import BotLines
from trix_desktop.ui.daily.calendar import month_calendar, streak_line
from trix_desktop.ui.settings.preferences import Settings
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
    scrolling,
)
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.midnight import Midnight
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import is_low, main_control
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, games
from trix_desktop.ui.wording.screen_reader import announce

_SIDE_BY_SIDE_FROM = 880
_CALENDAR_WIDTH = 300


class DailyPage(FramedPage):
    play = TypedSignal[Daily]()
    share = TypedSignal[DailySheet]()
    watch = TypedSignal[Line, int]()
    """Carries a line, and the deal to open it at."""

    def __init__(
        self, store: StoreClient, settings: Settings, bot_lines: BotLines, daily: Daily | None
    ) -> None:
        """Opens at today's first game, unless it is given another."""
        super().__init__()
        self._store, self._settings, self._bot_lines = store, settings, bot_lines
        self.midnight = Midnight(self)
        self._chosen = daily or Daily(self.midnight.today, next(iter(DAILY_RULES)))
        self.sheet: DailySheet | None = None
        self.midnight.passed.connect(self._turn_to_the_new_day)
        bot_lines.changed.connect(self.refresh)
        self.refresh()

    def title(self) -> str:
        return self.tr("Daily game")

    def tools(self) -> Sequence[Part]:
        days = self.sheet.streak.days if self.sheet else 0
        return (label(streak_line(days), "heading"),) if days and not self._roomy else ()

    def body(self) -> QLayout:
        if (sheet := self.sheet) is None:
            return column()
        calendar = frame("chart", month_calendar(sheet, self._choose_day, self._roomy))
        game = column(self._heading(sheet), self._game(sheet))
        game.setStretch(1, 1)
        buttons = [self._buttons(sheet)] if sheet.attempt and not sheet.in_play else []
        if not self._wide:
            return column(scrolling(column(game, calendar, gap=16)), *buttons)
        calendar.setFixedWidth(text_px(_CALENDAR_WIDTH))
        return row(calendar, column(scrolling(game), *buttons, gap=6), gap=16)

    def refresh(self) -> None:
        chosen, today = self._chosen, self.midnight.today
        self._store.consult(lambda store: store.daily.sheet(chosen, today), self._show, self)

    @property
    def _wide(self) -> bool:
        return self.width() >= text_px(_SIDE_BY_SIDE_FROM)

    @property
    def _roomy(self) -> bool:
        return self._wide and not is_low(self)

    def _show(self, sheet: DailySheet) -> None:
        first, self.sheet = self.sheet is None, sheet
        self.rebuild()
        if first and self.isEnabled():
            self.take_focus()
            announce(self, result.verdict(sheet) if sheet.own else "")
        if sheet.to_come:
            self._bot_lines.work_out(sheet.daily)

    def _choose_day(self, day: date) -> None:
        self._chosen = Daily(day, self._chosen.game)
        self.refresh()

    def _choose_game(self, game: str) -> None:
        self._chosen = Daily(self._chosen.day, game)
        self.refresh()

    def _turn_to_the_new_day(self) -> None:
        """Leaves a result that is being read where it is, but offers no stale game as today's."""
        sheet = self.sheet
        if sheet and sheet.daily.day == sheet.today and sheet.attempt is None:
            self._chosen = Daily(self.midnight.today, self._chosen.game)
        self.refresh()

    def _heading(self, sheet: DailySheet) -> QLayout:
        day = sheet.daily.day
        options = [(game, games.full_name(rules)) for game, rules in DAILY_RULES.items()]
        return row(
            label(dates.relative(day, sheet.today), "heading"),
            None,
            choice("daily", self.tr("Game"), options, sheet.daily.game, self._choose_game),
        )

    def _game(self, sheet: DailySheet) -> QLayout:
        if sheet.attempt is None or sheet.in_play:
            return self._invitation(sheet)
        daily, own = sheet.daily, sheet.own
        awaited = [each for each in sheet.to_come if (daily, each) not in self._bot_lines.failed]
        abandoned = self.tr("You did not finish this game, so it has no result.")
        layout = column(paragraph(result.verdict(sheet), "title") if own else paragraph(abandoned))
        if own or sheet.bots or awaited:
            layout.addLayout(result.result_grid(sheet, awaited, self.watch.emit))
        layout.addWidget(paragraph(self._note(sheet, awaited), "small"))
        layout.addStretch(1)
        return layout

    def _note(self, sheet: DailySheet, awaited: Sequence[Level]) -> str:
        assert sheet.attempt is not None
        version = result.version_line(sheet.own.result.bots if sheet.own else sheet.attempt.bots)
        if len(sheet.bots) + len(awaited) == len(YARDSTICKS):
            text = self.tr("Each bot had your seat and your cards. Choose a score to see its deal.")
        elif sheet.to_come:
            text = self.tr("A bot's game could not be worked out. Reopen Trix to try again.")
        else:
            text = self.tr("The bots have changed, so they are not compared.")
        return f"{text}\n{version}"

    def _buttons(self, sheet: DailySheet) -> QLayout:
        practise = button("practise", self.tr("Practise"), partial(self.play.emit, sheet.daily))
        practise.setToolTip(self.tr("Play these cards again, with hints. It does not count."))
        layout = row(practise, gap=8)
        if expert := sheet.bots.get(Level.EXPERT):
            watch = partial(self.watch.emit, expert, 0)
            layout.addWidget(button("expert", self.tr("Watch Expert"), watch, icon="play"))
        layout.addStretch(1)
        if sheet.own:
            share = partial(self.share.emit, sheet)
            text = self.tr("Share")
            layout.addWidget(main_control(button("share", text, share, "primary", "share")))
        return layout

    def _invitation(self, sheet: DailySheet) -> QLayout:
        daily = sheet.daily
        if daily.rules.partners:
            about = self.tr("One kingdom, and it is yours. Your partner and both rivals are Hard.")
        else:
            about = self.tr("Four deals against three Hard bots.")
        if sheet.in_play:
            terms = self.tr("Your first attempt is waiting where you left it.")
        elif daily.day < sheet.today:
            terms = self.tr("A missed day can still be played, though it does not mend a streak.")
        else:
            terms = self.tr("Your first attempt counts. It has no clock, no hint and no undo.")
        text = self.tr("Continue") if sheet.in_play else self.tr("Play")
        play = main_control(button("play_daily", text, partial(self.play.emit, daily), "hero"))
        play.setMinimumWidth(text_px(240))
        play.setAccessibleDescription(f"{about} {terms}")
        playing = row(None, play, None)
        playing.setContentsMargins(0, 0 if is_low(self) else px(10), 0, 0)
        return column(
            None,
            *([] if is_low(self) else [row(None, self._fan(), None)]),
            label(self.tr("The same cards for everyone"), "title", centred=True, wrap=True),
            label(about, centred=True, wrap=True),
            label(terms, "muted", centred=True, wrap=True),
            playing,
            None,
        )

    def _fan(self) -> QWidget:
        with canvas(260, 160, screen_ratio(), px(100) / 100) as (fan, painter):
            Deck.of(self._settings.now).draw_fan(painter, [None] * 5, QPointF(130, 74), 92)
        return picture(fan)
