"""The coach's answer to a second try at a decision."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout

from trix_desktop.coach.findings import Grade, Hint, Verdict
from trix_desktop.coach.judging import judge
from trix_desktop.coach.reasons import Reason
from trix_desktop.rules.actions import Action, Pass
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.review import wording
from trix_desktop.ui.review.decision_card import coloured
from trix_desktop.ui.review.diagram import PositionDiagram
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, column, paragraph
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import coaching, narration, words
from trix_desktop.workers.jobs import Worker


class AnswerPanel(Panel):
    """Judges the new choice as the review would have. The game waits behind it."""

    WIDTH = 520

    def __init__(
        self,
        state: State,
        first: Verdict | None,
        action: Action,
        settings: Settings,
        again: Callable[[], object],
        back: Callable[[], object],
    ) -> None:
        super().__init__()
        self._state, self._first, self._action, self._settings = state, first, action, settings
        self._again, self._back = again, back
        self.verdict = _known(first, action) if first else None
        """The verdict is None while it is being worked out, and stays None if that fails."""
        self._thinking = self.verdict is None
        if self._thinking:
            job = Worker(self).ask(judge, state.view, action)
            job.answered.connect(self._show)
            job.failed.connect(lambda _: self._show(None))

    def title(self) -> str:
        if self.verdict is None:
            return self.tr("The coach is thinking…") if self._thinking else self.tr("The answer")
        if self.verdict.grade is Grade.BEST:
            return self.tr("That is the best choice!")
        if not self.verdict.grade.faulty:
            return self.tr("The coach finds no fault with that")
        return self.tr("There is better")

    def gist(self) -> str:
        return narration.sentences(*(text.rstrip(".") for text, _ in self._lines()))

    def body(self) -> QLayout:
        made = best = self._action
        if (verdict := self.verdict) is None:
            made = best = Pass()  # No card is marked.
        elif verdict.grade.faulty:
            best = verdict.best
        layout = column(PositionDiagram(self._state, self._settings.now, made, best), gap=6)
        for text, role in self._lines():
            line = paragraph(text, role)
            layout.addWidget(coloured(line, theme.GAIN) if role == "strong" else line)
        return layout

    def buttons(self) -> Sequence[Part]:
        return (
            button("review", self.tr("Back to the review"), partial(self._leave_to, self._back)),
            None,
            button("try", self.tr("Once more"), partial(self._leave_to, self._again)),
            main_control(button("play_on", self.tr("Play on"), self.dismiss, "primary")),
        )

    def _lines(self) -> list[tuple[str, str]]:
        """Returns each line of the answer with the role that styles it."""
        first, verdict, lines = self._first, self.verdict, [(wording.made(self._action), "")]
        if verdict is None:
            if first and not self._thinking:
                lines.append((coaching.advice(Hint(first.best)), "strong"))
            return lines
        if verdict.grade.faulty:
            lines.append((wording.better(verdict.best), "strong"))
        elif verdict.grade is not Grade.BEST:
            lines.append((wording.leaning(verdict.best), ""))
        if why := self._reason(verdict):
            lines.append((coaching.sentence(why, partial(words.seat_name, self._state)), ""))
        if verdict.loss:
            lines.append((wording.figures(verdict), "small"))
        if first and first.grade.faulty and self._action != first.made:
            earlier = self.tr("In the game: {choice} ({loss})").format(
                choice=coaching.action_name(first.made), loss=wording.loss(first)
            )
            lines.append((earlier, "small"))
        return lines

    def _reason(self, verdict: Verdict) -> Reason | None:
        """Returns why another choice is better, or else why this one beats the game's own."""
        first = self._first
        if verdict.grade.faulty:
            return verdict.reason
        return first.reason if first and self._action == first.best else None

    def _show(self, verdict: Verdict | None) -> None:
        self.verdict, self._thinking = verdict, False
        self.rebuild()
        self.read_out()

    def _leave_to(self, then: Callable[[], object]) -> None:
        self.dismiss()
        then()


def _known(first: Verdict, action: Action) -> Verdict | None:
    """Returns the verdict on `action`, if the one on the game's own choice already tells it."""
    best = Verdict(action, action, first.expected + first.loss)
    return {first.best: best, first.made: first}.get(action)
