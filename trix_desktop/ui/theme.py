"""One palette and one type scale, for the scene, the pages and the panels alike.

Lengths are written for a 960×640 window. The application font's size carries the present zoom, and
`px` applies it.
"""

from enum import IntEnum
from string import Template

from PySide6.QtCore import QSize
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from trix_desktop.resources import ASSETS

SMALLEST_WINDOW = QSize(960, 640)
FAMILY = "IBM Plex Sans Arabic"

PAPER = "#fdfaf2"
PEARL = "#f4ecda"
MUTED = "#cbbba0"
BRASS = "#e3b95f"
BRASS_LIGHT = "#f5d78e"
BRASS_DARK = "#8f6f35"
INK = "#24160c"
PANEL = "#271a11"
RAISED = "#3e2a1b"
HOVER = "#533925"
WALNUT = "#4a2c18"
LOSS = "#ffa294"
GAIN = "#9fe3b4"
ALARM = "#a3222b"

FELTS = {
    "cafe": ("#1f7350", "#0a3524"),
    "night": ("#27578a", "#0c1f3a"),
    "wine": ("#80303b", "#350e17"),
}
"""Under the lamp, and in the corners."""


class Type(IntEnum):
    SMALL = 13
    BODY = 15
    HEADING = 18
    TITLE = 25
    DISPLAY = 76


def load_fonts() -> None:
    for file in sorted((ASSETS / "fonts").glob("*.ttf")):
        QFontDatabase.addApplicationFont(str(file))


def font(size: int, bold: bool = False) -> QFont:
    result = QFont(FAMILY)
    result.setPixelSize(size)
    result.setBold(bold)
    result.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return result


def body_size(window: QSize, text_percent: int) -> int:
    """Widgets grow with the window, but more slowly than the cards do."""
    room = min(window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height())
    return round(Type.BODY * float(max(room, 1) ** 0.8) * text_percent / 100)


def px(length: float) -> int:
    return round(length * QApplication.font().pixelSize() / Type.BODY)


def points_colour(points: int) -> str:
    return LOSS if points < 0 else GAIN if points > 0 else MUTED


def style_sheet() -> str:
    """assets/widgets.qss at the present zoom. There `$BRASS` is a colour and `$_12` a length."""
    template = Template((ASSETS / "widgets.qss").read_text("utf-8"))
    values: dict[str, object] = {}
    for name in template.get_identifiers():
        if name.startswith("_"):
            values[name] = f"{px(int(name[1:]))}px"
        else:
            values[name] = f"{px(Type[name])}px" if name in Type.__members__ else globals()[name]
    return template.substitute(values)
