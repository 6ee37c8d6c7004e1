"""Has the bots play the player's seat of a daily game, while the player is playing it.

One child does the work, with only the time that nothing else wants. Each line goes to the store,
which shows none of them until the first attempt is over.
"""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from trix_desktop.bots.levels import Level
from trix_desktop.contests.daily import Daily
from trix_desktop.contests.lines import Line, bot_line
from trix_desktop.ui.widgets.store_client import StoreClient

if TYPE_CHECKING:
    from trix_desktop.workers.jobs import Worker


class BotLines(QObject):
    changed = Signal()
    """A line has been kept, or has failed."""

    def __init__(self, store: StoreClient, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._asked: set[tuple[Daily, Level]] = set()
        self.failed: set[tuple[Daily, Level]] = set()
        """They are tried again the next time that Trix is opened."""

    def work_out(self, daily: Daily) -> None:
        """Starts on whichever lines an attempt at this game still lacks."""
        self._store.consult(lambda store: store.daily.to_come(daily), partial(self._ask, daily))

    @cached_property
    def _worker(self) -> "Worker":
        from trix_desktop.workers.jobs import Worker  # It would slow the page's opening.

        return Worker(self, idle=True)

    def _ask(self, daily: Daily, levels: tuple[Level, ...]) -> None:
        for level in levels:
            if (daily, level) not in self._asked | self.failed:
                self._asked.add((daily, level))
                job = self._worker.ask(bot_line, daily, level)
                job.answered.connect(partial(self._keep, daily, level))
                job.failed.connect(partial(self._fail, daily, level))

    def _keep(self, daily: Daily, level: Level, line: Line) -> None:
        self._store.consult(
            lambda store: store.daily.keep_line(daily, line), lambda _: self._end(daily, level)
        )

    def _fail(self, daily: Daily, level: Level, _: object) -> None:
        self.failed.add((daily, level))
        self._end(daily, level)

    def _end(self, daily: Daily, level: Level) -> None:
        self._asked.remove((daily, level))
        if not self._asked:
            self._worker.release()
        self.changed.emit()
