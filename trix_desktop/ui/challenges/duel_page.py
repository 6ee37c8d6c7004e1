"""One friend's challenge: the score to beat, and once it is played the two games side by side."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from trix_desktop.contests.challenge import Challenge, Outcome
from trix_desktop.contests.lines import Line
from trix_desktop.contests.parting import Parting, parting
from trix_desktop.rules.board import Step
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.challenges import Duel
from trix_desktop.table.setup import Player
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.emblems import avatar_picture, winner_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.challenges import wording
from trix_desktop.ui.panels.rows import name_label, tiles
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    label,
    pad,
    paragraph,
    picture,
    points_button,
    points_label,
    row,
    screen_ratio,
    scrolling,
)
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.rebuildable import is_low, main_control
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.screen_reader import spoken

_FIRST_PLAYER_COLUMN = 2


class DuelPage(FramedPage):
    play = TypedSignal[Challenge]()
    answer = TypedSignal[Duel]()
    watch = TypedSignal[Line, int, int | None, bool]()
    """Carries a line, a deal, the moves made in it, and whether the line is the player's own."""

    def __init__(self, settings: Settings, duel: Duel, pasted_again: bool) -> None:
        super().__init__()
        self._settings, self.duel, self._pasted_again = settings, duel, pasted_again

    def title(self) -> str:
        return self.tr("Challenge")

    def tools(self) -> Sequence[Part]:
        score = self.duel.score
        return (label(wording.running_score(score), "lead"),) if score.games else ()

    def body(self) -> QLayout:
        if self.duel.outcome in (Outcome.TO_PLAY, Outcome.IN_PLAY):
            return self._invitation()
        return self._comparison()

    def _notes(self) -> list[str]:
        duel, rules = self.duel, self.duel.theirs.line.record.rules
        notes = [self.tr("You have opened this one before.")] if self._pasted_again else []
        notes += [wording.status_in_full(duel.outcome), *wording.differences(duel.theirs)]
        notes += [games.house_rules_line(rules)] if rules.house_rules.keys() - {"partners"} else []
        return list(filter(None, dict.fromkeys(notes)))

    def _invitation(self) -> QLayout:
        theirs, in_play = self.duel.theirs, self.duel.outcome is Outcome.IN_PLAY
        person = theirs.line.person
        title = self.tr("A challenge from {name}").format(name=words.player_name(person))
        target = self.tr("Beat {points} with the same cards").format(
            points=words.signed(theirs.line.result.total)
        )
        terms = self.tr("Your first attempt counts. It has no clock, no hint and no undo.")
        text = self.tr("Continue") if in_play else self.tr("Play")
        play = main_control(button("play_challenge", text, partial(self.play.emit, theirs), "hero"))
        play.setMinimumWidth(text_px(240))
        play.setAccessibleDescription(spoken(" ".join([f"{title}. {target}.", *self._notes()])))
        emblem = picture(winner_picture(person.avatar, px(110), screen_ratio()))
        said = [
            (title, "heading"),
            (target, "title"),
            (wording.terms(theirs), ""),
            (terms, "muted"),
        ]
        said += [(note, "small") for note in self._notes()]
        about = column(
            None,
            *([] if is_low(self) else [row(None, emblem, None)]),
            *(label(text, role, centred=True, wrap=True) for text, role in said),
            None,
        )
        layout = column(scrolling(about), row(None, play, None))
        layout.addSpacing(0 if is_low(self) else px(36))
        return layout

    def _comparison(self) -> QLayout:
        duel = self.duel
        practise = button("practise", self.tr("Practise"), partial(self.play.emit, duel.theirs))
        practise.setToolTip(self.tr("Play these cards again, with hints. It does not count."))
        buttons = row(practise, None, gap=8)
        if duel.own:
            answer, text = partial(self.answer.emit, duel), self.tr("Send your result")
            buttons.addWidget(main_control(button("answer", text, answer, "primary", "share")))
        heading = column(
            paragraph(wording.verdict(duel), "title"),
            paragraph(wording.terms(duel.theirs), "muted"),
            gap=0,
        )
        for note in self._notes():
            heading.addWidget(paragraph(note, "small"))
        return column(scrolling(column(heading, self._deals(), None, gap=8)), buttons)

    def _deals(self) -> QLayout:
        own, theirs, grid = self.duel.own, self.duel.theirs.line, QGridLayout()
        lines = (own, theirs) if own else (theirs,)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(px(4))
        for index, share in enumerate((2, 2, *[3] * len(lines))):
            grid.setColumnStretch(index, share)
        if own:
            title = label(self.tr("Where you parted"), "small")
            grid.addWidget(title, 0, 1, Qt.AlignmentFlag.AlignBottom)
        for index, line in enumerate(lines, start=_FIRST_PLAYER_COLUMN):
            grid.addWidget(self._player(line), 0, index)
        for number, deal in enumerate(theirs.record.deals):
            parted = parting(own.record.deals[number], deal) if own else None
            renamed = parted is not None and parted.step is Step.NAMING
            name = games.deal_name(number) if renamed else present(deal.contract or "").name
            title = paragraph(name, "strong")
            title.setContentsMargins(px(12), px(12), px(12), px(12))
            grid.addWidget(frame("row"), number + 1, 0, 1, _FIRST_PLAYER_COLUMN + len(lines))
            grid.addWidget(title, number + 1, 0)
            if own:
                where = wording.where_parted(parted, own, number)
                grid.addWidget(paragraph(where, "muted"), number + 1, 1)
            for side, line in enumerate(lines):
                cell = self._cell(line, number, parted, side)
                grid.addLayout(cell, number + 1, _FIRST_PLAYER_COLUMN + side)
        return grid

    def _player(self, line: Line) -> QWidget:
        person = self._person(line)
        layout = row(
            picture(avatar_picture(person.avatar, px(32), screen_ratio())),
            name_label(self._name(line), 130),
            None,
            points_label(line.result.total, "figure"),
            gap=8,
        )
        return frame("own row" if line is self.duel.own else "row", layout, padding=8)

    def _cell(self, line: Line, number: int, parted: Parting | None, side: int) -> QLayout:
        """Builds what one player did where they parted, and their points, which open the replay."""
        did: list[Part] = []
        if parted and parted.step is Step.NAMING:
            did = [label(present(line.record.deals[number].contract or "").name)]
        elif parted and (cards := parted.cards[side]):
            did = [tiles(Deck.of(self._settings.now), cards, per_row=5)]
        elif parted:
            did = [label(self.tr("No double"), "muted")]
        points, own = line.result.points[number], line is self.duel.own
        watch = partial(self.watch.emit, line, number, parted.moves if parted else None, own)
        figure = points_button(f"figure:{side}:{number}", points, watch, "play")
        said = [self._name(line), games.deal_name(number), words.signed(points)]
        figure.setAccessibleName(spoken(words.listed(said)))
        figure.setToolTip(self.tr("Replay from here"))
        if parted and self.duel.own:
            where = wording.where_parted(parted, self.duel.own, number)
            cards_said = [words.card_name(card) for card in parted.cards[side]]
            figure.setAccessibleDescription(spoken(words.listed([where, *cards_said])))
        face = row(*did, None, figure, gap=4)
        layout = row(frame("tool", face))
        face.setContentsMargins(px(8), px(3), px(8), px(3))
        pad(layout, 4)
        return layout

    def _person(self, line: Line) -> Player:
        return self._settings.now.person if line is self.duel.own else line.person

    def _name(self, line: Line) -> str:
        return self.tr("You") if line is self.duel.own else words.player_name(line.person)
