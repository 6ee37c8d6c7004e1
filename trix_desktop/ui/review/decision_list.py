"""Every decision of a review, deal by deal. One deal is unfolded at a time."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QLabel, QLayout, QPushButton, QSizePolicy, QWidget

from trix_desktop.coach.findings import DealReview, JudgedChoice, Review
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.review import wording
from trix_desktop.ui.review.decision_card import coloured
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.widgets.basic import column, label, picture, points_label, row, screen_ratio
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

_FIGURE_WIDTH, _LINE_HEIGHT = 96, 36


class _Line(QPushButton):
    """A row of labels that can be pressed."""

    def __init__(self, name: str, said: Sequence[str], layout: QLayout, role: str = "") -> None:
        super().__init__()
        self.setObjectName(name)
        self.setProperty("role", role)
        self.setAccessibleName(spoken(". ".join(filter(None, said))))
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Minimum)
        self.setAutoDefault(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        layout.setContentsMargins(px(12), 0, px(12), 0)
        self.setLayout(layout)

    def calling(self, on_click: Callable[[], object]) -> "_Line":
        self.clicked.connect(lambda: on_click())
        return self

    def sizeHint(self) -> QSize:
        return QSize(px(200), text_px(_LINE_HEIGHT))


def ledger(
    subject: ReviewedGame,
    review: Review,
    unfolded: int | None,
    on_fold: Callable[[int], object],
    on_choose: Callable[[JudgedChoice], object],
) -> QLayout:
    titles = row(label(translate("review", "Every decision"), "heading"), None)
    for title in _titles(subject.other):
        titles.addWidget(_cell(label(title, "small", centred=True)))
    titles.addSpacing(px(12))
    lines = column(titles, gap=4)
    for deal in review.deals:
        line = _deal_line(deal, deal.number == unfolded, subject.other)
        lines.addWidget(line.calling(partial(on_fold, deal.number)))
        if deal.number != unfolded:
            continue
        for index, decision in enumerate(deal.decisions):
            line = _decision_line(f"decision:{index}", decision, deal, subject.other)
            lines.addWidget(line.calling(partial(on_choose, decision)))
        if note := _note(subject, deal):
            lines.addWidget(label(note, "muted", centred=True, wrap=True))
    return lines


def _note(subject: ReviewedGame, deal: DealReview) -> str:
    if subject.left_out(deal.number):
        return translate(
            "review", "What was played automatically, by the clock or by a stand-in, is not judged."
        )
    return "" if deal.decisions else translate("review", "There was no real choice in this deal.")


def _titles(other: str | None) -> tuple[str, ...]:
    return (
        translate("review", "Cards dealt"),
        wording.choices(other),
        translate("review", "Points"),
    )


def _deal_line(deal: DealReview, unfolded: bool, other: str | None) -> _Line:
    icon = "down" if unfolded else "left" if QApplication.isRightToLeft() else "right"
    name = wording.deal_name(deal.number, deal.contract)
    figures = round(deal.dealt - deal.usual), -round(deal.loss), deal.points
    layout = row(picture(icon_picture(icon, px(16), screen_ratio())), label(name, "strong"), None)
    for figure, role in zip(figures, ("", "", "strong"), strict=True):
        layout.addWidget(_cell(points_label(figure, role)))
    said = (f"{title}: {words.signed(n)}" for title, n in zip(_titles(other), figures, strict=True))
    return _Line(f"deal:{deal.number}", [name, *said], layout)


def _decision_line(name: str, decision: JudgedChoice, deal: DealReview, other: str | None) -> _Line:
    verdict = decision.verdict
    said = wording.stage(decision, deal), wording.made(verdict.made, other).rstrip(".")
    grade, loss = wording.grade_name(verdict.grade), wording.loss(verdict)
    role = "strong" if verdict.grade.faulty else ""
    layout = row(_cell(label(said[0], "muted")))
    layout.addWidget(label(said[1], wrap=True), 1)
    layout.addStrut(text_px(_LINE_HEIGHT))
    layout.insertSpacing(0, px(26))
    for text in (grade, loss, ""):
        cell = label(text, role, centred=True)
        layout.addWidget(_cell(coloured(cell, wording.COLOURS[verdict.grade])))
    return _Line(name, [*said, grade, loss], layout, "tool")


def _cell(text: QLabel) -> QWidget:
    text.setFixedWidth(text_px(_FIGURE_WIDTH))
    return text
