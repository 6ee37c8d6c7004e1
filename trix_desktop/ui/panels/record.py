"""The score sheet of a `.trix` file."""

from pathlib import Path

from trix_desktop.errors import BadInput
from trix_desktop.rules import documents
from trix_desktop.rules.record import read_record
from trix_desktop.rules.replay import replay
from trix_desktop.rules.seats import SEATS
from trix_desktop.table.messages import Phase, State
from trix_desktop.table.setup import Player, Terms
from trix_desktop.text import plain
from trix_desktop.ui import words
from trix_desktop.ui.overlay import Panel
from trix_desktop.ui.panels.message import Message, MessagePanel
from trix_desktop.ui.panels.sheet import SheetPanel
from trix_desktop.ui.words import translate


class RecordPanel(SheetPanel):
    def __init__(self, state: State, file: Path) -> None:
        super().__init__(state)
        self._file = file

    def title(self) -> str:
        return words.isolated(plain(self._file.stem, 40))


def open_record(file: Path) -> Panel:
    """The file's sheet, or a message that says why there is none."""
    try:
        return RecordPanel(_read(file), file)
    except (OSError, BadInput) as error:
        cause = (error.strerror or "") if isinstance(error, OSError) else str(error)
    return MessagePanel(
        lambda: Message(
            translate("record", "This file cannot be opened"),
            translate(
                "record", "It is not a Trix record that can be read. The cause: {cause}"
            ).format(cause="\n" + words.isolated(plain(cause, 300))),
            str(file),
        )
    )


def _read(file: Path) -> State:
    with file.open("rb") as stream:
        document = documents.load_from(stream)
    game = replay(read_record(document))
    if not game.deals:
        raise BadInput(translate("record", "no cards have been dealt in it"))
    names = document.get("names") if isinstance(document, dict) else None
    if not (isinstance(names, list) and len(names) == len(SEATS)):
        seat_name = translate("record", "Seat {number}")
        names = [seat_name.format(number=words.number(seat + 1)) for seat in SEATS]
    return State(
        game_id="",
        players=tuple(Player(str(name), seat) for seat, name in enumerate(names)),
        terms=Terms(game.rules),
        phase=Phase.GAME_OVER,
        view=game.view(None),
        decisions=(),
        paused=False,
        hurrying=(),
        settlement=None,
    )
