"""The dialog that opens a table on the network."""

from collections.abc import Sequence

from PySide6.QtWidgets import QLayout

from trix_desktop.engine.commands import Host
from trix_desktop.signals import TypedSignal
from trix_desktop.storage.store import Summary
from trix_desktop.table.lobby import MAX_TABLE_NAME_LENGTH
from trix_desktop.text import plain
from trix_desktop.ui.panels.choices import Line, form
from trix_desktop.ui.panels.options import OptionsPanel
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, line_edit, paragraph
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import words


class HostPanel(OptionsPanel):
    ordered = TypedSignal[Host]()

    def __init__(self, settings: Settings, summary: Summary) -> None:
        super().__init__(settings, summary)
        self._table_name = ""

    def title(self) -> str:
        return self.tr("Host a game")

    def body(self) -> QLayout:
        title = self.tr("Table name")
        table = line_edit(
            "table_name", title, self._table_name, MAX_TABLE_NAME_LENGTH, self._rename
        )
        table.setPlaceholderText(self.tr("Your name, if left empty"))
        table.returnPressed.connect(self.submit)
        name = self.name_line()
        if not self.settings.now.name:
            main_control(name[1])
        return form(name, (title, table), *self._role(), *self.game_lines(), *self.terms_lines())

    def buttons(self) -> Sequence[Part]:
        return None, main_control(button("open", self.tr("Open the table"), self.submit, "primary"))

    @property
    def purse(self) -> Summary | None:
        return None if self.settings.now.room_screen else self.summary

    def _role(self) -> list[Line]:
        roles = [(False, self.tr("Takes a seat")), (True, self.tr("Is the room's screen"))]
        lines = [self.line("room_screen", self.tr("This computer"), roles)]
        if self.settings.now.room_screen:
            meaning = self.tr(
                "It shows the table full screen, with no hand on it, while everyone plays on a "
                "phone or another computer. Your chips are not at stake."
            )
            lines.append(("", paragraph(meaning, "small")))
        return lines

    def _rename(self, text: str) -> None:
        self._table_name = text

    def submit(self) -> None:
        preferences = self.settings.now
        usual = self.tr("{name}'s table").format(name=words.player_name(preferences.person))
        name = plain(self._table_name, MAX_TABLE_NAME_LENGTH) or plain(usual, MAX_TABLE_NAME_LENGTH)
        terms = preferences.terms_within(self.purse)
        seated = not preferences.room_screen
        self.ordered.emit(Host(preferences.person, name, preferences.level, terms, seated))
