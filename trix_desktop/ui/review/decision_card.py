"""One decision, laid out: its position, what it cost, and once asked for, the answer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLayout, QWidget

from trix_desktop.coach.findings import DealReview, Grade, JudgedChoice
from trix_desktop.table.messages import State
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import text_px
from trix_desktop.ui.review import wording
from trix_desktop.ui.review.diagram import PositionDiagram
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, column, frame, label, paragraph, row
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import coaching, narration, words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate


@dataclass(frozen=True)
class Offers:
    """What can be done with a decision."""

    try_again: Callable[[JudgedChoice], object]
    reveal: Callable[[JudgedChoice], object]
    show_on_table: Callable[[JudgedChoice], object]


@dataclass(frozen=True)
class DecisionCard:
    subject: ReviewedGame
    deal: DealReview
    decision: JudgedChoice
    revealed: bool

    @cached_property
    def state(self) -> State:
        return self.subject.state(self.decision)

    @property
    def where(self) -> str:
        return words.SEPARATOR.join(
            (
                wording.deal_name(self.deal.number, self.deal.contract),
                wording.stage(self.decision, self.deal),
            )
        )

    def answer(self) -> tuple[str, str]:
        """Returns the better choice and its reason, or its figures where no reason was found."""
        verdict = self.decision.verdict
        if verdict.grade is Grade.BEST:
            return "", translate("review", "The coach finds nothing better.")
        if not verdict.grade.faulty:
            return "", wording.leaning(verdict.best)
        if verdict.reason is None:
            return wording.better(verdict.best), wording.figures(verdict)
        name_of = partial(words.seat_name, self.state)
        why = coaching.sentence(verdict.reason, name_of, own=self.subject.other is None)
        return wording.better(verdict.best), why

    def read(self) -> str:
        """Returns the whole card as text, for a screen reader."""
        verdict = self.decision.verdict
        parts = [self.where, wording.grade_name(verdict.grade), wording.loss(verdict)]
        parts += [
            wording.made(verdict.made, self.subject.other),
            *(self.answer() if self.revealed else ()),
        ]
        return spoken(narration.sentences(*(part.rstrip(".") for part in parts)))

    def position(self, settings: Settings) -> PositionDiagram:
        verdict = self.decision.verdict
        best = verdict.best if verdict.grade.faulty else verdict.made
        return PositionDiagram(
            self.state, settings.now, verdict.made, best if self.revealed else None
        )

    def text(self, role: str = "") -> QLayout:
        lines = [(wording.made(self.decision.verdict.made, self.subject.other), role, theme.PEARL)]
        if self.revealed:
            better, why = self.answer()
            lines += [(better, "strong", theme.GAIN), (why, role, theme.PEARL)]
        else:
            lines.append((translate("review", "Can you find better?"), "strong", theme.PEARL))
        shown = (coloured(paragraph(text, role), colour) for text, role, colour in lines if text)
        return column(*shown, gap=0)

    def buttons(self, offers: Offers, suffix: str = "") -> list[QWidget]:
        """Builds the two buttons.

        The second keeps its name when its job changes, and so keeps the focus.
        """
        text, job = translate("review", "Show answer"), offers.reveal
        if self.revealed:
            text, job = translate("review", "On the table"), offers.show_on_table
        again = translate("review", "Try again")
        result: list[QWidget] = [
            button(f"try{suffix}", again, partial(offers.try_again, self.decision), "primary"),
            button(f"show{suffix}", text, partial(job, self.decision)),
        ]
        for each in result:
            each.setAccessibleDescription(self.read())
        return result


def coloured(text: QLabel, colour: str) -> QLabel:
    text.setStyleSheet(f"color: {colour}")
    return text


def case_card(
    case: DecisionCard,
    rank: int,
    settings: Settings,
    offers: Offers,
    enlarge: Callable[[JudgedChoice], object],
) -> QWidget:
    """Builds one of the costliest decisions, numbered as it is on the chart."""
    verdict = case.decision.verdict
    colour, size = wording.COLOURS[verdict.grade], text_px(20) // 2 * 2
    badge = label(words.number(rank), "small", centred=True)
    badge.setFixedSize(size, size)
    badge.setStyleSheet(
        f"background: {colour}; color: {theme.INK}; font-weight: bold; border-radius: {size // 2}px"
    )
    loss = coloured(label(wording.loss(verdict), "figure"), colour)
    loss.setToolTip(wording.figures(verdict))
    grade = coloured(label(wording.grade_name(verdict.grade), "strong"), colour)
    heading = column(row(badge, grade, None, loss, gap=7), paragraph(case.where, "small"), gap=0)
    again, show = case.buttons(offers, f":{rank}")
    show.setProperty("role", "tool")
    buttons = row(again, main_control(show), gap=6)
    diagram = case.position(settings)
    diagram.setCursor(Qt.CursorShape.PointingHandCursor)
    diagram.setToolTip(translate("review", "Click to enlarge"))
    diagram.clicked.connect(partial(enlarge, case.decision))
    layout = column(heading, diagram, case.text("small"), None, buttons, gap=4)
    return frame("row", layout, padding=9)


class DecisionPanel(Panel):
    """Any decision, from the chart or from the list."""

    WIDTH = 480

    def __init__(
        self, case: Callable[[], DecisionCard], settings: Settings, offers: Offers
    ) -> None:
        super().__init__()
        self._case, self._settings, self._offers = case, settings, offers

    def title(self) -> str:
        return wording.grade_name(self._case().decision.verdict.grade)

    def gist(self) -> str:
        return self._case().read()

    def body(self) -> QLayout:
        case = self._case()
        verdict = case.decision.verdict
        layout = column(label(case.where, "muted"), case.position(self._settings), case.text())
        if verdict.loss and not (case.revealed and verdict.grade.faulty and not verdict.reason):
            layout.addWidget(paragraph(wording.figures(verdict), "small"))
        layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        return layout

    def buttons(self) -> Sequence[Part]:
        offers = Offers(
            partial(self._leave_to, self._offers.try_again),
            self._reveal,
            partial(self._leave_to, self._offers.show_on_table),
        )
        again, show = self._case().buttons(offers)
        return None, main_control(show), again

    def _reveal(self, decision: JudgedChoice) -> None:
        self._offers.reveal(decision)
        self.rebuild()

    def _leave_to(self, job: Callable[[JudgedChoice], object], decision: JudgedChoice) -> None:
        self.dismiss()
        job(decision)
