"""A calm word to the player, or a question before something that cannot be undone."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLayout

from trix_desktop.ui.widgets.basic import Part, button, column, line_edit, paragraph
from trix_desktop.ui.widgets.overlay import Panel
from trix_desktop.ui.widgets.rebuildable import main_control
from trix_desktop.ui.wording.message import Message


class MessagePanel(Panel):
    """Takes a function, not the words, so that it too follows a change of language."""

    WIDTH = 480

    def __init__(
        self, message: Callable[[], Message], on_confirm: Callable[[], object] | None = None
    ) -> None:
        super().__init__()
        self._message, self._on_confirm = message, on_confirm

    def title(self) -> str:
        return self._message().title

    def gist(self) -> str:
        return self._message().text

    def body(self) -> QLayout:
        message = self._message()
        layout = column(paragraph(message.text))
        if message.path:
            path = line_edit("path", self.tr("File"), message.path, 9999)
            path.setReadOnly(True)
            layout.addWidget(path)
        return layout

    def buttons(self) -> Sequence[Part]:
        if self._on_confirm is None:
            return None, main_control(button("ok", self.tr("OK"), self.dismiss, "primary"))
        return (
            None,
            main_control(button("cancel", self.tr("Cancel"), self.dismiss)),
            button("confirm", self._message().confirm, self._confirm, "danger"),
        )

    def _confirm(self) -> None:
        self.dismiss()
        if self._on_confirm:
            self._on_confirm()
