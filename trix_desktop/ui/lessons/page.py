"""A lesson on the real table, with the guide beneath it."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from trix_desktop.bots.levels import Level
from trix_desktop.lessons import course
from trix_desktop.lessons.aims import Slip
from trix_desktop.lessons.attempt import Attempt, Frame
from trix_desktop.lessons.course import LESSONS, Lesson, Part
from trix_desktop.signals import TypedSignal
from trix_desktop.table.messages import Act, Declined, State
from trix_desktop.table.setup import with_bots
from trix_desktop.table.timing import Pace
from trix_desktop.ui.art.felt import unit
from trix_desktop.ui.art.sounds import Speaker
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.lessons import corrections, script
from trix_desktop.ui.lessons.guide import Guide, GuideButton, Headway, Speech, Tone, usual_height
from trix_desktop.ui.scene.accessibility import AccessibleTable
from trix_desktop.ui.scene.cues import Cues
from trix_desktop.ui.scene.geometry import EDGE, TableSide
from trix_desktop.ui.scene.prompt import Prompt
from trix_desktop.ui.scene.table_input import PlayableTable
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets import keys
from trix_desktop.ui.widgets.basic import button, holder, icon_button, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.language import NATIVE_NAMES, other_language
from trix_desktop.ui.wording.screen_reader import announce
from trix_desktop.ui.wording.words import translate

PACE = Pace(dealing=2.0, thinking=0.7)
"""A learner is given longer than a game gives."""
_TRIES = 2
"""After this many wrong answers, the guide names the right one."""


def game_offered_after(part: Part) -> str:
    if part is course.BASICS:
        return translate("lessons", "Play your first game")
    if part is course.KINGDOMS:
        return translate("lessons", "Play one Classic kingdom")
    return translate("lessons", "Play with a partner")


class _Corner(Rebuildable):
    lessons = Signal()
    language = Signal()
    home = Signal()

    room = 0

    def build(self) -> QWidget:
        room = QSize(self.room, self.window().height())
        return self.first_that_fits(room, map(self._buttons, (True, False)))

    def _buttons(self, worded: bool) -> QWidget:
        lessons, home = (
            translate("lessons", "Lessons"),
            translate("lessons", "Back to the home page"),
        )
        buttons = (
            button("lessons", lessons, self.lessons.emit, "tool", "learn")
            if worded
            else icon_button("lessons", lessons, self.lessons.emit, "learn"),
            icon_button("language", NATIVE_NAMES[other_language()], self.language.emit, "language"),
            icon_button("home", home, self.home.emit, "home"),
        )
        return holder(row(*buttons, gap=6))


def _guide_width() -> int:
    return px(90) + text_px(190)


class LessonPage(QWidget):
    wants_game = TypedSignal[course.Part]()
    """With the Part whose game it is."""

    def __init__(self, settings: Settings, speaker: Speaker, lesson: Lesson) -> None:
        super().__init__()
        self._settings = settings
        self.view = PlayableTable(settings, self)
        self._cues = Cues(self.view, settings, speaker)
        AccessibleTable(self.view)
        self._prompt = Prompt(self.view, settings, self)
        self.corner = _Corner(self)
        self._guide = Guide(lambda: (self._speech(), self._headway()), self)
        # Queued, because the table is still drawing when it tells of a card.
        self.view.acted.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self.view.remarked.connect(self._hear_refusal, Qt.ConnectionType.QueuedConnection)
        self._prompt.acted.connect(self._hear, Qt.ConnectionType.QueuedConnection)
        self._prompt.changed.connect(self.take_focus)
        for shortcut, narrate in (
            (keys.READ_TRICK, narration.middle),
            (keys.READ_SCORES, narration.scores),
            (keys.READ_HAND, narration.hand),
            (keys.READ_DEAL, lambda _: self._spoken()),
        ):
            keys.bind(self, shortcut, partial(self._read_out, narrate))
        self._frames: deque[Frame] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._show_frame)
        self._answered = False
        self._wrong: list[Slip | None] = []
        """This task's wrong answers. None stands for a card that the rules refuse."""
        self.sitting = self._sit_down(lesson)
        QTimer.singleShot(0, self, self._advance)  # Once it has its size, or no card would fly.

    def begin(self, lesson: Lesson) -> None:
        self._frames.clear()
        self.sitting = self._sit_down(lesson)
        self.view.clear()
        self._advance()

    def rebuild(self) -> None:
        self.corner.rebuild()
        self._guide.beside = self._is_low
        if self.sitting.number >= 0:
            self._guide.rebuild()
        self._arrange()
        self.view.redraw()

    def take_focus(self) -> None:
        if self._is_resting:
            self._guide.take_focus()
        elif self._prompt.isVisible():
            self._prompt.take_focus()
        else:
            self.view.setFocus()

    def resizeEvent(self, _: object) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.corner.lessons.emit()
        else:
            event.ignore()

    def _sit_down(self, lesson: Lesson) -> Attempt:
        preferences = self._settings.now
        players = with_bots(preferences.person, Level.EASY, Random(0))  # The same three each time.
        return Attempt(lesson, players, PACE.stretched(preferences.stretch))

    @property
    def _is_low(self) -> bool:
        """Returns whether the cards are larger with the guide beside the table than below."""
        size = self.window().size()
        return unit(size - QSize(_guide_width(), 0)) > unit(size - QSize(0, usual_height()))

    def _arrange(self) -> None:
        width, height, guide = self.width(), self.height(), self._guide
        if guide.beside:
            width -= _guide_width()
            guide.setGeometry(width, 0, _guide_width(), height)
        else:
            height -= guide.height_at(width)
            guide.setGeometry(0, height, width, self.height() - height)
        self.view.resize(width, height)
        places, corner = self.view.places, self.corner
        edge = round(EDGE * places.unit)
        if corner.room != (room := round(places.plate(TableSide.TOP).left()) - edge - px(6)):
            corner.room = room
            corner.rebuild()
        corner.adjustSize()
        corner.move(edge if self.isRightToLeft() else width - edge - corner.width(), edge)

    def _advance(self) -> None:
        self._answered, self._wrong = False, []
        self.view.picker.cancel()  # A card clicked while the guide spoke is no answer to this task.
        frames = self.sitting.advance()
        done, key = self._settings.now.lessons_done, self.sitting.lesson.key
        if self.sitting.task is None and key not in done:
            self._settings.change(lessons_done=(*done, key))
        self._speak()
        self._play(frames)

    def _hear(self, act: Act) -> None:
        if self._answered or act.action not in self.sitting.view.actions:
            return
        if slip := self.sitting.judge(act.action):
            self.view.decline(Declined(act.decision, None))
            self._wrong.append(slip)
            self._speak()
        else:
            self._answered = True
            self._play(self.sitting.answer(act.action))

    def _hear_refusal(self, _: str) -> None:
        self._wrong.append(None)
        self._speak()

    def _play(self, frames: Iterable[Frame]) -> None:
        self._frames.extend(frames)
        self._show_frame()

    def _show_frame(self) -> None:
        self._timer.stop()
        frame = self._frames.popleft()
        self._cues.follow(frame.update)
        self.view.show_update(frame.update)
        if self._frames:
            self._timer.start(round(1000 * frame.rest))
        elif self._answered:
            self._speak()

    @property
    def _is_resting(self) -> bool:
        """Returns whether the table stands still until the learner has read the guide."""
        return self.sitting.task is None or (self._answered and not self._frames)

    def _speak(self) -> None:
        self._guide.rebuild()
        self._arrange()
        self.take_focus()
        announce(self, self._spoken())

    def _spoken(self) -> str:
        speech = self._speech()
        return f"{speech.text} {speech.request}"

    def _read_out(self, narrate: Callable[[State], str]) -> None:
        if self.view.state:
            announce(self, narrate(self.view.state))

    def _speech(self) -> Speech:
        sitting = self.sitting
        if sitting.task is None:
            text = script.summing_up(sitting.lesson.key)
            return Speech(Tone.PRAISING, text, offers=self._ways_on())
        lines = script.lines(sitting.task.key)
        if self._is_resting:
            onward = GuideButton("next", self.tr("Next"), self._advance)
            return Speech(Tone.PRAISING, script.filled(lines.outcome, sitting), offers=(onward,))
        if self._answered or not self._wrong:
            return Speech(Tone.TEACHING, script.filled(lines.teaching, sitting), lines.request)
        slip, request = self._wrong[-1], lines.request
        if len(self._wrong) >= _TRIES:
            request = corrections.given_away(sitting.right_answers[0])
        why = corrections.explanation(slip) if slip else corrections.broken_rule(sitting.view)
        return Speech(Tone.CORRECTING, why, request)

    def _ways_on(self) -> tuple[GuideButton, ...]:
        lesson, offers = self.sitting.lesson, []
        if part := course.part_ended_by(lesson):
            play = partial(self.wants_game.emit, part)
            offers.append(GuideButton("first_game", game_offered_after(part), play))
        if following := course.following(lesson):
            go_on = partial(self.begin, following)
            offers.append(GuideButton("next_lesson", self.tr("Next lesson"), go_on))
        return tuple(offers)

    def _headway(self) -> Headway:
        sitting, total = self.sitting, len(self.sitting.lesson.tasks)
        lesson = self.tr("Lesson {number} of {total}").format(
            number=words.number(LESSONS.index(sitting.lesson) + 1), total=words.number(len(LESSONS))
        )
        step = self.tr("Step {number} of {total}").format(
            number=words.number(min(sitting.number + 1, total)), total=words.number(total)
        )
        return Headway(lesson, step, sitting.number + self._is_resting, total)
