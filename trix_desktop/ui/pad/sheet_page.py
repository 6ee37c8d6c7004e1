"""One game on the pad: its sheet, whose kingdom it is, and the contracts that are left."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from trix_desktop.net.status import Phones
from trix_desktop.pad.messages import Line, Sheet
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.lan.join_code import qr_code
from trix_desktop.ui.pad.sheet_grid import SheetGrid
from trix_desktop.ui.widgets.basic import (
    Part,
    button,
    column,
    frame,
    holder,
    icon_button,
    label,
    paragraph,
    row,
)
from trix_desktop.ui.widgets.framed_page import FramedPage
from trix_desktop.ui.widgets.rebuildable import height_at, is_low, main_control
from trix_desktop.ui.wording import games, lan_words, pad, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.screen_reader import announce, spoken


class SheetPage(FramedPage):
    wants_deal = TypedSignal[int, str]()
    """With the deal's number, and its contract."""
    wants_setup = Signal()
    wants_another = Signal()
    wants_phones = Signal()
    wants_room_screen = TypedSignal[bool]()

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self.sheet, self._kingdom = sheet, _kingdom_in_hand(sheet)
        self.phones: Phones | None = None
        self._is_for_the_room = False

    def follow(self, sheet: Sheet) -> None:
        before, self.sheet = self.sheet, sheet
        if (before.game, before.due) != (sheet.game, sheet.due):
            self._kingdom = _kingdom_in_hand(sheet)
        self.rebuild()
        announce(self, self._gist)

    def title(self) -> str:
        return pad.game_name(self.sheet.rules)

    def tools(self) -> Sequence[Part]:
        here = len(self.phones.people) if self.phones else 0
        phones = self.tr("Phones") + (f" ({words.number(here)})" if here else "")
        room = (
            self.tr("Back to the window")
            if self._is_for_the_room
            else self.tr("Show it to the room")
        )
        return (
            button("phones", phones, self.wants_phones.emit, icon="phone"),
            icon_button("setup", self.tr("Players and rules"), self.wants_setup.emit, "settings"),
            icon_button("room_screen", room, self._switch_screen, "screen"),
        )

    def body(self) -> QLayout:
        beneath = row(self._next(), *self._code_corner(), gap=14)
        beneath.setStretch(0, 1)
        foot, room, gap = holder(beneath), self.body_size(), 6 if is_low(self) else 12
        self.adopt(foot)
        room -= QSize(0, height_at(foot, room.width()) + px(gap))
        grid = SheetGrid(self.sheet, room, self._kingdom, self._correct, self._open_kingdom)
        layout = column(grid, foot, gap=gap)
        layout.setStretch(0, 1)
        return layout

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc only leaves the room's screen, since closing the sheet would cut off the phones."""
        if event.key() == Qt.Key.Key_Escape and self._is_for_the_room:
            self._switch_screen()
        else:
            super().keyPressEvent(event)

    @property
    def _gist(self) -> str:
        """Returns what a screen reader says of the sheet, whose totals the keys cannot reach."""
        title, totals = (
            self.tr("Points so far"),
            pad.figures(self.sheet, self.sheet.standing.points),
        )
        return spoken(f"{title}: {totals}. {self._headline}")

    @property
    def _headline(self) -> str:
        sheet = self.sheet
        return (
            pad.progress(sheet) if sheet.due is None else pad.whose(sheet, sheet.lines[sheet.due])
        )

    def _next(self) -> QLayout:
        sheet = self.sheet
        if sheet.due is None:
            text = self.tr("Another game with the same people")
            choices: list[QWidget] = [button("another", text, self.wants_another.emit, "primary")]
            is_counted = sum(map(bool, sheet.names)) > 1
            remarks = [self.tr("It counts in the family table.")] if is_counted else []
        else:
            line = sheet.lines[sheet.due]
            choices = [self._contract(line, key) for key in line.on_offer]
            remarks = [pad.progress(sheet)]
            remarks += [self.tr("Which contract was played?")] if len(choices) > 1 else []
        main_control(choices[0]).setAccessibleDescription(self._gist)
        is_over, remark = sheet.due is None, words.SEPARATOR.join(remarks)
        # Only one of the two can be long, and that one wraps.
        headline = label(self._headline, "heading", wrap=is_over)
        status = row(headline, label(remark, "muted", wrap=not is_over), gap=14)
        status.setStretch(0 if is_over else 1, 1)
        layout = column(None, status, row(*choices, gap=6), gap=6)
        if games.house_rules(sheet.rules).keys() & sheet.rules.house_rules and not is_low(self):
            layout.addWidget(paragraph(games.house_rules_line(sheet.rules), "small"))
        return layout

    def _contract(self, line: Line, key: str) -> QWidget:
        enter = partial(self.wants_deal.emit, line.number, key)
        purpose = self.tr("Write down {contract}").format(contract=present(key).name)
        text = purpose if len(line.on_offer) == 1 else present(key).name
        result = button(f"contract:{key}", text, enter, "primary")
        result.setAccessibleName(spoken(purpose))
        result.setStyleSheet(f"padding: {px(4 if is_low(self) else 9)}px {px(6)}px")
        return result

    def _code_corner(self) -> list[Part]:
        """Keeps the way in on the screen for latecomers, where there is room."""
        if self.phones is None or is_low(self):
            return []
        code = label(lan_words.code(self.phones.code), "lead", centred=True)
        return [frame("", column(row(None, qr_code(self.phones, 74), None), code, gap=0), 0)]

    def _switch_screen(self) -> None:
        self._is_for_the_room = not self._is_for_the_room
        self.wants_room_screen.emit(self._is_for_the_room)
        self.rebuild()

    def _correct(self, number: int) -> None:
        if entry := self.sheet.lines[number].entry:
            self.wants_deal.emit(number, entry.contract)

    def _open_kingdom(self, kingdom: int | None) -> None:
        self._kingdom = kingdom
        self.rebuild()


def _kingdom_in_hand(sheet: Sheet) -> int | None:
    """Returns the kingdom of the deal that is due, or the last one until that has a deal."""
    due = sheet.lines[-1 if sheet.due is None else sheet.due]
    has_begun = any(line.entry for line in sheet.lines if line.kingdom == due.kingdom)
    return due.kingdom if has_begun or not due.kingdom else due.kingdom - 1
