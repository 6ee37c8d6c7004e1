"""The part of a page that shows an answer from the archive, and waits for it."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QSizePolicy, QWidget

from trix_desktop.rules.variants import GAMES
from trix_desktop.storage.archive import Archive
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import BRASS_DARK, px
from trix_desktop.ui.widgets.basic import column, holder, label, picture, row, screen_ratio
from trix_desktop.ui.widgets.rebuildable import Rebuildable
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import games, words
from trix_desktop.ui.wording.words import translate

T = TypeVar("T")

_BATCH = 20
"""Games from an earlier release that are listed at one go, while the engine does nothing else."""


class QueryView(Rebuildable, Generic[T]):
    answered = Signal()
    """It has a new `answer`."""

    def __init__(self, store: StoreClient) -> None:
        super().__init__()
        self.answer: T | None = None
        self._store, self._asked, self._unlisted = store, 0, 0
        self._slot.setSizeConstraint(QLayout.SizeConstraint.SetNoConstraint)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def present(self, answer: T) -> QWidget:
        raise NotImplementedError

    def ask(self, question: Callable[[Archive], T]) -> None:
        """Asks the archive. Only the latest question's answer is shown."""
        self._asked += 1
        number = self._asked

        def consult(archive: Archive) -> tuple[int, T | None]:
            unlisted = archive.catch_up(_BATCH)
            return unlisted, None if unlisted else question(archive)

        def hear(outcome: tuple[int, T | None]) -> None:
            if number == self._asked and outcome != (0, self.answer):
                self._unlisted, self.answer = outcome
                self.rebuild()
                if self._unlisted:
                    self.ask(question)
                else:
                    self.answered.emit()

        self._store.ask(consult, hear, self)

    def build(self) -> QWidget:
        if self.answer is not None:
            return self.present(self.answer)
        if not self._unlisted:
            return QWidget()
        left = translate("history", "Still to read: {count}")
        title = translate("history", "Reading your earlier games")
        return notice("history", title, left.format(count=words.number(self._unlisted)))


def notice(icon: str, title: str, text: str) -> QWidget:
    """Returns an icon and a few words, to show in place of an empty list or chart."""
    emblem = row(None, picture(icon_picture(icon, px(56), screen_ratio(), BRASS_DARK)), None)
    lines = label(title, "heading", centred=True), label(text, "muted", centred=True, wrap=True)
    return holder(column(None, emblem, *lines, None, gap=6))


def game_options() -> list[tuple[str | None, str]]:
    return [(None, translate("history", "All games")), *((key, games.name(key)) for key in GAMES)]


def period_options() -> list[tuple[int | None, str]]:
    """Returns each period as its number of days, of which the last is today."""
    return [
        (None, translate("history", "Any time")),
        (1, translate("history", "Today")),
        (7, translate("history", "Past week")),
        (30, translate("history", "Past month")),
        (365, translate("history", "Past year")),
    ]
