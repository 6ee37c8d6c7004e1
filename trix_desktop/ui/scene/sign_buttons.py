"""The signs that can be pressed: the plaque and the partners' scoreboard.

A sign is only a picture, so a clear button lies over it for the mouse, the keys and screen readers.
"""

from PySide6.QtCore import QObject, QRectF, Qt, Signal
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLabel

from trix_desktop.table.messages import Phase
from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import canvas, draw_box, draw_text, grown
from trix_desktop.ui.scene.table_view import TableView
from trix_desktop.ui.widgets.basic import button, screen_ratio
from trix_desktop.ui.wording import narration
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate


class SignButtons(QObject):
    contract = Signal()
    scores = Signal()

    def __init__(self, view: TableView) -> None:
        super().__init__(view)
        self._view = view
        self._buttons = {
            "plaque": button("plaque", "", self.contract.emit, "sign"),
            "scoreboard": button("scoreboard", "", self.scores.emit, "sign"),
        }
        for each in self._buttons.values():
            each.setParent(view.viewport())
            each.hide()
        self._mark = QLabel(self._buttons["plaque"])
        """A small question mark, which says that the plaque can be pressed."""
        self._mark.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._drawn = (0, "")
        view.shown.connect(self._follow)

    def _follow(self) -> None:
        state, boxes = self._view.state, self._view.signs.boxes
        meanings = {
            "plaque": (self.tr("The contract's aim and rules"), narration.deal),
            "scoreboard": (self.tr("Scores"), narration.scores),
        }
        for name, control in self._buttons.items():
            control.setVisible(name in boxes)
            if state and name in boxes:
                title, narrate = meanings[name]
                control.setToolTip(title)
                control.setAccessibleName(title)
                control.setAccessibleDescription(spoken(narrate(state)))
                control.setGeometry(grown(boxes[name], 1).toRect())
        # A deal's result may lie over it.
        self._mark.setVisible(state is not None and state.phase is not Phase.DEAL_OVER)
        self._place_mark()

    def _place_mark(self) -> None:
        plaque = self._buttons["plaque"]
        size = max(12, plaque.width() // 15)
        if self._drawn != (mark := (size, translate("signs", "?"))):
            self._drawn = mark
            self._mark.setPixmap(_mark_picture(*mark))
        room = plaque.rect().adjusted(size // 3, 0, -size // 3, -size // 3)
        x = room.left() if self._view.window().isRightToLeft() else room.right() - size
        self._mark.setGeometry(x, room.bottom() - size, size, size)


def _mark_picture(size: int, text: str) -> QPixmap:
    disc = QRectF(0, 0, 16, 16)
    with canvas(16, 16, screen_ratio(), size / 16) as (picture, painter):
        draw_box(painter, disc, 8, theme.BRASS)
        draw_text(painter, disc, text, 12, theme.INK, bold=True)
    return picture
