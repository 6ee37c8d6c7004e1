"""Enters or corrects one deal, by the pointer or by typing its figures."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLayout, QPushButton, QSizePolicy

from trix_desktop.pad.game import PadGame
from trix_desktop.pad.messages import Draft, Entry, Erase, Form, Kind, Question, Reason, Sheet
from trix_desktop.signals import TypedSignal
from trix_desktop.ui.art.cards import Deck
from trix_desktop.ui.art.theme import Type, text_px
from trix_desktop.ui.pad.form_grid import FormGrid
from trix_desktop.ui.widgets.basic import Part, button, column, paragraph, row
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.radio_group import choice
from trix_desktop.ui.widgets.stray_presses import allow_figures, allow_repeats
from trix_desktop.ui.wording import pad, words
from trix_desktop.ui.wording.contracts import present
from trix_desktop.ui.wording.screen_reader import announce


class DealPanel(Panel):
    WIDTH = 760

    drafted = TypedSignal[Draft]()
    wants_removal = TypedSignal[Erase]()

    def __init__(self, sheet: Sheet, draft: Draft, deck: Deck) -> None:
        super().__init__()
        self.draft, self._deck = draft, deck
        self._pointed_at: str | None = None
        self._typing: str | None = None
        """The count that has a typed 1, which may be the start of 10 to 13."""
        allow_figures(self)
        self._look_at(sheet)

    def follow(self, sheet: Sheet) -> None:
        """Closes if somebody else has written the same deal, and says so if theirs differs."""
        if sheet.game == self.draft.game and self._look_at(sheet):
            self.rebuild()
            announce(self, self._problem)
        else:
            self.dismiss()

    def title(self) -> str:
        line, contract = self._sheet.lines[self.draft.number], present(self.draft.entry.contract)
        return contract.name + words.SEPARATOR + pad.whose(self._sheet, line)

    def header(self) -> Sequence[Part]:
        on_offer = self._sheet.lines[self.draft.number].on_offer
        if self.draft.was is None or len(on_offer) == 1:
            return ()
        options, chosen = [(key, present(key).name) for key in on_offer], self.draft.entry.contract
        return (choice("contract", self.tr("Contract"), options, chosen, self._name_contract),)

    def body(self) -> QLayout:
        shown = self._sheet, self._form, self._deck, self._cursor
        return FormGrid(*shown, self._answer, self._point_at)

    def buttons(self) -> Sequence[Part]:
        remark = paragraph(self._problem or self._hint, "problem" if self._problem else "small")
        # It has room for two lines, so that no key moves under a finger.
        remark.setMinimumHeight(2 * text_px(Type.BODY * 1.5))
        foot = row(remark)
        foot.setStretch(0, 1)
        if was := self.draft.was:
            erase = partial(self.wants_removal.emit, Erase(self.draft.game, self.draft.number, was))
            foot.addWidget(button("remove", self.tr("Remove"), erase, icon="delete"))
        text = self.tr("Replace it") if self._is_overtaken else self.tr("Write it down")
        write = button("write", text, self._write, "primary")
        write.setEnabled(self._form.points is not None)
        foot.addWidget(write)
        return (column(*self._keypad(), foot, gap=6),)

    def take_focus(self) -> None:
        """Focuses what is to be answered next, or else the button that writes the deal."""
        unanswered = (b.key for q in self._needed for b in q.blanks if b.value is None)
        key = self._pointed_at or next(unanswered, None)
        cells = (each for each in self.findChildren(QPushButton) if each.property("blank") == key)
        cell = next(cells, None) if key else None
        target = cell or self.findChild(QPushButton, "write")
        if target and target.isEnabled():
            target.setFocus()
        else:
            super().take_focus()
        if cell:
            self._scroll.ensureWidgetVisible(cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focused = QApplication.focusWidget()
        key = focused.property("blank") if focused else None
        if event.key() in (Qt.Key.Key_Backspace, Qt.Key.Key_Delete):
            self._take_back(key)
        elif key and event.text().isdecimal() and (question := self._question_of(key)):
            self._type(question, key, int(event.text()))
        else:
            event.ignore()

    @property
    def _needed(self) -> list[Question]:
        return [each for each in self._form.questions if each.kind is not Kind.TICKS]

    @property
    def _counts(self) -> list[Question]:
        return [each for each in self._form.questions if each.kind is Kind.COUNTS]

    @property
    def _cursor(self) -> str | None:
        """Returns the count that the keypad fills in."""
        blanks = [blank for question in self._counts for blank in question.blanks]
        if any(blank.key == self._pointed_at for blank in blanks):
            return self._pointed_at
        return next((blank.key for blank in blanks if blank.value is None), None)

    @property
    def _is_overtaken(self) -> bool:
        return self._form.fault is not None and self._form.fault.reason is Reason.CHANGED

    @property
    def _problem(self) -> str:
        return pad.refusal(self._sheet, self._form.fault) if self._form.fault else ""

    @property
    def _hint(self) -> str:
        if self._typing:
            return self.tr("Type the second digit, or press Space to go on.")
        if self._form.points:
            return self.tr("Choose any answer to change it.")
        return self.tr("Click or type. The keys 1 to 4 also choose a player.")

    def _keypad(self) -> list[Part]:
        if not self._counts:
            return []
        cursor, keys = self._cursor, []
        question = self._question_of(cursor)
        for count in max((each.options for each in self._counts), key=len):
            press = partial(self._answer, cursor or "", count)
            key = button(f"key:{count}", words.number(count), press, "answer key")
            key.setEnabled(question is not None and count in question.options)
            key.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # The keyboard has these keys already.
            key.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            allow_repeats(key)
            keys.append(key)
        return [row(*keys, gap=4)]

    def _question_of(self, key: str | None) -> Question | None:
        return next((q for q in self._needed if any(b.key == key for b in q.blanks)), None)

    def _look_at(self, sheet: Sheet) -> bool:
        """Fills in the form. Returns False if the sheet has left it nothing to ask."""
        _, reply = PadGame.of(sheet).hear(self.draft)
        if isinstance(reply, Form) and reply.questions:
            self._sheet, self._form = sheet, reply
            return True
        return False

    def _redraft(self, entry: Entry, changed: str | None, stay: bool = False) -> None:
        """Goes on to the next blank, unless this answer cannot be or is to `stay` in hand."""
        self.draft = replace(self.draft, entry=entry)
        if not self._look_at(self._sheet):
            self.dismiss()
            return
        is_refused = self._problem and not self._is_overtaken
        self._pointed_at = changed if stay or is_refused else None
        self.rebuild()
        self.take_focus()
        points = self._form.points
        announce(self, self._problem or (pad.figures(self._sheet, points) if points else ""))

    def _answer(self, key: str, value: int | None, is_half_typed: bool = False) -> None:
        entry = self.draft.entry
        answers = {each: said for each, said in entry.answers.items() if each != key}
        answers |= {} if value is None else {key: value}
        self._typing = key if is_half_typed else None
        self._redraft(replace(entry, answers=answers), key, is_half_typed or value is None)

    def _point_at(self, key: str) -> None:
        """Moves the cursor to a count. Pressing the one that is being typed ends it."""
        was_typing, self._typing = key == self._typing, None
        self._redraft(self.draft.entry, key, stay=not was_typing)

    def _type(self, question: Question, key: str, digit: int) -> None:
        if question.kind is Kind.WHO:
            if 1 <= digit <= len(question.options):
                self._answer(key, question.options[digit - 1])
        elif key == self._typing:
            self._answer(key, 10 + digit)
        else:
            self._answer(key, digit, is_half_typed=digit == 1 and 10 in question.options)

    def _take_back(self, key: str | None) -> None:
        """Clears the answer that has the focus, or else the latest."""
        given = [each for each in self.draft.entry.answers if each in self._form.entry.answers]
        if given:
            self._answer(key if key and key in given else given[-1], None)

    def _name_contract(self, contract: str) -> None:
        self._typing = None
        self.draft = replace(self.draft, entry=Entry(contract, {}))
        self._pointed_at = None
        if self._look_at(self._sheet):
            self.rebuild()

    def _write(self) -> None:
        if self._is_overtaken:
            self.draft = replace(self.draft, was=self._sheet.lines[self.draft.number].entry)
        self.drafted.emit(replace(self.draft, write=True))
