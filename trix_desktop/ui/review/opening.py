"""Opens the review of a saved game, and leads from it to the table and back."""

from functools import partial

from trix_desktop.coach.findings import Decision, Review, coached
from trix_desktop.rules.seats import Seat
from trix_desktop.table.setup import SavedGame
from trix_desktop.ui.front_desk import FrontDesk
from trix_desktop.ui.panels.message import Message, MessagePanel
from trix_desktop.ui.reasons import not_coached
from trix_desktop.ui.review.page import ReviewPage
from trix_desktop.ui.review.retry import Retry
from trix_desktop.ui.review.subject import Subject
from trix_desktop.ui.words import translate


def open_review(desk: FrontDesk, saved: SavedGame, seat: Seat) -> None:
    """Or says why there can be none."""
    subject = Subject.of(saved, seat)
    if coached(subject.game.rules) and subject.game.sheet:
        _open(desk, subject)
    else:
        desk.stage.overlay.open(MessagePanel(partial(_refusal, subject)))


def _open(
    desk: FrontDesk, subject: Subject, review: Review | None = None, seen: Decision | None = None
) -> None:
    page = ReviewPage(subject, desk.settings, desk.librarian, review, seen)

    def try_again(decision: Decision) -> None:
        Retry(
            desk, page.subject, decision, partial(_open, desk, page.subject, page.review, decision)
        )

    def show_on_table(decision: Decision) -> None:
        shown = page.subject
        desk.show_replay(shown.saved, shown.seat, shown.in_replay(decision))

    page.closed.connect(lambda: desk.stage.close_page(page))
    page.wants_panel.connect(desk.stage.overlay.open)
    page.wants_retry.connect(try_again)
    page.wants_table.connect(show_on_table)
    desk.stage.open_page(page)


def _refusal(subject: Subject) -> Message:
    unplayed = translate("review", "No deal of this game has been played to its end.")
    return Message(
        translate("review", "This game cannot be reviewed"),
        unplayed if coached(subject.game.rules) else not_coached(),
    )
