"""The home page."""

from functools import lru_cache
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QBoxLayout, QLayout, QPushButton, QSizePolicy, QWidget

from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.variants import GAMES
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import canvas, draw_star, draw_text, elided, tint
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.emblems import avatar_picture, icon_picture
from trix_desktop.ui.art.felt import RIM, draw_medallion, unit
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import (
    button,
    column,
    frame,
    holder,
    icon_button,
    label,
    picture,
    row,
    screen_ratio,
    set_icon,
)
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import Rebuildable, main_control
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.language import NATIVE_NAMES, other_language
from trix_desktop.ui.wording.screen_reader import spoken

if TYPE_CHECKING:
    from trix_desktop.storage.store import Summary

_BANNER = QRectF(0, 0, 460, 480)
_NARROWEST_BANNER = 300


class Banner(QWidget):
    """The game's name under a fan of its cards, as large as there is room for."""

    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._words = self.tr("Trix"), self.tr("The card game of the Levant")
        self._deck = deck
        self.setAccessibleName(self._words[0])

    def paintEvent(self, _: object) -> None:
        zoom = min(self.width() / _BANNER.width(), self.height() / _BANNER.height())
        shown = _banner(self._deck, *self._words, self.devicePixelRatio(), zoom)
        place = QRectF(QPointF(), shown.deviceIndependentSize()).toRect()
        place.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            painter.drawPixmap(place.topLeft(), shown)


@lru_cache(maxsize=1)
def _banner(deck: Deck, name: str, motto: str, ratio: float, zoom: float) -> QPixmap:
    middle = _BANNER.center().x()
    with canvas(_BANNER.width(), _BANNER.height(), ratio, zoom) as (banner, painter):
        draw_medallion(painter, QPointF(middle, 224), 222)
        deck.draw_fan(painter, parse_cards("AC TD QS KH"), QPointF(middle, 168), 150)
        line = QRectF(0, 300, _BANNER.width(), 96)
        draw_text(painter, line.translated(0, 3), name, Type.DISPLAY, "#06170f", True)
        draw_text(painter, line, name, Type.DISPLAY, theme.BRASS_LIGHT, True)
        draw_text(painter, QRectF(0, 412, line.width(), 30), motto, Type.HEADING, theme.PEARL)
        for side in (-1, 1):
            draw_star(painter, QPointF(middle + side * 140, 352), 9, theme.BRASS)
            draw_star(painter, QPointF(middle + side * 163, 352), 4.5, tint(theme.PEARL, 0.8))
    return banner


