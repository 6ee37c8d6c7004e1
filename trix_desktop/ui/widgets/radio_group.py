"""One of a few options, as radio buttons that look like keys."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QFontMetrics, QIcon, QPixmap
from PySide6.QtWidgets import (
    QGridLayout,
    QRadioButton,
    QStyle,
    QStyleOptionButton,
    QStylePainter,
    QWidget,
)

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.theme import Type, px, text_px
from trix_desktop.ui.widgets.basic import directed, holder, set_icon
from trix_desktop.ui.wording.screen_reader import spoken

T = TypeVar("T")

_CENTRED = Qt.AlignmentFlag.AlignCenter
_DETAIL_WIDTH = 200


class Segment(QRadioButton):
    """Its text or its picture is in the middle, perhaps over a line of detail."""

    chosen = Signal()

    def __init__(self, text: str, detail: str, picture: QPixmap | None) -> None:
        super().__init__("" if picture else directed(text.replace("&", "&&")))
        self._text, self._detail = directed(text), detail
        self.setAccessibleDescription(spoken(detail))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.toggled.connect(self._announce)
        if picture:
            set_icon(self, picture)
            self.setToolTip(text)
        if picture or detail:
            # The style sheet's own minimum would let a layout squeeze these.
            self.setStyleSheet(
                f"QRadioButton {{ min-height: {self.sizeHint().height() - px(10)}px }}"
            )

    def _announce(self, checked: bool) -> None:
        if checked and self.isVisible():
            # An arrow key checks the next button before it moves the focus there.
            self.setFocus()
            self.chosen.emit()

    def paintEvent(self, _: object) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        option.text, option.icon = "", QIcon()
        painter, rect = QStylePainter(self), self.rect()
        with painter:
            painter.drawControl(QStyle.ControlElement.CE_RadioButton, option)
            unchosen = theme.PEARL if self.isEnabled() else theme.BRASS_DARK
            painter.setPen(theme.INK if self.isChecked() else unchosen)
            if not self.icon().isNull():
                shown = self.icon().pixmap(self.iconSize(), self.devicePixelRatio())
                painter.drawItemPixmap(rect, _CENTRED, shown)
            elif not self._detail:
                painter.drawText(rect, _CENTRED, self._text)
            else:
                title = QRect(0, px(4), rect.width(), text_px(Type.BODY * 1.5))
                painter.setFont(theme.font(text_px(Type.BODY), bold=True))
                painter.drawText(title, _CENTRED, self._text)
                painter.setFont(theme.font(text_px(Type.SMALL)))
                below = rect.adjusted(px(6), title.bottom(), -px(6), -px(4))
                painter.drawText(below, _CENTRED | Qt.TextFlag.TextWordWrap, directed(self._detail))

    def sizeHint(self) -> QSize:
        if not self.icon().isNull():
            return self.iconSize() + QSize(px(12), px(10))
        if not self._detail:
            return super().sizeHint()
        line = QFontMetrics(theme.font(text_px(Type.SMALL))).lineSpacing()
        return QSize(text_px(_DETAIL_WIDTH), text_px(Type.BODY * 1.5) + 2 * line + px(10))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, _: object) -> bool:
        return True


def choice(
    name: str,
    title: str,
    options: Sequence[tuple[T, str]],
    chosen: T,
    on_choose: Callable[[T], object],
    pictures: Callable[[T], QPixmap] | None = None,
    details: Callable[[T], str] | None = None,
    enabled: Callable[[T], bool] = lambda _: True,
    per_row: int | None = None,
) -> QWidget:
    """Builds a row of options. Each one's button is named `name:value`."""
    grid = QGridLayout()
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setSpacing(px(4))
    for index, (value, text) in enumerate(options):
        segment = Segment(
            text, details(value) if details else "", pictures(value) if pictures else None
        )
        segment.setObjectName(f"{name}:{value}")
        segment.setAccessibleName(spoken(f"{title}: {text}" if title else text))
        segment.setChecked(value == chosen)
        segment.setEnabled(enabled(value))
        segment.chosen.connect(partial(on_choose, value))
        grid.addWidget(segment, *divmod(index, per_row or len(options)))
    return holder(grid)
