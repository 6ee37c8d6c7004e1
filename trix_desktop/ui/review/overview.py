"""The top of a review: the course of the game, and where its result came from."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from trix_desktop.coach.findings import JudgedChoice, Review
from trix_desktop.coach.outlook import Outlook, course, turning_point
from trix_desktop.coach.usual_points import usual
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import text_px
from trix_desktop.ui.review import wording
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.widgets.basic import column, frame, label, paragraph, points_label, row
from trix_desktop.ui.widgets.charts import Bar, BarChart, LineChart, Mark, Point, Tick
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.words import translate

COSTLIEST = 3
_NAMED_TICKS = 5
"""With more deals than this, there is room only for their numbers."""


def course_chart(
    subject: ReviewedGame, review: Review, on_choose: Callable[[JudgedChoice], object]
) -> QWidget:
    """Draws the line as far as the game has been judged, on the axis of the whole."""
    rules, sheet = subject.game.rules, subject.game.sheet
    judged = {deal.number for deal in review.deals}
    waiting = [line for number, line in enumerate(sheet) if number not in judged]
    outlooks = course(review, sum(usual(rules, line.contract) for line in waiting))
    ranks = review.faults[:COSTLIEST]
    title = translate("review", "Expected final points")
    marks = [
        Mark(
            index,
            wording.COLOURS[decision.verdict.grade],
            words.number(ranks.index(decision) + 1) if decision in ranks else "",
        )
        for index, decision in enumerate(each.decision for each in outlooks)
        if decision and decision.verdict.grade.faulty
    ]
    few = len(sheet) <= _NAMED_TICKS
    ticks = [
        Tick(number, present(line.contract).name if few else words.number(number + 1))
        for number, line in enumerate(sheet)
    ]
    points = [Point(each.when, each.points, _caption(each)) for each in outlooks]
    marks.sort(key=lambda mark: bool(mark.text))
    chart = LineChart(title, points, ticks, marks, until=len(sheet))
    chart.setObjectName("course")
    chart.setFixedHeight(text_px(122))
    chart.chosen.connect(lambda index: (at := outlooks[index].decision) and on_choose(at))
    turn = label("" if waiting else _turn(review, subject.other), "small")
    layout = column(row(label(title, "strong"), None, turn), main_control(chart), gap=0)
    layout.setStretch(1, 1)
    return frame("chart", layout)


def split_chart(subject: ReviewedGame, review: Review) -> QWidget:
    split = review.split
    parts = (
        (translate("review", "An average game"), split.usual, theme.MUTED),
        (translate("review", "Cards dealt"), split.cards, theme.points_colour(split.cards)),
        (wording.choices(subject.other), split.choices, theme.LOSS),
        (translate("review", "The rest"), split.rest, theme.points_colour(split.rest)),
    )
    title = translate("review", "Where the result came from")
    if len(review.deals) < len(subject.game.sheet):
        title = translate("review", "The deals judged so far")
    chart = BarChart(title, [Bar(name, v, words.signed(v), colour) for name, v, colour in parts])
    chart.setObjectName("split")
    note = translate("review", "The rest: the unseen cards, and the others' play.")
    heading = row(label(title, "strong"), None, points_label(split.result, "figure"))
    layout = column(heading, chart, paragraph(note, "small"), gap=2)
    layout.setStretch(1, 1)
    return frame("chart", layout)


def _turn(review: Review, other: str | None) -> str:
    deal = turning_point(review)
    if other and deal.points >= deal.usual:
        text = translate("review", "It turned for the better in deal {number}")
    elif other:
        text = translate("review", "It turned for the worse in deal {number}")
    elif deal.points >= deal.usual:
        text = translate("review", "It turned your way in deal {number}")
    else:
        text = translate("review", "It turned against you in deal {number}")
    return text.format(number=words.number(deal.number + 1)) if review.deals[1:] else ""


def _caption(outlook: Outlook) -> str:
    name = wording.deal_name(outlook.deal.number, outlook.deal.contract)
    parts = [name if outlook.when else translate("review", "The start")]
    if decision := outlook.decision:
        parts += [wording.stage(decision, outlook.deal), wording.grade_name(decision.verdict.grade)]
    expected = translate("review", "Expected: {points}")
    return words.SEPARATOR.join(
        [*parts, expected.format(points=words.signed(round(outlook.points)))]
    )
