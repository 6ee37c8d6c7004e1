"""One palette and one type scale, for the scene, the pages and the panels alike.

Lengths are written for a 960×640 window. `px` zooms one with the window, and `text_px` also with
the player's text size.
"""

from enum import IntEnum
from string import Template

from PySide6.QtCore import QCoreApplication, QSize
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
    CODE = 34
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


def zoom_for(window: QSize) -> float:
    """Widgets grow with the window, in whole pixels of body text, and more slowly than cards."""
    room = min(window.width() / SMALLEST_WINDOW.width(), window.height() / SMALLEST_WINDOW.height())
    return round(Type.BODY * float(max(room, 1) ** 0.8)) / Type.BODY


def set_zoom(zoom: float, text_percent: int) -> None:
    """Kept on the application, as its font and its language are."""
    _application().setProperty("zoom", zoom)
    _application().setProperty("text_zoom", zoom * text_percent / 100)
    QApplication.setFont(font(text_px(Type.BODY)))


def px(length: float) -> int:
    return round(length * float(_application().property("zoom")))


def text_px(length: float) -> int:
    return round(length * float(_application().property("text_zoom")))


def _application() -> QCoreApplication:
    application = QCoreApplication.instance()
    assert application is not None
    return application


def points_colour(points: int) -> str:
    return LOSS if points < 0 else GAIN if points > 0 else MUTED


def style_sheet() -> str:
    """assets/widgets.qss with its colours and lengths filled in."""
    template = Template((ASSETS / "widgets.qss").read_text("utf-8"))
    return template.substitute({name: _value(name) for name in template.get_identifiers()})


def _value(name: str) -> str:
    if name in Type.__members__:
        return f"{text_px(Type[name])}px"
    scale, _, length = name.partition("_")
    if length.isdecimal():
        return f"{(text_px if scale else px)(int(length))}px"
    return str(globals()[name])
