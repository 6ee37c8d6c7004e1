"""Panels, and the layer that stacks them over a page."""

from collections.abc import Sequence
from itertools import product
from typing import TypeVar

from PySide6.QtCore import QEvent, QMargins, QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.canvas import tint
from trix_desktop.ui.art.theme import px, text_px
from trix_desktop.ui.widgets.basic import Part, column, frame, holder, icon_button, label, row
from trix_desktop.ui.widgets.rebuildable import Rebuildable, height_at, is_low
from trix_desktop.ui.wording.screen_reader import announce

P = TypeVar("P", bound="Panel")

_SCROLL_BAR = 20


class Panel(Rebuildable):
    """A title, a body that scrolls if the window is too small for it, and a row of buttons."""

    WIDTH = 520

    closed = Signal()

    cramped = False
    """It is too wide even in ordinary text, and so should leave out what it can."""

    @property
    def dismissible(self) -> bool:
        """Returns whether Esc, a close button or a click beside it closes it."""
        return True

    def title(self) -> str:
        raise NotImplementedError

    def body(self) -> QLayout:
        raise NotImplementedError

    def header(self) -> Sequence[Part]:
        """Returns what stays in view under the title."""
        return ()

    def buttons(self) -> Sequence[Part]:
        return ()

    def gist(self) -> str:
        """Returns what a screen reader says after the title: whatever the keyboard cannot reach."""
        return ""

    def read_out(self) -> None:
        announce(self, f"{self.title()}. {self.gist()}")

    def dismiss(self) -> None:
        self.closed.emit()

    def build(self) -> QWidget:
        """Builds the panel in the largest text, up to the player's size, that fits."""
        self.setAccessibleName(self.title())
        room, sizes = (self.parentWidget() or self).contentsRect().width(), theme.text_sizes()
        ways = list(product((False, True), sizes))
        for cramped, size in ways:
            self.cramped = cramped
            with theme.text_size(size):
                panel = self._framed()
                if size != sizes[0]:
                    panel.setStyleSheet(theme.style_sheet())
            self.adopt(panel)
            if (cramped, size) == ways[-1] or self._least_width <= room:
                break
            panel.setParent(None)
        return panel

    def _framed(self) -> QWidget:
        self._body = holder(self.body())
        self._body.setObjectName("body")
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setObjectName("scroll")
        self._scroll.setAccessibleName(self.title())
        self._scroll.setWidget(self._body)
        self._scroll.setMinimumHeight(1)
        self._layout = column(*self.heading(), *self.header(), gap=12)
        self._layout.addWidget(self._scroll, 1)
        if buttons := self.buttons():
            self._layout.addLayout(row(*buttons))
        return frame("panel", self._layout, padding=self._padding)

    def arrange(self) -> None:
        """Centres the panel on its overlay, as large as its body asks and the window allows."""
        overlay = self.parentWidget()
        if overlay is None:
            return
        room = overlay.contentsRect()
        margins = 2 * (px(self._padding) + 2)
        width = min(max(text_px(self.WIDTH), self._least_width), room.width())
        self.resize(width, room.height())
        super().arrange()
        self._layout.activate()
        spare = self._scroll.height() - 2 - self.body_height(width - margins)
        place = QRect(0, 0, width, room.height() - max(0, spare))
        place.moveCenter(room.center())
        self.setGeometry(place)
        focusable = spare < 0 or self._scroll.property("main")
        self._scroll.setFocusPolicy(
            Qt.FocusPolicy.TabFocus if focusable else Qt.FocusPolicy.NoFocus
        )

    @property
    def _least_width(self) -> int:
        body = self._body.minimumSizeHint().width() + px(_SCROLL_BAR)
        return max(body, self._layout.minimumSize().width()) + 2 * (px(self._padding) + 2)

    @property
    def _padding(self) -> int:
        return 12 if is_low(self) else 20

    def scroll_to_end(self) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))
        bar.setValue(bar.maximum())

    def body_height(self, width: int) -> int:
        return height_at(self._body, width)

    def heading(self) -> Sequence[Part]:
        heading = row(label(self.title(), "title", centred=not self.dismissible, wrap=True))
        if self.dismissible:
            heading.setStretch(0, 1)
            heading.addWidget(icon_button("close", self.tr("Close"), self.dismiss, "close"))
        return (heading,)


class Overlay(QWidget):
    """Covers its parent while it has panels. Only the top one shows, and `beneath` is disabled."""

    changed = Signal()

    def __init__(self, parent: QWidget, beneath: QWidget, takes_focus: bool = True) -> None:
        super().__init__(parent)
        self._beneath, self._takes_focus = beneath, takes_focus
        self._panels: list[Panel] = []
        self.kept_clear = QMargins()
        """What no panel may cover, along each edge."""
        self.hide()
        parent.installEventFilter(self)

    @property
    def panels(self) -> tuple[Panel, ...]:
        return tuple(self._panels)

    @property
    def top(self) -> Panel | None:
        return self._panels[-1] if self._panels else None

    def open(self, panel: Panel) -> None:
        self._panels.append(panel)
        panel.setParent(self)
        panel.closed.connect(lambda: self._remove(panel))
        self._show_top()
        panel.read_out()

    def panel(self, kind: type[P]) -> P | None:
        return next((panel for panel in self._panels if type(panel) is kind), None)

    def dismiss(self, *kinds: type[Panel]) -> None:
        for panel in self.panels:
            if type(panel) in kinds:
                panel.dismiss()

    def clear(self) -> None:
        for panel in reversed(self.panels):
            self._remove(panel)

    def rebuild(self) -> None:
        if self.top:
            self._cover()
            self.top.rebuild()

    def _remove(self, panel: Panel) -> None:
        if panel not in self._panels:
            return
        index = self._panels.index(panel)
        del self._panels[index]
        panel.hide()
        panel.setParent(None)
        panel.deleteLater()
        self._show_top()

    def _show_top(self) -> None:
        top = self.top
        self._cover()
        self.setVisible(top is not None)
        for panel in self._panels:
            panel.setVisible(panel is top)
        if top:
            top.rebuild()
            if self._takes_focus:
                top.take_focus()
        self._beneath.setEnabled(top is None)
        self.changed.emit()

    def _cover(self) -> None:
        if parent := self.parentWidget():
            self.setGeometry(parent.rect())
            # A low window has no height to spare for showing the page around a panel.
            self.setContentsMargins(
                self.kept_clear + max(6, min(20, (parent.height() - 400) // 12))
            )

    def eventFilter(self, _: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self.top:
            self._cover()
            self.top.arrange()
        return False

    def paintEvent(self, _: object) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), tint("black", 0.5))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        top = self.top
        if top and top.dismissible and not top.geometry().contains(event.position().toPoint()):
            top.dismiss()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.top and self.top.dismissible:
            self.top.dismiss()
        else:
            event.ignore()
