"""Importing and exporting `.trix` files: the dialogs, the progress, and the report."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path

from PySide6.QtCore import QFile, QObject, Signal
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.storage import exchange
from trix_desktop.storage.archive import Archive
from trix_desktop.storage.exchange import SUFFIX, Copy, Unusable
from trix_desktop.storage.listings import Entry, Filter
from trix_desktop.table.setup import SavedGame
from trix_desktop.text import plain
from trix_desktop.ui.panels.record import cause_of, usual_names
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    directed,
    label,
    line_edit,
    paragraph,
)
from trix_desktop.ui.widgets.file_dialog import FileDialogs, write_whole
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.widgets.store_client import StoreClient
from trix_desktop.ui.wording import words

_MOST_FAULTS_SHOWN = 30
_EVERY_GAME = 2**31


@dataclass(frozen=True)
class FailedFile:
    file: Path
    error: OSError | Unusable


Errand = Callable[[Archive], bool | FailedFile]
"""Moves one game. False if there was nothing to do."""


class TransferPanel(Panel):
    """Runs errands one after another in the engine's thread. Closing it stops them."""

    WIDTH = 560

    finished = Signal()

    def __init__(self, store: StoreClient, errands: Sequence[Errand], to: Path | None) -> None:
        """`to` is where games are exported to, or None when they are imported."""
        super().__init__()
        self._store, self._errands, self._to = store, errands, to
        self.outcomes: list[bool | FailedFile] = []
        self._run_next()

    @property
    def done(self) -> bool:
        return len(self.outcomes) == len(self._errands)

    def title(self) -> str:
        return self.tr("Export") if self._to else self.tr("Import")

    def gist(self) -> str:
        return " ".join(self._report()) if self.done else ""

    def body(self) -> QLayout:
        if not self.done:
            self._progress = label(self._how_far())
            return column(self._progress)
        layout = column(*map(paragraph, self._report()), gap=6)
        for fault in self._faults[:_MOST_FAULTS_SHOWN]:
            layout.addWidget(paragraph(words.isolated(plain(fault.file.name, 50)), "strong"))
            layout.addWidget(paragraph(cause_of(fault.error), "problem"))
        if self._to and True in self.outcomes:
            path = line_edit("path", self.tr("Where it was saved"), str(self._to), 9999)
            path.setReadOnly(True)
            layout.addWidget(path)
        return layout

    def buttons(self) -> Sequence[Part]:
        if self.done:
            return None, main_control(button("ok", self.tr("OK"), self.dismiss, "primary"))
        return None, main_control(button("stop", self.tr("Stop"), self.dismiss))

    @property
    def _faults(self) -> list[FailedFile]:
        return [each for each in self.outcomes if isinstance(each, FailedFile)]

    def _report(self) -> list[str]:
        moved, known, faults = self.outcomes.count(True), self.outcomes.count(False), self._faults
        if self._to:
            lines = (
                (moved or not faults, self.tr("%Ln game(s) exported.", None, moved)),
                (known, self.tr("%Ln game(s) had no finished deal to export.", None, known)),
                (faults, self.tr("This file could not be written:")),
            )
        else:
            lines = (
                (moved, self.tr("%Ln game(s) added to your history. No chips move.", None, moved)),
                (known, self.tr("%Ln game(s) already in your history.", None, known)),
                (faults, self.tr("%Ln file(s) could not be imported:", None, len(faults))),
            )
        return [text for shown, text in lines if shown]

    def _how_far(self) -> str:
        return self.tr("{done} of {total}").format(
            done=words.number(len(self.outcomes)), total=words.number(len(self._errands))
        )

    def _run_next(self) -> None:
        if not self.done:
            self._store.ask(self._errands[len(self.outcomes)], self._hear, self)

    def _hear(self, outcome: bool | FailedFile) -> None:
        self.outcomes.append(outcome)
        if self._to and isinstance(outcome, FailedFile):  # The rest would fail in the same way.
            self._errands = self._errands[: len(self.outcomes)]
        if self.done:
            self.rebuild()
            self.read_out()
            self.finished.emit()
        else:
            self._progress.setText(directed(self._how_far()))
            self._run_next()


class Files(QObject):
    imported = Signal()
    wants_panel = TypedSignal[Panel]()

    def __init__(self, store: StoreClient, dialogs: FileDialogs, parent: QWidget) -> None:
        super().__init__(parent)
        self._store, self._dialogs = store, dialogs

    def choose_imports(self) -> None:
        self._dialogs.open(self.tr("Import games"), self._kind, SUFFIX, self.bring_in, many=True)

    def bring_in(self, files: Sequence[Path]) -> None:
        panel = self._transfer([partial(_import, file, usual_names()) for file in files], None)
        panel.finished.connect(self.imported)
        panel.closed.connect(self.imported)

    def export(self, entry: Entry, saved: SavedGame) -> None:
        def write(files: Sequence[Path]) -> None:
            self._transfer([lambda _: _write(entry, saved, files[0])], files[0])

        name = f"{_stem(entry)}.{SUFFIX}"
        self._dialogs.save(self.tr("Export this game"), self._kind, name, write)

    def export_all(self, wanted: Filter) -> None:
        def write(folders: Sequence[Path]) -> None:
            self._store.ask(
                lambda archive: archive.find(wanted, 0, _EVERY_GAME).entries,
                lambda entries: self._transfer(
                    [partial(_export_into, folders[0], entry) for entry in entries], folders[0]
                ),
                self,
            )

        self._dialogs.folder(self.tr("Choose a folder for these games"), write)

    @property
    def _kind(self) -> str:
        return self.tr("Trix games")

    def _transfer(self, errands: Sequence[Errand], to: Path | None) -> TransferPanel:
        panel = TransferPanel(self._store, errands, to)
        self.wants_panel.emit(panel)
        return panel


def _import(file: Path, names: Sequence[str], archive: Archive) -> bool | FailedFile:
    try:
        copy = exchange.read(file, names)
    except (OSError, Unusable) as error:
        return FailedFile(file, error)
    return archive.add(copy.game, copy.seat, copy.started)


def _export_into(folder: Path, entry: Entry, archive: Archive) -> bool | FailedFile:
    """Exports a game into a folder, under a name that is not taken."""
    saved = archive.game(entry.key)
    if saved is None or not saved.record.deals:
        return False
    files = (folder / f"{_stem(entry)}{f'-{n}' * (n > 1)}.{SUFFIX}" for n in count(1))
    return _write(entry, saved, next(file for file in files if not QFile.exists(str(file))))


def _write(entry: Entry, saved: SavedGame, file: Path) -> bool | FailedFile:
    error = write_whole(file, exchange.written(Copy(saved, entry.seat, entry.started)))
    return FailedFile(file, error) if error else True


def _stem(entry: Entry) -> str:
    return f"{time.strftime('%Y-%m-%d-%H%M', time.localtime(entry.started))}-{entry.game}"
