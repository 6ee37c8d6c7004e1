"""Every challenge, those that wait for the player first, and the running score with each friend."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from trix_desktop.contests.challenge import Outcome
from trix_desktop.contests.daily import Daily
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.challenges import Entry, Overview, RunningScore
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import avatar_picture, icon_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.challenges import wording
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    icon_button,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
    scrolling,
    tile,
)
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_AT_FIRST = {"older": 10, "friends": 5}
"""By the name of the button that shows more of it, how much of each list is built."""
_MORE = 20
_CROSS = 44
_SIDE_BY_SIDE_FROM, _SCORES_WIDTH = 880, 250


class ChallengesPage(FramedPage):
    paste = Signal()
    open_file = Signal()
    send_latest = Signal()
    chosen = TypedSignal[Entry]()

    def __init__(self, store: StoreClient) -> None:
        super().__init__()
        self._store, self._shown = store, dict(_AT_FIRST)
        self.overview: Overview | None = None
        keys.bind(self, keys.PASTE, self.paste.emit)
        self.refresh()

    def title(self) -> str:
        return self.tr("Challenges")

    def body(self) -> QLayout:
        if (overview := self.overview) is None:
            return column()
        paste = button("paste", self.tr("Paste a code"), self.paste.emit, "primary", "copy")
        buttons = row(
            button("latest", self.tr("Send my last game"), self.send_latest.emit, icon="share"),
            None,
            button("open_challenge", self.tr("Open a file"), self.open_file.emit, icon="import"),
            main_control(paste),
            gap=8,
        )
        if not overview.entries:
            return column(scrolling(self._introduction()), buttons)
        entries = self._some([partial(self._entry, each) for each in overview.entries], "older")
        begun = [partial(_score, each) for each in overview.scores.values() if each.games]
        if not begun:
            return column(scrolling(entries), buttons)
        scores = self._some(begun, "friends")
        scores.insertWidget(0, label(self.tr("Running score"), "heading"))
        if self.width() < text_px(_SIDE_BY_SIDE_FROM):
            return column(scrolling(column(entries, scores, None, gap=14)), buttons)
        side = scrolling(scores)
        side.setFixedWidth(text_px(_SCORES_WIDTH))
        return column(row(scrolling(entries), side, gap=12), buttons)

    def refresh(self) -> None:
        self._store.consult(lambda store: store.challenges.overview(), self._show, self)

    def _show(self, overview: Overview) -> None:
        before, self.overview = self.overview, overview
        if overview != before:
            self.rebuild()
        if before is None and self.isVisible() and self.isEnabled():
            self.take_focus()

    def _some(self, builders: Sequence[Callable[[], Part]], name: str) -> QBoxLayout:
        """Builds only the first few of a list, since it may be hundreds long."""
        parts = [build() for build in builders[: self._shown[name]]]
        if len(builders) > len(parts):
            more = partial(self._show_more, name)
            parts.append(button(name, self.tr("Show more"), more, "tool", "down"))
        return column(*parts, None, gap=5)

    def _show_more(self, name: str) -> None:
        self._shown[name] += _MORE
        self.rebuild()

    def _introduction(self) -> QLayout:
        emblem = picture(icon_picture("challenges", px(72), screen_ratio(), theme.BRASS))
        send = self.tr("Send any game that you have finished, as a code or a file.")
        answer = self.tr("Your friend plays the same cards from your seat, and sends the result.")
        paste = self.tr("When a code comes to you, copy the whole message and paste it here.")
        return column(
            None,
            row(None, emblem, None),
            label(self.tr("Beat my score with my cards"), "title", centred=True, wrap=True),
            label(f"{send}\n{answer}", centred=True, wrap=True),
            label(paste, "muted", centred=True, wrap=True),
            None,
        )

    def _entry(self, entry: Entry) -> Part:
        rival, outcome, size = entry.rival, entry.outcome, px(36)
        if rival:
            emblem = avatar_picture(rival.person.avatar, size, screen_ratio())
            name = words.player_name(rival.person)
        else:
            emblem = icon_picture("challenges", size, screen_ratio(), theme.BRASS_DARK)
            name = self.tr("Your challenge")
        about = wording.game_name(entry.key, entry.rules)
        if not Daily.with_key(entry.key):  # A daily game's name has its date.
            about = words.listed([about, dates.day(entry.when)])
        status, figures = wording.status(outcome), self._figures(entry)
        waits = outcome in (Outcome.TO_PLAY, Outcome.IN_PLAY, Outcome.WON)
        ending = [label(status, "lead" if waits else "muted"), label(figures, "small")]
        for each in ending:
            each.setAlignment(Qt.AlignmentFlag.AlignTrailing)
        who = column(name_label(name, 220), paragraph(about, "small"), gap=0)
        face = row(picture(emblem), who, column(*ending, gap=0))
        face.setStretch(1, 1)
        key, press = f"{entry.key}:{entry.sender}", partial(self.chosen.emit, entry)
        title, detail = spoken(words.listed([name, status])), spoken(f"{about}. {figures}")
        line = row(tile(f"duel:{key}", title, detail, press, frame("", face, padding=8)), gap=4)
        line.setStretch(0, 1)
        if outcome in (Outcome.TO_PLAY, Outcome.UNANSWERED):
            remove = partial(self._remove, entry)
            cross = icon_button(f"remove:{key}", self.tr("Remove from the list"), remove, "close")
            cross.setAccessibleDescription(title)
            cross.setFixedWidth(px(_CROSS))
            line.addWidget(cross)
        else:
            line.addSpacing(px(_CROSS) + line.spacing())
        return line

    def _figures(self, entry: Entry) -> str:
        own = words.signed(entry.own.total) if entry.own else ""
        if entry.rival is None:
            return own
        theirs = words.signed(entry.rival.result.total)
        text = self.tr("{own} against {theirs}") if own else self.tr("To beat: {theirs}")
        return text.format(own=own, theirs=theirs)

    def _remove(self, entry: Entry) -> None:
        self._store.consult(
            lambda store: store.challenges.remove(entry.key, entry.sender),
            lambda _: self.refresh(),
            self,
        )


def _score(score: RunningScore) -> QWidget:
    name, figures = words.player_name(score.person), row(gap=0)
    for heading, count in (
        (translate("standing", "Won"), score.won),
        (translate("standing", "Draw"), score.drawn),
        (translate("standing", "Lost"), score.lost),
    ):
        figure = label(words.number(count), "title", centred=True)
        figures.addLayout(column(figure, label(heading, "small", centred=True), gap=0), 1)
    avatar = picture(avatar_picture(score.person.avatar, px(30), screen_ratio()))
    card = frame("chart", column(row(avatar, name_label(name, 165), None), figures, gap=2))
    card.setAccessibleName(spoken(f"{name}: {wording.running_score(score)}"))
    return card
