"""What people say at a table, and the box in which it is read and written."""

from collections import deque
from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QFont, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QTextEdit, QWidget

from trix_desktop.signals import TypedSignal
from trix_desktop.table.lobby import MAX_CHAT_LENGTH, Denial, Phrase, Said, Say
from trix_desktop.text import plain
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.settings.preferences import Settings
from trix_desktop.ui.widgets.basic import button, column, directed, line_edit, row
from trix_desktop.ui.wording import lan_words
from trix_desktop.ui.wording.screen_reader import announce

_LINES_KEPT = 200
_TURNING_AWAY = (
    Qt.FocusReason.MouseFocusReason,
    Qt.FocusReason.TabFocusReason,
    Qt.FocusReason.BacktabFocusReason,
)


class Chat(QObject):
    added = TypedSignal[Said]()
    saying = TypedSignal[Say]()
    hushed = Signal()
    """The table has refused a line, for coming too soon after others."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self.settings = settings
        self.lines: deque[Said] = deque(maxlen=_LINES_KEPT)
        self.draft = self._sent = ""
        self.typing = False
        """From a line's first letter until it is sent, or the player turns to something else."""

    def send(self, text: str) -> None:
        self._sent = text
        self.saying.emit(Say(text))

    def hush(self) -> None:
        """Puts the line that was refused back into the field."""
        self.draft, self._sent = self.draft or self._sent, ""
        self.hushed.emit()

    def hear(self, line: Said) -> None:
        self._sent = "" if line.text == plain(self._sent, MAX_CHAT_LENGTH) else self._sent
        if not self.settings.now.mute_chat:
            self.lines.append(line)
            self.added.emit(line)


class ChatBox(QWidget):
    def __init__(self, chat: Chat) -> None:
        super().__init__()
        self._chat = chat
        self._log = QTextEdit(readOnly=True, tabChangesFocus=True)
        self._log.setObjectName("chat_log")
        self._log.setAccessibleName(self.tr("Chat"))
        self._log.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._log.document().setMaximumBlockCount(_LINES_KEPT)
        self.field = line_edit(
            "chat_text", self.tr("Say something"), chat.draft, MAX_CHAT_LENGTH, self._keep_draft
        )
        self.field.setPlaceholderText(self.tr("Say something"))
        self.field.returnPressed.connect(self._send)
        self.field.installEventFilter(self)
        self._mute = button("mute_chat", "", self._toggle_mute, "chip")
        phrases = QGridLayout()
        phrases.setSpacing(px(4))
        for index, phrase in enumerate(Phrase):
            say = partial(chat.saying.emit, Say(phrase=phrase))
            quick = button(f"phrase:{phrase}", lan_words.phrase(phrase), say, "chip")
            phrases.addWidget(quick, *divmod(index, 3))
        phrases.addWidget(self._mute, *divmod(len(Phrase), 3))
        send = button("chat_send", self.tr("Send"), self._send)
        self.setLayout(column(self._log, phrases, row(self.field, send, gap=4), gap=6))
        self.setMinimumHeight(px(196))
        self._show_mute()
        for line in chat.lines:
            self._append(line)
        chat.added.connect(self._append)
        chat.hushed.connect(self._hush)

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        left = (
            isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() in _TURNING_AWAY
        )
        # Qt also gives Tab as the reason when the field is hidden or disabled.
        if left and self.field.isVisible() and self.field.isEnabled():
            self._chat.typing = False
        return False

    def _hush(self) -> None:
        self.field.setText(self._chat.draft)
        self.field.setPlaceholderText(lan_words.denial(Denial.TOO_FAST))
        announce(self, self.field.placeholderText())

    def _append(self, line: Said) -> None:
        """Adds a line to the log through a cursor, which never takes it for HTML."""
        name = QTextCharFormat()
        name.setFontWeight(QFont.Weight.Bold)
        name.setForeground(QColor(theme.BRASS))
        cursor = QTextCursor(self._log.document())
        cursor.movePosition(QTextCursor.MoveOperation.End)
        if cursor.position():
            cursor.insertBlock()
        cursor.insertText(directed(lan_words.member_name(line.member) + ": "), name)
        cursor.insertText(lan_words.said(line), QTextCharFormat())
        self._log.setTextCursor(cursor)
        self.field.setPlaceholderText(self.field.accessibleName())

    def _keep_draft(self, text: str) -> None:
        self._chat.draft, self._chat.typing = text, bool(text)

    def _send(self) -> None:
        if text := self.field.text().strip():
            self._chat.send(text)
        self._keep_draft("")
        self.field.clear()

    def _toggle_mute(self) -> None:
        self._chat.settings.change(mute_chat=not self._chat.settings.now.mute_chat)
        self._show_mute()

    def _show_mute(self) -> None:
        muted = self._chat.settings.now.mute_chat
        self._mute.setText(self.tr("Unmute chat") if muted else self.tr("Mute chat"))
        self._mute.setAccessibleName(self._mute.text())
        self._mute.setStyleSheet(f"color: {theme.LOSS if muted else theme.BRASS}")
        self._log.setPlaceholderText(self.tr("Chat is muted") if muted else self.tr("Chat"))
