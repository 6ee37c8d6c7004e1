"""What opens before a drill, and after each of its answers."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.rules.actions import Action
from trix_desktop.table.messages import State
from trix_desktop.ui.review.answer_panel import AnswerPanel
from trix_desktop.ui.review.drill import Drill
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, column, label, paragraph
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import distinct_name
from trix_desktop.ui.wording.words import translate


class DrillWays(NamedTuple):
    sit_down: Callable[[int], object]
    """Takes the index of a case."""
    back: Callable[[], object]


class DrillIntroPanel(Panel):
    WIDTH = 480

    def __init__(self, drill: Drill, contract: str, ways: DrillWays) -> None:
        super().__init__()
        self._drill, self._contract, self._ways = drill, contract, ways
        drill.changed.connect(self._follow)

    def title(self) -> str:
        return self.tr("Your mistakes in {contract}").format(contract=distinct_name(self._contract))

    def gist(self) -> str:
        if self._drill.total:
            return self.tr(
                "You go back to each moment with the same cards, and look for a better choice."
                " The coach answers at once. Nothing here changes your rating."
            )
        if self._drill.failed:
            return self.tr("The drill could not be prepared. Your games are safe.")
        return self.tr("The coach has looked more closely, and finds no clear mistake here.")

    def body(self) -> QLayout:
        return column(paragraph(self.gist()))

    def buttons(self) -> Sequence[Part]:
        if not self._drill.total:
            return None, main_control(button("ok", self.tr("OK"), self._give_up, "primary"))
        start = _way_to_case(self._drill, 0, self.tr("Start"), partial(self._ways.sit_down, 0))
        return None, button("cancel", self.tr("Cancel"), self.dismiss), start

    def _give_up(self) -> None:
        self.dismiss()
        self._ways.back()

    def _follow(self) -> None:
        _rebuild(self)
        if not self._drill.total:
            self.read_out()


class DrillAnswerPanel(AnswerPanel):
    """The review's answer to a second try, which leads on to the next mistake."""

    WIDTH = 580

    def __init__(
        self,
        state: State,
        action: Action,
        settings: Settings,
        drill: Drill,
        index: int,
        ways: DrillWays,
    ) -> None:
        first, again = drill.cases[index].decision.verdict, partial(ways.sit_down, index)
        super().__init__(state, first, action, settings, again, ways.back)
        self._drill, self._index, self._ways = drill, index, ways
        drill.changed.connect(self._follow)

    def build(self) -> QWidget:
        if self.verdict:
            self._drill.note_answer(self._index, not self.verdict.grade.faulty)
        return super().build()

    def header(self) -> Sequence[Part]:
        return (label(self._progress, "muted", wrap=True),)

    def gist(self) -> str:
        return f"{super().gist()} {self._progress}"

    def buttons(self) -> Sequence[Part]:
        again = button("try", self.tr("Once more"), partial(self._leave_to, self._again))
        text, leave = self.tr("Back to the rating"), partial(self._leave_to, self._back)
        if self._index + 1 == self._drill.total:
            return None, again, main_control(button("finish", text, leave, "primary"))
        go_on = partial(self._leave_to, partial(self._ways.sit_down, self._index + 1))
        onward = _way_to_case(self._drill, self._index + 1, self.tr("Next mistake"), go_on)
        return button("finish", text, leave), None, again, onward

    def _follow(self) -> None:
        _rebuild(self)

    @property
    def _progress(self) -> str:
        drill = self._drill
        place = self.tr("Mistake {number} of {total}").format(
            number=words.number(self._index + 1), total=words.number(drill.total)
        )
        found = self.tr("Put right at the first try: {count}").format(
            count=words.number(sum(drill.found.values()))
        )
        return place + words.SEPARATOR + found


def _rebuild(panel: Panel) -> None:
    """Gives the focus to the way onward, if the panel was waiting for one."""
    waited = not panel.findChild(QWidget, "next")
    panel.rebuild()
    if waited:
        panel.take_focus()


def _way_to_case(drill: Drill, index: int, text: str, go: Callable[[], object]) -> QWidget:
    """Returns the button that leads to a case, or a few words until that case is confirmed."""
    if index < len(drill.cases):
        return main_control(button("next", text, go, "primary"))
    return label(translate("AnswerPanel", "The coach is thinking…"), "muted")
