"""Sends a challenge or an answer, as a message with a code or as a file."""

import time
from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from trix_desktop.contests.challenge import Challenge, Outcome
from trix_desktop.contests.codes import SUFFIX, code_of, file_of
from trix_desktop.contests.lines import Line
from trix_desktop.signals import TypedSignal
from trix_desktop.text import MAX_NAME_LENGTH
from trix_desktop.ui.challenges import wording
from trix_desktop.ui.panels.share import SendingPanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    label,
    line_edit,
    paragraph,
    row,
)
from trix_desktop.ui.widgets.file_dialog import FileDialogs
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import words


class SendPanel(SendingPanel):
    WIDTH = 620

    sent = TypedSignal[Challenge]()

    def __init__(
        self,
        dialogs: FileDialogs,
        settings: Settings,
        challenge: Challenge,
        answering: Line | None,
        is_earlier: bool,
    ) -> None:
        """`is_earlier` says that this is the first attempt, though a later game was chosen."""
        super().__init__(dialogs)
        self._settings, self._unsigned = settings, challenge
        self._answering, self._is_earlier = answering, is_earlier

    def title(self) -> str:
        return self.tr("Send your result") if self._answering else self.tr("Challenge a friend")

    def gist(self) -> str:
        return wording.message(self._unsigned, self._answering)

    def body(self) -> QLayout:
        self._code = line_edit("challenge_code", self.tr("Code"), "", 9999)
        self._code.setReadOnly(True)
        self._code.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self._show_code()
        title, now = self.tr("Your name"), self._settings.now
        name = line_edit("sender", title, now.name, MAX_NAME_LENGTH, self._rename)
        name.setPlaceholderText(words.avatar_name(now.avatar))
        layout = column(
            frame("row", column(paragraph(self.gist()), self._code), padding=12),
            row(label(title, "muted"), name),
        )
        blind = self.tr("Your friend plays blind, and sees your game only afterwards.")
        notes = [] if self._answering else [blind]
        if self._is_earlier:
            notes.append(self.tr("This is your first attempt at these cards, the one that counts."))
        if self._unsigned.line.result.assisted:
            notes.append(wording.status_in_full(Outcome.ASSISTED))
        for note in notes:
            layout.addWidget(paragraph(note, "small"))
        return layout

    def buttons(self) -> Sequence[Part]:
        save = button("save_challenge", self.tr("Save as a file"), self._save, icon="export")
        copy = button("copy_challenge", self.tr("Copy the message"), self._copy, "primary", "copy")
        return (column(self.outcome(), row(None, save, main_control(copy), gap=8), gap=6),)

    @property
    def _signed(self) -> Challenge:
        """Returns the challenge under the name and avatar that the player has now."""
        line = self._unsigned.line.played_by(self._settings.now.person)
        return self._unsigned._replace(line=line)

    def _rename(self, name: str) -> None:
        self._settings.change(name=name)
        self._show_code()

    def _show_code(self) -> None:
        self._code.setText(code_of(self._signed))
        self._code.setCursorPosition(0)

    def _copy(self) -> None:
        self.copy(f"{self.gist()}\n{self._code.text()}")
        self.sent.emit(self._signed)

    def _save(self) -> None:
        signed = self._signed
        kind, name = (
            self.tr("Trix challenges"),
            f"challenge-{time.strftime('%Y-%m-%d-%H%M')}.{SUFFIX}",
        )
        self.save(kind, name, file_of(signed), lambda: self.sent.emit(signed))
