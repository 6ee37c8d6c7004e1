"""Leads from the rating's page to a drill of the player's mistakes at the table, and back."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from trix_desktop.engine.commands import Practise
from trix_desktop.rules.actions import Action
from trix_desktop.storage.ratings import RatingReport
from trix_desktop.table.messages import State
from trix_desktop.ui.rating.page import RatingPage
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.page_stack import PageStack
from trix_desktop.ui.widgets.store_client import StoreClient

if TYPE_CHECKING:
    from trix_desktop.ui.review.drill import Drill
    from trix_desktop.ui.review.drill_panels import DrillWays


class RatingFlow(QObject):
    """The drill is imported only when one begins, so that the page opens quickly."""

    def __init__(
        self,
        pages: PageStack,
        settings: Settings,
        store: StoreClient,
        start_game: Callable[[Practise], None],
        leave_table: Callable[[], None],
    ) -> None:
        super().__init__(pages)
        self._pages, self._overlay, self._settings = pages, pages.overlay, settings
        self._store, self._start_game, self._leave_table = store, start_game, leave_table
        self._drill: Drill | None = None
        self._asked: int | None = None
        """The case on the table. It lasts until the player's next action at any table."""

    def open(self) -> None:
        page = RatingPage(self._store)
        page.closed.connect(lambda: self._pages.close_page(page))
        page.view.wants_drill.connect(self._begin)
        self._pages.close_pages()
        self._pages.open_page(page)

    def follow_move(self, state: State, action: Action) -> None:
        index, self._asked = self._asked, None
        if self._drill is None or index is None:
            return
        from trix_desktop.ui.review.drill_panels import DrillAnswerPanel

        _, subject, decision = self._drill.cases[index]
        if subject.is_at(decision, state):
            self._overlay.open(
                DrillAnswerPanel(state, action, self._settings, self._drill, index, self._ways)
            )

    @property
    def _ways(self) -> "DrillWays":
        from trix_desktop.ui.review.drill_panels import DrillWays

        return DrillWays(self._sit_down, self._go_back)

    def _begin(self, report: RatingReport) -> None:
        from trix_desktop.ui.review.drill import Drill
        from trix_desktop.ui.review.drill_panels import DrillIntroPanel

        assert report.form is not None
        assert report.form.costliest is not None
        self._end_drill()
        self._drill = Drill(report.mistakes, self._store, self)
        self._overlay.open(DrillIntroPanel(self._drill, report.form.costliest, self._ways))

    def _sit_down(self, index: int) -> None:
        assert self._drill is not None
        self._asked, (_, subject, decision) = index, self._drill.cases[index]
        self._start_game(Practise(subject.cut_at(decision), subject.seat))

    def _go_back(self) -> None:
        self._end_drill()
        self._leave_table()
        self.open()

    def _end_drill(self) -> None:
        if self._drill:
            self._drill.deleteLater()
        self._drill = self._asked = None