class HomePage(Rebuildable):
    play = Signal()
    resume = Signal()
    show_unfinished = Signal()
    top_up = Signal()
    host = Signal()
    join = Signal()
    show_options = Signal()
    show_profile = Signal()
    show_history = Signal()
    show_statistics = Signal()
    show_lessons = Signal()
    show_daily = Signal()
    show_more = Signal()
    show_help = Signal()
    show_settings = Signal()
    switch_language = Signal()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.summary: Summary | None = None
        """None for the moment that it takes the engine to open the store."""

    def main_button(self) -> QPushButton | None:
        """Returns Play or Continue, laid out even if the page is not in view."""
        self.grab(QRect(0, 0, 1, 1))
        return next(
            (each for each in self.findChildren(QPushButton) if each.property("main")), None
        )

    def build(self) -> QWidget:
        """Builds the page.

        In a low window the menu has two columns, and the banner has whatever is left.
        """
        if self.summary is None:
            return QWidget()  # No button is shown before it works.
        window = self.window().size()
        margin = round((RIM + 12) * unit(window))
        self.setContentsMargins(margin, margin, margin, margin)
        room = window.shrunkBy(self.contentsMargins())
        bar = self.first_that_fits(room, (holder(self._top_bar(each)) for each in (True, False)))
        room -= QSize(0, bar.sizeHint().height() + px(6))
        menu = self.first_that_fits(room, map(self._menu, (False, True)))
        middle = row(None, column(None, menu, None, gap=0), None, gap=0)
        if room.width() - menu.width() >= px(_NARROWEST_BANNER):
            middle.insertWidget(1, Banner(Deck.of(self.settings.now)), 9)
            middle.insertSpacing(2, px(24))
        layout = column(bar, middle, gap=6)
        layout.setStretch(1, 1)
        return holder(layout)

    def _choose(self, game: str) -> None:
        self.settings.change(game=game)
        self.rebuild()

    def _top_bar(self, worded: bool) -> QLayout:
        person = self.settings.now.person
        called = words.player_name(person, True)
        if not worded:
            called = words.isolated(elided(spoken(called), text_px(Type.BODY), px(170), bold=False))
        profile = button("profile", " " + called, self.show_profile.emit, "tool")
        set_icon(profile, avatar_picture(person.avatar, px(28), screen_ratio()))
        profile.setToolTip(self.tr("Name and avatar"))
        profile.setAccessibleDescription(profile.toolTip())
        bar = row(profile, gap=8)
        if self.summary:
            chips = label(words.chips(self.summary.chips), "strong")
            chips.setObjectName("chips")
            purse = row(picture(icon_picture("chips", px(20), screen_ratio())), chips, gap=6)
            bar.addWidget(frame("tool", purse))
            purse.setContentsMargins(px(10), 0, px(12), 0)
            if self.summary.can_top_up:
                bar.addWidget(
                    button("top_up", self.tr("Get more chips"), self.top_up.emit, "primary")
                )
        bar.addStretch()
        for name, text, to in (
            ("history", self.tr("History"), self.show_history),
            ("statistics", self.tr("Statistics"), self.show_statistics),
        ):
            bar.addWidget(
                button(name, text, to.emit, "tool", name)
                if worded
                else icon_button(name, text, to.emit, name)
            )
        language = NATIVE_NAMES[other_language()]
        bar.addWidget(button("language", language, self.switch_language.emit, "tool", "language"))
        text = self.tr("Settings")
        bar.addWidget(icon_button("settings", text, self.show_settings.emit, "settings"))
        return bar

    def _starting(self) -> QBoxLayout:
        play = main_control(button("play", self.tr("Play"), self.play.emit, "hero"))
        return column(play, self._usual_game(), gap=8)

    def _usual_game(self) -> QWidget:
        preferences = self.settings.now
        terms = games.terms_line(preferences.terms_within(self.summary), preferences.levels)
        return label(terms, "small", centred=True, wrap=True)

    def _continuing(self, summary: "Summary") -> QBoxLayout:
        stands = games.saved_line(summary.every_unfinished[0].game)
        others = row(button("new_game", self.tr("New game"), self.play.emit, icon="play"), gap=8)
        if summary.older:
            text = self.tr("Unfinished games")
            others.addWidget(button("unfinished", text, self.show_unfinished.emit, icon="menu"))
        go_on = main_control(button("continue", self.tr("Continue"), self.resume.emit, "hero"))
        return column(
            go_on,
            label(stands, "small", centred=True, wrap=True),
            others,
            self._usual_game(),
            gap=8,
        )

    def _daily(self, worded: bool) -> QWidget:
        """Builds the daily game's button, which has a tick once today's is played."""
        assert self.summary is not None
        streak, text = self.summary.streak, self.tr("Daily game")
        days = self.tr("%Ln day(s)", None, streak.days)
        shown = text + words.SEPARATOR + days if worded and streak.days > 1 else text
        daily = button(
            "daily", shown, self.show_daily.emit, icon="done" if streak.today else "daily"
        )
        state = self.tr("Today's is played.") if streak.today else self.tr("Today's is waiting.")
        run = self.tr("Your streak is %Ln day(s).", None, streak.days) if streak.days else ""
        daily.setToolTip(f"{state} {run}".strip())
        daily.setAccessibleName(text)
        daily.setAccessibleDescription(daily.toolTip())
        return daily

    def _menu(self, wide: bool) -> QWidget:
        menu = (
            self._continuing(self.summary)
            if self.summary and self.summary.unfinished
            else self._starting()
        )
        names = [(game, games.name(game)) for game in GAMES]
        menu.addWidget(choice("game", self.tr("Game"), names, self.settings.now.game, self._choose))
        menu.addWidget(
            label(games.summary(self.settings.now.rules), "small", centred=True, wrap=True)
        )
        options = button(
            "options", self.tr("Table options"), self.show_options.emit, icon="last_trick"
        )
        host = button("host", self.tr("Host a game"), self.host.emit, icon="host")
        join = button("join", self.tr("Join a game"), self.join.emit, icon="join")
        daily = self._daily(worded=not wide)
        more = button("more", self.tr("More"), self.show_more.emit, icon="menu")
        learning = [button("help", self.tr("How to play"), self.show_help.emit, icon="help")]
        learn = self.show_lessons.emit
        if self.summary and not self.summary.has_played and not self.settings.now.lessons_done:
            text = self.tr("New to Trix? Learn in five minutes")
            menu.insertWidget(0, button("learn", text, learn, "inviting", "learn"))
        else:
            learning.insert(0, button("learn", self.tr("Learn"), learn, icon="learn"))
        if wide:
            others = column(options, host, join, row(daily, more, gap=8), *learning, gap=8)
            for each in (options, host, join, daily, more, *learning):
                each.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
            menu = row(menu, others, gap=16)
            menu.setStretch(0, 1)
        else:
            further = row(daily, more, gap=8)
            further.setStretch(0, 1)
            for line in (row(options), _evenly(host, join), further, _evenly(*learning)):
                menu.addLayout(line)
        panel = frame("panel", menu, padding=14 if wide else 20)
        panel.setFixedWidth(px(130) + text_px(490) if wide else px(100) + text_px(300))
        return panel


def _evenly(*buttons: QWidget) -> QLayout:
    layout = row(gap=8)
    for each in buttons:
        layout.addWidget(each, 1)
    return layout
