"""The score sheet of a `.trix` file."""

import errno
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import Signal

from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import SEATS
from trix_desktop.storage import exchange
from trix_desktop.storage.exchange import Flaw, Unusable
from trix_desktop.table.messages import Phase, State
from trix_desktop.text import plain
from trix_desktop.ui.panels.message import MessagePanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.widgets.basic import Part, button, column, row
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.causes import worded
from trix_desktop.ui.wording.message import Message
from trix_desktop.ui.wording.words import translate


class RecordPanel(SheetPanel):
    replaying = Signal()
    importing = Signal()

    def __init__(self, copy: exchange.Copy, file: Path, leads_on: bool) -> None:
        """`leads_on` offers the replay and the history, for which a game in play cannot wait."""
        game = copy.game
        view = replay(game.record).view(None)
        super().__init__(State.on_show("", game.players, game.terms, Phase.GAME_OVER, view))
        self.copy, self._file, self._leads_on = copy, file, leads_on

    def title(self) -> str:
        return words.isolated(plain(self._file.stem, 40))

    def buttons(self) -> Sequence[Part]:
        if not self._leads_on:
            return super().buttons()
        explanation = column(*super().buttons())
        keep = button("keep", self.tr("Add to history"), self.importing.emit, icon="import")
        watch = button("replay", self.tr("Replay"), self.replaying.emit, "primary", "play")
        return (column(explanation, row(None, keep, watch), gap=0),)


def open_record(file: Path, leads_on: bool) -> Panel:
    """Returns the file's sheet, or a message that says why there is none."""
    try:
        return RecordPanel(exchange.read(file, usual_names()), file, leads_on)
    except (OSError, Unusable) as error:
        fault = error
    return MessagePanel(
        lambda: Message(
            translate("record", "This file cannot be opened"), cause_of(fault), str(file)
        )
    )


def cause_of(error: OSError | Unusable) -> str:
    if isinstance(error, OSError):
        locked = translate("record", "Trix is not allowed to use that place. Choose another.")
        usual = {
            errno.ENOSPC: translate("record", "The disk is full. Free some space, or use another."),
            errno.ENOENT: translate("record", "No such file or folder was found."),
            errno.EISDIR: translate("record", "It is a folder, not a file."),
            **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), locked),
        }
        other = translate("record", "The system could not read or write it (error {code}).")
        code = words.left_to_right(errno.errorcode.get(error.errno or 0, "?"))
        return usual.get(error.errno or 0) or other.format(code=code)
    flaw = {
        Flaw.NOT_A_RECORD: translate("record", "It is not a Trix record that can be read."),
        Flaw.NEWER: translate("record", "It was written by a newer Trix."),
        Flaw.AGAINST_THE_RULES: translate("record", "The game in it breaks the rules."),
        Flaw.NOTHING_DEALT: translate("record", "No cards have been dealt in it."),
        Flaw.A_CHALLENGE: translate("record", "It is a challenge. Open it under More, Challenges."),
    }[error.flaw]
    return f"{flaw}\n{worded(error.cause)}" if error.cause else flaw


def usual_names() -> list[str]:
    """Returns names for the players of a record that names nobody."""
    seat_name = translate("record", "Seat {number}")
    return [seat_name.format(number=words.number(seat + 1)) for seat in SEATS]
