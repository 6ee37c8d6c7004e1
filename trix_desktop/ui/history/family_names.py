"""How the family's people are shown, and the panel that makes two names one person."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.storage.family_people import Person
from trix_desktop.storage.family_table import FamilyLine
from trix_desktop.table.setup import Player
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import avatar_picture, icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.panels.rows import name_label
from trix_desktop.ui.widgets.basic import (
    button,
    column,
    frame,
    label,
    paragraph,
    picture,
    row,
    screen_ratio,
)
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken


def name_of(person: Person) -> str:
    name = words.player_name(Player(person.name, person.avatar or 0))
    return name if person.number == 1 else f"{name} {words.number(person.number)}"


def face_of(person: Person, size: int) -> QPixmap:
    if person.avatar is None:
        return icon_picture("person", px(size), screen_ratio(), theme.MUTED)
    return avatar_picture(person.avatar, px(size), screen_ratio())


class NamesPanel(Panel):
    counting_as = TypedSignal[str, str | None]()

    def __init__(self, line: FamilyLine, people: Sequence[Person]) -> None:
        super().__init__()
        met = {line.person.key, *line.rivals, *line.partners}
        self._line, self._unmet = line, [each for each in people if each.key not in met]

    def title(self) -> str:
        return self.tr("Other names of {name}").format(name=name_of(self._line.person))

    def gist(self) -> str:
        return self.tr(
            "If somebody has played under two names, count them as one person. "
            "No game is changed, and you can separate them again."
        )

    def body(self) -> QLayout:
        layout = column(paragraph(self.gist(), "muted"), gap=6)
        if joined := self._line.other_names:
            layout.addWidget(label(self.tr("Counted as this person"), "lead"))
            for person in joined:
                layout.addWidget(self._row(person, self.tr("Separate"), None))
        if self._unmet:
            layout.addWidget(label(self.tr("Never at one table with this person"), "lead"))
            for person in self._unmet:
                layout.addWidget(self._row(person, self.tr("Same person"), self._line.person.key))
        else:
            text = self.tr("Everyone else has sat at one table with this person.")
            layout.addWidget(paragraph(text))
        return layout

    def _row(self, person: Person, action: str, counts_as: str | None) -> QWidget:
        key = f"{'join' if counts_as else 'separate'}:{person.key}"
        choose = button(key, action, partial(self._choose, person, counts_as), "outlined")
        choose.setAccessibleDescription(spoken(name_of(person)))
        face, name = picture(face_of(person, 30)), name_label(name_of(person), 200)
        return frame("row", row(face, name, None, choose, gap=8), padding=6)

    def _choose(self, person: Person, counts_as: str | None) -> None:
        self.dismiss()
        self.counting_as.emit(person.key, counts_as)
