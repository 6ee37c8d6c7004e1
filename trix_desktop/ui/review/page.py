"""The review's page, which fills in as each deal is judged.

A fault's answer is hidden until it is asked for, so that it can be tried.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QLayout,
    QProgressBar,
    QPushButton,
    QWidget,
)

from trix_desktop.coach.findings import JudgedChoice, Review
from trix_desktop.rules.cards import parse_cards
from trix_desktop.rules.seats import SEATS, Seat
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.cards import Deck, fan_picture
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.review import wording
from trix_desktop.ui.review.decision_card import (
    DecisionCard,
    DecisionPanel,
    Offers,
    case_card,
    coloured,
)
from trix_desktop.ui.review.decision_list import ledger
from trix_desktop.ui.review.diagram import PositionDiagram
from trix_desktop.ui.review.loader import ReviewLoader
from trix_desktop.ui.review.overview import COSTLIEST, course_chart, split_chart
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    label,
    picture,
    progress_bar,
    row,
    screen_ratio,
    scrolling,
)
from trix_desktop.ui.widgets.dropdown import dropdown
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import narration, words
from trix_desktop.ui.wording.screen_reader import announce
from trix_desktop.workers.children import cores
from trix_desktop.workers.jobs import Worker

_MOST_CHILDREN = 4
_RETRY_MS = 200


class ReviewPage(FramedPage):
    wants_panel = TypedSignal[Panel]()
    wants_retry = TypedSignal[JudgedChoice]()
    wants_table = TypedSignal[JudgedChoice]()

    def __init__(
        self,
        subject: ReviewedGame,
        settings: Settings,
        store: StoreClient,
        review: Review | None = None,
        seen: JudgedChoice | None = None,
    ) -> None:
        """After a retry, the `review` so far is known, and one answer has been `seen`."""
        super().__init__()
        self.subject, self.review = subject, review
        self._settings, self._store = settings, store
        self._revealed = {seen} if seen else set()
        self._offers = Offers(self.wants_retry.emit, self._reveal, self.wants_table.emit)
        self._unfolded: int | None = None
        self._work: ReviewLoader | None = None
        self._workers = [Worker(self) for _ in range(min(cores(), _MOST_CHILDREN))]
        self._share: float | None = None
        self._failed = False
        self._opened_from = ""
        if not self.complete:
            self._start(accepts_outdated=True)

    @property
    def complete(self) -> bool:
        return self.review is not None and len(self.review.deals) == len(self.subject.game.sheet)

    def title(self) -> str:
        return self.tr("Review")

    def tools(self) -> Sequence[Part]:
        names = (elided(self.subject.name(seat), text_px(Type.BODY), px(120)) for seat in SEATS)
        seats = list(enumerate(names))
        whose = dropdown("seat", self.tr("Whose play"), seats, self.subject.seat, self._change_seat)
        if self.review is None or self._narrow:
            return (whose,)
        return self._tally(self.review), whose

    def body(self) -> QLayout:
        if self.review:
            return self._findings(self.review)
        if self._failed:
            text = label(self._failure_text, centred=True, wrap=True)
            again = button("restart", self.tr("Start again"), self._restart, "primary")
            return column(None, text, row(None, main_control(again), None), None)
        return column(None) if self._share is None else self._waiting(self._share)

    def take_focus(self) -> None:
        """Returns the focus to the line that opened a decision's panel."""
        line = self.findChild(QPushButton, self._opened_from) if self._opened_from else None
        if line:
            line.setFocus()
        else:
            super().take_focus()

    @property
    def _narrow(self) -> bool:
        """Returns whether large text has left no room for things side by side."""
        return self.window().width() < text_px(900)

    def _start(self, accepts_outdated: bool) -> None:
        if self._work:
            self._work.cancel()
            self._work.deleteLater()
        self._share, self._failed = None, False
        saved, seat, count = self.subject.saved, self.subject.seat, len(self.subject.game.sheet)
        self._work = ReviewLoader(
            saved, seat, count, self._store, self._workers, self, accepts_outdated
        )
        self._work.progressed.connect(self._advance)
        self._work.grew.connect(self._show)
        self._work.finished.connect(self._release)
        self._work.failed.connect(self._fail)

    def _restart(self, accepts_outdated: bool = False) -> None:
        self.review, self._unfolded = None, None
        self._start(accepts_outdated)
        self.rebuild()

    def _change_seat(self, seat: Seat) -> None:
        if seat != self.subject.seat:
            self.subject = replace(self.subject, seat=seat)
            self._restart(accepts_outdated=True)

    def _advance(self, share: float) -> None:
        first, self._share = self._share is None, share
        if first and self.review is None:
            self.rebuild()
            announce(self, self.tr("The coach is going over every choice"))
        for bar in self.findChildren(QProgressBar):
            bar.setValue(round(100 * share))

    def _show(self, review: Review) -> None:
        """Only the first deals take the focus, and only they and the last are announced."""
        first, self.review = self.review is None, review
        choosing = isinstance(self.focusWidget(), QComboBox)
        self._refresh()
        if first and not choosing:
            self.take_focus()
        if first or self.complete:
            news = self.tr("The review is ready") if self.complete else self._count(review)
            announce(self, narration.sentences(news, *wording.tally(review).values()))

    def _refresh(self) -> None:
        """Rebuilds the page, but not from under the open list of seats."""
        if QApplication.activePopupWidget():
            QTimer.singleShot(_RETRY_MS, self, self._refresh)
        else:
            self.rebuild()

    def _release(self) -> None:
        for worker in self._workers:
            worker.release()

    def _fail(self) -> None:
        self._release()
        self._failed = True
        self.rebuild()
        self.take_focus()
        announce(self, self._failure_text)

    @property
    def _failure_text(self) -> str:
        return self.tr("The review could not be finished. The game itself is safe.")

    def _count(self, review: Review) -> str:
        return self.tr("Deals judged: {count} of {total}").format(
            count=words.number(len(review.deals)), total=words.number(len(self.subject.game.sheet))
        )

    def _status(self, review: Review) -> QLayout | None:
        """Returns the line above the findings, if they should be worked out again."""
        if self._failed:
            again = button("restart", self.tr("Start again"), self._restart, "chip")
            return _notice(self._failure_text, again)
        if review.outdated:
            text = self.tr("An earlier version of the coach made this review.")
            return _notice(text, button("restart", self.tr("Review again"), self._restart, "chip"))
        return None

    def _waiting(self, share: float) -> QLayout:
        deck = Deck.of(self._settings.now)
        fan = picture(fan_picture(deck, parse_cards("TD QS KH"), screen_ratio(), px(80)))
        fair = self.tr("Each is judged only on what could be known at the time.")
        return column(
            None,
            row(None, fan, None),
            label(self.tr("The coach is going over every choice"), "heading", centred=True),
            label(fair, "muted", centred=True, wrap=True),
            row(None, progress_bar(share, 360), None),
            row(None, button("cancel", self.tr("Cancel"), self.closed.emit), None),
            None,
            gap=14,
        )

    def _findings(self, review: Review) -> QLayout:
        subject = self.subject
        course = course_chart(subject, review, self._open_case)
        charts = self._abreast(course, split_chart(subject, review))
        charts.setStretch(0, 3)
        charts.setStretch(1, 2)
        every = ledger(subject, review, self._unfolded, self._fold, self._open_case)
        layout = column(self._costliest(review), charts, every, None, gap=8)
        if self._narrow:
            layout.insertLayout(0, row(self._tally(review), None))
        status = self._status(review)
        return column(*([status] if status else []), scrolling(layout), gap=6)

    def _tally(self, review: Review) -> QLayout:
        """Counts the grades. Until they are all in, it shows the progress in their place."""
        if not self.complete:
            share = self._share or len(review.deals) / len(self.subject.game.sheet)
            return row(label(self._count(review), "small"), progress_bar(share, 140))
        counts = wording.tally(review).items()
        tags = (coloured(label(text, "tag"), wording.COLOURS[grade]) for grade, text in counts)
        return column(None, row(*tags, gap=4), None, gap=0)

    def _costliest(self, review: Review) -> QLayout:
        faults = review.faults[:COSTLIEST]
        if not faults:
            return column(frame("chart", column(self._all_clear(review)), padding=24))
        whole, so_far = self.tr("The costliest decisions"), self.tr("The costliest so far")
        heading = row(label(whole if self.complete else so_far, "heading"), None)
        if not self._revealed.issuperset(review.faults):
            text = self.tr("Show all answers")
            heading.addWidget(button("reveal", text, partial(self._reveal, *review.faults), "chip"))
        cases = [
            case_card(self._case(each), rank, self._settings, self._offers, self._open_case)
            for rank, each in enumerate(faults, start=1)
        ]
        if not self._narrow:
            PositionDiagram.level([d for each in cases for d in each.findChildren(PositionDiagram)])
        cards = self._abreast(*cases)
        for index in range(len(faults)):
            cards.setStretch(index, 1)
        return column(heading, cards, gap=4)

    def _all_clear(self, review: Review) -> QWidget:
        if not self.complete:
            return label(self.tr("No fault so far."), "muted", centred=True)
        if not review.decisions:
            text = self.tr("Nothing to judge: all was forced, or played automatically.")
            return label(text, "muted", centred=True, wrap=True)
        text = self.tr("The coach finds no fault: no choice clearly cost points.")
        return coloured(label(text, "figure", centred=True, wrap=True), theme.GAIN)

    def _abreast(self, *parts: Part) -> QBoxLayout:
        return (column if self._narrow else row)(*parts)

    def _case(self, decision: JudgedChoice) -> DecisionCard:
        assert self.review is not None
        revealed = decision in self._revealed or not decision.verdict.grade.faulty
        deal = next(each for each in self.review.deals if each.number == decision.deal)
        return DecisionCard(self.subject, deal, decision, revealed)

    def _open_case(self, decision: JudgedChoice) -> None:
        self._opened_from = focused.objectName() if (focused := self.focusWidget()) else ""
        self.wants_panel.emit(
            DecisionPanel(partial(self._case, decision), self._settings, self._offers)
        )

    def _reveal(self, *decisions: JudgedChoice) -> None:
        self._revealed.update(decisions)
        self.rebuild()
        announce(self, narration.sentences(*self._case(decisions[0]).answer()))

    def _fold(self, number: int) -> None:
        self._unfolded = None if number == self._unfolded else number
        self.rebuild()


def _notice(text: str, action: QWidget) -> QLayout:
    line = row(label(text, "muted", wrap=True), action)
    line.setStretch(0, 1)
    return line
