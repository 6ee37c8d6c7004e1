"""The dialog that finds a table, or takes its address and code, or an invitation."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from trix_desktop.engine.commands import Join
from trix_desktop.net.discovery import Listing
from trix_desktop.net.invitation import looks_like_invitation
from trix_desktop.net.status import Failure
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import elided
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.lan.join_code import read_link
from trix_desktop.ui.panels.choices import PreferencePanel, form
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import Part, button, line_edit, paragraph
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording import lan_words, words
from trix_desktop.ui.wording.screen_reader import announce

_LONGEST_PASTE = 4000
"""An invitation may come with a chat's words around it."""


class JoinPanel(PreferencePanel):
    WIDTH = 620

    ordered = TypedSignal[Join]()

    def __init__(self, settings: Settings, address: str = "", code: str = "") -> None:
        super().__init__(settings)
        self._address, self._code = address, code
        self._tables: tuple[Listing, ...] = ()
        self._chosen: str | None = None
        self._failure: Failure | None = None
        self.calling = False

    def list_tables(self, tables: tuple[Listing, ...]) -> None:
        self._tables = tables
        if self._listing is None and not self._address:
            self._chosen = tables[0].table if tables else None
        self.rebuild()

    def fail(self, failure: Failure) -> None:
        self._failure, self.calling = failure, False
        self.rebuild()
        announce(self, self._problem)
        field = "code" if failure in (Failure.WRONG_CODE, Failure.THROTTLED) else "address"
        if failure is not Failure.FULL and (editor := self.findChild(QLineEdit, field)):
            editor.setFocus()
            editor.selectAll()

    def join(self, watch: bool = False) -> None:
        if not self.calling:
            self._failure, self.calling = None, True
            self.rebuild()
            table = self._listing or self._address
            self.ordered.emit(Join(table, self._code, self.settings.now.person, watch))

    def submit(self) -> None:
        if self._is_invited:
            self.join()
        elif code := self.findChild(QLineEdit, "code"):
            code.setFocus()

    def title(self) -> str:
        return self.tr("Join a game")

    def body(self) -> QLayout:
        title = self.tr("Address or link")
        address = self._field("address", title, self._address, _LONGEST_PASTE)
        address.setPlaceholderText(self.tr("The host's address, or paste an invitation"))
        address.textEdited.connect(self._type_address)
        code = self._field("code", self.tr("Code"), self._code, _LONGEST_PASTE)
        code.setPlaceholderText(self.tr("Six digits"))
        code.textEdited.connect(self._type_code)
        if self._is_invited:
            note = paragraph(self.tr("An invitation needs no code."), "small")
            lines = [self.name_line(), (title, main_control(address)), ("", note)]
        else:
            lines = [
                self.name_line(),
                (self.tr("Table"), self._found()),
                (title, address),
                (code.accessibleName(), main_control(code)),
            ]
        if self._failure:
            lines.append(("", paragraph(self._problem, "problem")))
        return form(*lines)

    def buttons(self) -> Sequence[Part]:
        text = self.tr("Connecting…") if self.calling else self.tr("Join")
        join = button("enter", text, self.join, "primary")
        if self._failure is Failure.FULL:
            return None, button("watch", self.tr("Watch"), lambda: self.join(watch=True)), join
        return None, join

    @property
    def _problem(self) -> str:
        if self._failure is Failure.BAD_ADDRESS and not self._address.strip():
            return self.tr("No table was found. Type the address that the host's screen shows.")
        return lan_words.failure(self._failure) if self._failure else ""

    @property
    def _is_invited(self) -> bool:
        return looks_like_invitation(self._address)

    @property
    def _listing(self) -> Listing | None:
        return next((table for table in self._tables if table.table == self._chosen), None)

    def _found(self) -> QWidget:
        if not self._tables:
            text = self.tr(
                "No table found yet. Both computers must be on the same network, and not on guest "
                "Wi-Fi. The host's firewall must allow Trix."
            )
            return paragraph(text, "small")
        options = [(table.table, self._describe(table)) for table in self._tables]
        return choice("table", "", options, self._chosen, self._choose, per_row=1)

    def _describe(self, table: Listing) -> str:
        name = words.isolated(elided(table.name, text_px(theme.Type.BODY), px(250)))
        where = words.left_to_right(table.addresses[0].host[:24]) if table.addresses else ""
        return name + words.SEPARATOR + (where if table.compatible else self.tr("another version"))

    def _field(self, name: str, title: str, text: str, limit: int) -> QLineEdit:
        field = line_edit(name, title, text, limit)
        field.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        field.returnPressed.connect(self.join)
        return field

    def _choose(self, table: str | None) -> None:
        self._chosen, self._address = table, ""
        self.rebuild()

    def _type_address(self, text: str) -> None:
        was_invited, self._address = self._is_invited, text
        if scanned := read_link(text):
            self._address, self._code = scanned
        if scanned or self._chosen or was_invited != self._is_invited:
            self._chosen = None
            self.rebuild()

    def _type_code(self, text: str) -> None:
        # The focus begins in this field, so an invitation is often pasted here.
        if looks_like_invitation(text) or read_link(text):
            self._type_address(text)
        else:
            self._code = text
