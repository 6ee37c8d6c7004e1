"""Leads from a game's review to its replay, to a second try at a decision, and back."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from trix_desktop.coach.findings import JudgedChoice, Review, coached
from trix_desktop.engine.commands import Practise
from trix_desktop.rules.actions import Action
from trix_desktop.rules.seats import Seat
from trix_desktop.table.messages import State
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.review.answer_panel import AnswerPanel
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.review.reviewed_game import ReviewedGame
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording.coaching import not_coached
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.words import translate


class _Retry(NamedTuple):
    subject: ReviewedGame
    review: Review | None
    decision: JudgedChoice


class ReviewFlow:
    def __init__(
        self,
        pages: PageStack,
        settings: Settings,
        store: StoreClient,
        show_replay: Callable[[SavedGame, Seat | None, tuple[Seat, int]], None],
        start_game: Callable[[Practise], None],
        leave_table: Callable[[], None],
    ) -> None:
        self._pages, self._overlay, self._settings = pages, pages.overlay, settings
        self._store, self._show_replay, self._start_game = store, show_replay, start_game
        self._leave_table = leave_table
        self._retry: _Retry | None = None
        """It lasts until the player's next action at any table."""

    def open(self, saved: SavedGame, seat: Seat, reader: Seat | None) -> None:
        """Opens the game's review, or a message that says why it cannot be reviewed."""
        subject = ReviewedGame.of(saved, seat, reader)
        if coached(subject.game.rules) and subject.game.sheet:
            self._open(subject)
        else:
            self._overlay.open(MessagePanel(partial(_refusal, subject)))

    def judge_retry(self, state: State, action: Action) -> None:
        retry, self._retry = self._retry, None
        if retry and retry.subject.is_at(retry.decision, state):
            again, back = partial(self._try_again, retry), partial(self._go_back, retry)
            # An earlier coach's verdict is not set beside this one's.
            first = None if retry.review and retry.review.outdated else retry.decision.verdict
            self._overlay.open(AnswerPanel(state, first, action, self._settings, again, back))

    def _open(
        self, subject: ReviewedGame, review: Review | None = None, seen: JudgedChoice | None = None
    ) -> None:
        page = ReviewPage(subject, self._settings, self._store, review, seen)

        def show_on_table(decision: JudgedChoice) -> None:
            shown = page.subject
            self._show_replay(shown.saved, shown.reader, (shown.seat, shown.in_replay(decision)))

        page.closed.connect(lambda: self._pages.close_page(page))
        page.wants_panel.connect(self._overlay.open)
        page.wants_retry.connect(lambda at: self._try_again(_Retry(page.subject, page.review, at)))
        page.wants_table.connect(show_on_table)
        self._pages.open_page(page)

    def _go_back(self, retry: _Retry) -> None:
        self._leave_table()
        self._open(*retry)

    def _try_again(self, retry: _Retry) -> None:
        self._retry = retry
        self._start_game(Practise(retry.subject.cut_at(retry.decision), retry.subject.seat))


def _refusal(subject: ReviewedGame) -> Message:
    unplayed = translate("review", "No deal of this game has been played to its end.")
    return Message(
        translate("review", "This game cannot be reviewed"),
        unplayed if coached(subject.game.rules) else not_coached(),
    )
