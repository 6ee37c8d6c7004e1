"""The rating's page. It opens with what is known, and fills in as more games are measured."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from trix_desktop.coach.rating.form import LATEST_GAMES, Form
from trix_desktop.coach.rating.scale import calibration
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.ratings import RatingReport
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.rating import wording
from trix_desktop.ui.rating.measuring import Measuring
from trix_desktop.ui.rating.ruler import Ruler
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    holder,
    label,
    paragraph,
    progress_bar,
    row,
    scrolling,
)
from trix_desktop.ui.widgets.charts import Bar, BarChart, Guide, LineChart, Mark, Point, day_ticks
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.query_view import QueryView, notice
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import dates, narration, words
from trix_desktop.ui.wording.contracts import distinct_name
from trix_desktop.ui.wording.screen_reader import announce

_CHARTED = LATEST_GAMES // 2
"""In a long history, the games before these only give the line its true start."""


class RatingView(QueryView[RatingReport]):
    wants_drill = TypedSignal[RatingReport]()

    def __init__(self, store: StoreClient) -> None:
        super().__init__(store)
        self.measuring = Measuring(store, self)

    def present(self, answer: RatingReport) -> QWidget:
        if (form := answer.form) is None:
            return self._unrated(answer)
        cards = self._abreast(self._course(form), self._costs(form, answer))
        cards.setStretch(0, 3)
        cards.setStretch(1, 2)
        layout = column(self._headline(form), cards, self._small_print(answer), gap=8)
        layout.setStretch(1, 1)
        return scrolling(layout)

    def _abreast(self, *parts: Part) -> QBoxLayout:
        """Stacks the parts instead, where large text has left no room."""
        return (row if self.width() >= text_px(700) else column)(*parts, gap=8)

    def _unrated(self, report: RatingReport) -> QWidget:
        title = self.tr("No rating yet")
        text = self.tr("Finish a game with no hint and no undo, and your rating appears here.")
        if len(report.waiting) > self.measuring.failed:
            title, text = self.tr("The coach is going over your games"), ""
        scale = frame("chart", column(Ruler(None)), padding=14)
        layout = column(notice("rating", title, text), scale, self._small_print(report))
        layout.setStretch(0, 1)
        return scrolling(layout)

    def _headline(self, form: Form) -> QWidget:
        rating = form.now.rating
        figure = label(words.number(rating.rating), "display")
        error = label(words.left_to_right(f"± {words.number(rating.error)}"), "title")
        error.setStyleSheet(f"color: {theme.MUTED}; font-weight: normal")
        error.setToolTip(self.tr("Your true rating is within this much about two times in three."))
        figures = row(None, figure, error, None)
        # A figure and its error read from left to right in Arabic too.
        if self.isRightToLeft():
            figures.setDirection(QBoxLayout.Direction.RightToLeft)
        standing = label(wording.among_the_bots(rating), "strong", centred=True)
        games = label(self.tr("From %Ln game(s)", None, form.now.games), "small", centred=True)
        summary = holder(column(figures, standing, games, gap=0))
        summary.setMinimumWidth(text_px(250))
        layout = self._abreast(summary, Ruler(rating))
        layout.setStretch(1, 1)
        layout.setSpacing(px(16))
        return frame("chart", layout, padding=12)

    def _course(self, form: Form) -> QWidget:
        title = self.tr("Your rating over time")
        if form.move is None:
            text = self.tr("The chart begins with your second game.")
            return _card(label(title, "strong"), label(text, "muted", centred=True, wrap=True))
        course = form.course[-_CHARTED:]
        points = [
            Point(
                n,
                each.rating.rating,
                dates.day(each.when) + words.SEPARATOR + wording.with_error(each.rating),
                each.rating.error,
            )
            for n, each in enumerate(course)
        ]
        chart = LineChart(
            title,
            points,
            day_ticks([each.when for each in course]),
            [Mark(len(points) - 1, theme.BRASS_LIGHT)],
            signed=False,
            guides=[Guide(at.rating, words.level_name(n)) for n, at in calibration().bots.items()],
        )
        chart.setObjectName("course")
        heading = column(label(title, "strong"), paragraph(wording.what_moved(form.move)), gap=0)
        return _card(heading, chart)

    def _costs(self, form: Form, report: RatingReport) -> QWidget:
        costliest, note = form.costliest, self.tr("What your choices cost in a deal")
        title = self.tr("No contract costs you points")
        if costliest:
            title = self.tr("Costs you most: {contract}").format(contract=distinct_name(costliest))
        bars = [
            Bar(
                distinct_name(key),
                max(cost, 0),
                words.tenths(max(cost, 0)),
                theme.LOSS if key == costliest else theme.BRASS_DARK,
            )
            for key, cost in form.costs.items()
        ]
        chart = BarChart(f"{title}. {note}", bars)
        chart.setObjectName("costs")
        heading = column(paragraph(title, "strong"), paragraph(note, "small"), gap=0)
        action: QWidget = paragraph(self.tr("There is no clear mistake to drill."), "small")
        if report.mistakes:
            text = self.tr("Drill my mistakes")
            drill = button("drill", text, lambda: self.wants_drill.emit(report), "primary")
            drill.setAccessibleDescription(title)
            action = main_control(drill)
        return _card(heading, chart, action)

    def _small_print(self, report: RatingReport) -> QWidget:
        lines = [
            self.tr(
                "The rating counts what your own choices cost, so the luck of the cards is left"
                " out. Recent games count most."
            )
        ]
        if assisted := report.assisted:
            lines.append(self.tr("%Ln assisted game(s) are not counted here.", None, assisted))
        if self.measuring.failed:
            lines.append(self.tr("Some games could not be judged, and will be tried next time."))
        return label(" ".join(lines), "small", centred=True, wrap=True)


class RatingPage(FramedPage):
    def __init__(self, store: StoreClient) -> None:
        super().__init__()
        self.view = RatingView(store)
        self.view.answered.connect(self._follow)
        self.view.measuring.advanced.connect(self._advance)
        self._ask()

    def title(self) -> str:
        return self.tr("Rating")

    def tools(self) -> Sequence[Part]:
        measuring = self.view.measuring
        if not measuring.busy:
            return ()
        text = self.tr("Games judged: {count} of {total}").format(
            count=words.number(measuring.done), total=words.number(measuring.total)
        )
        return label(text, "small"), progress_bar(measuring.done / measuring.total, 140)

    def body(self) -> QLayout:
        return column(self.view)

    def arrange(self) -> None:
        super().arrange()
        self.view.rebuild()

    def _ask(self) -> None:
        self.view.ask(lambda archive: archive.ratings.report())

    def _advance(self) -> None:
        self._ask()
        self.rebuild()

    def _follow(self) -> None:
        report, measuring = self.view.answer, self.view.measuring
        assert report is not None
        total = measuring.total
        measuring.add(report.waiting)
        if measuring.total != total:
            self.rebuild()
            announce(self, self.tr("The coach is going over your games"))
        elif report.form and len(report.waiting) <= measuring.failed:
            rating, move = report.form.now.rating, report.form.move
            said = [wording.with_error(rating), wording.among_the_bots(rating)]
            said += [wording.what_moved(move).rstrip(".")] if move else []
            announce(self, narration.sentences(*said))


def _card(heading: Part, content: QWidget, *more: Part) -> QWidget:
    content.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    layout = column(heading, content, *more, gap=6)
    layout.setStretch(1, 1)
    return frame("chart", layout, padding=12)
