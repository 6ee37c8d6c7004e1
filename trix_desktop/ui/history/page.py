"""The history: every game, a screenful at a time."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import Seat
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.listings import Entry, EntryPage, Filter, Origin, ResultFilter
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import AVATAR_COUNT, SavedGame
from trix_desktop.text import MAX_NAME_LENGTH
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.history import rows
from trix_desktop.ui.history.files import Files
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    holder,
    icon_button,
    label,
    line_edit,
    row,
    switch_off,
)
from trix_desktop.ui.widgets.dropdown import dropdown
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.query_view import QueryView, game_options, notice, period_options
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.widgets.stray_presses import allow_repeats
from trix_desktop.ui.wording import dates, words
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.screen_reader import announce

_ROW_GAP = 4
_WHEEL_NOTCH = 120


class GameList(QueryView[EntryPage]):
    def __init__(self, store: StoreClient, act: Callable[[str, Entry], object]) -> None:
        super().__init__(store)
        self.wanted, self._act = Filter(), act
        self._first = self._turned = self._count = 0

    def refresh(self) -> None:
        pager = text_px(26) + px(12)
        self._count = max(1, (self.height() - pager) // (rows.row_height() + px(_ROW_GAP)))
        wanted, first, count = self.wanted, self._first // self._count * self._count, self._count
        self.ask(lambda archive: archive.find(wanted, first, count))

    def narrow(self, **changes: Any) -> None:  # noqa: ANN401
        self.wanted, self._first = replace(self.wanted, **changes), 0
        self.refresh()

    def turn(self, pages: int) -> None:
        last = self.answer.matches - 1 if self.answer else 0
        self._first = max(0, min(self._first + pages * self._count, last))
        self.refresh()

    def present(self, answer: EntryPage) -> QWidget:
        if not answer.total:
            text = self.tr("Every game that you play is kept here, to replay and to review.")
            return notice("history", self.tr("No games yet"), text)
        if not answer.matches:
            announce(self, self.tr("No game matches"))
            return notice("history", self.tr("No game matches"), self.tr("Try other filters."))
        worded = self.width() >= text_px(800)
        lines = (rows.game_row(entry, self._act, worded) for entry in answer.entries)
        return holder(column(*lines, None, self._pager(answer), gap=_ROW_GAP))

    def resizeEvent(self, _: object) -> None:
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._turned -= event.angleDelta().y()
        if pages := int(self._turned / _WHEEL_NOTCH):
            self._turned = 0
            self.turn(pages)

    def _pager(self, found: EntryPage) -> QLayout:
        end = found.first + len(found.entries)
        shown = self.tr("{first} to {last} of {total}").format(
            first=words.number(found.first + 1),
            last=words.number(end),
            total=words.number(found.matches),
        )
        announce(self, shown)
        back, on = ("right", "left") if QApplication.isRightToLeft() else ("left", "right")
        turns = []
        for name, text, icon, pages in (
            ("newest", self.tr("Newest games"), f"far_{back}", -found.matches),
            ("newer", self.tr("Newer games"), back, -1),
            ("older", self.tr("Older games"), on, 1),
            ("oldest", self.tr("Oldest games"), f"far_{on}", found.matches),
        ):
            turns.append(icon_button(name, text, partial(self.turn, pages), icon))
            allow_repeats(turns[-1])
            if end == found.matches if pages > 0 else found.first == 0:
                switch_off(turns[-1], icon)
        return row(None, *turns[:2], label(shown, "muted"), *turns[2:], None, gap=6)


class HistoryPage(FramedPage):
    wants_panel = TypedSignal[Panel]()
    wants_replay = TypedSignal[SavedGame, Seat | None]()
    wants_review = TypedSignal[SavedGame, Seat | None]()
    wants_to_share = TypedSignal[State, float]()
    """Carries a game's end, and when it was played."""
    wants_family = Signal()

    def __init__(self, store: StoreClient, dialogs: FileDialogs) -> None:
        super().__init__()
        self._store, self._pressed = store, ""
        self._days: int | None = None
        self.games = GameList(store, self._act)
        self.files = Files(store, dialogs, self)
        self.files.wants_panel.connect(self.wants_panel)
        self.files.imported.connect(self.games.refresh)

    def title(self) -> str:
        return self.tr("History")

    def tools(self) -> Sequence[Part]:
        export = button("export_all", self.tr("Export these"), self._export_all, icon="export")
        export.setToolTip(self.tr("Save every game that matches the filters in a folder"))
        return (
            button("family", self.tr("Family table"), self.wants_family.emit, icon="family"),
            button("import", self.tr("Import"), self.files.choose_imports, icon="import"),
            export,
        )

    def body(self) -> QLayout:
        return column(self._filters(), self.games)

    def arrange(self) -> None:
        super().arrange()
        self.games.rebuild()
        self.games.refresh()

    def take_focus(self) -> None:
        """Returns the focus to the button that opened the replay or the question."""
        if self._pressed and (pressed := self.games.findChild(QWidget, self._pressed)):
            pressed.setFocus()
        else:
            super().take_focus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self.games.turn(1 if event.key() == Qt.Key.Key_PageDown else -1)
        else:
            super().keyPressEvent(event)

    def _filters(self) -> QLayout:
        wanted, narrow = self.games.wanted, self.games.narrow
        prompt = self.tr("Find a player")
        search = line_edit("search", prompt, wanted.name, MAX_NAME_LENGTH, self._search)
        search.setPlaceholderText(prompt)
        kinds: list[tuple[tuple[Origin | None, bool | None], str]] = [
            ((None, None), self.tr("Any table")),
            ((Origin.OFFLINE, None), self.tr("Offline")),
            ((Origin.LAN, None), self.tr("Network")),
            ((Origin.IMPORTED, None), self.tr("Imported")),
            ((None, True), self.tr("Assisted")),
            ((None, False), self.tr("Unassisted")),
        ]
        outcomes = [
            (None, self.tr("Any result")),
            (ResultFilter.WON, self.tr("Won")),
            (ResultFilter.LOST, self.tr("Not won")),
            (ResultFilter.UNFINISHED, self.tr("Unfinished")),
        ]
        layout = row(
            main_control(search),
            dropdown(
                "game", self.tr("Game"), game_options(), wanted.game, lambda g: narrow(game=g)
            ),
            dropdown(
                "kind",
                self.tr("Table"),
                kinds,
                (wanted.origin, wanted.assisted),
                lambda kind: narrow(origin=kind[0], assisted=kind[1]),
            ),
            dropdown(
                "outcome", self.tr("Result"), outcomes, wanted.outcome, lambda o: narrow(outcome=o)
            ),
            dropdown("period", self.tr("Date"), period_options(), self._days, self._keep_to),
            gap=6,
        )
        layout.setStretch(0, 1)
        return layout

    def _search(self, name: str) -> None:
        sought = name.strip().casefold()
        called = (n for n in range(AVATAR_COUNT) if sought in words.avatar_name(n).casefold())
        self.games.narrow(name=name, avatars=tuple(called))

    def _keep_to(self, days: int | None) -> None:
        self._days = days
        self.games.narrow(since=dates.days_ago(days - 1) if days else None)

    def _export_all(self) -> None:
        self.files.export_all(self.games.wanted)

    def _act(self, action: str, entry: Entry) -> None:
        self._pressed = f"{action}:{entry.id}:{entry.seat}"
        if action == "delete":
            question = MessagePanel(
                partial(self._before_deleting, entry), lambda: self._delete(entry)
            )
            self.wants_panel.emit(question)
        else:
            opened = partial(self._open, action, entry)
            self._store.ask(lambda archive: archive.game(entry.key), opened, self)

    def _open(self, action: str, entry: Entry, saved: SavedGame | None) -> None:
        if not (self.isVisible() and self.isEnabled()):
            return  # Something else has opened while the store was being asked.
        if saved is None or not saved.record.deals:
            self.wants_panel.emit(MessagePanel(self._about_missing_game))
            self.games.refresh()
        elif action == "replay":
            self.wants_replay.emit(saved, entry.seat)
        elif action == "review":
            self.wants_review.emit(saved, entry.seat)
        elif action == "share":
            view = replay(saved.record).view(entry.seat)
            state = State.on_show(entry.id, saved.players, saved.terms, Phase.GAME_OVER, view)
            self.wants_to_share.emit(structs.replace(state, assisted=saved.assisted), entry.started)
        else:
            self.files.export(entry, saved)

    def _delete(self, entry: Entry) -> None:
        self._store.ask(lambda archive: archive.delete(entry.key))
        self.games.refresh()

    def _before_deleting(self, entry: Entry) -> Message:
        text = self.tr(
            "It leaves your history, your statistics and the family table, and your chips stay "
            "as they are. This cannot be undone."
        )
        which = rows.title(entry) + words.SEPARATOR + dates.moment(entry.started)
        return Message(self.tr("Delete this game?"), f"{which}\n{text}", confirm=self.tr("Delete"))

    def _about_missing_game(self) -> Message:
        return Message(
            self.tr("This game cannot be opened"),
            self.tr("Its record is damaged, or it was deleted in another Trix window."),
        )
