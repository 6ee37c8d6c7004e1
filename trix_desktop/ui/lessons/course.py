"""The list of lessons."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from trix_desktop.lessons import course
from trix_desktop.lessons.course import BASICS, KINGDOMS, TACTICS, Lesson
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.contracts import TREX
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.cards import Deck, fan_picture
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.lessons.page import game_offered_after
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
    tile,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import Presentation, present


class CoursePanel(Panel):
    WIDTH = 820

    chosen = TypedSignal[Lesson]()
    wants_game = TypedSignal[course.Part]()

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings

    def title(self) -> str:
        return self.tr("Learn to play")

    def gist(self) -> str:
        return self._about(BASICS)[1]

    def body(self) -> QLayout:
        layout = column(gap=6)
        for part in course.PARTS:
            title, about = self._about(part)
            heading = row(label(title, "heading"), paragraph(about, "small"), gap=14)
            heading.setStretch(1, 1)
            wide = part is not BASICS  # Low tiles keep all three parts in view.
            tiles = row(*(self._tile(lesson, wide) for lesson in part.lessons), gap=8)
            for index in range(len(part.lessons)):
                tiles.setStretch(index, 1)
            layout.addLayout(heading)
            layout.addLayout(tiles)
            layout.addSpacing(px(6))
        return layout

    def buttons(self) -> Sequence[Part]:
        done = self._settings.now.lessons_done
        learnt = [p for p in course.PARTS if all(each.key in done for each in p.lessons)]
        lesson = course.first_not_done(done)
        buttons = [self._game_button(part, lesson is None) for part in learnt[-1:]]
        if lesson:
            text = self.tr("Continue: {lesson}").format(lesson=self._present(lesson).name)
            text = text if done else self.tr("Start the first lesson")
            buttons.append(button("go_on", text, partial(self.chosen.emit, lesson), "primary"))
        main_control(buttons[-1])
        return None, *buttons

    def _game_button(self, part: course.Part, primary: bool) -> QPushButton:
        play = partial(self.wants_game.emit, part)
        control = button("play_game", game_offered_after(part), play, "primary" if primary else "")
        control.setToolTip(
            self.tr("One kingdom of Complex with Normal bots, with no clock and no stake.")
            if part is TACTICS
            else self.tr("Against Easy bots, with no clock and no stake.")
        )
        return control

    def _about(self, part: course.Part) -> tuple[str, str]:
        return {
            BASICS: (
                self.tr("Your first game"),
                self.tr("Tricks, and the four deals of a Standard game. About five minutes."),
            ),
            KINGDOMS: (
                self.tr("The kingdom games"),
                self.tr("Naming, doubling and three more contracts, for when you want more."),
            ),
            TACTICS: (
                self.tr("Sharpen your game"),
                self.tr("For those who already play. Begin with any of the three."),
            ),
        }[part]

    def _present(self, lesson: Lesson) -> Presentation:
        """Returns a lesson's name, aim and picture, which are mostly its contract's."""
        contract = present(lesson.contract)
        if lesson.contract == TREX.key:
            # At the table, Arabic has one word for Trex and for the layout.
            return replace(contract, name=self.tr("Trex"))
        if not lesson.tactic:
            return contract
        name, aim, emblem = {
            "doubling": (
                self.tr("Doubling"),
                self.tr("Make yours pay, and dodge theirs"),
                "2C 5C QC",
            ),
            "partners": (self.tr("Partners"), self.tr("See whose trick it is"), "AS KH"),
            "blocking": (
                self.tr("Blocking"),
                self.tr("Keep your rivals waiting in Trix"),
                "8D 9D TD",
            ),
        }[lesson.tactic]
        return replace(contract, name=name, aim=aim, emblem=parse_cards(emblem))

    def _tile(self, lesson: Lesson, wide: bool) -> QWidget:
        """A wide tile has its picture beside its words."""
        shown, ratio = self._present(lesson), screen_ratio()
        name, said = row(None, label(shown.name, "strong"), None, gap=4), [shown.name]
        if lesson.key in self._settings.now.lessons_done:
            name.insertWidget(1, picture(icon_picture("done", px(18), ratio, theme.GAIN)))
            said.append(self.tr("Finished"))
        deck = Deck.of(self._settings.now)
        fan = picture(fan_picture(deck, shown.emblem, ratio, px(38 if wide else 48)))
        aim = label(shown.aim, "small", centred=True, wrap=True)
        if wide:
            layout = row(fan, column(None, name, aim, None, gap=0), gap=4)
        else:
            layout = column(row(None, fan, None), name, aim, None, gap=0)
        face = frame("", layout, padding=8)
        choose = partial(self.chosen.emit, lesson)
        return tile(f"lesson:{lesson.key}", words.listed(said), shown.aim, choose, face)
