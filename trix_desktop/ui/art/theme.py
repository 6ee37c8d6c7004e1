"""One palette and one type scale, for the scene, the pages and the panels alike.

Lengths are written for a 960×640 window. `px` zooms one with the window, and `text_px` also with
the player's text size.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import IntEnum
from string import Template

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QFont, QFontDatabase
from PySide6.QtWidgets import QApplication

from trix_desktop.resources import ASSETS

DRAWN_FOR = QSize(960, 640)
SMALLEST_WINDOW = QSize(900, 430)
"""A little less than a 1366×768 laptop has to give when its system scales by 150%."""
SMALLEST_ZOOM = 13 / 15
"""Text stops shrinking here, while cards go on shrinking with the window."""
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
    """Widgets follow the window, in whole pixels of body text, and more slowly than cards."""
    room = min(window.width() / DRAWN_FOR.width(), window.height() / DRAWN_FOR.height())
    body = round(Type.BODY * float(room ** (0.8 if room > 1 else 0.5)))
    return max(SMALLEST_ZOOM, body / Type.BODY)


def set_zoom(zoom: float, text_percent: int) -> None:
    """Sets the zoom, which is kept on the application as its font and its language are."""
    _application().setProperty("zoom", zoom)
    _application().setProperty("text_zoom", zoom * text_percent / 100)
    QApplication.setFont(font(text_px(Type.BODY)))


def text_sizes() -> list[int]:
    """Returns the player's text size in percent, and then the smaller ones that are offered."""
    return list(range(round(100 * text_px(1000) / px(1000)), 99, -25))


@contextmanager
def text_size(percent: int) -> Iterator[None]:
    """Changes `text_px` and `style_sheet` while something with little room is being built."""
    application = _application()
    chosen = application.property("text_zoom")
    application.setProperty("text_zoom", application.property("zoom") * percent / 100)
    try:
        yield
    finally:
        application.setProperty("text_zoom", chosen)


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
    """Returns assets/widgets.qss with its colours and lengths filled in."""
    template = Template((ASSETS / "widgets.qss").read_text("utf-8"))
    return template.substitute({name: _value(name) for name in template.get_identifiers()})


def _value(name: str) -> str:
    if name in Type.__members__:
        return f"{text_px(Type[name])}px"
    scale, _, length = name.partition("_")
    if length.isdecimal():
        return f"{(text_px if scale else px)(int(length))}px"
    return str(globals()[name])
