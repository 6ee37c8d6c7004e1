"""The few widgets that pages and panels are made of. assets/widgets.qss styles their roles."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPixmap
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QProgressBar,
    QPushButton,
    QRadioButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from trix_desktop.ui.art import theme
from trix_desktop.ui.art.emblems import icon_picture
from trix_desktop.ui.art.theme import px
from trix_desktop.ui.wording import words
from trix_desktop.ui.wording.screen_reader import spoken
from trix_desktop.ui.wording.words import translate

Part = QWidget | QLayout | None
"""In a row or a column, None is a stretch."""


def screen_ratio() -> float:
    """Returns the most device pixels that any screen has to a logical one."""
    return max(screen.devicePixelRatio() for screen in QApplication.screens())


def directed(text: str) -> str:
    """Gives a text the window's direction. Qt would take it from the first letter."""
    mark = "\u200f" if QApplication.isRightToLeft() else ""
    return mark + text.replace("\n", "\n" + mark)


def mirrored(widget: QWidget, rect: QRectF) -> QRectF:
    """Returns where a widget paints a rectangle that is laid out from left to right."""
    shift = widget.width() - rect.right() - rect.left() if widget.isRightToLeft() else 0
    return rect.translated(shift, 0)


def label(text: str, role: str = "", centred: bool = False, wrap: bool = False) -> QLabel:
    """Always plain text: a QLabel left to itself would render a player's HTML."""
    result = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    result.setText(directed(text))
    result.setProperty("role", role)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    return result


def paragraph(text: str, role: str = "") -> QLabel:
    return label(text, role, wrap=True)


def points_label(points: int, role: str = "") -> QLabel:
    result = label(words.signed(points), role, centred=True)
    result.setStyleSheet(f"color: {theme.points_colour(points)}")
    return result


def picture(pixmap: QPixmap, description: str = "") -> QLabel:
    result = QLabel(pixmap=pixmap)
    result.setFixedSize(pixmap.deviceIndependentSize().toSize())
    result.setAccessibleName(description)
    return result


def button(
    name: str, text: str, on_click: Callable[[], object], role: str = "", icon: str = ""
) -> QPushButton:
    """Builds a button. `name` finds it again after a rebuild, to give it back the focus."""
    result = QPushButton()
    result.setObjectName(name)
    result.setProperty("role", role)
    result.setAccessibleName(spoken(text).strip())
    result.setText(directed((" " if icon else "") + text.replace("&", "&&")))
    result.setAutoDefault(True)  # Enter then presses it, as well as Space.
    result.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    result.setCursor(Qt.CursorShape.PointingHandCursor)
    if icon:
        colour = theme.INK if role == "primary" else theme.BRASS
        set_icon(result, icon_picture(icon, px(20), screen_ratio(), colour))
    result.clicked.connect(lambda: on_click())
    return result


def points_button(
    name: str, points: int, on_click: Callable[[], object], icon: str = ""
) -> QPushButton:
    result = button(name, words.signed(points), on_click, "figure", icon)
    result.setStyleSheet(f"QPushButton {{ color: {theme.points_colour(points)} }}")
    return result


def icon_button(name: str, text: str, on_click: Callable[[], object], icon: str) -> QPushButton:
    result = button(name, text, on_click, "tool", icon)
    result.setText("")
    result.setToolTip(text)
    return result


def tile(
    name: str, title: str, about: str, on_click: Callable[[], object], face: QWidget
) -> QWidget:
    """Builds a button under a `face` of pictures and words, which lets the pointer through."""
    under = button(name, "", on_click)
    under.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
    under.setAccessibleName(title)
    under.setAccessibleDescription(about)
    face.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
    layers = QGridLayout()
    layers.setContentsMargins(0, 0, 0, 0)
    for layer in (under, face):
        layers.addWidget(layer, 0, 0)
    return holder(layers)


def switch_off(target: QPushButton, icon: str) -> None:
    """Disables a button and dims its icon, which `set_icon` would otherwise keep bright."""
    target.setEnabled(False)
    set_icon(target, icon_picture(icon, px(20), screen_ratio(), theme.HOVER))


def set_icon(target: QPushButton | QRadioButton, pixmap: QPixmap) -> None:
    icon = QIcon(pixmap)
    # Without this Qt greys the icon of every button behind an open panel.
    icon.addPixmap(pixmap, QIcon.Mode.Disabled)
    target.setIcon(icon)
    target.setIconSize(pixmap.deviceIndependentSize().toSize())


def line_edit(
    name: str, title: str, text: str, limit: int, on_edit: Callable[[str], object] | None = None
) -> QLineEdit:
    result = QLineEdit(text, maxLength=limit)
    result.setObjectName(name)
    result.setAccessibleName(title)
    if on_edit:
        result.textEdited.connect(on_edit)
    return result


def progress_bar(share: float, width: int) -> QProgressBar:
    bar = QProgressBar(textVisible=False, value=round(100 * share))
    bar.setAccessibleName(translate("screen", "Progress"))
    bar.setFixedSize(px(width), px(8))
    rounded = f"border: none; border-radius: {px(8) // 2}px"
    bar.setStyleSheet(
        f"QProgressBar {{ background: {theme.HOVER}; {rounded} }}"
        f"QProgressBar::chunk {{ background: {theme.BRASS}; {rounded} }}"
    )
    return bar


def row(*parts: Part, gap: int = 10) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, gap)


def column(*parts: Part, gap: int = 10) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, gap)


def holder(layout: QLayout) -> QWidget:
    result = QWidget()
    result.setLayout(layout)
    return result


def scrolling(layout: QLayout) -> QScrollArea:
    body, scroll = holder(layout), QScrollArea(widgetResizable=True)
    body.setObjectName("body")
    scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    scroll.setWidget(body)
    return scroll


def frame(role: str, layout: QLayout | None = None, padding: int = 10) -> QFrame:
    result = QFrame()
    result.setProperty("role", role)
    if layout is not None:
        pad(layout, padding)
        result.setLayout(layout)
    return result


def pad(layout: QLayout, padding: int) -> None:
    layout.setContentsMargins(px(padding), px(padding), px(padding), px(padding))


def _filled(layout: QBoxLayout, parts: Sequence[Part], gap: int) -> QBoxLayout:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(0, 0, 0, 0)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout
